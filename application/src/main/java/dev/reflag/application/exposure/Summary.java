package dev.reflag.application.exposure;

import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Circumstances;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How far malware has reached, in projects.
 *
 * @param advisories those with current exposure first, then by reach. Aliases of each other count as one
 * @param overTime evenly spaced points from the first exposure until now, or over the time that was asked for; none if there never was one
 */
public record Summary(int currentProjects, int pastProjects, List<Reach> advisories, List<Point> overTime) {
    private static final int POINTS = 60;

    /**
     * One advisory's reach.
     *
     * @param past those that were exposed and no longer are
     * @param unversioned those with the package at a version that cannot be compared
     */
    public record Reach(String advisory, String summary, int current, int past, int unversioned, long currentRefs) {}

    /** How many projects were exposed at some time between {@code from} and the next point. */
    public record Point(Instant from, int projects) {}

    static Summary of(Tx tx, List<Exposures.Span> spans, Circumstances asked) {
        Map<String, List<Exposures.Span>> byAdvisory =
                spans.stream().collect(Collectors.groupingBy(Exposures.Span::advisory));
        Families families = Families.of(tx, byAdvisory.keySet());
        Map<String, List<Exposures.Span>> byFamily = new HashMap<>();
        byAdvisory.forEach((advisory, own) -> {
            String oldest = families.get(advisory).ids().stream()
                    .filter(byAdvisory::containsKey)
                    .findFirst()
                    .orElse(advisory);
            byFamily.computeIfAbsent(oldest, id -> new ArrayList<>()).addAll(own);
        });
        List<Reach> reaches = tx.advisories().find(byFamily.keySet()).stream()
                .map(Advisories.Stored::advisory)
                .map(advisory -> reach(
                        advisory.id(),
                        advisory.description().summary(),
                        byFamily.getOrDefault(advisory.id(), List.of())))
                .sorted(Comparator.comparingInt(Reach::current)
                        .thenComparingInt(Reach::past)
                        .reversed()
                        .thenComparing(Reach::advisory))
                .toList();
        Reach all = reach("", "", spans);
        return new Summary(
                all.current(),
                all.past(),
                reaches,
                overTime(spans.stream().filter(span -> span.match().flags()).toList(), asked, tx.now()));
    }

    private static Reach reach(String advisory, String summary, List<Exposures.Span> spans) {
        Predicate<Exposures.Span> exposedNow = span -> span.match().flags() && span.until() == null;
        int current = projects(spans, exposedNow);
        int ever = projects(spans, span -> span.match().flags());
        long refs = spans.stream()
                .filter(exposedNow)
                .mapToLong(Exposures.Span::refs)
                .sum();
        return new Reach(
                advisory,
                summary,
                current,
                ever - current,
                projects(spans, span -> !span.match().flags()),
                refs);
    }

    private static int projects(List<Exposures.Span> spans, Predicate<Exposures.Span> condition) {
        return (int) spans.stream()
                .filter(condition)
                .map(Exposures.Span::projectId)
                .distinct()
                .count();
    }

    private static List<Point> overTime(List<Exposures.Span> spans, Circumstances asked, Instant now) {
        if (spans.isEmpty()) {
            return List.of();
        }
        Instant earliest = Objects.requireNonNullElseGet(
                asked.from(),
                () -> Collections.min(spans.stream().map(Exposures.Span::from).toList()));
        Instant first = Collections.max(List.of(earliest, Instant.EPOCH));
        Instant end = Collections.min(List.of(Objects.requireNonNullElse(asked.to(), now), now));
        long width = Math.max(0, ChronoUnit.MICROS.between(first, end)) / POINTS + 1;
        ToIntFunction<Instant> point =
                time -> (int) Math.min(POINTS - 1, Math.max(0, ChronoUnit.MICROS.between(first, time)) / width);
        Map<Long, BitSet> byProject = new HashMap<>();
        for (Exposures.Span span : spans) {
            int start = point.applyAsInt(span.from());
            int last = span.until() == null ? POINTS - 1 : point.applyAsInt(span.until());
            byProject
                    .computeIfAbsent(span.projectId(), id -> new BitSet(POINTS))
                    .set(start, Math.max(start, last) + 1);
        }
        int[] projects = new int[POINTS];
        byProject.values().forEach(points -> points.stream().forEach(i -> projects[i]++));
        return IntStream.range(0, POINTS)
                .mapToObj(i -> new Point(first.plus(width * i, ChronoUnit.MICROS), projects[i]))
                .toList();
    }
}

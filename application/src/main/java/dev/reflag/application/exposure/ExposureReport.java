package dev.reflag.application.exposure;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.AdvisoryNames;
import dev.reflag.application.store.DeletedProjects;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Exposure.State;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches advisories against the present inventory and its history. */
public final class ExposureReport {
    /** For exports. Every page matches anew, so large pages are much cheaper than many small ones. */
    public static final int MAX_PAGE = 10_000;

    private static final int CHART_POINTS = 60;

    private final Store store;

    public ExposureReport(Store store) {
        this.store = store;
    }

    /**
     * @param state none means both
     * @param excepted whether to include what exceptions excuse
     */
    public record Query(
            @Nullable TreePath group,
            @Nullable TreePath project,
            @Nullable String ref,
            @Nullable String advisory,
            @Nullable State state,
            boolean excepted) {
        public Query {
            Stream.of(ref, advisory).filter(Objects::nonNull).forEach(term -> Text.identifier("a filter", term, 255));
        }
    }

    /** @param next the cursor, if more follow */
    public record Page(
            long total, List<Exposure> items, @Nullable String next) {}

    /**
     * One advisory's reach, in projects.
     *
     * @param past those that were exposed and no longer are
     * @param unversioned those with the package at a version that cannot be compared
     */
    public record Reach(String advisory, String summary, int current, int past, int unversioned, long currentRefs) {}

    /** @param advisories those with current exposure first, then by reach */
    public record Summary(int currentProjects, int pastProjects, List<Reach> advisories) {}

    /** How many projects were exposed at some time between {@code from} and the next point. */
    public record Point(Instant from, int projects) {}

    /** By advisory, then by project. */
    public Page find(Caller caller, Query query, @Nullable String cursor, int limit) {
        if (limit < 1 || limit > MAX_PAGE) {
            throw Refusal.invalid("limit must be 1 to " + MAX_PAGE);
        }
        Exposures.Position after = cursor == null ? null : ExposureCursor.decode(cursor);
        Exposures.Found found = store.read(tx -> {
            Exposures.Filter filter = filter(tx, caller, query);
            return tx.exposures().find(hits(tx, filter, query.advisory()), filter, after, limit);
        });
        return new Page(
                found.total(), found.items(), found.next() == null ? null : ExposureCursor.encode(found.next()));
    }

    public Summary summary(Caller caller, Query query) {
        return store.read(tx -> {
            List<Exposures.Span> spans = spans(tx, caller, query);
            Map<String, List<Exposures.Span>> byAdvisory =
                    spans.stream().collect(Collectors.groupingBy(Exposures.Span::advisory));
            List<Reach> reaches = tx.advisories().find(byAdvisory.keySet()).stream()
                    .map(Advisories.Stored::advisory)
                    .map(advisory -> reach(
                            advisory.id(),
                            advisory.description().summary(),
                            byAdvisory.getOrDefault(advisory.id(), List.of())))
                    .sorted(Comparator.comparingInt(Reach::current)
                            .thenComparingInt(Reach::past)
                            .reversed()
                            .thenComparing(Reach::advisory))
                    .toList();
            Reach all = reach("", "", spans);
            return new Summary(all.current(), all.past(), reaches);
        });
    }

    /** Evenly spaced points from the first exposure until now; none if there never was one. */
    public List<Point> overTime(Caller caller, Query query) {
        return store.read(tx -> {
            List<Exposures.Span> spans = spans(tx, caller, query).stream()
                    .filter(span -> span.match().flags())
                    .toList();
            Optional<Instant> first = spans.stream().map(Exposures.Span::from).min(Comparator.naturalOrder());
            if (first.isEmpty()) {
                return List.of();
            }
            Duration width = Duration.between(first.get(), tx.now())
                    .dividedBy(CHART_POINTS)
                    .plusNanos(1);
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < CHART_POINTS; i++) {
                Instant from = first.get().plus(width.multipliedBy(i));
                Instant until = from.plus(width);
                points.add(new Point(
                        from,
                        projects(
                                        spans,
                                        span -> span.from().isBefore(until)
                                                && (span.until() == null
                                                        || !span.until().isBefore(from)))
                                .size()));
            }
            return points;
        });
    }

    /** Takes an advisory's id or alias. */
    static List<Exposures.Hit> hits(Tx tx, Exposures.Filter filter, @Nullable String advisory) {
        return advisory == null
                ? hits(tx, filter.reach(), null)
                : AdvisoryNames.idsOf(tx, advisory).stream()
                        .flatMap(id -> hits(tx, filter.reach(), id).stream())
                        .toList();
    }

    /** The stored versions that the advisories, or one of them, could expose the scope to. */
    public static List<Exposures.Hit> hits(Tx tx, Scope scope, @Nullable String advisory) {
        List<Exposures.Hit> hits = new ArrayList<>();
        for (Exposures.Candidate candidate : tx.exposures().candidates(scope, advisory)) {
            VersionMatcher matcher = VersionMatcher.of(candidate.flag().affected());
            for (Inventory.StoredVersion version : candidate.versions()) {
                matcher.match(version.release().version())
                        .ifPresent(match ->
                                hits.add(new Exposures.Hit(candidate.flag().advisory(), version.id(), match)));
            }
        }
        return hits;
    }

    private static List<Exposures.Span> spans(Tx tx, Caller caller, Query query) {
        Exposures.Filter filter = filter(tx, caller, query);
        return tx.exposures().spans(hits(tx, filter, query.advisory()), filter);
    }

    /** A path also names the deleted projects that were at it or below it. */
    static Exposures.Filter filter(Tx tx, Caller caller, Query query) {
        Access access = new Access(tx.tree(), caller);
        TreePath path = query.project() != null ? query.project() : query.group();
        Set<Long> former = path == null || (query.group() != null && !path.isWithin(query.group()))
                ? Set.of()
                : tx.deletedProjects().within(path, caller.scope()).stream()
                        .filter(entry -> query.project() == null || entry.path().equals(path))
                        .map(DeletedProjects.Entry::projectId)
                        .collect(Collectors.toSet());
        boolean gone = path != null
                && !former.isEmpty()
                && (query.project() != null
                                ? tx.tree().project(path).filter(caller.scope()::covers)
                                : tx.tree().group(path).filter(caller.scope()::covers))
                        .isEmpty();
        Scope scope = gone ? Scope.project(Collections.min(former)) : access.scope(query.group(), query.project());
        return new Exposures.Filter(scope, query.ref(), query.state(), query.excepted(), true, former);
    }

    private static Reach reach(String advisory, String summary, List<Exposures.Span> spans) {
        Predicate<Exposures.Span> exposedNow = span -> span.match().flags() && span.until() == null;
        int current = projects(spans, exposedNow).size();
        int ever = projects(spans, span -> span.match().flags()).size();
        int unversioned = projects(spans, span -> !span.match().flags()).size();
        long refs = spans.stream()
                .filter(exposedNow)
                .mapToLong(Exposures.Span::refs)
                .sum();
        return new Reach(advisory, summary, current, ever - current, unversioned, refs);
    }

    private static Set<Long> projects(List<Exposures.Span> spans, Predicate<Exposures.Span> condition) {
        return spans.stream().filter(condition).map(Exposures.Span::projectId).collect(Collectors.toSet());
    }
}

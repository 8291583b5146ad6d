package dev.reflag.application.exposure;

import dev.reflag.application.matching.MatchFinder;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An SBOM that is judged without being stored as current: that of a dry run, or of an upload that came late. */
public record UnstoredSbom(Project project, String ref, String source, Moment moment, Sbom sbom) {
    private static final BatchPlanner WINDOWS = new BatchPlanner(4_000);

    /** What the verdict would say of its dependencies. A reason spells out a path, so only those that are shown are kept. */
    List<Verdict.Reason> reasons(Tx tx) {
        List<Verdict.Reason> kept = new ArrayList<>();
        Map<Verdict.Code, Long> counts = new EnumMap<>(Verdict.Code.class);
        for (List<Dependency> window : WINDOWS.batches(sbom.dependencies())) {
            reasons(tx, window).forEach(reason -> {
                if (counts.merge(reason.code(), 1L, Long::sum) <= Verdict.REASONS_PER_CODE) {
                    kept.add(reason);
                }
            });
        }
        counts.forEach((code, count) -> {
            if (count > Verdict.REASONS_PER_CODE) {
                kept.add(Verdict.Reason.more(code, count - Verdict.REASONS_PER_CODE));
            }
        });
        return kept;
    }

    private Stream<Verdict.Reason> reasons(Tx tx, List<Dependency> window) {
        Map<PackageVersion, Dependency> dependencies =
                window.stream().collect(Collectors.toMap(Dependency::packageVersion, Function.identity()));
        Instant now = tx.now();
        Function<MatchFinder.Found, Exposure> describe = found -> exposure(
                found.meeting(),
                Objects.requireNonNull(dependencies.get(found.meeting().release())),
                found.exemptions().stream()
                        .anyMatch(each -> each.isInForce(now) && each.scope().covers(project)));
        MatchFinder matcher = new MatchFinder(tx);
        List<UnreadableRecords.Entry> unreadable = tx.unreadableRecords()
                .naming(window.stream().map(Dependency::id).toList());
        return Stream.concat(
                matcher.match(dependencies.keySet()).stream().map(describe).map(MatchReasons::of),
                matcher.withExemptions(Suspects.among(tx, dependencies.keySet(), unreadable)).stream()
                        .map(describe)
                        .filter(suspect -> !suspect.excepted())
                        .map(suspect -> MatchReasons.possible(suspect).asReason()));
    }

    private Exposure exposure(MatchFinder.Meeting meeting, Dependency dependency, boolean excepted) {
        return new Exposure(
                meeting.advisory(),
                project.path().toString(),
                ref,
                source,
                dependency.id().type(),
                dependency.name(),
                dependency.version().isEmpty() ? null : dependency.version(),
                meeting.match(),
                Exposure.State.CURRENT,
                moment.at(),
                moment.at(),
                moment.commit(),
                moment.commit(),
                null,
                null,
                dependency.path(),
                excepted,
                false,
                ref.equals(project.defaultRef()),
                project.archived(),
                dependency.provenance().dev());
    }
}

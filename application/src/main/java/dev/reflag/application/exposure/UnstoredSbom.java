package dev.reflag.application.exposure;

import dev.reflag.application.matching.MatchFinder;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An SBOM that is judged without being stored as current: that of a dry run, or of an upload that came late. */
public record UnstoredSbom(Project project, String ref, String source, Moment moment, Sbom sbom) {
    /** What the verdict would say of its dependencies. */
    List<Verdict.Reason> reasons(Tx tx) {
        Map<PackageVersion, Dependency> dependencies =
                sbom.dependencies().stream().collect(Collectors.toMap(Dependency::packageVersion, Function.identity()));
        Instant now = tx.now();
        Function<MatchFinder.Found, Exposure> describe = found -> exposure(
                found.meeting(),
                Objects.requireNonNull(dependencies.get(found.meeting().release())),
                found.exemptions().stream()
                        .anyMatch(each -> each.isInForce(now) && each.scope().covers(project)));
        MatchFinder matcher = new MatchFinder(tx);
        List<UnreadableRecords.Entry> unreadable = tx.unreadableRecords()
                .naming(sbom.dependencies().stream().map(Dependency::id).toList());
        return Stream.concat(
                        matcher.match(dependencies.keySet()).stream()
                                .map(describe)
                                .map(MatchReasons::of),
                        matcher.withExemptions(Suspects.among(tx, dependencies.keySet(), unreadable)).stream()
                                .map(describe)
                                .filter(suspect -> !suspect.excepted())
                                .map(suspect -> MatchReasons.possible(suspect).asReason()))
                .toList();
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

package dev.reflag.application.exposure;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An SBOM that is judged without being stored as current: that of a dry run, or of an upload that came late. */
public record UnstoredSbom(Project project, String ref, String source, Moment moment, Sbom sbom) {
    /** What the verdict would say of its dependencies. */
    List<Verdict.Reason> reasons(Tx tx) {
        Map<PackageId, List<Dependency>> byPackage =
                sbom.dependencies().stream().collect(Collectors.groupingBy(Dependency::id));
        Instant now = tx.now();
        List<Exemption> exemptions = tx.exemptions().open().stream()
                .filter(each -> each.isInForce(now))
                .toList();
        List<Verdict.Reason> reasons = new ArrayList<>();
        for (Advisories.Flag flag : tx.advisories().flagsOn(byPackage.keySet())) {
            VersionMatcher matcher = VersionMatcher.of(flag.affected());
            for (Dependency dependency : byPackage.getOrDefault(flag.affected().id(), List.of())) {
                matcher.match(dependency.packageVersion().version())
                        .ifPresent(match ->
                                reasons.add(MatchReasons.of(exposure(flag.advisory(), dependency, match, exemptions))));
            }
        }
        Map<PackageVersion, Dependency> byRelease =
                sbom.dependencies().stream().collect(Collectors.toMap(Dependency::packageVersion, Function.identity()));
        Suspects.among(tx, byRelease.keySet(), tx.unreadableRecords().naming(byPackage.keySet())).stream()
                .map(suspect -> exposure(
                        suspect.advisory(),
                        Objects.requireNonNull(byRelease.get(suspect.release())),
                        Match.UNVERSIONED,
                        exemptions))
                .filter(suspect -> !suspect.excepted())
                .forEach(suspect -> reasons.add(MatchReasons.possible(suspect).asReason()));
        return reasons;
    }

    private Exposure exposure(String advisory, Dependency dependency, Match match, List<Exemption> exemptions) {
        return new Exposure(
                advisory,
                project.path().toString(),
                ref,
                source,
                dependency.id().type(),
                dependency.name(),
                dependency.version().isEmpty() ? null : dependency.version(),
                match,
                Exposure.State.CURRENT,
                moment.at(),
                moment.at(),
                moment.commit(),
                moment.commit(),
                null,
                null,
                dependency.path(),
                exemptions.stream().anyMatch(each -> each.excuses(advisory, dependency.packageVersion(), project)),
                false);
    }
}

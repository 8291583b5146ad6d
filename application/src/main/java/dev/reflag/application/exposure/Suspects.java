package dev.reflag.application.exposure;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Knowledge;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the package versions that no advisory flags, and that one may be about all the same. */
final class Suspects {
    private static final BatchPlanner LOOK_UPS = new BatchPlanner(2_000);

    private Suspects() {}

    record Suspect(String advisory, PackageVersion release) {}

    private interface Flags {
        List<Advisories.Flag> on(Set<PackageId> packages);
    }

    /** The current dependencies of the scope that are suspects, and have no exception. */
    static Exposures.Found in(Tx tx, Scope scope, @Nullable String ref, Predicate<String> advisories, int limit) {
        return in(tx, scope, ref, tx.unreadableRecords().inUse(), tx.advisories()::flagsOn, advisories, limit);
    }

    /** The same for one list, which need not be stored. */
    static Exposures.Found ofList(Tx tx, Scope scope, Advisory list, List<UnreadableRecords.Entry> unreadable) {
        Flags flags = packages -> list.affected().stream()
                .filter(affected -> packages.contains(affected.id()))
                .map(affected -> new Advisories.Flag(list.id(), affected))
                .toList();
        return in(tx, scope, null, unreadable, flags, advisory -> true, 1);
    }

    private static Exposures.Found in(
            Tx tx,
            Scope scope,
            @Nullable String ref,
            List<UnreadableRecords.Entry> unreadable,
            Flags flags,
            Predicate<String> advisories,
            int limit) {
        Map<PackageVersion, Long> versionIds = new HashMap<>();
        Stream.concat(
                        tx.survey().unidentified(scope).stream(),
                        tx
                                .inventory()
                                .versionsOf(unreadable.stream()
                                        .map(UnreadableRecords.Entry::id)
                                        .toList())
                                .stream())
                .forEach(version -> versionIds.put(version.release(), version.id()));
        List<Exposures.Hit> hits = among(flags, versionIds.keySet(), unreadable).stream()
                .filter(suspect -> advisories.test(suspect.advisory()))
                .map(suspect -> new Exposures.Hit(
                        suspect.advisory(),
                        Objects.requireNonNull(versionIds.get(suspect.release())),
                        Match.UNVERSIONED))
                .toList();
        return tx.exposures().find(hits, new Exposures.Filter(scope, ref, Exposure.State.CURRENT, false), null, limit);
    }

    static Set<Suspect> among(Tx tx, Collection<PackageVersion> releases, List<UnreadableRecords.Entry> unreadable) {
        return among(tx.advisories()::flagsOn, releases, unreadable);
    }

    private static Set<Suspect> among(
            Flags flags, Collection<PackageVersion> releases, List<UnreadableRecords.Entry> unreadable) {
        Map<PackageId, List<UnreadableRecords.Entry>> byPackage =
                unreadable.stream().collect(Collectors.groupingBy(UnreadableRecords.Entry::id));
        Set<Suspect> suspects = new LinkedHashSet<>();
        for (PackageVersion release : releases) {
            byPackage
                    .getOrDefault(release.id(), List.of())
                    .forEach(entry -> suspects.add(new Suspect(entry.advisory(), release)));
        }
        List<PackageVersion> unidentified = releases.stream()
                .filter(release ->
                        !release.id().matchable() && !release.version().isEmpty())
                .toList();
        LOOK_UPS.batches(unidentified).forEach(batch -> suspects.addAll(namesakes(flags, batch)));
        return suspects;
    }

    /**
     * Tries each name in every watched ecosystem. An advisory for all versions does not count: squatters have taken
     * most common words, and an image's SBOM is full of components with such names and no purl.
     */
    private static List<Suspect> namesakes(Flags flags, List<PackageVersion> unidentified) {
        Map<PackageId, List<PackageVersion>> readings = new HashMap<>();
        for (PackageVersion release : unidentified) {
            Knowledge.WATCHED.forEach(type -> readings.computeIfAbsent(
                            PackageId.of(type, release.id().name()), id -> new ArrayList<>())
                    .add(release));
        }
        List<Suspect> suspects = new ArrayList<>();
        for (Advisories.Flag flag : flags.on(readings.keySet())) {
            VersionMatcher matcher = VersionMatcher.of(flag.affected());
            boolean forAllVersions = matcher.flags("");
            readings.getOrDefault(flag.affected().id(), List.of()).stream()
                    .filter(release -> matcher.match(release.version())
                            .filter(match -> match == Match.LISTED || (match == Match.RANGE && !forAllVersions))
                            .isPresent())
                    .forEach(release -> suspects.add(new Suspect(flag.advisory(), release)));
        }
        return suspects;
    }
}

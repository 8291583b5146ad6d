package dev.reflag.application.exposure;

import dev.reflag.application.matching.MatchFinder;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.Advisory;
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
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the package versions that no advisory flags, and that one may be about all the same. */
final class Suspects {
    private static final BatchPlanner LOOK_UPS = new BatchPlanner(2_000);

    private Suspects() {}

    private interface Flags {
        List<Advisories.Flag> on(Set<PackageId> packages);
    }

    /** Those that the scope may hold, for the advisories that pass the test. */
    static Exposures.Selection in(Tx tx, Scope scope, Predicate<String> advisories) {
        return select(tx, scope, tx.unreadableRecords().inUse(), tx.advisories()::flagsOn, advisories);
    }

    /** The same for one list, which need not be stored. */
    static Exposures.Selection ofList(Tx tx, Scope scope, Advisory list, List<UnreadableRecords.Entry> unreadable) {
        Flags flags = packages -> Advisories.Flag.allOf(list).stream()
                .filter(flag -> packages.contains(flag.affected().id()))
                .toList();
        return select(tx, scope, unreadable, flags, advisory -> true);
    }

    private static Exposures.Selection select(
            Tx tx, Scope scope, List<UnreadableRecords.Entry> unreadable, Flags flags, Predicate<String> advisories) {
        List<MatchFinder.Meeting> suspects = new ArrayList<>();
        List<Inventory.StoredVersion> versions = new ArrayList<>();
        // Nearly all are innocent, and there may be millions, so only the suspects are kept.
        Consumer<List<Inventory.StoredVersion>> sift = part -> {
            List<MatchFinder.Meeting> found =
                    among(
                                    flags,
                                    part.stream()
                                            .map(Inventory.StoredVersion::release)
                                            .toList(),
                                    unreadable)
                            .stream()
                            .filter(suspect -> advisories.test(suspect.advisory()))
                            .toList();
            Set<PackageVersion> releases =
                    found.stream().map(MatchFinder.Meeting::release).collect(Collectors.toSet());
            suspects.addAll(found);
            part.stream()
                    .filter(version -> releases.contains(version.release()))
                    .forEach(versions::add);
        };
        tx.survey().unidentified(scope, sift);
        sift.accept(tx.inventory()
                .versionsOf(unreadable.stream().map(UnreadableRecords.Entry::id).toList()));
        return new MatchFinder(tx).select(new LinkedHashSet<>(suspects), versions);
    }

    static Set<MatchFinder.Meeting> among(
            Tx tx, Collection<PackageVersion> releases, List<UnreadableRecords.Entry> unreadable) {
        return among(tx.advisories()::flagsOn, releases, unreadable);
    }

    private static Set<MatchFinder.Meeting> among(
            Flags flags, Collection<PackageVersion> releases, List<UnreadableRecords.Entry> unreadable) {
        Map<PackageId, List<UnreadableRecords.Entry>> byPackage =
                unreadable.stream().collect(Collectors.groupingBy(UnreadableRecords.Entry::id));
        Set<MatchFinder.Meeting> suspects = new LinkedHashSet<>();
        for (PackageVersion release : releases) {
            byPackage
                    .getOrDefault(release.id(), List.of())
                    .forEach(entry ->
                            suspects.add(new MatchFinder.Meeting(entry.advisory(), release, Match.UNVERSIONED)));
        }
        List<PackageVersion> unidentified = releases.stream()
                .filter(release ->
                        !release.id().matchable() && !release.version().isEmpty())
                .toList();
        LOOK_UPS.batches(unidentified).forEach(batch -> suspects.addAll(namesakes(flags, batch)));
        return suspects;
    }

    /**
     * Tries each name in every watched ecosystem. An advisory for all versions counts only for a scoped name: squatters have taken
     * most common words, and an image's SBOM is full of components with such names and no purl.
     */
    private static List<MatchFinder.Meeting> namesakes(Flags flags, List<PackageVersion> unidentified) {
        Map<PackageId, List<PackageVersion>> readings = new HashMap<>();
        for (PackageVersion release : unidentified) {
            Knowledge.WATCHED.forEach(type -> readings.computeIfAbsent(
                            PackageId.of(type, release.id().name()), id -> new ArrayList<>())
                    .add(release));
        }
        List<MatchFinder.Meeting> suspects = new ArrayList<>();
        for (Advisories.Flag flag : flags.on(readings.keySet())) {
            VersionMatcher matcher = VersionMatcher.of(flag.affected());
            boolean mayBeSquatted =
                    matcher.flags("") && !flag.affected().id().name().startsWith("@");
            readings.getOrDefault(flag.affected().id(), List.of()).stream()
                    .filter(release -> matcher.match(release.version())
                            .filter(match -> match == Match.LISTED || (match == Match.RANGE && !mayBeSquatted))
                            .isPresent())
                    .forEach(release ->
                            suspects.add(new MatchFinder.Meeting(flag.advisory(), release, Match.UNVERSIONED)));
        }
        return suspects;
    }
}

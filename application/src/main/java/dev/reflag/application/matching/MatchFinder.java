package dev.reflag.application.matching;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Works out the matches of package versions from the advisories and exceptions as they are now. It writes nothing. */
public record MatchFinder(Tx tx) {
    /** An advisory that meets a version. */
    public record Meeting(String advisory, PackageVersion release, Match match) {}

    /** @param exemptions the open ones that concern it */
    public record Found(Meeting meeting, List<Exemption> exemptions) {
        public Matches.Row asRow(long versionId) {
            return new Matches.Row(
                    new Exposures.Hit(meeting.advisory(), versionId, meeting.match()),
                    exemptions.stream().map(Exemption::id).collect(Collectors.toSet()));
        }
    }

    /** Advisories that are aliases of each other meet a version once: under the oldest that flags it, so that a twin's arrival changes nothing. */
    public List<Found> match(Collection<PackageVersion> releases) {
        List<Meeting> meetings = meet(
                tx.advisories()
                        .flagsOn(releases.stream().map(PackageVersion::id).collect(Collectors.toSet())),
                releases);
        Families families = familiesOf(meetings);
        Comparator<Meeting> preferred = Comparator.comparing(
                        (Meeting each) -> !each.match().flags())
                .thenComparing(each -> families.get(each.advisory()).ids().indexOf(each.advisory()));
        Map<Once, Meeting> chosen = new LinkedHashMap<>();
        for (Meeting meeting : meetings) {
            String family =
                    families.get(meeting.advisory()).ids().stream().findFirst().orElse(meeting.advisory());
            chosen.merge(new Once(family, meeting.release()), meeting, BinaryOperator.minBy(preferred));
        }
        return withExemptions(chosen.values(), families);
    }

    public List<Matches.Row> rowsOf(Collection<Inventory.StoredVersion> versions) {
        Map<PackageVersion, Long> ids = idsOf(versions);
        return rows(match(ids.keySet()), ids);
    }

    /** For meetings that are not stored as matches, such as those of a list that is only tried. */
    public List<Found> withExemptions(Collection<Meeting> meetings) {
        return withExemptions(meetings, familiesOf(meetings));
    }

    /** Such meetings with stored versions, to look for among the refs. */
    public Exposures.Selection select(Collection<Meeting> meetings, Collection<Inventory.StoredVersion> versions) {
        return new Exposures.Given(rows(withExemptions(meetings), idsOf(versions)));
    }

    public static List<Meeting> meet(List<Advisories.Flag> flags, Collection<PackageVersion> releases) {
        Map<PackageId, List<PackageVersion>> byPackage =
                releases.stream().collect(Collectors.groupingBy(PackageVersion::id));
        List<Meeting> meetings = new ArrayList<>();
        for (Advisories.Flag flag : flags) {
            List<PackageVersion> candidates = byPackage.get(flag.affected().id());
            if (candidates != null) {
                VersionMatcher matcher = VersionMatcher.of(flag.affected());
                candidates.forEach(release -> matcher.match(release.version())
                        .ifPresent(match -> meetings.add(new Meeting(flag.advisory(), release, match))));
            }
        }
        return meetings;
    }

    private List<Found> withExemptions(Collection<Meeting> meetings, Families families) {
        List<Exemption> open = meetings.isEmpty() ? List.of() : tx.exemptions().open();
        return meetings.stream()
                .map(meeting -> {
                    Family family = families.get(meeting.advisory());
                    return new Found(
                            meeting,
                            open.stream()
                                    .filter(each -> each.concerns(family, meeting.release()))
                                    .toList());
                })
                .toList();
    }

    private Families familiesOf(Collection<Meeting> meetings) {
        return Families.of(tx, meetings.stream().map(Meeting::advisory).toList());
    }

    private static Map<PackageVersion, Long> idsOf(Collection<Inventory.StoredVersion> versions) {
        Map<PackageVersion, Long> ids = new HashMap<>();
        versions.forEach(version -> ids.put(version.release(), version.id()));
        return ids;
    }

    private static List<Matches.Row> rows(List<Found> found, Map<PackageVersion, Long> ids) {
        return found.stream()
                .map(each ->
                        each.asRow(Objects.requireNonNull(ids.get(each.meeting().release()))))
                .toList();
    }

    private record Once(String family, PackageVersion release) {}
}

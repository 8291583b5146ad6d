package dev.reflag.domain.advisory;

import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that one advisory says about one package: a version is affected if it is listed or lies in any range.
 *
 * @param listed versions as the advisory spells them
 */
public record AffectedPackage(PackageId id, List<String> listed, List<VersionRange> ranges) {
    /** Sorts and drops repeats, so that the same content in another order is an equal value. */
    public AffectedPackage {
        listed = listed.size() < 2
                ? List.copyOf(listed)
                : listed.stream().distinct().sorted().toList();
        ranges = ranges.size() < 2
                ? List.copyOf(ranges)
                : ranges.stream()
                        .distinct()
                        .sorted(Comparator.comparing(VersionRange::toString))
                        .toList();
    }

    /** Unites the entries that name the same package, and orders them by package. */
    public static List<AffectedPackage> merge(List<AffectedPackage> entries) {
        if (entries.size() < 2) {
            return List.copyOf(entries);
        }
        Map<PackageId, List<AffectedPackage>> byPackage =
                new TreeMap<>(Comparator.comparing(PackageId::type).thenComparing(PackageId::name));
        entries.forEach(entry ->
                byPackage.computeIfAbsent(entry.id(), id -> new ArrayList<>()).add(entry));
        return byPackage.entrySet().stream()
                .map(same -> new AffectedPackage(
                        same.getKey(),
                        same.getValue().stream()
                                .flatMap(entry -> entry.listed().stream())
                                .toList(),
                        same.getValue().stream()
                                .flatMap(entry -> entry.ranges().stream())
                                .toList()))
                .toList();
    }
}

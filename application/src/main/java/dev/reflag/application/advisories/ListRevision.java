package dev.reflag.application.advisories;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a vendor's list flags once it has replaced the earlier one of its name.
 *
 * @param kept what the earlier list said and a rejected line may say again. Only a line that was read clears anything
 */
record ListRevision(String id, IndicatorList list, List<AffectedPackage> kept) {
    static ListRevision of(String id, IndicatorList list, List<AffectedPackage> earlier) {
        if (!list.rejected().stream().allMatch(IndicatorList.Rejection::namesAll)) {
            return new ListRevision(id, list, beyond(list, earlier));
        }
        // By name alone, because the ecosystem may be the very thing that the line got wrong.
        Set<String> named = list.rejected().stream()
                .flatMap(rejection -> rejection.packages().stream())
                .map(ListRevision::looseName)
                .collect(Collectors.toSet());
        List<AffectedPackage> spared = earlier.stream()
                .filter(affected -> named.contains(looseName(affected.id())))
                .toList();
        return new ListRevision(id, list, beyond(list, spared));
    }

    List<AffectedPackage> affected() {
        return Stream.concat(read(list), kept.stream()).toList();
    }

    /** Each package of a rejected line, once. */
    List<UnreadableRecords.Entry> unreadable() {
        Map<PackageId, UnreadableRecords.Entry> entries = new LinkedHashMap<>();
        for (IndicatorList.Rejection rejection : list.rejected()) {
            String reason = "line " + rejection.line() + ": " + rejection.reason();
            rejection.packages().stream()
                    .flatMap(ListRevision::spellings)
                    .forEach(named -> entries.putIfAbsent(named, new UnreadableRecords.Entry(id, named, reason)));
        }
        return List.copyOf(entries.values());
    }

    private static Stream<AffectedPackage> read(IndicatorList list) {
        return list.rows().stream()
                .map(IndicatorList.Row::affected)
                .flatMap(row ->
                        spellings(row.id()).map(named -> new AffectedPackage(named, row.listed(), row.ranges())));
    }

    /** To npm, Chalk is another package than chalk. In a list it is mostly a spreadsheet's doing, so both count. */
    private static Stream<PackageId> spellings(PackageId named) {
        return named.ecosystem() == Ecosystem.NPM
                ? Stream.of(named, PackageId.of(named.type(), named.name().toLowerCase(Locale.ROOT)))
                        .distinct()
                : Stream.of(named);
    }

    /** PyPI's rule takes more spellings for one name than any other. */
    private static String looseName(PackageId named) {
        return Ecosystem.PYPI.canonicalName(named.name());
    }

    /** Leaves out the versions that the list's rows name anyway. */
    private static List<AffectedPackage> beyond(IndicatorList list, List<AffectedPackage> earlier) {
        if (earlier.isEmpty()) {
            return List.of();
        }
        Map<PackageId, AffectedPackage> now = AffectedPackage.merge(read(list).toList()).stream()
                .collect(Collectors.toMap(AffectedPackage::id, affected -> affected));
        return earlier.stream()
                .map(before -> {
                    AffectedPackage again = now.get(before.id());
                    return again == null
                            ? before
                            : new AffectedPackage(
                                    before.id(),
                                    minus(before.listed(), again.listed()),
                                    minus(before.ranges(), again.ranges()));
                })
                .filter(rest -> !rest.listed().isEmpty() || !rest.ranges().isEmpty())
                .toList();
    }

    private static <T> List<T> minus(List<T> all, List<T> others) {
        Set<T> excluded = Set.copyOf(others);
        return all.stream().filter(each -> !excluded.contains(each)).toList();
    }
}

package dev.reflag.application.testing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.PackageRow;
import dev.reflag.application.index.OccurrenceIndex.Packages;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers one search of the in-memory index by looking at every document. */
final class NaiveSearch {
    private static final Pattern EXPRESSION = Pattern.compile("\\S+( +(and|or|with) +\\S+)*");
    private static final Pattern OPERATOR = Pattern.compile(" +(and|or|with) +");

    private final List<Document> found;
    private final Order order;

    private record Page<T>(List<T> items, @Nullable String next) {}

    /** Takes the documents by ref id. */
    NaiveSearch(List<Document> documents, Placement placement, Filters filters, Order order) {
        this.found = documents.stream()
                .filter(document -> covers(placement, document) && matches(filters, document))
                .toList();
        this.order = order;
    }

    Hits hits(@Nullable String cursor, int limit) {
        if (order == Order.PROJECTS) {
            throw Refusal.invalid("only packages can be sorted by their number of projects");
        }
        TreeMap<String, Document> sorted = new TreeMap<>();
        found.forEach(
                document -> sorted.put(key(document) + "\t" + HexFormat.of().toHexDigits(document.refId()), document));
        Page<Document> page = page("hits", sorted, cursor, limit);
        return new Hits(found.size(), page.items(), page.next());
    }

    Packages packages(@Nullable String cursor, int limit) {
        TreeMap<String, PackageRow> sorted = found.stream()
                .collect(Collectors.groupingBy(
                        NaiveSearch::key,
                        TreeMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), NaiveSearch::row)));
        if (order != Order.PROJECTS) {
            Page<PackageRow> page = page("packages", sorted, cursor, limit);
            return new Packages(found.size(), page.items(), page.next());
        }
        if (cursor != null) {
            throw Refusal.invalid("packages sorted by projects have a first page only, so they take no cursor");
        }
        Comparator<PackageRow> byUse =
                Comparator.comparingLong(PackageRow::projects).thenComparingLong(PackageRow::refs);
        return new Packages(
                found.size(),
                sorted.values().stream().sorted(byUse.reversed()).limit(limit).toList(),
                null);
    }

    private <T> Page<T> page(String method, TreeMap<String, T> sorted, @Nullable String cursor, int limit) {
        var rest = order == Order.NAME ? sorted : sorted.descendingMap();
        if (cursor != null) {
            rest = rest.tailMap(place(method, cursor), false);
        }
        List<String> keys = rest.keySet().stream().limit(limit).toList();
        return new Page<>(
                keys.stream().map(sorted::get).toList(),
                rest.size() > limit ? cursor(method, keys.get(limit - 1)) : null);
    }

    private String cursor(String method, String place) {
        return HexFormat.of().toHexDigits((method + order + place).hashCode())
                + HexFormat.of().formatHex(place.getBytes(StandardCharsets.UTF_8));
    }

    private String place(String method, String cursor) {
        if (cursor.length() > 8 && cursor.length() % 2 == 0 && cursor.chars().allMatch(HexFormat::isHexDigit)) {
            String place = new String(HexFormat.of().parseHex(cursor.substring(8)), StandardCharsets.UTF_8);
            if (cursor(method, place).equals(cursor)) {
                return place;
            }
        }
        throw Refusal.invalid("the cursor is not one that this search gave out");
    }

    private static PackageRow row(List<Document> documents) {
        Document first = documents.get(0);
        return new PackageRow(
                first.release(),
                first.name(),
                first.version(),
                documents.stream().map(Document::projectId).distinct().count(),
                documents.size(),
                documents.stream()
                        .flatMap(document -> document.advisories().stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static String key(Document document) {
        PackageVersion release = document.release();
        PackageId id = release.id();
        String sorted = id.type().equals("npm") ? lower(id.name()) : id.name();
        return String.join("\t", sorted, id.type(), release.version(), sorted.equals(id.name()) ? "" : id.name());
    }

    private static boolean covers(Placement placement, Document document) {
        Placement.Indexed indexed = placement.indexed();
        return placement.included().contains(document.projectId())
                || (indexed != null
                        && !placement.excluded().contains(document.projectId())
                        && holds(indexed.groupId(), document.traversalIds()::contains)
                        && holds(indexed.archived(), archived -> archived == document.archived()));
    }

    private static boolean matches(Filters filters, Document document) {
        PackageId id = document.release().id();
        return holds(filters.ref(), document.ref()::equals)
                && holds(filters.source(), document.source()::equals)
                && holds(filters.ecosystem(), id.type()::equals)
                && holds(
                        filters.name(),
                        name -> id.ecosystem()
                                .foldedName(name)
                                .equals(id.ecosystem().foldedName(id.name())))
                && holds(
                        filters.part(),
                        part -> lower(document.name() + "\t" + id.name()).contains(lower(part))
                                || id.name().contains(id.ecosystem().canonicalPart(part)))
                && holds(
                        filters.storedVersion(),
                        version -> id.ecosystem()
                                .releaseKey(version)
                                .equals(id.ecosystem().releaseKey(document.version())))
                && holds(
                        filters.license(),
                        wanted ->
                                document.licenses().stream().anyMatch(license -> names(lower(license), lower(wanted))))
                && holds(filters.malware(), malware -> malware == document.malware())
                && holds(filters.advisory(), document.advisories()::contains)
                && filters.flags().stream().allMatch(flags -> flags.wanted() == isFlagged(flags, document));
    }

    private static boolean names(String license, String wanted) {
        String bare = license.replaceAll("[()]", " ").strip();
        return license.equals(wanted)
                || (EXPRESSION.matcher(bare).matches()
                        && OPERATOR.splitAsStream(bare).anyMatch(wanted::equals));
    }

    private static <T> boolean holds(@Nullable T wanted, Predicate<T> test) {
        return wanted == null || test.test(wanted);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static boolean isFlagged(FlagFilter flags, Document document) {
        FlagFilter.Indexed indexed = flags.indexed();
        boolean byItself = indexed != null
                && !indexed.distrusted().contains(document.release())
                && document.advisories().stream().anyMatch(id -> holds(indexed.advisories(), ids -> ids.contains(id)));
        return byItself
                || flags.known().stream()
                        .anyMatch(known -> known.releases().contains(document.release())
                                && !known.exceptedProjects().contains(document.projectId()));
    }
}

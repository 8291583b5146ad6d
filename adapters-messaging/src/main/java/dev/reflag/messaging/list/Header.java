package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table's header line, which says what each cell of the rows below it is. */
final class Header {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{Alnum}]+|(?<=\\p{Lower}{2})(?=\\p{Upper})");
    private static final Set<String> BAD =
            Set.of("affected", "impacted", "compromised", "malicious", "infected", "vulnerable", "bad", "trojanized");
    private static final Set<String> FILLERS =
            Set.of("", "s", "id", "known", "list", "of", "the", "number", "numbers", "no");
    private static final Set<String> VERSION_WORDS =
            Set.of("version", "versions", "ver", "range", "ranges", "releases");
    private static final Set<String> ECOSYSTEM_WORDS = Set.of("ecosystem", "registry", "manager");
    private static final Set<String> TYPE_WORDS = Set.of("type", "kind", "platform", "language");
    private static final Set<String> NAMESPACE_WORDS = Set.of("namespace", "scope", "group", "groupid");
    private static final Set<String> NAME_WORDS = Set.of(
            "package",
            "packages",
            "packagename",
            "pkg",
            "library",
            "module",
            "artifact",
            "artifactid",
            "component",
            "dependency",
            "indicator",
            "ioc",
            "purl");

    private enum Column {
        ECOSYSTEM,
        TYPE,
        NAMESPACE,
        NAME,
        PLAIN_NAME,
        BAD_VERSION,
        VERSION,
        OTHER
    }

    private final char delimiter;
    private final int width;
    private final int label;
    private final int namespace;
    private final int name;
    private final int version;

    /** From a column name such as "PyPI package". */
    private final @Nullable String type;

    private Header(char delimiter, List<String> cells, List<Column> columns) {
        this.delimiter = delimiter;
        width = cells.size();
        label = indexOf(columns, Column.ECOSYSTEM, Column.TYPE);
        namespace = columns.indexOf(Column.NAMESPACE);
        name = indexOf(columns, Column.NAME, Column.PLAIN_NAME);
        version = indexOf(columns, Column.BAD_VERSION, Column.VERSION);
        type = name < 0 ? null : TypeLabel.of(cells.get(name)).type();
    }

    /** @throws Refusal if the line is a header that leaves open which column holds the bad versions */
    static Optional<Header> of(String line, int number) {
        if (line.contains("@")) {
            return Optional.empty();
        }
        List<String> cells = Cells.splitOrWhole(line);
        if (cells.stream().anyMatch(Mention::startsWithVersion)) {
            return Optional.empty();
        }
        List<Column> columns = cells.stream().map(Header::column).toList();
        Header header = new Header(Cells.delimiterOf(line), cells, columns);
        if (header.name < 0
                && header.label >= 0
                && header.version >= 0
                && !columns.subList(0, header.version).contains(Column.OTHER)) {
            throw Refusal.invalid(
                    "the header on line " + number + " has no column for the package; call it Package or Name");
        }
        if (header.name < 0 || (header.version < 0 && header.label < 0)) {
            return Optional.empty();
        }
        int other = header.version < 0 ? -1 : columns.lastIndexOf(columns.get(header.version));
        if (other != header.version) {
            throw Refusal.invalid("the header on line " + number + " is ambiguous: both "
                    + Excerpt.quoted(cells.get(header.version)) + " and " + Excerpt.quoted(cells.get(other))
                    + " could hold the bad versions; remove or rename one");
        }
        return Optional.of(header);
    }

    static boolean isColumnName(String cell) {
        return column(cell) != Column.OTHER;
    }

    /** @throws Refusal with the reason, if the row names no package */
    List<Mention> read(String line) {
        List<String> cells = Cells.split(line, delimiter);
        if (cells.size() == 1) {
            return HeaderlessRow.read(line);
        }
        cells = withVersionsJoined(cells);
        String labelled = label < 0 ? null : TypeLabel.packageType(cell(cells, label));
        Mention mention = Mention.of(cell(cells, name))
                .inNamespace(cell(cells, namespace))
                .orType(labelled)
                .orType(type);
        return List.of(mention.withVersions(cell(cells, version)));
    }

    /** Several versions without quotes around them spill into the next cells. */
    private List<String> withVersionsJoined(List<String> cells) {
        if (version < 0 || version >= cells.size()) {
            return cells;
        }
        int end = version + 1;
        int limit = Math.min(cells.size(), end + Math.max(0, cells.size() - width));
        while (end < limit && (cells.get(end).isEmpty() || Mention.continuesVersions(cells.get(end)))) {
            end++;
        }
        List<String> joined = new ArrayList<>(cells.subList(0, version));
        joined.add(Mention.joinVersions(cells.subList(version, end)));
        joined.addAll(cells.subList(end, cells.size()));
        return joined;
    }

    private static String cell(List<String> cells, int index) {
        return index < 0 || index >= cells.size() ? "" : cells.get(index);
    }

    private static int indexOf(List<Column> columns, Column preferred, Column otherwise) {
        return columns.indexOf(columns.contains(preferred) ? preferred : otherwise);
    }

    /** Every word has to be known, so that "Fixed version" and "Package URL" are not mistaken. */
    private static Column column(String cell) {
        if (cell.length() > 60) {
            return Column.OTHER;
        }
        Set<String> words = WORD_BREAK
                .splitAsStream(cell)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        words.removeAll(FILLERS);
        boolean bad = words.removeAll(BAD);
        boolean names = words.removeAll(NAME_WORDS);
        boolean plainName = words.removeAll(Set.of("name", "names", "value"));
        words.removeIf(Ecosystem::isKnownAlias);
        if (words.isEmpty()) {
            if (names || plainName) {
                return names ? Column.NAME : Column.PLAIN_NAME;
            }
            return bad ? Column.VERSION : Column.OTHER;
        }
        if (VERSION_WORDS.containsAll(words)) {
            return bad ? Column.BAD_VERSION : Column.VERSION;
        }
        if (ECOSYSTEM_WORDS.containsAll(words)) {
            return Column.ECOSYSTEM;
        }
        if (TYPE_WORDS.containsAll(words)) {
            return Column.TYPE;
        }
        return NAMESPACE_WORDS.containsAll(words) ? Column.NAMESPACE : Column.OTHER;
    }
}

package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a row whose cells are labelled, by a table's header or by the keys of a JSON object. */
final class Columns {
    private static final Pattern NAME_BREAK = Pattern.compile("\\s*+[,;\\n]\\s*+(?:and )?| and ");
    private static final Pattern VERSIONS_IN_DETAIL =
            Pattern.compile("(?i)(?:^|[|;] ?)(?:affected )?versions?: ([^|]++)");
    private static final Pattern MEASURE = Pattern.compile("20\\d\\d\\.\\d\\d\\.\\d\\d.*+|(?!.*\\d\\.\\d++\\.\\d).*+");

    private final List<String> titles;
    private final List<Column> columns;
    private final int name;
    private final int version;

    Columns(List<String> titles) {
        this.titles = titles;
        columns = titles.stream().map(Column::of).toList();
        name = columns.contains(Column.GROUP)
                ? indexOf(Column.NAME, Column.ARTIFACT, Column.PLAIN_NAME)
                : indexOf(Column.NAME, Column.PLAIN_NAME, Column.ARTIFACT);
        version = indexOf(Column.BAD_VERSION, Column.VERSION);
    }

    /**
     * Whether these are the titles of a table of packages.
     *
     * @throws Refusal if they are, but leave open which column holds the names or the bad versions
     */
    boolean areHeader(String place) {
        boolean labelled = indexOf(Column.ECOSYSTEM, Column.TYPE) >= 0;
        if (name < 0
                && labelled
                && version >= 0
                && columns.subList(0, version).stream().noneMatch(Column::isContext)) {
            throw Refusal.invalid(place + " has no column for the package; call it Package or Name");
        }
        if (name < 0 || (version < 0 && !labelled)) {
            return false;
        }
        int other = version < 0 ? -1 : columns.lastIndexOf(columns.get(version));
        if (other != version) {
            throw Refusal.invalid(place + " is ambiguous: both " + Excerpt.quoted(titles.get(version)) + " and "
                    + Excerpt.quoted(titles.get(other)) + " could hold the bad versions; remove or rename one");
        }
        return true;
    }

    /** @throws Refusal with the reason, if the row is of an unknown type */
    Reading read(List<String> row) {
        List<String> cells = withVersionsJoined(row);
        String label =
                cell(cells, Column.ECOSYSTEM).isEmpty() ? cell(cells, Column.TYPE) : cell(cells, Column.ECOSYSTEM);
        String versions = version >= 0 ? cell(cells, version) : versionsInDetail(cells);
        if (TypeLabel.of(label).kind() == TypeLabel.Kind.OTHER_INDICATOR
                || (versions.isEmpty() && OtherIndicators.is(cell(cells, name)))) {
            return new Reading.NoPackage();
        }
        @Nullable String labelled = TypeLabel.packageType(label);
        List<Mention> mentions = mentionsIn(cell(cells, name), versions).stream()
                .map(mention -> mention.inNamespace(cell(cells, indexOf(Column.NAMESPACE, Column.GROUP)))
                        .orType(labelled)
                        .orType(TypeLabel.of(cell(cells, Column.CATEGORY)).type())
                        .orType(TypeLabel.of(cell(titles, name)).type())
                        .withVersions(versions))
                .toList();
        return new Reading.Packages(mentions, remarks(cells, mentions.get(0)), cells.size() <= columns.size());
    }

    private static List<Mention> mentionsIn(String cell, String versions) {
        List<String> names = List.of(NAME_BREAK.split(cell, -1));
        if (names.size() == 1 || VersionText.continues(names.get(1))) {
            return List.of(Mention.of(cell));
        }
        List<Mention> each = names.stream().map(Mention::of).toList();
        if (each.stream().noneMatch(mention -> mention.hasVersions() || mention.type() != null)) {
            return List.of(Mention.named(names));
        }
        if (!versions.isEmpty()) {
            throw Refusal.invalid("it is unclear which of the packages has the version " + Excerpt.quoted(versions));
        }
        return each;
    }

    /** A table without a column for them may say "worm | versions: 1.0.0, 1.0.1" in another. */
    private static String versionsInDetail(List<String> cells) {
        return cells.stream()
                .map(VERSIONS_IN_DETAIL::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1).strip())
                .findFirst()
                .orElse("");
    }

    private List<String> remarks(List<String> cells, Mention mention) {
        Set<String> own = VersionTokens.numbersIn(mention.versions()).collect(Collectors.toSet());
        List<String> remarks = new ArrayList<>();
        for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
            String cell = cells.get(i);
            if ((i != name && i != version && repeats(cell, mention.firstName(), own))
                    || columns.get(i) == Column.GOOD_VERSION
                    || (columns.get(i) == Column.MEASURE
                            && MEASURE.matcher(cell).matches())) {
                remarks.add(cell);
            }
        }
        return remarks;
    }

    /** Whether a purl, a file's name or a note only says the row's own release again. */
    private static boolean repeats(String cell, String name, Set<String> versions) {
        List<String> tokens = VersionTokens.in(cell);
        if (tokens.size() != 1 || !versions.contains(tokens.get(0))) {
            return false;
        }
        String before = Prose.key(cell.substring(0, Math.max(0, cell.indexOf(tokens.get(0)))))
                .replace('_', '-');
        String lastPart = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(':')) + 1);
        return before.matches("(?s)(?:version |v|(?:.*\\W)?"
                + Pattern.quote(Prose.key(lastPart).replace('_', '-')) + "(?:[-@/ ]|==| version )v?)");
    }

    /** Several versions without quotes around them spill into the next cells. */
    private List<String> withVersionsJoined(List<String> cells) {
        if (version < 0 || version >= cells.size()) {
            return cells;
        }
        int end = version + 1;
        int limit = Math.min(cells.size(), end + Math.max(0, cells.size() - columns.size()));
        while (end < limit && (cells.get(end).isEmpty() || VersionText.continues(cells.get(end)))) {
            end++;
        }
        List<String> joined = new ArrayList<>(cells.subList(0, version));
        joined.add(VersionText.join(cells.subList(version, end)));
        joined.addAll(cells.subList(end, cells.size()));
        return joined;
    }

    private String cell(List<String> cells, Column column) {
        return cell(cells, columns.indexOf(column));
    }

    private static String cell(List<String> cells, int index) {
        return index < 0 || index >= cells.size() ? "" : cells.get(index);
    }

    private int indexOf(Column... preferredFirst) {
        return Stream.of(preferredFirst)
                .map(columns::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }
}

package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Line;
import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides for each line of one list whether it is a row, a rejected row, or no row at all. */
final class ListParser {
    private static final int MAX_LINE_LENGTH = 100_000;
    private static final int MAX_LINES_IN_CELL = 100;
    private static final int MAX_TITLE_LINES = 50;
    private static final int MAX_ROWS = 200_000;
    private static final int MAX_VERSIONS = 1_000_000;
    private static final int MAX_WARNINGS = 20;
    private static final Pattern COMMENT = Pattern.compile("#|//|<!--|```|~~~");
    private static final Pattern DECORATION = Pattern.compile("[\\s|:+=_,;\"\\[\\]\\x1A-]*+|sep=.");
    private static final Pattern NAMES_A_RELEASE = Pattern.compile("\\S@|pkg:|==|\\d\\.\\d++\\.\\d");

    private final List<String> lines;
    private final List<Row> rows = new ArrayList<>();
    private final List<Line> rejected = new ArrayList<>();
    private final List<Line> skipped = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> assumptions = new LinkedHashSet<>();
    private @Nullable String defaultType;
    private @Nullable Header header;
    private int versions;

    ListParser(List<String> lines, @Nullable String defaultType) {
        this.lines = lines.stream().map(Cells::tidy).toList();
        this.defaultType = defaultType;
    }

    IndicatorList parse() {
        int firstHeader = firstHeader();
        int index = 0;
        while (index < lines.size()) {
            int last = lastLineOfRow(index);
            readLine(index + 1, String.join("\n", lines.subList(index, last + 1)), index < firstHeader);
            for (int continued = index + 1; continued <= last; continued++) {
                skipped.add(new Line(continued + 1, "part of the row on line " + (index + 1)));
            }
            index = last + 1;
        }
        if (rows.isEmpty() && rejected.isEmpty() && header == null) {
            throw Refusal.invalid("the list names no packages; write one a line, such as name@1.2.3");
        }
        warnings.addAll(assumptions);
        return new IndicatorList(rows, rejected, skipped, warnings);
    }

    private int firstHeader() {
        for (int index = 0; index < Math.min(lines.size(), MAX_TITLE_LINES); index++) {
            if (lines.get(index).length() <= MAX_LINE_LENGTH
                    && Header.of(lines.get(index), index + 1).isPresent()) {
                return index;
            }
        }
        return -1;
    }

    /** A quoted cell may hold line breaks. A stray quote must not swallow the rows after it. */
    private int lastLineOfRow(int first) {
        String line = lines.get(first);
        if (!hasOddQuotes(line) || COMMENT.matcher(line.strip()).lookingAt()) {
            return first;
        }
        for (int last = first + 1; last < Math.min(lines.size(), first + MAX_LINES_IN_CELL); last++) {
            if (hasOddQuotes(lines.get(last))) {
                String row = String.join("\n", lines.subList(first, last + 1));
                return row.length() <= MAX_LINE_LENGTH && Cells.isOneRow(row) ? last : first;
            }
        }
        return first;
    }

    private static boolean hasOddQuotes(String line) {
        return line.chars().filter(character -> character == '"').count() % 2 == 1;
    }

    private void readLine(int number, String line, boolean aboveHeader) {
        String text = line.strip();
        if (line.length() > MAX_LINE_LENGTH) {
            rejected.add(new Line(number, "the line is longer than the limit of " + MAX_LINE_LENGTH + " characters"));
        } else if (DECORATION.matcher(text).matches()) {
            skipped.add(new Line(number, text.isEmpty() ? "blank" : "separator"));
        } else if (readHeader(number, line)) {
            skipped.add(new Line(number, "header"));
        } else if (readHeading(number, text) || COMMENT.matcher(text).lookingAt() || text.startsWith("\"#")) {
            skipped.add(new Line(number, "comment"));
        } else if (aboveHeader && !NAMES_A_RELEASE.matcher(text).find() && !hasVersionCell(line)) {
            skipped.add(new Line(number, "title"));
        } else {
            readRow(number, line);
        }
    }

    private boolean readHeader(int number, String line) {
        Optional<Header> found = Header.of(line, number);
        header = found.orElse(header);
        return found.isPresent();
    }

    /** {@code ## PyPI packages} or {@code npm:} names the ecosystem of the rows below it. */
    private boolean readHeading(int number, String text) {
        if (!text.startsWith("#") && !text.endsWith(":")) {
            return false;
        }
        String type = TypeLabel.of(text.replace('#', ' ').replace(':', ' ')).type();
        if (type != null && !type.equals(defaultType)) {
            defaultType = type;
            if (warnings.size() < MAX_WARNINGS) {
                warnings.add(
                        "rows below the heading on line " + number + " that name no ecosystem are taken as " + type);
            }
        }
        return type != null;
    }

    private void readRow(int number, String line) {
        List<Row> found = new ArrayList<>();
        try {
            List<Mention> mentions = header == null ? HeaderlessRow.read(line) : header.read(line);
            for (Mention mention : mentions) {
                boolean pip = isPinnedAsPipDoes(mention, line);
                found.add(mention.toRow(number, Objects.requireNonNullElse(defaultType, pip ? "pypi" : "npm")));
                if (defaultType == null && mention.needsEcosystem()) {
                    assumptions.add((pip
                                    ? "rows in pip's form, name==version, are taken as pypi"
                                    : "rows that name no ecosystem are taken as npm")
                            + "; give the ecosystem if they are not");
                }
            }
        } catch (Refusal badRow) {
            if (header == null && rows.isEmpty() && isTitle(line)) {
                skipped.add(new Line(number, "title"));
            } else {
                rejected.add(new Line(number, badRow.getMessage()));
            }
            return;
        }
        rows.addAll(found);
        found.forEach(row -> versions +=
                row.affected().listed().size() + row.affected().ranges().size());
        if (rows.size() > MAX_ROWS || versions > MAX_VERSIONS) {
            throw Refusal.tooLarge(
                    "the list has more than the limit of " + MAX_ROWS + " rows or " + MAX_VERSIONS + " versions");
        }
    }

    /** Only the mention's own name counts: a remark beside it may quote any requirement. */
    private static boolean isPinnedAsPipDoes(Mention mention, String line) {
        int start = line.indexOf(mention.name());
        return start >= 0
                && line.substring(start + mention.name().length())
                        .stripLeading()
                        .startsWith("==");
    }

    private static boolean hasVersionCell(String line) {
        return Cells.splitOrWhole(line).stream().skip(1).anyMatch(Mention::continuesVersions);
    }

    /** Words, or column names that are not understood, as opposed to a package that lacks its version. */
    private static boolean isTitle(String line) {
        List<String> cells = Cells.splitOrWhole(line).stream()
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (cells.isEmpty() || line.contains("@") || hasVersionCell(line)) {
            return false;
        }
        boolean labelled = cells.size() > 1 && TypeLabel.of(cells.get(0)).isRecognised();
        return !labelled && (cells.get(0).contains(" ") || cells.stream().anyMatch(Header::isColumnName));
    }
}

package dev.reflag.messaging.list;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides for each line of a list in text whether it is a row, and how to read it. */
final class ListParser {
    static final int MAX_LINE_LENGTH = 100_000;

    private static final int MAX_LINES_IN_CELL = 100;
    private static final int MAX_TITLE_LINES = 50;
    private static final Pattern DECORATION = Pattern.compile("[\\s|:+=_,;\"\\[\\]\\x1A-]*+|sep=.");

    private final List<String> lines;
    private final Tally tally;
    private @Nullable String defaultType;
    private @Nullable Header header;
    private boolean belowGoodHeading;

    ListParser(List<String> lines, @Nullable String defaultType, Tally tally) {
        this.lines = lines.stream().map(Cells::tidy).toList();
        this.defaultType = defaultType;
        this.tally = tally;
    }

    void parse() {
        int firstHeader = firstHeader();
        int index = 0;
        while (index < lines.size()) {
            int last = lastLineOfRow(index);
            readLine(index + 1, String.join("\n", lines.subList(index, last + 1)), index < firstHeader);
            for (int continued = index + 1; continued <= last; continued++) {
                tally.skip(continued + 1, "", "part of the row on line " + (index + 1), defaultType);
            }
            index = last + 1;
        }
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
        if (!hasOddQuotes(line) || Titles.isComment(line)) {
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
        if (text.startsWith("#") || text.endsWith(":") || text.endsWith("**")) {
            belowGoodHeading = Remarks.headsGoodReleases(text);
        }
        if (line.length() > MAX_LINE_LENGTH) {
            tally.reject(number, "the line is longer than the limit of " + MAX_LINE_LENGTH + " characters");
        } else if (DECORATION.matcher(text).matches()) {
            tally.skip(number, text, text.isEmpty() ? "blank" : "separator", defaultType);
        } else if (readHeader(number, line)) {
            tally.skip(number, text, "header", defaultType);
        } else if (readHeading(number, text) || Titles.isComment(text)) {
            tally.skip(number, text, "comment", defaultType);
        } else if (aboveHeader && Titles.namesNoRelease(text)) {
            tally.skip(number, text, "title", defaultType);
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
        if (!text.startsWith("#") && !text.endsWith(":") && !text.endsWith("**")) {
            return false;
        }
        String type = TypeLabel.of(text.replaceAll("[#:*]", " ")).type();
        if (type == null && text.endsWith(":") && Titles.isSentence(text)) {
            type = EcosystemInText.onlyIn(text).orElse(null);
        }
        if (type != null && !type.equals(defaultType)) {
            defaultType = type;
            tally.warn("rows below the heading on line " + number + " that name no ecosystem are taken as " + type);
        }
        return type != null;
    }

    private void readRow(int number, String line) {
        Header table = header;
        Attempt attempt = table != null && table.governs(line)
                ? new Attempt(number, line, defaultType, () -> table.read(line))
                : Attempt.withoutHeader(number, line, defaultType);
        boolean opening = table == null && !tally.hasRows();
        if (attempt.fault() != null && (opening ? Titles.isTitle(line) : Titles.isSentence(line))) {
            tally.skip(number, line, opening ? "title" : "text", defaultType);
        } else if (belowGoodHeading && !attempt.rows().isEmpty()) {
            tally.reject(number, "the row stands below a heading of good releases; list only the bad ones");
        } else {
            tally.add(number, line, attempt, defaultType);
        }
    }
}

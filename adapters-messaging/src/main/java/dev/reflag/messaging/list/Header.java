package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import java.util.List;
import java.util.Optional;

/** A table's header line, which says what each cell of the rows below it is. */
record Header(char delimiter, Columns columns) {
    private static final int MAX_COLUMNS = 200;

    /** @throws Refusal if the line is a header that leaves open which column holds the bad versions */
    static Optional<Header> of(String line, int number) {
        if (line.contains("@")) {
            return Optional.empty();
        }
        List<String> cells = Cells.splitOrWhole(line);
        if (cells.size() > MAX_COLUMNS || cells.stream().anyMatch(VersionText::startsWithVersion)) {
            return Optional.empty();
        }
        Columns columns = new Columns(cells);
        return columns.areHeader("the header on line " + number)
                ? Optional.of(new Header(Cells.delimiterOf(line), columns))
                : Optional.empty();
    }

    /** A line without the table's delimiter stands outside the table. */
    boolean governs(String line) {
        return line.indexOf(delimiter) >= 0;
    }

    /** @throws Refusal with the reason, if the row names no package */
    Reading read(String line) {
        List<String> cells = Cells.split(line, delimiter);
        return cells.size() == 1 ? HeaderlessRow.read(line) : columns.read(cells);
    }
}

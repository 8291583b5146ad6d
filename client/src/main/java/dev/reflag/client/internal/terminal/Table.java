package dev.reflag.client.internal.terminal;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Aligned columns. Rows may come a page at a time: the headings are printed once, and columns only widen. */
public final class Table<T> {
    /** A longer cell is printed whole, but does not push the other rows apart. */
    private static final int MAX_WIDTH = 60;

    private final List<String> headings = new ArrayList<>();
    private final List<Function<T, @Nullable Object>> cells = new ArrayList<>();
    private int[] widths = {};

    /** A missing value or an empty list is shown as a dash. */
    public Table<T> column(String heading, Function<T, @Nullable Object> cell) {
        headings.add(heading);
        cells.add(cell);
        return this;
    }

    public void print(Terminal terminal, List<T> rows) {
        if (rows.isEmpty()) {
            return;
        }
        List<List<String>> lines = new ArrayList<>();
        if (widths.length == 0) {
            widths = new int[headings.size()];
            lines.add(headings);
        }
        for (T row : rows) {
            lines.add(cells.stream()
                    .map(cell -> Harmless.text(text(cell.apply(row))))
                    .toList());
        }
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths,
                    i -> Math.max(widths[i], Math.min(MAX_WIDTH, line.get(i).length())));
        }
        lines.forEach(line -> terminal.line(align(line)));
    }

    private String align(List<String> line) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String cell = line.get(i);
            text.append(cell).append(" ".repeat(Math.max(0, widths[i] - cell.length()) + 2));
        }
        return text.toString().stripTrailing();
    }

    private static String text(@Nullable Object value) {
        String text;
        if (value instanceof List<?> list) {
            text = list.stream().map(String::valueOf).collect(Collectors.joining(", "));
        } else if (value instanceof Boolean flag) {
            text = flag ? "yes" : "no";
        } else if (value instanceof Instant instant) {
            text = instant.truncatedTo(ChronoUnit.SECONDS).toString();
        } else {
            text = Objects.toString(value, "");
        }
        return text.isEmpty() ? "-" : text;
    }
}

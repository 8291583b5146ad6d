package dev.reflag.web.export;

import dev.reflag.web.http.Json;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** How the rows of an export are written: one line each. */
public enum ExportFormat {
    CSV("text/csv; charset=utf-8"),
    NDJSON("application/x-ndjson");

    private static final CSVFormat CELLS = CSVFormat.RFC4180;

    /** A formula's first character, also in its full-width form, where a cell starts or a semicolon would start one. */
    private static final Pattern FORMULA =
            Pattern.compile("(^|[;\t\r\n])(?=[ \"]*+[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20])|^(?=[\t\r\n])");

    private final String contentType;

    ExportFormat(String contentType) {
        this.contentType = contentType;
    }

    /** One cell of each row. A list is written with a bar between its elements. */
    record Column<T>(String name, Function<T, @Nullable Object> value) {}

    /** The export that the parameter {@code format} asks for; empty for a page of JSON. */
    public static Optional<ExportFormat> requested(Parameters parameters) {
        return Optional.ofNullable(parameters.oneOf("format", List.of("json", "csv", "ndjson")))
                .filter(format -> !format.equals("json"))
                .map(format -> valueOf(format.toUpperCase(Locale.ROOT)));
    }

    String contentType() {
        return contentType;
    }

    <T> byte[] header(List<Column<T>> columns) {
        return this == CSV ? csvLine(columns.stream().map(Column::name)) : new byte[0];
    }

    <T> byte[] row(List<Column<T>> columns, T row) {
        return this == CSV
                ? csvLine(
                        columns.stream().map(column -> inert(text(column.value().apply(row)))))
                : jsonLine(Objects.requireNonNull(row));
    }

    byte[] failure(Problem problem) {
        return this == CSV ? csvLine(Stream.of(inert("EXPORT INCOMPLETE: " + problem.detail()))) : jsonLine(problem);
    }

    /** A spreadsheet shows a cell that starts with an apostrophe as text. */
    private static String inert(String cell) {
        return FORMULA.matcher(cell).replaceAll("$1'");
    }

    private static String text(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(String::valueOf).collect(Collectors.joining(" | "));
        }
        return value instanceof Enum<?> constant ? Json.label(constant) : Objects.toString(value, "");
    }

    private static byte[] csvLine(Stream<String> cells) {
        StringBuilder line = new StringBuilder();
        try {
            CELLS.printRecord(line, cells.toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] jsonLine(Object value) {
        byte[] json = Json.bytes(value);
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        return line;
    }
}

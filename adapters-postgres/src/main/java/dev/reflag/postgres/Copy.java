package dev.reflag.postgres;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** Rows for one table, sent with {@code COPY} in its text format, a megabyte or so at a time. */
final class Copy {
    private static final int FLUSH_CHARACTERS = 1 << 20;

    private final Connection connection;
    private final String statement;
    private final StringBuilder rows = new StringBuilder();

    /** Without columns, a row has all of the table's. */
    Copy(Connection connection, Table<?> table, Field<?>... columns) {
        String names = columns.length == 0
                ? ""
                : Stream.of(columns).map(Field::getName).collect(Collectors.joining(", ", " (", ")"));
        this.connection = connection;
        this.statement = "COPY " + table.getName() + names + " FROM STDIN";
    }

    /** A value is a list, which becomes an array, or anything whose {@code toString} PostgreSQL reads, or null. */
    void row(@Nullable Object... values) {
        for (Object value : values) {
            if (value == null) {
                rows.append("\\N");
            } else {
                escape(value instanceof List<?> list ? arrayLiteral(list) : value.toString());
            }
            rows.append('\t');
        }
        rows.setCharAt(rows.length() - 1, '\n');
        if (rows.length() >= FLUSH_CHARACTERS) {
            flush();
        }
    }

    void flush() {
        if (rows.isEmpty()) {
            return;
        }
        try {
            byte[] bytes = rows.toString().getBytes(StandardCharsets.UTF_8);
            connection.unwrap(PGConnection.class).getCopyAPI().copyIn(statement, new ByteArrayInputStream(bytes));
        } catch (SQLException | IOException e) {
            throw Failures.translate(e);
        }
        rows.setLength(0);
    }

    static String arrayLiteral(List<?> elements) {
        StringJoiner literal = new StringJoiner(",", "{", "}");
        for (Object element : elements) {
            literal.add('"' + element.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"');
        }
        return literal.toString();
    }

    private void escape(String text) {
        int plainFrom = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '\\' || character == '\t' || character == '\n' || character == '\r') {
                rows.append(text, plainFrom, i)
                        .append('\\')
                        .append(
                                switch (character) {
                                    case '\t' -> 't';
                                    case '\n' -> 'n';
                                    case '\r' -> 'r';
                                    default -> '\\';
                                });
                plainFrom = i + 1;
            }
        }
        rows.append(plainFrom == 0 ? text : text.substring(plainFrom));
    }
}

package dev.reflag.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** Plain statements with bound values. A value is a string, number, boolean, UUID, instant, {@link Elements} or null. */
record Sql(Connection connection) {
    /** Reads the current row. */
    @FunctionalInterface
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Uses the current row. */
    @FunctionalInterface
    interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    /** An array of a PostgreSQL type. */
    static final class Elements {
        private final String type;
        private final Object values;

        private Elements(String type, Object values) {
            this.type = type;
            this.values = values;
        }
    }

    static Elements longs(Collection<Long> values) {
        return new Elements("int8", values.stream().mapToLong(Long::longValue).toArray());
    }

    static Elements texts(Collection<String> values) {
        return new Elements("text", values.toArray(String[]::new));
    }

    static Elements uuids(Collection<UUID> values) {
        return new Elements("uuid", values.toArray(UUID[]::new));
    }

    <T> List<T> list(String statement, Reader<T> reader, @Nullable Object... values) {
        List<T> rows = new ArrayList<>();
        each(statement, row -> rows.add(reader.read(row)), values);
        return rows;
    }

    <T> Optional<T> first(String statement, Reader<T> reader, @Nullable Object... values) {
        return list(statement, reader, values).stream().findFirst();
    }

    <T> T one(String statement, Reader<T> reader, @Nullable Object... values) {
        return first(statement, reader, values)
                .orElseThrow(() -> new IllegalStateException("no row from " + statement));
    }

    List<Long> ids(String statement, @Nullable Object... values) {
        return list(statement, row -> row.getLong(1), values);
    }

    /** The second column by the first. */
    Map<Long, Long> longsById(String statement, @Nullable Object... values) {
        Map<Long, Long> found = new HashMap<>();
        each(statement, row -> found.put(row.getLong(1), row.getLong(2)), values);
        return found;
    }

    /** Takes ids from the sequence of the table's identity column, ascending. */
    List<Long> newIds(String table, int count) {
        return ids(
                "SELECT nextval(s) FROM CAST(pg_get_serial_sequence(?, 'id') AS regclass) s, generate_series(1, ?) ORDER BY 1",
                table,
                count);
    }

    void each(String statement, Visitor visitor, @Nullable Object... values) {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            try (ResultSet rows = prepared.executeQuery()) {
                while (rows.next()) {
                    visitor.visit(rows);
                }
            }
        } catch (SQLException e) {
            throw Failures.translate(e);
        }
    }

    /** Returns how many rows it wrote. */
    int execute(String statement, @Nullable Object... values) {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            prepared.execute();
            return prepared.getUpdateCount();
        } catch (SQLException e) {
            throw Failures.translate(e);
        }
    }

    private void bind(PreparedStatement prepared, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value instanceof Elements elements) {
                prepared.setArray(
                        i + 1, connection.unwrap(PGConnection.class).createArrayOf(elements.type, elements.values));
            } else if (value instanceof Instant instant) {
                prepared.setObject(i + 1, instant.atOffset(ZoneOffset.UTC));
            } else {
                prepared.setObject(i + 1, value);
            }
        }
    }

    static Instant instant(ResultSet row, int column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    static @Nullable Instant instantOrNull(ResultSet row, int column) throws SQLException {
        return row.getString(column) == null ? null : instant(row, column);
    }

    static UUID uuid(ResultSet row, int column) throws SQLException {
        return row.getObject(column, UUID.class);
    }

    static List<String> texts(ResultSet row, int column) throws SQLException {
        return "{}".equals(row.getString(column))
                ? List.of()
                : List.of((String[]) row.getArray(column).getArray());
    }

    static List<Long> longs(ResultSet row, int column) throws SQLException {
        return List.of((Long[]) row.getArray(column).getArray());
    }
}

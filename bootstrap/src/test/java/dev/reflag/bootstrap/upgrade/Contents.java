package dev.reflag.bootstrap.upgrade;

import dev.reflag.bootstrap.testing.Database;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** What a database holds, read with JDBC alone. */
record Contents(Database database) {
    List<String> emptyTables() {
        return tables().stream().filter(table -> database.count(table) == 0).toList();
    }

    /**
     * Every row and sequence, as statements that replace the contents of the same tables. Times are written as their
     * distance from the given moment, so that restored work is as due, and an exception as far from its expiry, in any year.
     */
    String script(Instant moment) {
        List<String> tables = tables();
        StringJoiner script = new StringJoiner("\n\n", "", "\n");
        script.add("TRUNCATE\n    " + String.join(",\n    ", tables) + ";");
        tables.forEach(table -> insert(table, moment).ifPresent(script::add));
        script.add(String.join("\n", database.texts("""
                SELECT format('SELECT setval(%L, %s);', sequencename, last_value) FROM pg_sequences
                WHERE last_value IS NOT NULL ORDER BY sequencename
                """)));
        return script.toString();
    }

    /** In the order of their creation, which is one that the foreign keys allow. */
    private List<String> tables() {
        return database.texts(
                "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' ORDER BY oid");
    }

    private Optional<String> insert(String table, Instant moment) {
        String columns = " FROM pg_attribute WHERE attrelid = '" + table
                + "'::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum";
        List<String> literals = database.texts("SELECT attname || ' ' || atttypid::regtype" + columns).stream()
                .map(column -> column.split(" ", 2))
                .map(column -> "coalesce(" + literal("t." + column[0], column[1], moment) + ", 'NULL')")
                .toList();
        List<String> rows = database.texts("SELECT '    (' || concat_ws(', ', " + String.join(", ", literals)
                + ") || ')' FROM " + table + " t ORDER BY t");
        String names = String.join(", ", database.texts("SELECT attname" + columns));
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of("INSERT INTO " + table + " (" + names + ") VALUES\n" + String.join(",\n", rows) + ";");
    }

    private static String literal(String column, String type, Instant moment) {
        return switch (type) {
            case "smallint", "integer", "bigint", "boolean" -> column + "::text";
            case "bytea" -> "'convert_to(' || quote_literal(convert_from(" + column + ", 'UTF8')) || ', ''UTF8'')'";
            case "timestamp with time zone" -> "'now() + ' || quote_literal(" + column + " - '" + moment + "')";
            default -> "quote_literal(" + column + ")";
        };
    }
}

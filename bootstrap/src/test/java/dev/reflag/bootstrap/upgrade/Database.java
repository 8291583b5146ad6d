package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.testing.TestEngines;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** A database whose contents can be written as SQL and read back, with JDBC alone. */
record Database(String url) {
    static final String HISTORY = "reflag_schema_history";

    static Database fresh() {
        return new Database(TestEngines.newDatabase());
    }

    /** The settings for a node on it. */
    Map<String, String> settings() {
        return Map.of(Variables.POSTGRES_URL.name(), url);
    }

    FluentConfiguration migrations() {
        return Flyway.configure()
                .dataSource(url, null, null)
                .table(HISTORY)
                .locations("classpath:dev/reflag/postgres/migration");
    }

    /**
     * Every row and sequence, as statements that replace the contents of the same tables. Times are written as their
     * distance from the given moment, so that restored work is as due, and an exception as far from its expiry, in any year.
     */
    String dump(Instant moment) {
        // In the order of their creation, which is one that the foreign keys allow.
        List<String> tables = query(
                "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' ORDER BY oid");
        StringJoiner script = new StringJoiner("\n\n", "", "\n");
        script.add("TRUNCATE\n    " + String.join(",\n    ", tables) + ";");
        tables.forEach(table -> insert(table, moment).ifPresent(script::add));
        script.add(String.join("\n", query("""
                SELECT format('SELECT setval(%L, %s);', sequencename, last_value) FROM pg_sequences
                WHERE last_value IS NOT NULL ORDER BY sequencename
                """)));
        return script.toString();
    }

    private Optional<String> insert(String table, Instant moment) {
        String columns = " FROM pg_attribute WHERE attrelid = '" + table
                + "'::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum";
        List<String> literals = query("SELECT attname || ' ' || atttypid::regtype" + columns).stream()
                .map(column -> column.split(" ", 2))
                .map(column -> "coalesce(" + literal("t." + column[0], column[1], moment) + ", 'NULL')")
                .toList();
        List<String> rows = query("SELECT '    (' || concat_ws(', ', " + String.join(", ", literals) + ") || ')' FROM "
                + table + " t ORDER BY t");
        String names = String.join(", ", query("SELECT attname" + columns));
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

    /** All of it is one transaction. */
    void execute(String script) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(script);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The first column of each row. */
    List<String> query(String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                ResultSet rows = connection.prepareStatement(sql).executeQuery()) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    void awaitEmptyQueue() {
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(query(
                                "SELECT task_name || ' ' || convert_from(task_data, 'UTF8') FROM scheduled_tasks"))
                        .isEmpty());
    }
}

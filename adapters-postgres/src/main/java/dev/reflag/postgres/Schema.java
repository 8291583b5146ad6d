package dev.reflag.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.jspecify.annotations.Nullable;

/** The schema that holds Reflag's tables. */
record Schema(String name) {
    static final String HISTORY_TABLE = "reflag_schema_history";

    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]{0,49}");
    private static final int OLDEST_SERVER = 15;

    Schema {
        if (!PLAIN_NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "the PostgreSQL schema '" + name + "' must be up to 50 lower-case letters, digits and underscores");
        }
    }

    static Schema migrate(DataSource source, @Nullable String name) {
        Schema schema = inspect(source, name);
        Flyway flyway = Flyway.configure(Schema.class.getClassLoader())
                .dataSource(source)
                .schemas(schema.name)
                .table(HISTORY_TABLE)
                .locations("classpath:dev/reflag/postgres/migration")
                .javaMigrations(new IdentityMigration())
                .load();
        for (MigrationInfo applied : flyway.info().applied()) {
            if (applied.getState() == MigrationState.FUTURE_SUCCESS
                    || applied.getState() == MigrationState.FUTURE_FAILED) {
                throw new IllegalStateException("the database was written by a newer release of Reflag (format "
                        + applied.getVersion() + "); run that release or a later one. Nothing was changed");
            }
        }
        flyway.migrate();
        return schema;
    }

    private static Schema inspect(DataSource source, @Nullable String name) {
        try (Connection connection = source.getConnection()) {
            int major = connection.getMetaData().getDatabaseMajorVersion();
            if (major < OLDEST_SERVER) {
                throw new IllegalStateException(
                        "Reflag needs PostgreSQL " + OLDEST_SERVER + " or later, and this is " + major);
            }
            String encoding = SessionSettings.get(Session.dsl(connection), "server_encoding");
            if (!encoding.equals("UTF8")) {
                throw new IllegalStateException("Reflag needs a database in UTF8, and this one is in " + encoding);
            }
            return new Schema(name != null ? name : Objects.requireNonNullElse(connection.getSchema(), "public"));
        } catch (SQLException e) {
            throw Failures.translate(e);
        }
    }

    String quoted() {
        return '"' + name + '"';
    }

    String channel() {
        return "reflag_" + name;
    }

    String taskTable() {
        return qualified("scheduled_tasks");
    }

    String qualified(String table) {
        return quoted() + "." + table;
    }
}

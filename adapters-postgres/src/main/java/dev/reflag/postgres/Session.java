package dev.reflag.postgres;

import java.sql.Connection;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** What the stores of one transaction share. */
final class Session implements AutoCloseable {
    private static final Settings JOOQ = new Settings().withRenderSchema(false).withExecuteLogging(false);
    private static final int ROWS_WORTH_ANALYSING = 10_000;

    private final Connection connection;
    private final Schema schema;
    private final Sql sql;
    private final Set<Notifications.Signal> signals = EnumSet.noneOf(Notifications.Signal.class);
    private final Map<String, Integer> written = new HashMap<>();
    private @Nullable KeepAlive keepAlive;

    Session(Connection connection, Schema schema) {
        this.connection = connection;
        this.schema = schema;
        this.sql = new Sql(connection);
    }

    Connection connection() {
        return connection;
    }

    /** For set-based statements, which bind whole arrays and read many rows. */
    Sql sql() {
        return sql;
    }

    DSLContext dsl() {
        return dsl(connection);
    }

    static DSLContext dsl(Connection connection) {
        return DSL.using(connection, SQLDialect.POSTGRES, JOOQ);
    }

    Instant now() {
        return sql.one("SELECT clock_timestamp()", row -> Sql.instant(row, 1));
    }

    /** Takes a lock by name until the transaction ends. */
    void lock(String name, boolean shared) {
        long key = Keys.of(schema.name(), name).getMostSignificantBits();
        sql.execute(shared ? "SELECT pg_advisory_xact_lock_shared(?)" : "SELECT pg_advisory_xact_lock(?)", key);
    }

    /** For a transaction whose thread may be busy for long between statements. */
    void keepAlive() {
        if (keepAlive == null) {
            keepAlive = new KeepAlive(sql);
        }
    }

    @Override
    public void close() {
        if (keepAlive != null) {
            keepAlive.close();
        }
    }

    /** Tells every node, if the transaction commits. */
    void signal(Notifications.Signal signal) {
        signals.add(signal);
    }

    /** After many rows, new statistics commit with them: the work that they cause starts long before autovacuum. */
    void wrote(String tables, int rows) {
        written.merge(tables, rows, Integer::sum);
    }

    void beforeCommit() {
        written.forEach((tables, rows) -> {
            if (rows >= ROWS_WORTH_ANALYSING) {
                sql.execute("ANALYZE (SKIP_LOCKED) " + tables);
            }
        });
        if (!signals.isEmpty()) {
            sql.execute(
                    "SELECT pg_notify(?, signal) FROM unnest(?) signal",
                    schema.channel(),
                    Sql.texts(signals.stream().map(Enum::name).toList()));
        }
    }
}

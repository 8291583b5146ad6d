package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;

import java.sql.Connection;
import java.time.Instant;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** What the stores of one transaction share. */
final class Session implements AutoCloseable {
    /** Unlike {@code now()}, it goes on during a transaction. */
    static final Field<Instant> CLOCK = DSL.function("clock_timestamp", SQLDataType.INSTANT);

    private static final Settings JOOQ = new Settings()
            .withRenderSchema(false)
            .withExecuteLogging(false)
            .withFetchWarnings(false)
            .withAttachRecords(false);
    private static final int ROWS_WORTH_ANALYSING = 10_000;

    private final Connection connection;
    private final Schema schema;
    private final DSLContext dsl;
    private final Set<Notifications.Signal> signals = EnumSet.noneOf(Notifications.Signal.class);
    private final Set<Long> lockedProjects = new HashSet<>();
    private final Map<String, Integer> written = new HashMap<>();
    private @Nullable KeepAlive keepAlive;

    Session(Connection connection, Schema schema) {
        this.connection = connection;
        this.schema = schema;
        this.dsl = dsl(connection);
    }

    Connection connection() {
        return connection;
    }

    Sql sql() {
        return new Sql(connection);
    }

    DSLContext dsl() {
        return dsl;
    }

    static DSLContext dsl(Connection connection) {
        return DSL.using(connection, SQLDialect.POSTGRES, JOOQ);
    }

    Instant now() {
        return dsl.select(CLOCK).fetchSingle().value1();
    }

    /** Takes ids from the sequence of the table's identity column, ascending. */
    List<Long> newIds(Table<?> table, int count) {
        return dsl.nextvals(DSL.sequence(DSL.name(table.getName() + "_id_seq"), SQLDataType.BIGINT), count);
    }

    /** Takes a lock by name until the transaction ends. */
    void lock(String name, boolean shared) {
        long key = Keys.of(schema.name(), name).getMostSignificantBits();
        dsl.select(call(shared ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock", DSL.val(key)))
                .execute();
    }

    /** Locks the projects' rows until the transaction ends. Everybody takes them in one order, so nobody deadlocks. */
    void lockProjects(Collection<Long> ids) {
        if (!lockedProjects.containsAll(ids)) {
            lockedProjects.addAll(dsl.select(PROJECTS.ID)
                    .from(PROJECTS)
                    .where(isAny(PROJECTS.ID, ids))
                    .orderBy(PROJECTS.ID)
                    .forNoKeyUpdate()
                    .fetch(PROJECTS.ID));
        }
    }

    /** For a transaction whose thread may be busy for long between statements. */
    void keepAlive() {
        if (keepAlive == null) {
            keepAlive = new KeepAlive(dsl);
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
    void wrote(Table<?> table, int rows) {
        wrote(dsl.render(table), rows);
    }

    void wrote(String tables, int rows) {
        written.merge(tables, rows, Integer::sum);
    }

    void beforeCommit() {
        written.forEach((tables, rows) -> {
            if (rows >= ROWS_WORTH_ANALYSING) {
                dsl.execute("ANALYZE (SKIP_LOCKED) " + tables);
            }
        });
        if (!signals.isEmpty()) {
            dsl.select(signals.stream()
                            .map(signal -> call("pg_notify", DSL.val(schema.channel()), DSL.val(signal.name())))
                            .toList())
                    .execute();
        }
    }

    /** Of a function that returns nothing. */
    private static Field<String> call(String function, Field<?>... arguments) {
        return DSL.function(function, SQLDataType.CLOB, arguments);
    }
}

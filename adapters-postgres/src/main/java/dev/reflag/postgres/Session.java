package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;

import dev.reflag.application.store.Inventory;
import dev.reflag.domain.sbom.Dependency;
import java.sql.Connection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** What the stores of one transaction share. */
final class Session {
    /** Unlike {@code now()}, it goes on during a transaction. */
    static final Field<Instant> CLOCK = DSL.function("clock_timestamp", SQLDataType.INSTANT);

    private static final Settings JOOQ = new Settings()
            .withRenderSchema(false)
            .withExecuteLogging(false)
            .withFetchWarnings(false)
            .withAttachRecords(false);

    private final Connection connection;
    private final Schema schema;
    private final DSLContext dsl;
    private final Set<Notifications.Signal> signals = EnumSet.noneOf(Notifications.Signal.class);
    private final Set<Long> lockedProjects = new HashSet<>();
    private final List<Inventory.StoredVersion> newVersions = new ArrayList<>();

    Session(Connection connection, Schema schema) {
        this.connection = connection;
        this.schema = schema;
        this.dsl = dsl(connection);
    }

    Connection connection() {
        return connection;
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

    /** Finds or creates the rows of the dependencies' versions, in their order, and notes the new ones. */
    List<ComponentVersions.Ids> resolve(List<Dependency> dependencies) {
        return new ComponentVersions(dsl).resolve(dependencies, newVersions::add);
    }

    List<Inventory.StoredVersion> takeNewVersions() {
        List<Inventory.StoredVersion> taken = List.copyOf(newVersions);
        newVersions.clear();
        return taken;
    }

    /** Tells every node, if the transaction commits. */
    void signal(Notifications.Signal signal) {
        signals.add(signal);
    }

    void beforeCommit() {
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

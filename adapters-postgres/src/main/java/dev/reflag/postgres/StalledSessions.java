package dev.reflag.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Records;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the sessions of a node that froze in the middle of a statement, such as a {@code COPY}. The server counts them as
 * active, so its idle limit leaves them be, and their locks would hold up every other node.
 */
final class StalledSessions implements AutoCloseable {
    static final String APPLICATION_NAME = "reflag";

    private static final Logger LOG = LoggerFactory.getLogger(StalledSessions.class);
    private static final Duration PATIENCE = Duration.ofSeconds(14);
    private static final long INTERVAL_SECONDS = 2;

    // A view of the server's, for which no class is generated.
    private static final Table<?> ACTIVITY = DSL.table(DSL.name("pg_stat_activity"));
    private static final Field<Integer> PID = DSL.field(DSL.name("pid"), SQLDataType.INTEGER);
    private static final Field<String> APPLICATION = DSL.field(DSL.name("application_name"), SQLDataType.CLOB);
    private static final Field<String> DATABASE = DSL.field(DSL.name("datname"), SQLDataType.CLOB);
    private static final Field<String> USER = DSL.field(DSL.name("usename"), SQLDataType.CLOB);
    private static final Field<String> STATE = DSL.field(DSL.name("state"), SQLDataType.CLOB);
    private static final Field<String> WAIT_EVENT = DSL.field(DSL.name("wait_event"), SQLDataType.CLOB);
    private static final Field<Instant> QUERY_START = DSL.field(DSL.name("query_start"), SQLDataType.INSTANT);

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "reflag-stalled-sessions");
        thread.setDaemon(true);
        return thread;
    });
    private final Map<Statement, Instant> waitingSince = new ConcurrentHashMap<>();
    private final Future<?> sweeps;

    StalledSessions(DataSource source) {
        sweeps =
                timer.scheduleWithFixedDelay(() -> sweep(source), INTERVAL_SECONDS, INTERVAL_SECONDS, TimeUnit.SECONDS);
    }

    /** One statement of one session. */
    private record Statement(int pid, Instant start) {}

    /**
     * Ends the statements that every look has found waiting for their node, for as long as the patience lasts. A long
     * statement whose rows happen to be on their way is seen once only. Returns how many.
     */
    int end(Connection connection, Duration patience) {
        DSLContext dsl = Session.dsl(connection);
        Instant now = Instant.now();
        Set<Statement> waiting = Set.copyOf(dsl.select(PID, QUERY_START)
                .from(ACTIVITY)
                .where(
                        APPLICATION.eq(APPLICATION_NAME),
                        DATABASE.eq(DSL.currentCatalog()),
                        USER.eq(DSL.currentUser()),
                        STATE.eq("active"),
                        WAIT_EVENT.in("ClientRead", "ClientWrite"))
                .fetch(Records.mapping(Statement::new)));
        waitingSince.keySet().retainAll(waiting);
        int ended = 0;
        for (Statement statement : waiting) {
            if (!now.isBefore(
                    waitingSince.computeIfAbsent(statement, first -> now).plus(patience))) {
                ended += dsl.select(DSL.function("pg_terminate_backend", SQLDataType.BOOLEAN, PID))
                        .from(ACTIVITY)
                        .where(PID.eq(statement.pid()), QUERY_START.eq(statement.start()))
                        .fetch()
                        .size();
            }
        }
        return ended;
    }

    @Override
    public void close() {
        sweeps.cancel(false);
        timer.shutdown();
    }

    private void sweep(DataSource source) {
        try (Connection connection = source.getConnection()) {
            int ended = end(connection, PATIENCE);
            if (ended > 0) {
                LOG.warn("ended {} database sessions of a node that stopped in the middle of a statement", ended);
            }
        } catch (SQLException | RuntimeException e) {
            LOG.debug("could not look for stalled sessions; trying again shortly", e);
        }
    }
}

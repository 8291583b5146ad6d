package dev.reflag.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the sessions of a node that froze in the middle of a statement, such as a {@code COPY}. The server counts them as
 * active, so its idle limit leaves them be, and their locks would hold up every other node.
 */
final class StalledSessions implements AutoCloseable {
    static final String APPLICATION_NAME = "reflag";

    private static final Logger LOG = LoggerFactory.getLogger(StalledSessions.class);
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final long INTERVAL_SECONDS = 5;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "reflag-stalled-sessions");
        thread.setDaemon(true);
        return thread;
    });
    private final Future<?> sweeps;

    StalledSessions(DataSource source) {
        sweeps =
                timer.scheduleWithFixedDelay(() -> sweep(source), INTERVAL_SECONDS, INTERVAL_SECONDS, TimeUnit.SECONDS);
    }

    /** Returns how many. */
    static int end(Connection connection, Duration patience) {
        return new Sql(connection)
                .list("""
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE application_name = ? AND datname = current_database() AND usename = current_user
                  AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
                  AND query_start < clock_timestamp() - ? * interval '1 millisecond'
                """, row -> row.getBoolean(1), APPLICATION_NAME, patience.toMillis())
                .size();
    }

    @Override
    public void close() {
        sweeps.cancel(false);
        timer.shutdown();
    }

    private static void sweep(DataSource source) {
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

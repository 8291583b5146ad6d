package dev.reflag.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens for what other transactions signal. Signals only save waiting: everybody also polls. */
final class Notifications implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Notifications.class);
    private static final int QUIET_MILLIS = 5_000;
    private static final int REPLY_MILLIS = 10_000;
    private static final long RECONNECT_MILLIS = 500;

    enum Signal {
        WORK,
        SETTLED
    }

    private final DataSource source;
    private final Schema schema;
    private final Runnable onReadOnly;
    private final List<Runnable> onWork = new CopyOnWriteArrayList<>();
    private final Thread thread = new Thread(this::run, "reflag-notifications");
    private volatile @Nullable Connection listening;
    private volatile boolean closed;
    private long settlements;

    private Notifications(DataSource source, Schema schema, Runnable onReadOnly) {
        this.source = source;
        this.schema = schema;
        this.onReadOnly = onReadOnly;
    }

    /** @param onReadOnly told when the server has stopped taking writes, which a node that only reads would not notice */
    static Notifications listen(DataSource source, Schema schema, Runnable onReadOnly) {
        Notifications notifications = new Notifications(source, schema, onReadOnly);
        notifications.thread.setDaemon(true);
        notifications.thread.start();
        return notifications;
    }

    /** Returns how to stop being told. */
    Runnable onWork(Runnable wake) {
        onWork.add(wake);
        return () -> onWork.remove(wake);
    }

    synchronized long settlements() {
        return settlements;
    }

    synchronized void awaitSettlement(long seen, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (settlements <= seen && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        Connection connection = listening;
        if (connection != null) {
            try {
                // Ends the blocking read, and keeps a connection that still listens out of the pool.
                connection.abort(Runnable::run);
            } catch (SQLException e) {
                LOG.debug("the listening connection was closed already", e);
            }
        }
    }

    private void run() {
        while (!closed) {
            try (Connection connection = source.getConnection()) {
                listening = connection;
                try {
                    receive(connection);
                } finally {
                    // The pool has not seen every error, and would hand out a connection that is broken or listens.
                    connection.abort(Runnable::run);
                }
            } catch (SQLException | RuntimeException e) {
                LOG.debug("not listening for notifications; polling until the connection is back", e);
                try {
                    Thread.sleep(RECONNECT_MILLIS);
                } catch (InterruptedException stopped) {
                    return;
                }
            }
        }
    }

    private void receive(Connection connection) throws SQLException {
        DSLContext dsl = Session.dsl(connection);
        PGConnection driver = connection.unwrap(PGConnection.class);
        // A primary that vanished without a word would hold the listener for as long as a long statement may take.
        connection.setNetworkTimeout(Runnable::run, REPLY_MILLIS);
        while (!closed) {
            // Repeating this is harmless, and shows whether a quiet connection is alive. A standby refuses it.
            dsl.execute("LISTEN {0}", DSL.name(schema.channel()));
            // A former primary that was made read-only accepts it, and never has anything to tell.
            if ("on".equals(driver.getParameterStatus("default_transaction_read_only"))) {
                onReadOnly.run();
                throw new SQLException("the server is read-only", Failures.READ_ONLY);
            }
            deliver(driver);
        }
    }

    private void deliver(PGConnection connection) throws SQLException {
        PGNotification[] received = connection.getNotifications(QUIET_MILLIS);
        while (received != null && received.length > 0 && !closed) {
            Set<String> signals =
                    Arrays.stream(received).map(PGNotification::getParameter).collect(Collectors.toSet());
            if (signals.contains(Signal.WORK.name())) {
                onWork.forEach(Runnable::run);
            }
            if (signals.contains(Signal.SETTLED.name())) {
                settled();
            }
            received = connection.getNotifications(QUIET_MILLIS);
        }
    }

    private synchronized void settled() {
        settlements++;
        notifyAll();
    }
}

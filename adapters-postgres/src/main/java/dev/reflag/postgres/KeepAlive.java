package dev.reflag.postgres;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the server from ending a transaction as idle while its thread is busy reading a large file. A frozen node
 * stops this too, and so still loses its locks.
 */
final class KeepAlive implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KeepAlive.class);
    private static final long INTERVAL_SECONDS = 2;

    private final DSLContext dsl;
    private boolean closed;

    KeepAlive(DSLContext dsl) {
        this.dsl = dsl;
        schedule();
    }

    /** Returns once no ping is under way, so that none can follow the commit. */
    @Override
    public synchronized void close() {
        closed = true;
    }

    private void schedule() {
        CompletableFuture.delayedExecutor(INTERVAL_SECONDS, TimeUnit.SECONDS, KeepAlive::onOwnThread)
                .execute(this::ping);
    }

    /** The driver lets one statement at a time use a connection, so this can wait for as long as one runs. */
    private synchronized void ping() {
        if (closed) {
            return;
        }
        try {
            dsl.selectOne().execute();
            schedule();
        } catch (RuntimeException e) {
            LOG.debug("the transaction has failed, as its own thread is about to find", e);
        }
    }

    private static void onOwnThread(Runnable ping) {
        Thread thread = new Thread(ping, "reflag-keep-alive");
        thread.setDaemon(true);
        thread.start();
    }
}

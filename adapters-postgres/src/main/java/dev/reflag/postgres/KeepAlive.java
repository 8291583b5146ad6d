package dev.reflag.postgres;

import dev.reflag.application.work.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the server from ending a transaction as idle while its thread is busy between two statements. A frozen node
 * stops this too, and so still loses its locks.
 */
final class KeepAlive implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KeepAlive.class);
    private static final long INTERVAL_SECONDS = 2;
    private static final Executor PINGS = Threads.onDemand("keep-alive");

    private final DSLContext dsl;
    private boolean closed;

    /** Nearly every transaction ends before its first ping, and completing this takes its timer away. */
    private CompletableFuture<Boolean> due;

    KeepAlive(DSLContext dsl) {
        this.dsl = dsl;
        this.due = schedule();
    }

    /** Returns once no ping is under way, so that none can follow the commit. */
    @Override
    public synchronized void close() {
        closed = true;
        due.complete(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A ping handles its own failure.
    private CompletableFuture<Boolean> schedule() {
        CompletableFuture<Boolean> timer =
                new CompletableFuture<Boolean>().completeOnTimeout(true, INTERVAL_SECONDS, TimeUnit.SECONDS);
        timer.thenAccept(timedOut -> {
            if (timedOut) {
                PINGS.execute(this::ping);
            }
        });
        return timer;
    }

    /** The driver lets one statement at a time use a connection, so this can wait for as long as one runs. */
    private synchronized void ping() {
        if (closed) {
            return;
        }
        try {
            dsl.selectOne().execute();
            due = schedule();
        } catch (RuntimeException e) {
            LOG.debug("the transaction has failed, as its own thread is about to find", e);
        }
    }
}

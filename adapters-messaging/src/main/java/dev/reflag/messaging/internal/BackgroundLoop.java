package dev.reflag.messaging.internal;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that repeats one step, with the pause that the step asks for, until it is closed. */
public final class BackgroundLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundLoop.class);
    private static final Duration PAUSE_AFTER_ERROR = Duration.ofSeconds(10);
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(5);

    private final Thread thread;
    private volatile boolean closed;

    /** One round of work. */
    @FunctionalInterface
    public interface Step {
        /** @return how long to wait before the next round */
        Duration run() throws InterruptedException;
    }

    private BackgroundLoop(String name, Step step, Runnable cleanUp) {
        thread = new Thread(() -> repeat(step, cleanUp), name);
        thread.setDaemon(true);
    }

    /** @param cleanUp runs on the loop's thread after the last round */
    public static BackgroundLoop start(String name, Step step, Runnable cleanUp) {
        BackgroundLoop loop = new BackgroundLoop(name, step, cleanUp);
        loop.thread.start();
        return loop;
    }

    /** Interrupts the present round, and waits a few seconds for it to end. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(LONGEST_CLOSE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(Step step, Runnable cleanUp) {
        Duration pause = Duration.ZERO;
        while (!closed) {
            try {
                Thread.sleep(pause.toMillis());
                pause = step.run();
            } catch (InterruptedException e) {
                LOG.debug("{} was interrupted", thread.getName());
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
                if (!closed) {
                    LOG.error("{} failed; it goes on in {} s", thread.getName(), PAUSE_AFTER_ERROR.toSeconds(), e);
                }
                pause = PAUSE_AFTER_ERROR;
            }
        }
        // An interrupt that is still pending would cut the clean-up short.
        Thread.interrupted();
        cleanUp.run();
    }
}

package dev.reflag.application.work;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Starts, awaits and ends work on other threads. */
public final class Threads {
    private static final System.Logger LOG = System.getLogger(Threads.class.getName());
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private Threads() {}

    /** As many threads as there are callers. They end when idle, and keep no process alive. */
    public static Executor onDemand(String name) {
        return Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Throws what the work threw. */
    public static <T> T join(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Waits through an interrupt, since what the threads use is closed next. */
    public static void interruptAndAwait(ExecutorService threads) {
        threads.shutdownNow();
        boolean interrupted = false;
        while (true) {
            try {
                if (!threads.awaitTermination(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                    LOG.log(
                            System.Logger.Level.WARNING,
                            "a thread is still busy after " + PATIENCE.toSeconds() + " s; stopping without it");
                }
                break;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

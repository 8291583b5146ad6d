package dev.reflag.bootstrap.serve;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/**
 * Runs a command that owns a node. SIGTERM and Ctrl-C interrupt the command's thread, and the JVM waits until that
 * thread has closed what it opened, so a stop during start-up takes the same way out as a failure.
 */
public final class Foreground {
    private static final int FAILED = 2;

    private final Thread owner = Thread.currentThread();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private final CompletableFuture<Boolean> interruptSent = new CompletableFuture<>();
    private volatile boolean stopping;

    private Foreground() {}

    /** The command's work. */
    @FunctionalInterface
    interface Job {
        void run(Foreground foreground) throws IOException, InterruptedException;
    }

    /** Returns the exit status, having printed the cause of a failure. */
    static int run(PrintWriter errors, Job job) {
        Foreground foreground = new Foreground();
        Runtime.getRuntime().addShutdownHook(new Thread(foreground::stop, "stop"));
        try {
            job.run(foreground);
            return 0;
        } catch (IOException | InterruptedException | RuntimeException e) {
            if (foreground.stopping) {
                return 0;
            }
            explain(errors, e);
            return FAILED;
        } finally {
            foreground.finished.complete(true);
        }
    }

    /** Returns when the process is told to stop, even if a library swallowed the interrupt during start-up. */
    public void awaitStop() {
        interruptSent.join();
        // Cleared, so that draining can wait.
        Thread.interrupted();
        LoggerFactory.getLogger(Foreground.class).info("stopping; requests and running work finish first");
    }

    private void stop() {
        if (!finished.isDone()) {
            stopping = true;
            owner.interrupt();
            interruptSent.complete(true);
            finished.join();
        }
    }

    private static void explain(PrintWriter errors, Exception failure) {
        LoggerFactory.getLogger(Foreground.class).debug("the command failed", failure);
        errors.println("reflag: " + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        errors.flush();
    }
}

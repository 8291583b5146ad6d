package dev.reflag.engines;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Starts a server again whenever its process ends, until it is closed. */
final class Restarter implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Restarter.class.getName());
    private static final long FIRST_DELAY_SECONDS = 1;
    // Leaves most of a minute for the start itself.
    private static final long LONGEST_DELAY_SECONDS = 15;
    /** A server that ends sooner than this is crashing in a loop, so the delay goes on growing. */
    private static final Duration STEADY = Duration.ofMinutes(1);

    private final String engine;
    private final Path log;
    private final Supplier<Process> start;
    private final Thread thread;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private long delaySeconds = FIRST_DELAY_SECONDS;

    private Restarter(String engine, Path log, Process running, Supplier<Process> start) {
        this.engine = engine;
        this.log = log;
        this.start = start;
        this.thread = new Thread(() -> run(running), engine + "-restarter");
    }

    /** @param start returns once the server is ready, and leaves no process if it fails or is interrupted */
    static Restarter watch(String engine, Path log, Process running, Supplier<Process> start) {
        Restarter restarter = new Restarter(engine, log, running, start);
        restarter.thread.setDaemon(true);
        restarter.thread.start();
        return restarter;
    }

    /** Cuts a start short, and returns once no other can follow. A server that is up stays up. */
    @Override
    public void close() {
        thread.interrupt();
        ended.join();
    }

    private void run(Process first) {
        try {
            for (Process server = first; ; server = startAgain()) {
                awaitExit(server);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } finally {
            ended.complete(true);
        }
    }

    private void awaitExit(Process server) throws InterruptedException {
        long since = System.nanoTime();
        int status = server.waitFor();
        if (System.nanoTime() - since > STEADY.toNanos()) {
            delaySeconds = FIRST_DELAY_SECONDS;
        }
        warn("ended with exit status " + status, "See " + log);
    }

    /** A start fails while a child of the dead server still holds the data, which it soon lets go by itself. */
    private Process startAgain() throws InterruptedException {
        while (true) {
            Thread.sleep(Duration.ofSeconds(delaySeconds).toMillis());
            delaySeconds = Math.min(2 * delaySeconds, LONGEST_DELAY_SECONDS);
            try {
                Process server = start.get();
                LOG.log(System.Logger.Level.INFO, "the local " + engine + " runs again");
                return server;
            } catch (RuntimeException e) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                warn("did not start", String.valueOf(e.getMessage()));
            }
        }
    }

    private void warn(String what, String detail) {
        LOG.log(
                System.Logger.Level.WARNING,
                "the local " + engine + " " + what + "; starting it again in " + delaySeconds + " s. " + detail);
    }
}

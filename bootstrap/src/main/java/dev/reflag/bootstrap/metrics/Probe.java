package dev.reflag.bootstrap.metrics;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A question to an engine that may be down or frozen. At most one is on its way at a time. */
final class Probe<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Probe.class);

    private final Supplier<T> question;
    private @Nullable CompletableFuture<T> asked;

    Probe(Supplier<T> question) {
        this.question = question;
    }

    /** Completes within the time-out, with nothing if the engine failed or stayed silent. */
    synchronized CompletableFuture<Optional<T>> ask(Duration timeout) {
        if (asked == null || asked.isDone()) {
            asked = CompletableFuture.supplyAsync(question, Probe::runAside);
        }
        return asked.thenApply(Optional::of)
                .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(Probe::unanswered);
    }

    private static <T> Optional<T> unanswered(Throwable failure) {
        LOG.debug("an engine did not answer for the metrics", failure);
        return Optional.empty();
    }

    private static void runAside(Runnable task) {
        Thread thread = new Thread(task, "metrics-probe");
        thread.setDaemon(true);
        thread.start();
    }
}

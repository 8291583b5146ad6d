package dev.reflag.application.operations;

import dev.reflag.application.work.Threads;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Asks the index on behalf of callers who have an answer without it, and so must not wait for the time-out of a hung
 * engine. While a request is overdue, nobody waits at all.
 */
final class IndexProbe {
    private static final Executor THREADS = Threads.onDemand("index-probe");
    private static final Duration DEADLINE = Duration.ofMillis(1_500);
    /** A request on a dead connection stays unanswered even after the engine is back, so a new one takes its place. */
    private static final Duration RETRY = Duration.ofSeconds(5);

    private @Nullable CompletableFuture<?> overdue;
    private long overdueSince;

    /**
     * Throws what the request throws.
     *
     * @throws Unavailable also if this request or an earlier one is overdue
     */
    void run(Runnable request) {
        if (isHung(request)) {
            throw silence();
        }
        CompletableFuture<?> answer = CompletableFuture.runAsync(request, THREADS);
        try {
            answer.get(DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Threads.join(answer);
        } catch (TimeoutException e) {
            markOverdue(answer);
            throw silence();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("the wait for the index was interrupted", e);
        }
    }

    private synchronized boolean isHung(Runnable retry) {
        if (overdue == null || overdue.isDone()) {
            return false;
        }
        if (System.nanoTime() - overdueSince > RETRY.toNanos()) {
            markOverdue(CompletableFuture.runAsync(retry, THREADS));
        }
        return true;
    }

    private synchronized void markOverdue(CompletableFuture<?> answer) {
        overdue = answer;
        overdueSince = System.nanoTime();
    }

    private static Unavailable silence() {
        return new Unavailable("search is unavailable: the index does not answer");
    }
}

package dev.reflag.web.api;

import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Caller;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds answers until their changes settle, without a request thread each. The first waits get a thread of their own
 * here, and end the moment that the change does. Any number beyond these share one thread and one database connection,
 * which looks at them a few times a second.
 */
public final class Waits implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Waits.class);
    private static final int PROMPT_WAITS = 32;
    private static final long SWEEP_MILLIS = 200;

    /** Each wait was authorised when it began, and a project that moves meanwhile must not lose its answer. */
    private static final Caller SWEEPER = Caller.instanceAdmin("waits");

    private final ChangeTracker changes;
    private final Executor answers;
    private final Set<Wait> open = ConcurrentHashMap.newKeySet();
    private final Set<Wait> swept = ConcurrentHashMap.newKeySet();
    private final ExecutorService followers =
            new ThreadPoolExecutor(0, PROMPT_WAITS, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), Waits::daemon);
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(Waits::daemon);
    private final Future<?> sweeps;
    private volatile boolean closed;

    /** @param answers runs what follows a wait, so that a slow client holds up no other */
    public Waits(ChangeTracker changes, Executor answers) {
        this.changes = changes;
        this.answers = answers;
        sweeps = sweeper.scheduleWithFixedDelay(this::sweep, SWEEP_MILLIS, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Completes with the latest known state: when it is not pending, when the time is up, or on close. */
    public CompletableFuture<Change> settled(Change change, Duration limit) {
        Wait wait = new Wait(change, System.nanoTime() + limit.toNanos());
        open.add(wait);
        try {
            followers.execute(() -> follow(wait, limit));
        } catch (RejectedExecutionException allTaken) {
            swept.add(wait);
        }
        if (closed) {
            end(wait);
        }
        return wait.answer.thenApplyAsync(Function.identity(), answers);
    }

    @Override
    public void close() {
        closed = true;
        open.forEach(this::end);
        sweeps.cancel(false);
        sweeper.shutdown();
        followers.shutdownNow();
    }

    private void follow(Wait wait, Duration limit) {
        try {
            wait.latest = changes.await(wait.latest, limit);
        } catch (RuntimeException e) {
            if (!closed) {
                LOG.warn("could not follow change {}; it is answered as pending", wait.latest.id(), e);
            }
        } finally {
            end(wait);
        }
    }

    private void sweep() {
        Map<UUID, Change> seen = new HashMap<>();
        boolean reachable = true;
        for (Wait wait : swept) {
            try {
                if (reachable) {
                    wait.latest = seen.computeIfAbsent(wait.latest.id(), id -> changes.get(SWEEPER, id));
                }
            } catch (Unavailable outage) {
                reachable = false;
            } catch (RuntimeException e) {
                LOG.warn("could not follow change {}; it is answered as pending", wait.latest.id(), e);
                end(wait);
            }
            if (wait.latest.state() != Change.State.PENDING || System.nanoTime() - wait.deadline >= 0) {
                end(wait);
            }
        }
    }

    private void end(Wait wait) {
        open.remove(wait);
        swept.remove(wait);
        wait.answer.complete(wait.latest);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "reflag-wait");
        thread.setDaemon(true);
        return thread;
    }

    private static final class Wait {
        private final CompletableFuture<Change> answer = new CompletableFuture<>();
        private final long deadline;
        private volatile Change latest;

        Wait(Change change, long deadline) {
            this.latest = change;
            this.deadline = deadline;
        }
    }
}

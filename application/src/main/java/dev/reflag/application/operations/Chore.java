package dev.reflag.application.operations;

import dev.reflag.application.work.Threads;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A step that repeats on a thread of its own, whatever it throws. An outage is logged at its start and its end. */
public final class Chore implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Chore.class.getName());

    private final String name;
    private final Runnable step;
    private final ScheduledExecutorService thread;
    private final Future<?> schedule;
    private @Nullable Class<?> lastFailure;

    private Chore(Duration pause, String name, Runnable step) {
        this.name = name;
        this.step = step;
        this.thread = Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, name));
        this.schedule = thread.scheduleWithFixedDelay(this::runOnce, 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** The first run is at once. The name completes "… failed". */
    public static Chore every(Duration pause, String name, Runnable step) {
        return new Chore(pause, name, step);
    }

    @Override
    public void close() {
        schedule.cancel(false);
        Threads.interruptAndAwait(thread);
    }

    private void runOnce() {
        try {
            step.run();
            if (lastFailure != null) {
                LOG.log(System.Logger.Level.INFO, name + " works again");
            }
            lastFailure = null;
        } catch (RuntimeException | Error failure) {
            // An executor drops a task that throws, silently and for good.
            if (!failure.getClass().equals(lastFailure) && !thread.isShutdown()) {
                report(failure);
            }
            lastFailure = failure.getClass();
        }
    }

    private void report(Throwable failure) {
        if (failure instanceof Unavailable) {
            LOG.log(System.Logger.Level.WARNING, name + " waits: " + failure.getMessage() + "; it keeps trying");
        } else {
            LOG.log(System.Logger.Level.ERROR, name + " failed; it keeps trying", failure);
        }
    }
}

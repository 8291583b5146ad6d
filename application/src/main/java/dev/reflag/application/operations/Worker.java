package dev.reflag.application.operations;

import dev.reflag.application.indexing.Rebuild;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Does one piece of claimed work, and decides what becomes of it when it fails. */
public final class Worker {
    private static final System.Logger LOG = System.getLogger(Worker.class.getName());
    private static final int ATTEMPTS = 4;
    private static final int SUSPECT_FROM = 2;
    private static final String ENDS_THE_PROCESS =
            "its node has died again and again while running it; see that node's log, and its memory";
    private static final Duration FIRST_DELAY = Duration.ofMillis(200);
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(30);
    private static final Duration PAUSE_RECHECK = Duration.ofSeconds(5);

    private final Store store;
    private final Handlers handlers;
    private final Observer observer;
    private final Semaphore suspects = new Semaphore(1);
    private final UrgentWorkGate urgentWork = new UrgentWorkGate(Duration.ofMillis(500));

    public Worker(Store store, Handlers handlers, Observer observer) {
        this.store = store;
        this.handlers = handlers;
        this.observer = observer;
    }

    /** Hears of each change that this node finishes. */
    @FunctionalInterface
    public interface Observer {
        void settled(EventKind kind, Duration sinceWrite);
    }

    /** Throws only when the store is out of reach. The work then stays claimed, and is handed out again. */
    public void run(Claim claim) {
        Work work = claim.work().afterFailures(claim.deaths());
        try {
            if (store.read(tx -> tx.queue().paused()).contains(work.kind())) {
                putBack(claim, work, PAUSE_RECHECK);
            } else if (work.failures() >= ATTEMPTS) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        () -> "change " + work.changeId() + " is parked: " + ENDS_THE_PROCESS);
                claim.complete(tx -> tx.queue().park(work, ENDS_THE_PROCESS));
            } else if (work.failures() >= SUSPECT_FROM) {
                runAsOnlySuspect(claim, work);
            } else {
                urgentWork.run(work.priority(), () -> perform(claim));
            }
        } catch (Unavailable e) {
            Duration delay = backOff(work.waits());
            LOG.log(
                    work.waits() == 0 ? System.Logger.Level.INFO : System.Logger.Level.DEBUG,
                    () -> "change " + work.changeId() + " waits: " + e.getMessage() + "; retry in " + delay.toMillis()
                            + " ms");
            putBack(claim, work.afterWait(), delay);
        } catch (RuntimeException | VirtualMachineError e) {
            boolean exhausted = work.failures() + 1 >= ATTEMPTS;
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> "change " + work.changeId() + " failed; " + (exhausted ? "its work is parked" : "retrying"),
                    e);
            if (exhausted) {
                claim.complete(tx -> tx.queue().park(work, e.toString()));
            } else {
                putBack(claim, work.afterFailures(1), backOff(work.failures()));
            }
        }
    }

    /** Work that ends the process takes the tasks beside it along. Run apart, only the guilty one keeps failing. */
    private void runAsOnlySuspect(Claim claim, Work work) {
        if (!suspects.tryAcquire()) {
            putBack(claim, work, backOff(work.failures()));
            return;
        }
        try {
            urgentWork.run(work.priority(), () -> perform(claim));
        } finally {
            suspects.release();
        }
    }

    private void perform(Claim claim) {
        Work work = claim.work();
        Step step = new Step(work, () -> urgentWork.waitForUrgentWork(work.priority()));
        handlers.handle(step);
        boolean published = work.task() instanceof Task.Publish || publishIfLast(step);
        AtomicReference<@Nullable Duration> settledAfter = new AtomicReference<>();
        boolean kept = claim.complete(tx -> {
            Changes.Tally tally = step.commit(tx);
            if (tally.openTasks() > 0) {
                return;
            }
            Optional<Task> closing = closingTask(tx, work, tally, published);
            if (closing.isPresent()) {
                tx.queue().enqueue(List.of(work.then(Priority.URGENT, closing.get())), Duration.ZERO);
                tx.changes().advance(work.changeId(), 1, Change.Progress.NONE);
            } else {
                settledAfter.set(tally.age());
            }
        });
        Duration age = settledAfter.get();
        if (kept && age != null) {
            LOG.log(
                    System.Logger.Level.DEBUG,
                    () -> "change " + work.changeId() + " is done after " + age.toMillis() + " ms");
            observer.settled(work.kind(), age);
        }
    }

    /** Saves a trip through the queue in the usual case, where no other task of the change is still open. */
    private boolean publishIfLast(Step step) {
        Work work = step.work();
        if (step.leavesWork() || work.kind().reach() == EventKind.Reach.NOTHING) {
            return false;
        }
        boolean last = store.read(tx -> tx.changes().tally(work.changeId()))
                .filter(tally -> tally.openTasks() == 1
                        && tally.total() + step.progress().total() > 0)
                .isPresent();
        if (last) {
            handlers.indexer().publish();
        }
        return last;
    }

    private static Optional<Task> closingTask(Tx tx, Work work, Changes.Tally tally, boolean published) {
        if (work.kind() == EventKind.REINDEX) {
            return Rebuild.closingTask(tx, work.changeId());
        }
        boolean unpublished = !published && tally.total() > 0 && work.kind().reach() != EventKind.Reach.NOTHING;
        return unpublished ? Optional.of(new Task.Publish()) : Optional.empty();
    }

    private static void putBack(Claim claim, Work work, Duration delay) {
        claim.complete(tx -> tx.queue().enqueue(List.of(work), delay));
    }

    private static Duration backOff(int attempt) {
        Duration delay = FIRST_DELAY.multipliedBy(1L << Math.min(attempt, 20));
        return delay.compareTo(LONGEST_DELAY) < 0 ? delay : LONGEST_DELAY;
    }
}

package dev.reflag.application.store;

import dev.reflag.application.work.Change;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the handler of one task hands back. All of it commits together with the removal of the task. */
public final class Step {
    private final Work work;
    private final Runnable waitForUrgentWork;
    private final List<Work> next = new ArrayList<>();
    private final List<Consumer<Tx>> effects = new ArrayList<>();
    private int setAside;
    private long done;
    private long found;

    public Step(Work work, Runnable waitForUrgentWork) {
        this.work = work;
        this.waitForUrgentWork = waitForUrgentWork;
    }

    /** For long work to call, outside any transaction, before each burden that it puts on an engine. It may wait. */
    public void waitForUrgentWork() {
        waitForUrgentWork.run();
    }

    public Work work() {
        return work;
    }

    public void then(Priority priority, Task task) {
        next.add(work.then(priority, task));
    }

    /** More work for the same change, which is not handed out before the delay is over. */
    public void later(Duration delay, Task task) {
        setAside++;
        onCommit(tx -> tx.queue().enqueue(List.of(work.then(work.priority(), task)), delay));
    }

    public void onCommit(Consumer<Tx> effect) {
        effects.add(effect);
    }

    /** Sets a part of the work aside, for good unless it is replayed. */
    public void park(Task task, String reason) {
        setAside++;
        onCommit(tx -> tx.queue().park(work.then(work.priority(), task), reason));
    }

    public void progress(long documentsDone, long documentsFound) {
        done += documentsDone;
        found += documentsFound;
    }

    public Change.Progress progress() {
        return new Change.Progress(done, found);
    }

    public boolean leavesWork() {
        return setAside > 0 || !next.isEmpty();
    }

    public Changes.Tally commit(Tx tx) {
        effects.forEach(effect -> effect.accept(tx));
        tx.queue().enqueue(next, Duration.ZERO);
        return tx.changes().advance(work.changeId(), next.size() + setAside - 1, progress());
    }
}

package dev.reflag.application.indexing;

import dev.reflag.application.store.Refs;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Scope;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Turns versions or snapshots into batches of refs, which any node can then index. */
public final class FanOut {
    /** Bounds the memory and the transaction of one planning step. */
    static final int BATCHES_PER_STEP = 50;

    private final Store store;
    private final Indexer indexer;
    private final BatchPlanner planner;

    public FanOut(Store store, Indexer indexer, BatchPlanner planner) {
        this.store = store;
        this.indexer = indexer;
        this.planner = planner;
    }

    public void start(Step step, Task.WalkRefs.Owner owner, Collection<Long> ownerIds, Scope scope) {
        if (!ownerIds.isEmpty()) {
            walk(step, new Task.WalkRefs(owner, List.copyOf(new TreeSet<>(ownerIds)), 0, scope));
        }
    }

    public void walk(Step step, Task.WalkRefs walk) {
        int limit = planner.batchSize() * BATCHES_PER_STEP;
        List<Refs.Owned> found = store.read(tx -> tx.refs().walk(walk, limit));
        // Neighbouring ids share pages in the store.
        List<Long> refIds =
                found.stream().mapToLong(Refs.Owned::refId).sorted().boxed().toList();
        if (refIds.isEmpty()) {
            return;
        }
        step.progress(0, refIds.size());
        if (planner.fitsOneBatch(refIds.size())) {
            indexer.index(step, refIds);
            return;
        }
        Priority priority = step.work().kind().reach() == EventKind.Reach.FLAGS ? Priority.BULK_FLAGS : Priority.BULK;
        planner.batches(refIds).forEach(batch -> step.then(priority, new Task.IndexRefs(batch)));
        if (found.size() == limit) {
            Refs.Owned last = found.get(limit - 1);
            List<Long> rest =
                    walk.ownerIds().stream().filter(id -> id >= last.ownerId()).toList();
            step.then(priority, new Task.WalkRefs(walk.owner(), rest, last.refId(), walk.scope()));
        }
    }
}

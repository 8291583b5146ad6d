package dev.reflag.application.indexing;

import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.Placement;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Builds a new generation of the index beside the live one, and swaps it in.
 *
 * <p>From the moment it can be written to, every batch goes to both; the scan starts after that, so it sees every
 * write whose batch went to the old one only. A batch that was read before a deletion cannot know the new name unless
 * the deletion's tombstone goes there too, so no tombstone needs carrying over.
 */
public final class Rebuild {
    private final Store store;
    private final OccurrenceIndex index;
    private final BatchWriter writer;
    private final BatchPlanner planner;

    public Rebuild(Store store, OccurrenceIndex index, BatchWriter writer, BatchPlanner planner) {
        this.store = store;
        this.index = index;
        this.writer = writer;
        this.planner = planner;
    }

    /** While a rebuild is under way, this answers with that one, and replays what it has parked. */
    public Change request(Caller caller) {
        caller.requireInstanceAdmin("rebuilding the index");
        return store.write(tx -> {
            Audit.by(tx, caller).record(Action.INDEX_REBUILT, "the search index", null);
            Generations.State state = tx.generations().lock();
            Generations.Build build = state.build();
            if (build == null) {
                return begin(tx, state, state.live());
            }
            tx.queue().replay(build.changeId());
            return tx.changes().find(build.changeId()).orElseThrow();
        });
    }

    static Change begin(Tx tx, Generations.State state, @Nullable String live) {
        Receipt receipt = new Receipt(tx, EventKind.REINDEX);
        receipt.enqueue(Priority.NORMAL, List.of(register(tx, state, live, receipt.id())));
        return receipt.close(Scope.EVERYTHING, new Result.Reindexed(0));
    }

    /** Starts the build again under another name, for the same change. */
    static void restart(Tx tx, Generations.State state, @Nullable String live, UUID changeId) {
        Task task = register(tx, state, live, changeId);
        tx.queue().enqueue(List.of(new Work(changeId, EventKind.REINDEX, Priority.NORMAL, task)), Duration.ZERO);
        tx.changes().advance(changeId, 1, Change.Progress.NONE);
    }

    private static Task register(Tx tx, Generations.State state, @Nullable String live, UUID changeId) {
        String generation =
                state.installation() + "-" + UUID.randomUUID().toString().substring(0, 8);
        tx.generations().save(live, new Generations.Build(generation, Generations.Phase.CREATING, changeId));
        return new Task.CreateIndex(generation);
    }

    public void create(Step step, Task.CreateIndex task) {
        if (isCurrent(task.generation())) {
            index.create(task.generation());
            step.onCommit(tx -> enter(tx, task.generation(), Generations.Phase.FILLING));
            step.then(Priority.NORMAL, new Task.PlanIndex(task.generation(), 0));
        }
    }

    public void plan(Step step, Task.PlanIndex task) {
        if (!isCurrent(task.generation())) {
            return;
        }
        int limit = planner.batchSize() * FanOut.BATCHES_PER_STEP;
        List<Long> ids = store.read(tx -> tx.refs().ids(task.afterRef(), limit));
        step.progress(0, ids.size());
        for (BatchPlanner.Window window : planner.windows(task.afterRef(), ids)) {
            step.then(Priority.BACKGROUND, new Task.FillIndex(task.generation(), window.after(), window.last()));
        }
        if (ids.size() == limit) {
            step.then(Priority.BACKGROUND, new Task.PlanIndex(task.generation(), ids.get(limit - 1)));
        }
    }

    public void fill(Step step, Task.FillIndex task) {
        long after = task.afterRef();
        // A slow upload can commit low ids after the window was planned, so it may hold more than one batch.
        while (after < task.lastRef() && isCurrent(task.generation())) {
            long from = after;
            List<Long> ids = store.read(tx -> tx.refs().ids(from, planner.batchSize())).stream()
                    .filter(id -> id <= task.lastRef())
                    .toList();
            if (ids.isEmpty()) {
                return;
            }
            step.progress(ids.size(), 0);
            writer.writeOnlyTo(task.generation(), step, ids)
                    .ifPresent(rejected ->
                            step.onCommit(tx -> leaveOut(tx, step.work().changeId(), rejected)));
            after = ids.get(ids.size() - 1);
        }
    }

    /** Parked under the rebuild's own change, they would keep the index from ever being swapped in. */
    private static void leaveOut(Tx tx, UUID rebuild, BatchWriter.Rejected rejected) {
        int documents = rejected.refIds().size();
        Change change = tx.changes()
                .add(new Changes.Draft(
                        UUID.randomUUID(),
                        EventKind.LEFT_OUT,
                        Scope.EVERYTHING,
                        rejected.projectIds(),
                        List.of(),
                        Set.of(),
                        1,
                        documents,
                        new Result.LeftOut(rebuild, documents)));
        tx.queue()
                .park(
                        new Work(change.id(), change.kind(), Priority.NORMAL, new Task.IndexRefs(rejected.refIds())),
                        rejected.reason());
    }

    /** The task that ends the change's build, once it has no other open. */
    public static Optional<Task> closingTask(Tx tx, UUID changeId) {
        return Optional.ofNullable(tx.generations().state().build())
                .filter(build -> build.changeId().equals(changeId))
                .map(build -> new Task.ActivateIndex(build.generation()));
    }

    public void activate(Step step, Task.ActivateIndex task) {
        String generation = task.generation();
        // From here on every publisher refreshes it too, so what is done stays searchable across the swap.
        if (!store.write(tx -> enter(tx, generation, Generations.Phase.SEALING))) {
            return;
        }
        index.refresh(generation);
        Placement anywhere = new Placement(new Placement.Indexed(null, null), Set.of(), Set.of());
        long documents = index.search(generation, anywhere, Filters.NONE, OccurrenceIndex.Order.NAME, null, 1)
                .total();
        index.expose(generation, store.read(tx -> tx.generations().state()).installation());
        step.onCommit(tx -> {
            if (tx.generations().lock().isBuilding(generation)) {
                tx.generations().save(generation, null);
                tx.changes().setResult(step.work().changeId(), new Result.Reindexed(documents));
                tx.queue().makeDue(null);
            }
        });
    }

    private boolean isCurrent(String generation) {
        return store.read(tx -> tx.generations().state()).isBuilding(generation);
    }

    private static boolean enter(Tx tx, String generation, Generations.Phase phase) {
        Generations.State state = tx.generations().lock();
        Generations.Build build = state.build();
        if (build == null || !state.isBuilding(generation)) {
            return false;
        }
        tx.generations().save(state.live(), new Generations.Build(generation, phase, build.changeId()));
        return true;
    }
}

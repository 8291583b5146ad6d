package dev.reflag.application.indexing;

import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.indexing.BatchWriter.Rejected;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Threads;
import dev.reflag.domain.batch.BatchPlanner;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Brings the documents of a change's refs up to date, parks those that the engine rejects, and publishes the rest. */
public final class Indexer {
    /** A shard indexes each request on one thread, so urgent work of this size is quicker in two halves at once. */
    private static final int WORTH_HALVING = 400;

    private static final Executor HALVES = Threads.onDemand("half-batch");

    /**
     * A refresh takes time for all that was written since the last, on one core. Refreshing on the way shows a large
     * change as it goes, and shortens the wait at its end.
     */
    private static final int BATCHES_PER_REFRESH = 10;

    /** A move or a large upload pays for more refreshes, so that an advisory beside it has little to flush. */
    private static final int BULK_BATCHES_PER_REFRESH = 3;

    private final Store store;
    private final OccurrenceIndex index;
    private final IndexKeeper keeper;
    private final BatchWriter writer;
    private final int batchSize;
    private final AtomicInteger unpublished = new AtomicInteger();

    public Indexer(Store store, OccurrenceIndex index, IndexKeeper keeper, BatchWriter writer, BatchPlanner planner) {
        this.store = store;
        this.index = index;
        this.keeper = keeper;
        this.writer = writer;
        this.batchSize = planner.batchSize();
    }

    public void index(Step step, List<Long> refIds) {
        keeper.inspectBeforeFirstWrite();
        List<Rejected> rejections = step.work().priority() == Priority.URGENT && refIds.size() >= WORTH_HALVING
                ? writeInHalves(step, refIds)
                : writer.write(step, refIds).stream().toList();
        rejections.forEach(rejected -> park(step, rejected));
        int parked = rejections.stream().mapToInt(refs -> refs.refIds().size()).sum();
        step.progress(refIds.size() - parked, 0);
        int batches = step.work().priority() == Priority.BULK ? BULK_BATCHES_PER_REFRESH : BATCHES_PER_REFRESH;
        if (unpublished.addAndGet(refIds.size()) >= batches * batchSize) {
            refresh(state());
        }
    }

    /** Makes all that was written searchable. */
    public void publish() {
        Generations.State state = state();
        state.requireLive();
        refresh(state);
    }

    /** Writes over wrong documents, whose versions go up to the given one, and publishes them. */
    void repair(Step step, List<Long> refIds, long highestWrongVersion) {
        writer.writeAbove(highestWrongVersion, step, refIds).ifPresent(rejected -> park(step, rejected));
        publish();
    }

    private List<Rejected> writeInHalves(Step step, List<Long> refIds) {
        int half = refIds.size() / 2;
        CompletableFuture<Optional<Rejected>> first =
                CompletableFuture.supplyAsync(() -> writer.write(step, refIds.subList(0, half)), HALVES);
        Optional<Rejected> second = writer.write(step, refIds.subList(half, refIds.size()));
        return Stream.concat(Threads.join(first).stream(), second.stream()).toList();
    }

    private void refresh(Generations.State state) {
        unpublished.set(0);
        state.refreshable().forEach(index::refresh);
    }

    private Generations.State state() {
        return store.read(tx -> tx.generations().state());
    }

    private static void park(Step step, Rejected rejected) {
        step.park(new Task.IndexRefs(rejected.refIds()), rejected.reason());
    }
}

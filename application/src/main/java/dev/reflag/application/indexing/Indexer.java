package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.batch.BatchPlanner;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes documents.
 *
 * <p>A batch takes its version first and reads the store afterwards. The work for a write starts after that write
 * commits, so its batch, and every batch with a higher version, has seen the write. The highest version wins in the
 * index, which therefore ends up right however late, twice or out of order the batches arrive.
 */
public final class Indexer {
    /** A batch older than this is not sent, so that tombstones far older have nothing left to guard against. */
    static final Duration BATCH_LIFETIME = Duration.ofMinutes(10);

    /** The engine serves requests in turn, so their size is how long urgent work can be kept waiting. */
    private static final BatchPlanner REQUESTS = new BatchPlanner(1_000);

    /** A shard indexes each request on one thread, so urgent work of this size is quicker in two halves at once. */
    private static final int WORTH_HALVING = 400;

    private final Store store;
    private final OccurrenceIndex index;
    private final IndexKeeper keeper;

    public Indexer(Store store, OccurrenceIndex index, IndexKeeper keeper) {
        this.store = store;
        this.index = index;
        this.keeper = keeper;
    }

    /** The refs of a batch that the engine would not take. */
    record Rejected(List<Long> refIds, List<Long> projectIds, String reason) {}

    private record Request(List<Document> documents, List<Long> deletedRefs) {}

    /** Writes to the live index and to one that is being built. Refs that the engine rejects are parked. */
    public void index(Step step, List<Long> refIds) {
        keeper.inspectBeforeFirstWrite();
        if (step.work().priority() != Priority.URGENT || refIds.size() < WORTH_HALVING) {
            step.progress(refIds.size() - write(step, refIds, 0, generation -> true), 0);
            return;
        }
        int half = refIds.size() / 2;
        CompletableFuture<Optional<Rejected>> first = CompletableFuture.supplyAsync(
                () -> send(step, refIds.subList(0, half), 0, generation -> true),
                work -> new Thread(work, Thread.currentThread().getName() + "-half").start());
        int parked = write(step, refIds.subList(half, refIds.size()), 0, generation -> true);
        try {
            step.progress(refIds.size() - parked - park(step, first.join()), 0);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Makes all that was written searchable. */
    public void publish() {
        Generations.State state = store.read(tx -> tx.generations().state());
        requireLive(state);
        state.refreshable().forEach(index::refresh);
    }

    public static String requireLive(Generations.State state) {
        if (state.live() == null) {
            throw new Unavailable("search is incomplete: the index is being rebuilt");
        }
        return state.live();
    }

    /** Returns how many refs were parked. */
    int write(Step step, List<Long> refIds, long aboveVersion, Predicate<String> chosen) {
        return park(step, send(step, refIds, aboveVersion, chosen));
    }

    private static int park(Step step, Optional<Rejected> rejected) {
        rejected.ifPresent(refs -> step.park(new Task.IndexRefs(refs.refIds()), refs.reason()));
        return rejected.map(refs -> refs.refIds().size()).orElse(0);
    }

    Optional<Rejected> send(Step step, List<Long> refIds, long aboveVersion, Predicate<String> chosen) {
        index.requireReachable();
        step.giveWay();
        Instant started = Instant.now();
        Generations.State state = store.write(tx -> tx.generations().nextVersion(aboveVersion));
        List<Document> documents = store.read(tx -> Documents.of(tx, refIds));
        Set<Long> present = documents.stream().map(Document::refId).collect(Collectors.toSet());
        List<Long> deleted = refIds.stream().filter(id -> !present.contains(id)).toList();

        Map<Long, String> rejected = new TreeMap<>();
        for (String generation : state.writable().stream().filter(chosen).toList()) {
            for (Request request : requests(documents, deleted)) {
                step.giveWay();
                if (started.plus(BATCH_LIFETIME).isBefore(Instant.now())) {
                    throw new Unavailable("the batch was held up for too long, and is read again");
                }
                index.write(generation, state.version(), request.documents(), request.deletedRefs())
                        .forEach(rejection -> rejected.put(rejection.refId(), rejection.reason()));
            }
        }
        if (rejected.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Rejected(
                List.copyOf(rejected.keySet()),
                documents.stream()
                        .filter(document -> rejected.containsKey(document.refId()))
                        .map(Document::projectId)
                        .distinct()
                        .toList(),
                "the index rejected " + rejected.size() + " documents: "
                        + rejected.values().iterator().next()));
    }

    private static List<Request> requests(List<Document> documents, List<Long> deletedRefs) {
        if (documents.size() + deletedRefs.size() <= REQUESTS.batchSize()) {
            return List.of(new Request(documents, deletedRefs));
        }
        return Stream.concat(
                        REQUESTS.batches(documents).stream().map(some -> new Request(some, List.of())),
                        REQUESTS.batches(deletedRefs).stream().map(some -> new Request(List.of(), some)))
                .toList();
    }
}

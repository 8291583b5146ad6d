package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Priority;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.batch.BatchPlanner;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Reads one batch of refs from the store, and writes their documents.
 *
 * <p>A batch takes its version first and reads the store afterwards. The work for a write starts after that write
 * commits, so its batch, and every batch with a higher version, has seen the write. The highest version wins in the
 * index, which therefore ends up right however late, twice or out of order the batches arrive.
 */
public final class BatchWriter {
    /** A batch older than this is not sent, so that tombstones far older have nothing left to guard against. */
    static final Duration BATCH_LIFETIME = Duration.ofMinutes(10);

    /**
     * The engine serves requests in turn, so the size of these is how long a move or rebuild can keep an advisory waiting. Other
     * work sends a batch whole, because each request costs the engine a flush to disk.
     */
    private static final BatchPlanner BULK_REQUESTS = new BatchPlanner(1_000);

    private final Store store;
    private final OccurrenceIndex index;

    public BatchWriter(Store store, OccurrenceIndex index) {
        this.store = store;
        this.index = index;
    }

    /** The refs of a batch that the engine would not take. */
    record Rejected(List<Long> refIds, List<Long> projectIds, String reason) {}

    /** @param parts cuts the batch into what fits in memory */
    private record Start(BatchPlanner parts, Generations.State state) {}

    private record Request(List<Document> documents, List<Long> deletedRefs) {}

    /** To the live index, and to one that is being built. */
    Optional<Rejected> write(Step step, List<Long> refIds) {
        return writeAbove(0, step, refIds);
    }

    /** As {@link #write}, over documents whose version something else has raised as far as this. */
    Optional<Rejected> writeAbove(long version, Step step, List<Long> refIds) {
        return send(step, refIds, version, generation -> true);
    }

    Optional<Rejected> writeOnlyTo(String generation, Step step, List<Long> refIds) {
        return send(step, refIds, 0, generation::equals);
    }

    private Optional<Rejected> send(Step step, List<Long> refIds, long aboveVersion, Predicate<String> generations) {
        index.requireReachable();
        step.waitForUrgentWork();
        Instant deadline = Instant.now().plus(BATCH_LIFETIME);
        Start start = store.write(tx -> {
            int rows = MemoryBudget.refsPerStep(tx, refIds);
            return new Start(new BatchPlanner(rows), tx.generations().nextVersion(aboveVersion));
        });
        Map<Long, String> reasons = new TreeMap<>();
        Set<Long> rejectedProjects = new TreeSet<>();
        for (List<Long> part : start.parts().batches(refIds)) {
            List<Document> documents = store.read(tx -> Documents.of(tx, part));
            List<Request> requests = requests(step.work().priority(), documents, deleted(part, documents));
            for (String generation :
                    start.state().writable().stream().filter(generations).toList()) {
                for (Request request : requests) {
                    step.waitForUrgentWork();
                    if (Instant.now().isAfter(deadline)) {
                        throw new Unavailable("the batch was held up for too long, and is read again");
                    }
                    index.write(generation, start.state().version(), request.documents(), request.deletedRefs())
                            .forEach(rejection -> reasons.put(rejection.refId(), rejection.reason()));
                }
            }
            documents.stream()
                    .filter(document -> reasons.containsKey(document.refId()))
                    .forEach(document -> rejectedProjects.add(document.projectId()));
        }
        return reasons.values().stream()
                .findFirst()
                .map(first -> new Rejected(
                        List.copyOf(reasons.keySet()),
                        List.copyOf(rejectedProjects),
                        "the index rejected " + reasons.size() + " documents: " + first));
    }

    private static List<Long> deleted(List<Long> refIds, List<Document> documents) {
        if (documents.size() == refIds.size()) {
            return List.of();
        }
        Set<Long> present = documents.stream().map(Document::refId).collect(Collectors.toSet());
        return refIds.stream().filter(id -> !present.contains(id)).toList();
    }

    private static List<Request> requests(Priority priority, List<Document> documents, List<Long> deletedRefs) {
        if (priority.compareTo(Priority.BULK) > 0
                || BULK_REQUESTS.fitsOneBatch(documents.size() + (long) deletedRefs.size())) {
            return List.of(new Request(documents, deletedRefs));
        }
        List<Request> requests = new ArrayList<>();
        BULK_REQUESTS.batches(documents).forEach(some -> requests.add(new Request(some, List.of())));
        BULK_REQUESTS.batches(deletedRefs).forEach(some -> requests.add(new Request(List.of(), some)));
        return requests;
    }
}

package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.matching.Matching;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Compares every stored match, every document, and every occurrence's traversal ids, with the truth, one window at a time.
 *
 * <p>A difference is drift only if no change that was in flight at any time during the window can explain it.
 */
public final class Verification {
    private static final int PROJECTS_PER_STEP = 200;

    private final Store store;
    private final OccurrenceIndex index;
    private final Indexer indexer;
    private final int batchSize;

    public Verification(Store store, OccurrenceIndex index, Indexer indexer, BatchPlanner planner) {
        this.store = store;
        this.index = index;
        this.indexer = indexer;
        this.batchSize = planner.batchSize();
    }

    public Change request(Caller caller, boolean repair) {
        caller.requireInstanceAdmin("verifying the index");
        return store.write(tx -> {
            Audit.by(tx, caller).record(Action.INDEX_VERIFIED, "the search index", repair ? "with repair" : null);
            Receipt receipt = new Receipt(tx, EventKind.VERIFY);
            Result.Verified nothing = Result.Verified.nothing(repair);
            receipt.enqueue(Priority.BACKGROUND, List.of(new Task.VerifyMatches(repair, 0, nothing)));
            return receipt.close(Scope.EVERYTHING, nothing);
        });
    }

    /** Comes first, since the documents are compared with the matches. These commit with their cause, so none is in flight. */
    public void matches(Step step, Task.VerifyMatches task) {
        int window = window();
        List<Inventory.StoredVersion> versions = store.read(tx -> tx.matches().versions(task.afterVersion(), window));
        int mismatched = store.read(tx -> new Matching(tx).compare(versions))
                .versionIds()
                .size();
        if (task.repair() && mismatched > 0) {
            step.onCommit(tx -> {
                Receipt receipt = new Receipt(tx, EventKind.ADVISORY_CHANGED);
                new Matching(tx).repair(versions).queueWork(tx, receipt, Priority.URGENT);
                receipt.close(Scope.EVERYTHING, new Result.Saved("repaired matches"));
            });
        }
        Result.Verified found = task.found().plus(new Result.Verified(0, 0, 0, 0, 0, mismatched, 0, false));
        report(step, found);
        // Refs start at 1; an entry that names no ref is listed under 0.
        step.then(
                Priority.BACKGROUND,
                versions.size() < window
                        ? new Task.VerifyDocuments(task.repair(), -1, found)
                        : new Task.VerifyMatches(
                                task.repair(), versions.get(window - 1).id(), found));
    }

    public void documents(Step step, Task.VerifyDocuments task) {
        int window = window();
        Instant since = store.read(Tx::now);
        String live = store.read(tx -> tx.generations().state()).requireLive();
        if (task.afterRef() < 0) {
            index.refresh(live);
        }
        List<Long> ids = store.read(tx -> tx.refs().ids(task.afterRef(), window));
        List<Document> truth = store.read(tx -> Documents.of(tx, ids));
        List<OccurrenceIndex.Entry> entries = index.scan(live, task.afterRef(), window);
        Changes.InFlight inFlight = store.read(tx -> tx.changes().inFlightSince(since));
        if (!live.equals(store.read(tx -> tx.generations().state()).live())) {
            throw new Unavailable("the index was swapped while this window was read");
        }
        long last = Math.min(
                ids.size() < window ? Long.MAX_VALUE : ids.get(ids.size() - 1),
                entries.size() < window
                        ? Long.MAX_VALUE
                        : entries.get(entries.size() - 1).refId());

        Comparison comparison = new Comparison(
                truth.stream().filter(document -> document.refId() <= last).toList(),
                entries.stream().filter(entry -> entry.refId() <= last).toList(),
                inFlight);
        if (task.repair() && comparison.counts().drift() > 0) {
            index.erase(live, comparison.strayKeys());
            indexer.repair(step, comparison.wrongRefs(), comparison.highestWrongVersion());
        }
        Result.Verified found = task.found().plus(comparison.counts());
        step.progress(comparison.counts().checked(), comparison.counts().checked());
        report(step, found);
        step.then(
                Priority.BACKGROUND,
                last == Long.MAX_VALUE
                        ? new Task.VerifyOccurrences(task.repair(), 0, found)
                        : new Task.VerifyDocuments(task.repair(), last, found));
    }

    public void occurrences(Step step, Task.VerifyOccurrences task) {
        List<Long> projectIds = store.read(tx -> tx.tree().projectIds(task.afterProject(), PROJECTS_PER_STEP));
        // One snapshot holds both a move and the change that will finish it.
        Map<Long, Long> misplaced = store.read(tx -> {
            Map<Long, Long> wrong = new TreeMap<>(tx.inventory().misplacedOccurrences(projectIds));
            wrong.keySet().removeAll(tx.changes().unsettledProjects(Set.of(EventKind.Reach.PLACES)));
            return wrong;
        });
        long count = misplaced.values().stream().mapToLong(Long::longValue).sum();
        Result.Verified found = task.found().plus(new Result.Verified(0, 0, 0, 0, count, 0, 0, false));
        report(step, found);
        if (task.repair() && count > 0) {
            step.then(Priority.BACKGROUND, new Task.AlignOccurrences(List.copyOf(misplaced.keySet())));
        }
        if (projectIds.size() == PROJECTS_PER_STEP) {
            step.then(
                    Priority.BACKGROUND,
                    new Task.VerifyOccurrences(task.repair(), projectIds.get(PROJECTS_PER_STEP - 1), found));
        }
    }

    private int window() {
        return store.read(tx -> MemoryBudget.rowsPerStep(tx, batchSize));
    }

    private static void report(Step step, Result.Verified found) {
        step.onCommit(tx -> tx.changes().setResult(step.work().changeId(), found));
    }
}

package dev.reflag.application.tree;

import dev.reflag.application.indexing.FanOut;
import dev.reflag.application.store.Announcement;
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
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.List;

/**
 * Carries a change of the tree to the projects' occurrences and documents.
 *
 * <p>An upload holds the tree still while it copies traversal ids, so it either commits before the move, and this
 * finds its rows, or starts after it, and copies the new ids.
 */
public final class ProjectSync {
    private static final int OCCURRENCES_PER_TRANSACTION = 5_000;
    private static final BatchPlanner PROJECTS_PER_TASK = new BatchPlanner(200);
    private static final BatchPlanner PROJECTS_PER_TRANSACTION = new BatchPlanner(25);

    private final Store store;
    private final FanOut fanOut;

    public ProjectSync(Store store, FanOut fanOut) {
        this.store = store;
        this.fanOut = fanOut;
    }

    /** Also a request that changed nothing is not done before the earlier ones on its projects are. */
    static Change record(Tx tx, EventKind kind, Scope scope, TreePath path, List<Project> projects, boolean changed) {
        List<Long> ids = projects.stream().map(Project::id).sorted().toList();
        Receipt receipt = new Receipt(tx, kind);
        tx.changes()
                .unsettledOn(ids, EventKind.reaching(EventKind.Reach.PLACES))
                .forEach(receipt::after);
        if (changed && !ids.isEmpty()) {
            receipt.enqueue(Priority.NORMAL, List.of(new Task.SyncProjects(ids)));
            if (kind != EventKind.ARCHIVED) {
                Announcement.of(tx, () -> new Task.AnnounceProjects(ids));
            }
        }
        return receipt.close(scope, ids, 0, new Result.Placed(path.toString(), ids.size(), (int)
                tx.tree().projects(ids).stream().filter(Project::archived).count()));
    }

    public void sync(Step step, Task.SyncProjects task) {
        List<Inventory.Snapshot> snapshots = store.read(tx -> tx.inventory().snapshots(task.projectIds()));
        if (step.work().kind() == EventKind.TRANSFERRED) {
            List<Long> occupied = snapshots.stream()
                    .map(Inventory.Snapshot::projectId)
                    .distinct()
                    .toList();
            PROJECTS_PER_TASK
                    .batches(occupied)
                    .forEach(ids -> step.then(Priority.BULK, new Task.AlignOccurrences(ids)));
        }
        List<Long> snapshotIds = snapshots.stream().map(Inventory.Snapshot::id).toList();
        fanOut.start(step, Task.WalkRefs.Owner.SNAPSHOT, snapshotIds, Scope.EVERYTHING);
    }

    public void align(Step step, Task.AlignOccurrences task) {
        for (List<Long> projectIds : PROJECTS_PER_TRANSACTION.batches(task.projectIds())) {
            int aligned;
            do {
                step.waitForUrgentWork();
                aligned = store.write(tx -> {
                    // Or a second move could skip rows as right that this is about to make wrong.
                    tx.tree().lockShared();
                    return tx.inventory().alignOccurrences(projectIds, OCCURRENCES_PER_TRANSACTION);
                });
            } while (aligned == OCCURRENCES_PER_TRANSACTION);
        }
    }
}

package dev.reflag.bootstrap.upgrade;

import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** The tasks that only a worker leaves behind, in the {@link SampleOrganisation}: those in mid-flow, and a parked one. */
final class InterruptedWork {
    static final String PARKED_REASON = "the index rejected a document";

    private InterruptedWork() {}

    static void leave(Tx tx) {
        Project project = tx.tree().project(TreePath.parse("acme/shop/api")).orElseThrow();
        move(tx, project);
        leftOut(tx, project, rebuild(tx));
        verify(tx);
        announcement(tx);
    }

    private static void move(Tx tx, Project project) {
        List<Long> projectIds = List.of(project.id());
        List<Long> snapshotIds = tx.inventory().snapshots(projectIds).stream()
                .map(Inventory.Snapshot::id)
                .toList();
        Scope scope = Scope.project(project.id());
        Receipt receipt = new Receipt(tx, EventKind.TRANSFERRED);
        receipt.enqueue(
                Priority.BULK,
                List.of(
                        new Task.AlignOccurrences(projectIds),
                        new Task.WalkRefs(Task.WalkRefs.Owner.SNAPSHOT, snapshotIds, 0, scope),
                        new Task.Publish()));
        receipt.close(scope, projectIds, 0, new Result.Placed(project.path().toString(), 1, 0));
    }

    /** One that is filling its index, beside the tasks of a generation that it gave up. Returns its change. */
    private static UUID rebuild(Tx tx) {
        Generations.State state = tx.generations().lock();
        String filling = state.installation() + "-filling";
        String abandoned = state.installation() + "-abandoned";
        Receipt receipt = new Receipt(tx, EventKind.REINDEX);
        tx.generations().save(state.live(), new Generations.Build(filling, Generations.Phase.FILLING, receipt.id()));
        receipt.enqueue(
                Priority.BACKGROUND,
                List.of(
                        new Task.FillIndex(filling, 0, 5),
                        new Task.PlanIndex(filling, 5),
                        new Task.CreateIndex(abandoned),
                        new Task.ActivateIndex(abandoned)));
        return receipt.close(Scope.EVERYTHING, new Result.Reindexed(0)).id();
    }

    private static void leftOut(Tx tx, Project project, UUID rebuild) {
        UUID id = UUID.randomUUID();
        tx.changes()
                .add(new Changes.Draft(
                        id,
                        EventKind.LEFT_OUT,
                        Scope.EVERYTHING,
                        List.of(project.id()),
                        List.of(),
                        Set.of(),
                        1,
                        1,
                        new Result.LeftOut(rebuild, 1)));
        Task task = new Task.IndexRefs(tx.refs().ids(0, 1));
        tx.queue().park(new Work(id, EventKind.LEFT_OUT, Priority.NORMAL, task), PARKED_REASON);
    }

    private static void verify(Tx tx) {
        Result.Verified found = Result.Verified.nothing(false);
        Receipt receipt = new Receipt(tx, EventKind.VERIFY);
        receipt.enqueue(
                Priority.BACKGROUND,
                List.of(new Task.VerifyDocuments(false, 5, found), new Task.VerifyOccurrences(false, 0, found)));
        receipt.close(Scope.EVERYTHING, found);
    }

    private static void announcement(Tx tx) {
        UUID webhook = tx.webhooks().all().get(0).id();
        Receipt receipt = new Receipt(tx, EventKind.WEBHOOK);
        receipt.enqueue(
                Priority.NORMAL,
                List.of(new Task.WelcomeSubscriber(webhook), new Task.TellSubscriber(webhook, List.of("MAL-1"))));
        receipt.close(Scope.EVERYTHING, new Result.Announced());
    }
}

package dev.reflag.application.intake;

import dev.reflag.application.inventory.Slot;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Places events among the uploads to a snapshot. One from an event has the event's time. A direct one, through the API,
 * has the time at which it was stored, and leaves no mark: it shows as a snapshot seen later than any event left it.
 */
record UploadOrder(Tx tx) {
    /**
     * Whether no upload to the slot, and no deletion of it, is newer. The project is held, so that stays true until the
     * transaction ends.
     *
     * @param commitTime a later commit outranks a direct upload of an earlier one, whenever that was made
     */
    boolean takeTurn(Slot slot, Instant time, @Nullable Instant commitTime) {
        Instant present =
                slot.stored() == null ? null : slot.stored().position().commitTime();
        boolean laterCommit = commitTime != null && present != null && commitTime.isAfter(present);
        String newestEvent = Slot.newestEventMark(slot.project(), slot.ref(), slot.source());
        return (laterCommit || uploadedDirectlyAfter(snapshotsIn(slot), time).isEmpty())
                && new LatestTime(newestEvent).raise(tx, time);
    }

    /** Notes that the slot was last seen through an event, so that its time of arrival outranks nothing. */
    void applied(Slot slot) {
        snapshotsIn(slot).forEach(snapshot -> new LatestTime(arrivalMark(snapshot)).raise(tx, snapshot.seen()));
    }

    /** Those of the projects that have had a direct upload since. */
    Set<Scope> aliveAfter(List<Project> projects, Instant time) {
        List<Inventory.Snapshot> snapshots =
                tx.inventory().snapshots(projects.stream().map(Project::id).toList());
        return uploadedDirectlyAfter(snapshots, time).stream()
                .map(snapshot -> Scope.project(snapshot.projectId()))
                .collect(Collectors.toSet());
    }

    private List<Inventory.Snapshot> uploadedDirectlyAfter(List<Inventory.Snapshot> snapshots, Instant time) {
        List<Inventory.Snapshot> since = snapshots.stream()
                .filter(snapshot -> snapshot.seen().isAfter(time))
                .toList();
        Map<String, Instant> arrivals = tx.checkpoints()
                .marks(since.stream().map(UploadOrder::arrivalMark).toList());
        return since.stream()
                .filter(snapshot -> snapshot.seen().isAfter(arrivals.getOrDefault(arrivalMark(snapshot), Instant.MIN)))
                .toList();
    }

    private List<Inventory.Snapshot> snapshotsIn(Slot slot) {
        return tx.inventory().snapshots(List.of(slot.project().id())).stream()
                .filter(snapshot ->
                        snapshot.ref().equals(slot.ref()) && snapshot.source().equals(slot.source()))
                .toList();
    }

    private static String arrivalMark(Inventory.Snapshot snapshot) {
        return "event/arrived/" + snapshot.id();
    }
}

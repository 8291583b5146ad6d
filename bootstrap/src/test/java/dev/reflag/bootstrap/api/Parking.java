package dev.reflag.bootstrap.api;

import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import java.util.List;
import java.util.UUID;

/** Makes a pending upload a failed one, as a worker does when it gives a task up. */
final class Parking {
    private Parking() {}

    static void park(Tx tx, UUID change) {
        tx.changes().advance(change, 1, Change.Progress.NONE);
        tx.queue()
                .park(
                        new Work(change, EventKind.SBOM_UPLOADED, Priority.NORMAL, new Task.IndexRefs(List.of(1L))),
                        "the index refused it");
    }
}

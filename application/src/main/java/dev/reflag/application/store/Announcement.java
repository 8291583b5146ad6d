package dev.reflag.application.store;

import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.tree.Scope;
import java.util.List;
import java.util.function.Supplier;

/**
 * Has subscribers told what a write did to their exposures. The work commits with the write, as a change of its own,
 * so that no receiver keeps the write from being done. While nobody subscribes, this costs one query.
 *
 * <p>The writer holds the tree or the advisories. A subscription that is made meanwhile waits for both before it takes
 * stock, and so misses nothing.
 */
public final class Announcement {
    private Announcement() {}

    public static void of(Tx tx, Supplier<Task> task) {
        if (!tx.webhooks().isEmpty()) {
            Receipt receipt = new Receipt(tx, EventKind.WEBHOOK);
            receipt.enqueue(Priority.NORMAL, List.of(task.get()));
            receipt.close(Scope.EVERYTHING, new Result.Announced());
        }
    }
}

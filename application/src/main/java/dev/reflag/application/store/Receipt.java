package dev.reflag.application.store;

import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** Gathers what a write causes, and records it as a change in the write's own transaction. */
public final class Receipt {
    private final UUID id = UUID.randomUUID();
    private final Tx tx;
    private final EventKind kind;
    private final Set<UUID> after = new HashSet<>();
    private final Set<Long> versionIds = new TreeSet<>();
    private int tasks;

    public Receipt(Tx tx, EventKind kind) {
        this.tx = tx;
        this.kind = kind;
    }

    /** For a write that causes no work. */
    public static Change forSetting(Tx tx, Scope scope, String settingId) {
        return new Receipt(tx, EventKind.CONFIGURED).close(scope, new Result.Saved(settingId));
    }

    public UUID id() {
        return id;
    }

    public void enqueue(Priority priority, List<? extends Task> work) {
        tx.queue()
                .enqueue(
                        work.stream()
                                .map(task -> new Work(id, kind, priority, task))
                                .toList(),
                        Duration.ZERO);
        tasks += work.size();
    }

    /** Until the change is settled, search takes these versions' flags from the store and not from the index. */
    public void reflags(Collection<Long> versions) {
        versionIds.addAll(versions);
    }

    /** The change will not be done before the earlier one is. */
    public void after(UUID earlier) {
        after.add(earlier);
    }

    public Change close(Scope scope, Result result) {
        return close(scope, List.of(), 0, result);
    }

    /** @param documents how many it will write, where that is known already */
    public Change close(Scope scope, List<Long> projectIds, long documents, Result result) {
        return tx.changes()
                .add(new Changes.Draft(
                        id, kind, scope, projectIds, List.copyOf(versionIds), after, tasks, documents, result));
    }
}

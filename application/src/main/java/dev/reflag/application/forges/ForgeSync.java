package dev.reflag.application.forges;

import dev.reflag.application.access.Vault;
import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Task;
import dev.reflag.domain.forge.Forge;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The use cases about forges, and the work behind them. */
public final class ForgeSync {
    private final Store store;
    private final Connections connections;
    private final ForgeDesk desk;
    private final ForgeHooks hooks;
    private final Poller poller;
    private final RepositoryReads reads;

    /** The use cases that a forge's changes run through. */
    public record Flows(
            Transfers transfers,
            Lifecycle lifecycle,
            ScanIntake scans,
            LockFileReader lockFiles,
            MemoryBudget memory) {}

    /** @param setup none for a node that must not call out, which leaves this work to others */
    public ForgeSync(Store store, @Nullable ForgeSetup setup, Vault vault, Flows flows) {
        this.store = store;
        this.connections = new Connections(setup, vault);
        this.desk = new ForgeDesk(store, connections, vault);
        this.hooks = new ForgeHooks(store, connections, vault);
        this.poller = new Poller(store, connections, flows.transfers(), flows.lifecycle());
        this.reads = new RepositoryReads(
                store, connections, new MirrorScans(store, flows.scans(), flows.lockFiles(), flows.memory()));
    }

    public ForgeDesk desk() {
        return desk;
    }

    public ForgeHooks hooks() {
        return hooks;
    }

    public void poll(Step step, Task.PollForge task) {
        poller.poll(step, task);
    }

    public void read(Step step, Task.ReadRepository task) {
        reads.read(step, task);
    }

    public void sealSecrets() {
        desk.sealSecrets();
    }

    /** Queues the polls that are due. Run it every second or so. */
    public void schedule() {
        if (!connections.isSetUp()) {
            return;
        }
        for (Forge seen : store.read(this::due)) {
            store.run(tx -> tx.forges()
                    .hold(seen.id())
                    .filter(forge ->
                            isDue(forge, tx.now()) && !tx.queue().paused().contains(EventKind.FORGE))
                    .ifPresent(forge -> queuePoll(tx, forge)));
        }
    }

    /** It also drops the clients of the forges that are gone. */
    private List<Forge> due(Tx tx) {
        List<Forge> all = tx.forges().all();
        connections.keepOnly(all.stream().map(Forge::id).collect(Collectors.toSet()));
        if (all.isEmpty()) {
            return all;
        }
        Instant now = tx.now();
        return all.stream().filter(forge -> isDue(forge, now)).toList();
    }

    private void queuePoll(Tx tx, Forge forge) {
        Instant next = tx.now().plus(connections.setup().interval());
        tx.forges().save(forge.with(forge.polls().dueAt(next)));
        Poller.request(tx, forge.id(), false);
    }

    private static boolean isDue(Forge forge, Instant now) {
        return !now.isBefore(forge.polls().next())
                && !now.isBefore(forge.polls().quietUntil());
    }
}

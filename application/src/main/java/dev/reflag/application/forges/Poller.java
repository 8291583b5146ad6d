package dev.reflag.application.forges;

import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Lists a forge, has the tree follow, and queues the repositories that may have changed. A failure changes nothing but its note. */
record Poller(Store store, Connections connections, Transfers transfers, Lifecycle lifecycle) {
    private static final System.Logger LOG = System.getLogger(Poller.class.getName());

    /** Longer than any listing. Work that is handed out again has the same change, and so need not wait for this. */
    private static final Duration LEASE = Duration.ofHours(2);

    private static final int ATTEMPTS = 3;
    private static final BatchPlanner AT_ONCE = new BatchPlanner(500);

    /** An older listing must not be applied after a newer one, so polls of one forge take turns. */
    static boolean lease(Tx tx, UUID forgeId, UUID changeId) {
        return tx.forges().lease(forgeId, changeId, tx.now().plus(LEASE));
    }

    static Change request(Tx tx, UUID forgeId, boolean asked) {
        Receipt receipt = new Receipt(tx, EventKind.FORGE);
        receipt.enqueue(Priority.NORMAL, List.of(new Task.PollForge(forgeId, asked, 0)));
        return receipt.close(Scope.EVERYTHING, new Result.Saved(forgeId.toString()));
    }

    /** Lets the syncs that have failed end: they succeed now, or find their forge gone. */
    static void replayFailed(Tx tx, UUID forgeId) {
        Result ofForge = new Result.Saved(forgeId.toString());
        tx.queue().parked(1_000).stream()
                .filter(parked -> parked.task().equals(Task.PollForge.class.getSimpleName()))
                .map(WorkQueue.Parked::changeId)
                .filter(id -> tx.changes()
                        .find(id)
                        .filter(change -> change.result().equals(ofForge))
                        .isPresent())
                .forEach(tx.queue()::replay);
    }

    void poll(Step step, Task.PollForge task) {
        Forge forge = store.read(tx -> tx.forges().find(task.forgeId())).orElse(null);
        if (forge == null) {
            return;
        }
        UUID changeId = step.work().changeId();
        Instant began = store.read(Tx::now);
        Duration quiet = Duration.between(began, forge.polls().quietUntil());
        try {
            if (!quiet.isNegative() || !store.write(tx -> lease(tx, forge.id(), changeId))) {
                if (task.asked()) {
                    step.later(quiet.isNegative() ? Duration.ofSeconds(1) : quiet, task);
                }
                return;
            }
            Census census = Census.take(
                    connections.to(forge),
                    store.read(tx -> tx.forges().mirrors(forge.id())),
                    store.read(tx -> tx.forges().groups()).stream()
                            .filter(link -> link.forgeId().equals(forge.id()))
                            .toList(),
                    task.asked());
            new Reconciliation(store, transfers, lifecycle, forge, changeId).apply(census);
            queueReads(step, task);
            Instant staleAt = began.plus(connections.setup().staleAfter());
            step.onCommit(tx -> tx.forges().hold(forge.id()).ifPresent(held -> {
                tx.forges()
                        .save(held.with(new Forge.Polls(
                                began,
                                staleAt,
                                null,
                                held.polls().next(),
                                held.polls().quietUntil())));
                if (held.polls().error() != null) {
                    replayFailed(tx, held.id());
                }
            }));
        } catch (ForgeFailure failure) {
            failed(step, task, forge, failure);
        } finally {
            store.run(tx -> tx.forges().lease(forge.id(), changeId, Instant.EPOCH));
        }
    }

    private void queueReads(Step step, Task.PollForge task) {
        Instant now = store.read(Tx::now);
        List<Mirror> due = store.read(tx -> tx.forges().mirrors(task.forgeId())).stream()
                .filter(mirror -> task.asked() ? mirror.isReachable() : mirror.isDue(now))
                .toList();
        // A look at what only may have changed takes its turn with the histories, which it would otherwise starve.
        due.forEach(mirror -> step.then(
                task.asked() || mirror.reading().state() == Reading.State.WAITING ? Priority.BULK : Priority.BACKGROUND,
                new Task.ReadRepository(task.forgeId(), mirror.remote().id(), false, null, 0)));
        step.progress(0, due.size());
        step.onCommit(tx -> AT_ONCE.batches(
                        due.stream().map(mirror -> mirror.remote().id()).toList())
                .forEach(batch -> tx.forges()
                        .holdMirrors(task.forgeId(), batch)
                        .forEach(mirror -> tx.forges().save(mirror.queued(now)))));
    }

    private void failed(Step step, Task.PollForge task, Forge forge, ForgeFailure failure) {
        String reason = connections.harmless(forge, failure.getMessage());
        if (!reason.equals(forge.polls().error())) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "the forge at " + forge.address().url() + " could not be listed: " + reason);
        }
        step.onCommit(tx -> tx.forges()
                .hold(forge.id())
                .ifPresent(held -> tx.forges()
                        .save(held.with(
                                held.polls().failed(reason).quiet(tx.now().plus(failure.quiet()))))));
        if (!task.asked()) {
            return;
        }
        if (!failure.quiet().isZero()) {
            step.later(failure.quiet(), task);
        } else if (task.failures() + 1 < ATTEMPTS) {
            step.later(
                    Duration.ofSeconds(1L << task.failures()),
                    new Task.PollForge(task.forgeId(), true, task.failures() + 1));
        } else {
            step.park(
                    new Task.PollForge(task.forgeId(), true, 0),
                    "the forge could not be listed, and nothing was changed: " + reason);
        }
    }
}

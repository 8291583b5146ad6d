package dev.reflag.application.operations;

import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What operators see of the work, and how they steer it. */
public final class Operations {
    private static final int PARKED_SHOWN = 1_000;

    private final Store store;
    private final OccurrenceIndex index;
    private final IndexProbe probe = new IndexProbe();

    public Operations(Store store, OccurrenceIndex index) {
        this.store = store;
        this.index = index;
    }

    /** Whether search can answer. While it is rebuilding beside a live index, it still does. */
    public enum IndexHealth {
        READY,
        REBUILDING,
        INCOMPLETE,
        UNAVAILABLE
    }

    /**
     * @param backlog in the caller's group
     * @param drifted whether the last verification found differences, and did not repair them
     * @param instance left out for a caller who is confined to a group
     */
    public record Status(
            Instant now,
            Changes.Backlog backlog,
            IndexHealth index,
            boolean drifted,
            Checkpoints.@Nullable Feed feed,
            @Nullable Instance instance) {}

    /** @param rebuild the change that is building a new index */
    public record Instance(
            long parked,
            List<WorkQueue.Depth> queue,
            Set<EventKind> paused,
            Result.@Nullable Verified lastVerify,
            @Nullable Instant lastVerifyAt,
            @Nullable UUID rebuild) {}

    /** @throws Unavailable if the store is down; an index that is down is part of the answer */
    public Status status(Caller caller) {
        IndexHealth health = indexHealth();
        return store.read(tx -> new Status(
                tx.now(),
                tx.changes().backlog(caller.groupId()),
                health,
                tx.changes()
                        .latestSettled(EventKind.VERIFY)
                        .map(change -> (Result.Verified) change.result())
                        .filter(found -> found.drift() > 0 && !found.repair())
                        .isPresent(),
                tx.checkpoints().feed().orElse(null),
                caller.groupId() == null ? instance(tx) : null));
    }

    /**
     * An index that is slow to answer counts as unavailable.
     *
     * @throws Unavailable if the store is down
     */
    public IndexHealth indexHealth() {
        Generations.State state = store.read(tx -> tx.generations().state());
        String live = state.live();
        try {
            if (live == null) {
                probe.run(() -> index.generations(state.installation()));
                return IndexHealth.INCOMPLETE;
            }
            probe.run(() -> index.inspect(live));
            return state.build() == null ? IndexHealth.READY : IndexHealth.REBUILDING;
        } catch (IndexMissing e) {
            return IndexHealth.INCOMPLETE;
        } catch (Unavailable e) {
            return IndexHealth.UNAVAILABLE;
        }
    }

    /** The oldest thousand. */
    public List<WorkQueue.Parked> parked(Caller caller) {
        caller.requireInstanceAdmin("listing parked work");
        return store.read(tx -> tx.queue().parked(PARKED_SHOWN));
    }

    /** Replays the parked work of one change, or of all. */
    public Change replay(Caller caller, @Nullable UUID changeId) {
        caller.requireInstanceAdmin("replaying parked work");
        return store.write(tx -> {
            Receipt receipt = new Receipt(tx, EventKind.CONFIGURED);
            if (changeId == null) {
                tx.queue().parked(PARKED_SHOWN).forEach(parked -> receipt.after(parked.changeId()));
            } else {
                receipt.after(changeId);
            }
            int tasks = tx.queue().replay(changeId);
            if (changeId != null && tasks == 0) {
                throw Refusal.notFound("change " + changeId + " has no parked work");
            }
            Audit.by(tx, caller)
                    .record(
                            Action.WORK_REPLAYED,
                            changeId == null ? "all parked work" : "change " + changeId,
                            "tasks: " + tasks);
            return receipt.close(Scope.EVERYTHING, new Result.Replayed(tasks));
        });
    }

    /** The kind's events keep while it is paused. Work that is running finishes. */
    public Change setPaused(Caller caller, String kindLabel, boolean paused) {
        caller.requireInstanceAdmin("pausing or resuming a handler");
        EventKind kind = EventKind.ofLabel(kindLabel)
                .orElseThrow(() -> Refusal.notFound("there is no event kind '" + kindLabel + "'; the kinds are "
                        + Arrays.stream(EventKind.values())
                                .map(EventKind::label)
                                .collect(Collectors.joining(", "))));
        return store.write(tx -> {
            tx.queue().setPaused(kind, paused);
            if (!paused) {
                tx.queue().makeDue(kind);
            }
            Audit.by(tx, caller).record(paused ? Action.HANDLER_PAUSED : Action.HANDLER_RESUMED, kind.label(), null);
            return Receipt.forSetting(tx, Scope.EVERYTHING, kind.label());
        });
    }

    private static Instance instance(Tx tx) {
        Generations.Build build = tx.generations().state().build();
        Optional<Change> verify = tx.changes().latestSettled(EventKind.VERIFY);
        return new Instance(
                tx.queue().parkedCount(),
                tx.queue().depths(),
                tx.queue().paused(),
                verify.map(change -> (Result.Verified) change.result()).orElse(null),
                verify.map(Change::created).orElse(null),
                build == null ? null : build.changeId());
    }
}

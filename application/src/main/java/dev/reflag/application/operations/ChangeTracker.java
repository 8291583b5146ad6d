package dev.reflag.application.operations;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Caller;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Supplier;

/** Follows a change until it is done. */
public final class ChangeTracker {
    public static final Duration MAX_WAIT = Duration.ofMinutes(5);

    /** The store's signal is only a shortcut, and can be lost. */
    private static final Duration RECHECK = Duration.ofMillis(500);

    private final Store store;

    public ChangeTracker(Store store) {
        this.store = store;
    }

    /** Makes the write, unless one with this key has been made: then it answers with that one's change. */
    public Change once(String key, Supplier<Change> write) {
        return store.write(tx -> tx.submissions()
                .take(key)
                .flatMap(tx.changes()::find)
                .orElseGet(() -> {
                    Change change = write.get();
                    tx.submissions().record(key, change.id());
                    return change;
                }));
    }

    public Change get(Caller caller, UUID id) {
        return store.read(tx ->
                        tx.changes().find(id).filter(change -> new Access(tx.tree(), caller).covers(change.scope())))
                .orElseThrow(() -> Refusal.notFound("change " + id + " does not exist"));
    }

    /**
     * Returns when the change is no longer pending, the time is up or the thread is interrupted. The write is safe by
     * now, so an outage of the store is waited out too.
     *
     * @param change from a write or from {@link #get}, either of which has authorised the caller
     */
    public Change await(Change change, Duration wait) {
        long deadline = System.nanoTime() + wait.toNanos();
        Change latest = change;
        while (latest.state() == Change.State.PENDING && deadline - System.nanoTime() > 0) {
            long seen = store.settlements();
            latest = refreshed(latest);
            if (latest.state() == Change.State.PENDING) {
                try {
                    store.awaitSettlement(
                            seen, Duration.ofNanos(Math.min(RECHECK.toNanos(), deadline - System.nanoTime())));
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    break;
                }
            }
        }
        return latest;
    }

    private Change refreshed(Change change) {
        try {
            return store.read(tx -> tx.changes().find(change.id())).orElse(change);
        } catch (Unavailable e) {
            return change;
        }
    }
}

package dev.reflag.application.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A chore that is due at intervals, and that one node does for all. */
public record Recurrence(String name, Duration interval) {
    /** Whether it is due and falls to the caller. Its next turn counts from now. */
    public boolean takeTurn(Tx tx) {
        Instant now = tx.now();
        Instant due = now.minus(interval);
        // Read first: even a write that fails takes a lock.
        return tx.checkpoints().marks(List.of(name)).values().stream().noneMatch(due::isBefore)
                && tx.checkpoints().setIfNotAfter(name, due, now);
    }

    /** Counts the first interval from now, unless one has begun, and tells whether it did. */
    public boolean startClock(Tx tx) {
        return tx.checkpoints().setIfNotAfter(name, Instant.EPOCH, tx.now());
    }
}

package dev.reflag.application.store;

import java.time.Instant;
import java.util.List;

/** When something last happened. It only moves forward, which puts events about one subject in order. */
public record LatestTime(String name) {
    /** Records the time unless a later one is known, and tells whether it did. Others wait until the transaction ends. */
    public boolean raise(Tx tx, Instant time) {
        return tx.checkpoints().setIfNotAfter(name, time, time);
    }

    /** {@link Instant#MIN} if it has never happened. */
    public Instant get(Tx tx) {
        return tx.checkpoints().marks(List.of(name)).getOrDefault(name, Instant.MIN);
    }
}

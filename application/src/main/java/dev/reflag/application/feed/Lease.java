package dev.reflag.application.feed;

import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The right to follow the feed, which one node holds at a time. Its mark is the time at which it runs out. Whoever takes
 * it over sets a later one, so a holder knows its own lease by the mark not having passed what it wrote.
 */
public final class Lease {
    private static final String MARK = "feed/lease";

    private final Store store;
    private final Duration term;
    private volatile @Nullable Instant expiry;

    Lease(Store store, Duration term) {
        this.store = store;
        this.term = term;
    }

    /** When it runs out, or did, whoever holds it. */
    static Instant end(Tx tx) {
        return tx.checkpoints().marks(List.of(MARK)).getOrDefault(MARK, Instant.EPOCH);
    }

    /** Takes the lease if it is free, or extends this holder's own. Tells whether it is held now. */
    public synchronized boolean renew() {
        Instant held = expiry;
        Optional<Instant> renewed = store.write(tx -> {
            Instant now = tx.now();
            Instant until = now.plus(term);
            return tx.checkpoints().setIfNotAfter(MARK, held != null && held.isAfter(now) ? held : now, until)
                    ? Optional.of(until)
                    : Optional.empty();
        });
        expiry = renewed.orElse(null);
        return renewed.isPresent();
    }

    /** As of the last renewal. */
    public boolean isHeld() {
        return expiry != null;
    }

    /** Lets another node take over at once. */
    public synchronized void release() {
        Instant held = expiry;
        expiry = null;
        if (held != null) {
            store.run(tx -> tx.checkpoints().setIfNotAfter(MARK, held, tx.now()));
        }
    }

    /**
     * Keeps a holder that was frozen past its term from committing. Call it once, late in the transaction: renewals
     * wait from here to the commit.
     */
    synchronized void fence(Tx tx) {
        Instant held = expiry;
        if (held == null || !tx.checkpoints().setIfNotAfter(MARK, held, held)) {
            expiry = null;
            throw new Unavailable("another node follows the feed now");
        }
    }
}

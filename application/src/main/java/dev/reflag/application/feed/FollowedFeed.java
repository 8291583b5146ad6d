package dev.reflag.application.feed;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;

/** The state of the advisory feed that this installation follows, which all nodes share. */
public final class FollowedFeed {
    /** When a worker last started without a feed. */
    private static final LatestTime UNFOLLOWED = new LatestTime("feed/unfollowed");
    /** For this long after its lease has ended, a follower is taken to be restarting. */
    private static final Duration RESTART = Duration.ofMinutes(1);

    private static final String WAY_OUT =
            "; remove REFLAG_FEED_URL and --follow-osv from every node, restart them, and then forget it";

    private final Store store;
    private final AdvisoryImports imports;
    private volatile boolean configuredHere;

    private final MemoryBudget memory;

    public FollowedFeed(Store store, AdvisoryImports imports, MemoryBudget memory) {
        this.memory = memory;
        this.store = store;
        this.imports = imports;
    }

    /** One node's share in following a feed. Nothing is stored yet. */
    public FeedSubscription subscribe(FeedSubscription.Terms terms) {
        return new FeedSubscription(store, imports, memory, terms);
    }

    /** Tells, as a node starts, whether its settings name a feed. Only a worker would follow it. */
    public void nodeStarted(boolean withFeed, boolean worker) {
        configuredHere = withFeed;
        if (worker && !withFeed) {
            store.run(tx -> UNFOLLOWED.raise(tx, tx.now()));
        }
    }

    /** Clears the state of a feed that is no longer followed, so that it stops making verdicts unknown. */
    public Change forget(Caller caller) {
        caller.requireInstanceAdmin("forgetting the advisory feed");
        if (configuredHere) {
            throw Refusal.conflict("this node is set to follow the feed" + WAY_OUT);
        }
        return store.write(tx -> {
            requireNoFollower(tx);
            tx.checkpoints().setFeed(null);
            Audit.by(tx, caller).record(Action.FEED_FORGOTTEN, "the advisory feed", null);
            return Receipt.forSetting(tx, Scope.EVERYTHING, "feed");
        });
    }

    /** A follower renews its lease whether its polls succeed or not. */
    private static void requireNoFollower(Tx tx) {
        Instant leaseEnd = Lease.end(tx);
        Instant now = tx.now();
        if (leaseEnd.isAfter(now)) {
            throw Refusal.conflict("a node still follows the feed" + WAY_OUT);
        }
        boolean cameBackWithout = UNFOLLOWED.get(tx).isAfter(leaseEnd);
        if (now.isBefore(leaseEnd.plus(RESTART)) && !cameBackWithout) {
            throw Refusal.conflict("a node followed the feed within the last minute, and may only be restarting"
                    + WAY_OUT + ". If you have done so, try again in a minute");
        }
    }
}

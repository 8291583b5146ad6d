package dev.reflag.application.feed;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Scope;

/** The state of the advisory feed that this installation follows, which all nodes share. */
public final class FollowedFeed {
    private final Store store;
    private final AdvisoryImports imports;

    public FollowedFeed(Store store, AdvisoryImports imports) {
        this.store = store;
        this.imports = imports;
    }

    /** One node's share in following a feed. Nothing is stored yet. */
    public FeedSubscription subscribe(FeedSubscription.Terms terms) {
        return new FeedSubscription(store, imports, terms);
    }

    /** Clears the state of a feed that is no longer followed, so that it stops making verdicts unknown. */
    public Change forget(Caller caller) {
        caller.requireInstanceAdmin("forgetting the advisory feed");
        return store.write(tx -> {
            tx.checkpoints().setFeed(null);
            return Receipt.forSetting(tx, Scope.EVERYTHING, "feed");
        });
    }
}

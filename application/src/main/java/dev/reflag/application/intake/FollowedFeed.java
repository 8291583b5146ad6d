package dev.reflag.application.intake;

import dev.reflag.domain.access.Caller;
import dev.reflag.application.work.Change;
import dev.reflag.application.store.Receipt;
import dev.reflag.domain.tree.Scope;
import dev.reflag.application.store.Store;
/** The state of the advisory feed that this installation follows, which all nodes share. */
public final class FollowedFeed {
    private final Store store;

    public FollowedFeed(Store store) {
        this.store = store;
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

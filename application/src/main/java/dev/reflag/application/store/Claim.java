package dev.reflag.application.store;

import dev.reflag.application.work.Work;
import java.util.function.Consumer;

/** Work that this node took from the queue. If the node goes silent, another takes it over. */
public interface Claim {
    Work work();

    /**
     * Removes the work from the queue and applies the effects, in one transaction.
     *
     * @return false, with nothing applied, if another node has taken the work over
     */
    boolean complete(Consumer<Tx> effects);

    /** How often a node has gone silent with this work in hand, since it was last queued. */
    default int deaths() {
        return 0;
    }
}

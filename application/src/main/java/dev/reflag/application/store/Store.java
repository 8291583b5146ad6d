package dev.reflag.application.store;

import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Transactions. A call made while the thread is in one joins it, so use cases can be composed into one commit. Both
 * kinds throw {@link Unavailable} when the database is out of reach.
 */
public interface Store {
    /** Commits if the work returns, and rolls back if it throws. Each statement sees what was committed before it. */
    <T> T write(Function<Tx, T> work);

    /** Every statement sees the same snapshot. */
    <T> T read(Function<Tx, T> work);

    default void run(Consumer<Tx> work) {
        write(tx -> {
            work.accept(tx);
            return true;
        });
    }

    /** A number that rises when a change, on any node, is done or has failed. */
    long settlements();

    /** Returns when {@link #settlements()} has passed {@code seen}, or after the time-out. It may miss one. */
    void awaitSettlement(long seen, Duration timeout) throws InterruptedException;
}

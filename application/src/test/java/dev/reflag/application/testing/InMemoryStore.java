package dev.reflag.application.testing;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A store for tests of the use cases. A transaction works on a copy of the tables, which a commit puts in their place.
 * Writers take turns, so every lock that a port offers is held already.
 */
public final class InMemoryStore implements Store {
    private static final Comparator<Tables.Queued> MOST_URGENT_FIRST = Comparator.comparing(
                    (Tables.Queued queued) -> queued.work().priority())
            .reversed()
            .thenComparing(Tables.Queued::id);

    private final AtomicReference<Instant> time = new AtomicReference<>(Instant.parse("2026-01-01T00:00:00Z"));
    private final ThreadLocal<Open> open = new ThreadLocal<>();
    private volatile Tables committed = new Tables(new AtomicLong(), this::now);

    private record Open(Tx tx, boolean writable) {}

    @Override
    public synchronized <T> T write(Function<Tx, T> work) {
        Open outer = open.get();
        if (outer != null) {
            if (!outer.writable()) {
                throw new IllegalStateException("a write cannot join a read");
            }
            return work.apply(outer.tx());
        }
        Tables draft = committed.copy();
        T result = within(new Open(new InMemoryTx(draft), true), work);
        committed = draft;
        notifyAll();
        return result;
    }

    @Override
    public <T> T read(Function<Tx, T> work) {
        Open outer = open.get();
        return outer != null ? work.apply(outer.tx()) : within(new Open(new InMemoryTx(committed.copy()), false), work);
    }

    @Override
    public long settlements() {
        return committed.settlements;
    }

    @Override
    public synchronized void awaitSettlement(long seen, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (settlements() <= seen && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    /** Every reading is a microsecond after the one before, so no two events share a time. */
    public Instant now() {
        return time.updateAndGet(last -> last.plus(1, ChronoUnit.MICROS));
    }

    public void advanceClock(Duration duration) {
        time.updateAndGet(last -> last.plus(duration));
    }

    /** The queued work whose delay is over, most urgent first. Of two claims on the same work, one completes. */
    public List<Claim> dueClaims() {
        return claimsDueBy(now());
    }

    /** As {@link #dueClaims()}, ignoring delays. */
    public List<Claim> allClaims() {
        return claimsDueBy(Instant.MAX);
    }

    /** Running what this returns puts the store back as it is now, as a restore from a backup does. */
    public Runnable backup() {
        Tables saved = committed;
        return () -> committed = saved;
    }

    private List<Claim> claimsDueBy(Instant limit) {
        return committed.queue.values().stream()
                .filter(queued -> !queued.due().isAfter(limit))
                .sorted(MOST_URGENT_FIRST)
                .<Claim>map(queued -> new QueuedClaim(this, queued.id(), queued.work()))
                .toList();
    }

    private <T> T within(Open transaction, Function<Tx, T> work) {
        open.set(transaction);
        try {
            return work.apply(transaction.tx());
        } finally {
            open.remove();
        }
    }

    private record QueuedClaim(Store store, long id, Work work) implements Claim {
        @Override
        public boolean complete(Consumer<Tx> effects) {
            return store.write(tx -> {
                if (((InMemoryTx) tx).tables().queue.remove(id) == null) {
                    return false;
                }
                effects.accept(tx);
                return true;
            });
        }
    }
}

package dev.reflag.application.store;

import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Durable work. What is put in commits with the transaction, and is then handed out as a {@link Claim}. */
public interface WorkQueue {
    /** Work that was given up on, until somebody replays it. */
    record Parked(long id, UUID changeId, String kind, String task, String reason, Instant at) {}

    /** @param kind the label, which may be one that this release does not know */
    record Depth(String kind, long tasks) {}

    void enqueue(List<Work> work, Duration delay);

    /** Makes waiting work due at once: of one kind, or of all. */
    void makeDue(@Nullable EventKind kind);

    /** Its change is failed for as long as it is parked. */
    void park(Work work, String reason);

    /** Oldest first. */
    List<Parked> parked(int limit);

    long parkedCount();

    /** Puts the parked work of one change, or of all, back in the queue with a clean record. Returns how much. */
    int replay(@Nullable UUID changeId);

    List<Depth> depths();

    Set<EventKind> paused();

    void setPaused(EventKind kind, boolean paused);
}

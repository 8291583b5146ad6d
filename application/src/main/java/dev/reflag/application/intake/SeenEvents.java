package dev.reflag.application.intake;

import dev.reflag.application.store.Marks;
import dev.reflag.application.store.Recurrence;
import dev.reflag.application.store.Tx;
import java.time.Duration;
import java.time.Instant;

/** Tells an event's first delivery from a repeat, for 30 days. A later repeat is still held to the order of times. */
final class SeenEvents {
    private static final String PREFIX = "event/seen/";
    private static final Duration KEPT = Duration.ofDays(30);
    private static final Recurrence PURGE = new Recurrence("event/purged", Duration.ofHours(1));

    private SeenEvents() {}

    /** Tells whether the event is new. */
    static boolean add(Tx tx, Event event) {
        return tx.checkpoints()
                .setIfNotAfter(
                        Marks.name(
                                PREFIX, event.source(), event.id(), event.time().toString()),
                        Instant.EPOCH,
                        tx.now());
    }

    static void purgeIfDue(Tx tx) {
        if (PURGE.takeTurn(tx)) {
            tx.checkpoints().purgeMarks(PREFIX, tx.now().minus(KEPT));
        }
    }
}

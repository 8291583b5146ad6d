package dev.reflag.bootstrap.metrics;

import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the database says of the whole installation, in one snapshot. */
record Reading(
        Instant now,
        Changes.Backlog backlog,
        List<WorkQueue.Depth> queue,
        Set<EventKind> paused,
        long parked,
        Optional<Result.Verified> lastVerify,
        Optional<Checkpoints.Feed> feed) {

    static Reading take(Tx tx) {
        return new Reading(
                tx.now(),
                tx.changes().backlog(null),
                tx.queue().depths(),
                tx.queue().paused(),
                tx.queue().parkedCount(),
                tx.changes().latestSettled(EventKind.VERIFY).map(Change::result).map(Result.Verified.class::cast),
                tx.checkpoints().feed());
    }

    long depth(EventKind kind) {
        return queue.stream()
                .filter(depth -> depth.kind().equals(kind.label()))
                .mapToLong(WorkQueue.Depth::tasks)
                .sum();
    }

    long depthOfUnknownKinds() {
        return queue.stream()
                .filter(depth -> EventKind.ofLabel(depth.kind()).isEmpty())
                .mapToLong(WorkQueue.Depth::tasks)
                .sum();
    }

    double oldestSeconds() {
        return seconds(backlog.oldestAge());
    }

    Optional<Double> feedSecondsSince(Function<Checkpoints.Feed, @Nullable Instant> moment) {
        return feed.map(moment).map(then -> seconds(Duration.between(then, now)));
    }

    private static double seconds(Duration duration) {
        return duration.toMillis() / 1_000.0;
    }
}

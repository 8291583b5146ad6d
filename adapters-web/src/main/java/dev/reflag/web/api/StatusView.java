package dev.reflag.web.api;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * @param pending changes that are not yet searchable
 * @param failed changes that have parked work
 * @param parked tasks. This and the fields after {@code engines} are null for a token that is confined to a group
 * @param feed null when none is followed
 */
record StatusView(
        String version,
        Instant now,
        long pending,
        long failed,
        @Nullable Long parked,
        long oldestAgeSeconds,
        @Nullable FeedView feed,
        Engines engines,
        @Nullable List<WorkQueue.Depth> queue,
        @Nullable List<String> paused,
        Result.@Nullable Verified lastVerify,
        @Nullable Instant lastVerifyAt,
        @Nullable UUID rebuild) {

    /** Without PostgreSQL there is no status, so it can only be ready. */
    record Engines(String postgres, Operations.IndexHealth elasticsearch) {}

    /** @param ageSeconds of the newest record: an export can stall while every poll succeeds */
    record FeedView(
            @Nullable String url,
            @Nullable Instant checked,
            @Nullable Instant newestRecord,
            @Nullable Long ageSeconds,
            boolean stale,
            @Nullable String error) {

        static FeedView of(Checkpoints.Feed feed, Instant now, boolean instanceWide) {
            Instant newest = feed.newestRecord();
            return new FeedView(
                    instanceWide ? feed.url() : null,
                    feed.checked(),
                    newest,
                    newest == null
                            ? null
                            : Long.valueOf(
                                    Math.max(0, Duration.between(newest, now).toSeconds())),
                    feed.isStale(now),
                    instanceWide ? feed.error() : null);
        }
    }

    static StatusView of(Operations.Status status, String version) {
        Operations.Instance instance = status.instance();
        Checkpoints.Feed feed = status.feed();
        return new StatusView(
                version,
                status.now(),
                status.backlog().pending(),
                status.backlog().failed(),
                instance == null ? null : Long.valueOf(instance.parked()),
                status.backlog().oldestAge().toSeconds(),
                feed == null ? null : FeedView.of(feed, status.now(), instance != null),
                new Engines("ready", status.index()),
                instance == null ? null : instance.queue(),
                instance == null
                        ? null
                        : instance.paused().stream()
                                .map(EventKind::label)
                                .sorted()
                                .toList(),
                instance == null ? null : instance.lastVerify(),
                instance == null ? null : instance.lastVerifyAt(),
                instance == null ? null : instance.rebuild());
    }
}

package dev.reflag.messaging.feed;

import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One poll of the feed. It is used by one thread, on the node that holds the lease. */
final class FeedPoller {
    private static final Logger LOG = LoggerFactory.getLogger(FeedPoller.class);

    /** Beyond this many single requests, the archives are faster. */
    private static final int MAX_INCREMENT = 1_000;

    private final Bucket bucket;
    private final AdvisoryReader reader;
    private final FeedSubscription subscription;
    private final List<String> folders;
    private final Backlog backlog;
    private final Duration interval;
    private long lastLookNanos;

    private Bucket.Edition edition = Bucket.Edition.UNKNOWN;
    private @Nullable Instant newest;
    /** Kept until its checkpoint has committed, so that a failure does not download every archive again. */
    private @Nullable Comparison comparison;

    FeedPoller(Bucket bucket, AdvisoryReader reader, FeedSubscription subscription, FeedSettings settings) {
        this.interval = settings.pollInterval();
        this.bucket = bucket;
        this.reader = reader;
        this.subscription = subscription;
        this.folders = Stream.concat(settings.ecosystems().stream(), Stream.of(Bucket.EMPTY))
                .toList();
        this.backlog = new Backlog(new RecordFetcher(bucket, reader), subscription);
    }

    void poll() throws FeedFailure {
        FeedSubscription.Position position = subscription.register();
        Comparison running = comparison;
        Instant checkpoint = running != null ? running.newest() : position.newestRecord();
        boolean caughtUp = (position.loaded() || running != null) && readIncrement(checkpoint, position);
        if (!caughtUp || (running == null && position.comparisonDue())) {
            running = new Comparison(
                    bucket, reader, subscription, folders, readWholeIndex(position.now()), position.now());
            backlog.forgetRead();
            comparison = running;
        }
        if (running != null) {
            finish(running, position);
        }
        backlog.workOff(newest, running);
        comparison = null;
    }

    /** Neither a long comparison nor an archive that stays broken keeps new records out. */
    private void finish(Comparison running, FeedSubscription.Position position) throws FeedFailure {
        if (!position.loaded()) {
            running.finish(backlog, () -> {});
            return;
        }
        backlog.storeWaiting();
        lastLookNanos = System.nanoTime();
        running.finish(backlog, () -> storeNewRecordsIfDue(running));
    }

    private void storeNewRecordsIfDue(Comparison running) {
        if (System.nanoTime() - lastLookNanos < interval.toNanos()) {
            return;
        }
        try {
            readIncrement(running.newest(), subscription.register());
            backlog.storeWaiting();
        } catch (FeedFailure failure) {
            LOG.warn("cannot look for new records during the comparison, which goes on: {}", failure.getMessage());
        }
        lastLookNanos = System.nanoTime();
    }

    /** Adds what is new to the backlog, unless that is too much, or is of an ecosystem that has not been loaded. */
    private boolean readIncrement(@Nullable Instant checkpoint, FeedSubscription.Position position) throws FeedFailure {
        Optional<Reading> reading = readIndex(edition, Backlog.floor(checkpoint), position.now());
        if (reading.isEmpty()) {
            return true;
        }
        List<Listing> wanted = backlog.wanted(reading.get().index().listings());
        boolean newFolder = comparison == null
                && wanted.stream()
                        .map(Listing::folder)
                        .anyMatch(folder -> !folder.equals(Bucket.EMPTY)
                                && !position.ecosystems().contains(Ecosystem.purlTypeOf(folder)));
        if (wanted.size() > MAX_INCREMENT || newFolder) {
            return false;
        }
        backlog.add(wanted);
        edition = reading.get().edition();
        newest = Index.later(checkpoint, reading.get().index().newest());
        return true;
    }

    private Index readWholeIndex(Instant now) throws FeedFailure {
        Reading reading = readIndex(Bucket.Edition.UNKNOWN, Instant.MIN, now).orElseThrow();
        edition = reading.edition();
        newest = Index.later(newest, reading.index().newest());
        return reading.index();
    }

    /** Empty if it is the known edition still. */
    private Optional<Reading> readIndex(Bucket.Edition known, Instant floor, Instant now) throws FeedFailure {
        try {
            Bucket.Answer answer = bucket.open(Index.FILE, known);
            if (answer instanceof Bucket.Found found) {
                try (InputStream content = found.content()) {
                    return Optional.of(new Reading(Index.read(content, folders, floor, now), found.edition()));
                }
            }
            if (answer == Bucket.Nothing.MISSING) {
                throw Refusal.notFound("it is missing; the feed's URL must be the folder that holds it");
            }
            return Optional.empty();
        } catch (IOException | Refusal failure) {
            throw new FeedFailure(Index.FILE, failure);
        }
    }

    private record Reading(Index index, Bucket.Edition edition) {}
}

package dev.reflag.messaging.feed;

import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.domain.advisory.Advisory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The listed records that are still to be fetched, and the recent ones that have been. It lives in memory: after a
 * restart, the overlap and the stored advisories give it back.
 */
final class Backlog {
    /** Records surface behind the newest time, so each poll looks this far behind the checkpoint. */
    static final Duration OVERLAP = Duration.ofHours(24);

    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);
    private static final int BATCH = 200;
    private static final int LOOK_UP_BATCH = 2_000;
    /** A record that is bad this many times running is bad for good, and no longer holds the checkpoint. */
    private static final int ATTEMPTS = 3;
    /** More than this, and it is the feed that is broken. */
    private static final int MAX_SET_ASIDE = 20;

    private static final int MAX_FAILED_DOWNLOADS = 5;
    private static final int LONGEST_REST_IN_POLLS = 64;
    private static final int LAGGING_REST_IN_POLLS = 10;

    private final RecordFetcher fetcher;
    private final FeedSubscription subscription;
    private final Set<Listing> read = new HashSet<>();
    private final Map<Listing, Trouble> waiting = new HashMap<>();
    private final Map<Listing, AdvisorySource.Rejected> unreadable = new HashMap<>();
    private long polls;

    /** @param nextPoll it rests until then */
    private record Trouble(int attempts, long nextPoll, String reason) {
        static final Trouble NONE = new Trouble(0, 0, "");

        Trouble again(long poll, String why) {
            long rest = Math.min(LONGEST_REST_IN_POLLS, 1L << Math.min(Math.max(0, attempts + 2 - ATTEMPTS), 30));
            return new Trouble(attempts + 1, poll + rest, why);
        }
    }

    Backlog(RecordFetcher fetcher, FeedSubscription subscription) {
        this.fetcher = fetcher;
        this.subscription = subscription;
    }

    static Instant floor(@Nullable Instant newest) {
        return newest == null ? Instant.MIN : newest.minus(OVERLAP);
    }

    /** Those that are news: not read, not waiting, and not stored already. */
    List<Listing> wanted(Collection<Listing> listings) {
        List<Listing> unread = listings.stream()
                .filter(listing -> !read.contains(listing) && !waiting.containsKey(listing))
                .toList();
        List<Listing> wanted = new ArrayList<>();
        for (int from = 0; from < unread.size(); from += LOOK_UP_BATCH) {
            List<Listing> batch = unread.subList(from, Math.min(unread.size(), from + LOOK_UP_BATCH));
            Map<String, Advisory> stored =
                    subscription.stored(batch.stream().map(Listing::id).toList());
            for (Listing listing : batch) {
                Advisory advisory = stored.get(listing.id());
                boolean withdrawal = listing.folder().equals(Bucket.EMPTY);
                if (advisory == null ? !withdrawal : isNews(listing, advisory, withdrawal)) {
                    wanted.add(listing);
                } else if (advisory != null) {
                    read.add(listing);
                }
            }
        }
        return wanted;
    }

    void add(List<Listing> listings) {
        listings.forEach(listing -> waiting.putIfAbsent(listing, Trouble.NONE));
    }

    boolean isUnreadable(Listing listing) {
        return unreadable.containsKey(listing);
    }

    /** The records that were bad when they were last fetched. */
    Map<String, AdvisorySource.Rejected> unreadableById() {
        Map<String, AdvisorySource.Rejected> byId = new HashMap<>();
        unreadable.forEach((listing, rejection) -> byId.put(listing.id(), rejection));
        return byId;
    }

    /** A comparison looks at every record again: one that was left out may count as malware by now. */
    void forgetRead() {
        read.clear();
    }

    void markRead(List<Listing> listings, @Nullable Instant newest) {
        Instant floor = floor(newest);
        for (Listing listing : listings) {
            waiting.remove(listing);
            if (!listing.modified().isBefore(floor)) {
                read.add(listing);
            }
        }
    }

    /**
     * Fetches and stores what waits, newest first, and commits the checkpoint with the last of it.
     *
     * @param comparison the one that this completes
     * @throws FeedFailure if something is left that a later poll may get. The rest is stored; the checkpoint is not
     */
    void workOff(@Nullable Instant newest, @Nullable Comparison comparison) throws FeedFailure {
        Map<Listing, Advisory> fetched = new LinkedHashMap<>();
        List<FeedFailure> failures = fetchDue(fetched);
        List<Map.Entry<Listing, Trouble>> bad = waiting.entrySet().stream()
                .filter(entry -> entry.getValue().attempts() > 0 && !fetched.containsKey(entry.getKey()))
                .toList();
        String warning = bad.isEmpty()
                ? null
                : "records that cannot be read: " + bad.size() + ", such as "
                        + bad.get(0).getKey() + ": " + bad.get(0).getValue().reason();
        if (warning != null
                && (bad.size() > MAX_SET_ASIDE
                        || bad.stream().anyMatch(entry -> entry.getValue().attempts() < ATTEMPTS))) {
            failures.add(new FeedFailure(warning));
        }
        if (!failures.isEmpty()) {
            store(fetched);
            throw failures.get(0);
        }
        subscription.commit(
                List.copyOf(fetched.values()),
                new FeedSubscription.Checkpoint(newest, comparison == null ? null : comparison.outcome(this), warning));
        stored(fetched);
        Instant floor = floor(newest);
        read.removeIf(listing -> listing.modified().isBefore(floor));
        // From here on, the next comparison looks after them.
        waiting.keySet().removeIf(listing -> listing.modified().isBefore(floor));
        unreadable.keySet().retainAll(waiting.keySet());
    }

    /** Stores what it can get, with no checkpoint. The rest goes on waiting. */
    void storeWaiting() {
        Map<Listing, Advisory> fetched = new LinkedHashMap<>();
        fetchDue(fetched);
        store(fetched);
    }

    /** Stores full batches on the way, and leaves the last in {@code fetched}. Returns the downloads that failed. */
    private List<FeedFailure> fetchDue(Map<Listing, Advisory> fetched) {
        polls++;
        List<FeedFailure> failures = new ArrayList<>();
        List<AdvisorySource.Rejected> rejected = new ArrayList<>();
        for (Listing listing : due()) {
            try {
                fetched.put(listing, fetcher.fetch(listing));
                forgetUnreadable(List.of(listing));
            } catch (BadRecord bad) {
                String reason = bad.rejected().reason();
                LOG.warn("the feed's record {} is bad, and will be tried again: {}", listing, reason);
                waiting.put(listing, waiting.getOrDefault(listing, Trouble.NONE).again(polls, reason));
                unreadable.put(listing, bad.rejected());
                rejected.add(bad.rejected());
            } catch (IOException failure) {
                failures.add(new FeedFailure(listing.toString(), failure));
            }
            if (failures.size() >= MAX_FAILED_DOWNLOADS
                    || Thread.currentThread().isInterrupted()) {
                failures.add(new FeedFailure("the poll was cut short"));
                break;
            }
            if (fetched.size() >= BATCH) {
                store(fetched);
            }
        }
        if (!rejected.isEmpty()) {
            subscription.load(AdvisorySource.of(List.of(), rejected));
        }
        return failures;
    }

    void forgetUnreadable(Collection<Listing> readable) {
        Set<String> ids = readable.stream().map(Listing::id).collect(Collectors.toSet());
        unreadable.keySet().removeIf(listing -> ids.contains(listing.id()));
    }

    private List<Listing> due() {
        return waiting.entrySet().stream()
                .filter(entry -> entry.getValue().nextPoll() <= polls)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(Listing::modified).reversed())
                .toList();
    }

    private void store(Map<Listing, Advisory> fetched) {
        if (!fetched.isEmpty()) {
            subscription.load(AdvisorySource.of(List.copyOf(fetched.values())));
            stored(fetched);
        }
    }

    /** A file that is older than its line comes from a cache or a mirror that lags, so it is asked for again. */
    private void stored(Map<Listing, Advisory> fetched) {
        fetched.forEach((listing, advisory) -> {
            if (advisory.modified() == null || listing.isCoveredBy(advisory)) {
                waiting.remove(listing);
                read.add(listing);
            } else {
                long wait = waiting.getOrDefault(listing, Trouble.NONE).nextPoll() == 0 ? 1 : LAGGING_REST_IN_POLLS;
                waiting.put(listing, new Trouble(0, polls + wait, ""));
            }
        });
        fetched.clear();
    }

    /** A record may move to {@code [EMPTY]} without a new date. */
    private static boolean isNews(Listing listing, Advisory stored, boolean withdrawal) {
        return !listing.isCoveredBy(stored)
                || (withdrawal
                        && !stored.flagging().isEmpty()
                        && listing.modified().equals(stored.modified()));
    }
}

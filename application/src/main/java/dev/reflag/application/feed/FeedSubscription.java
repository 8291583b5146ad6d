package dev.reflag.application.feed;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.identity.Ecosystem;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stores what a follower reads from a feed, and how far it has got. Writes fail unless it holds the lease. */
public final class FeedSubscription {
    private static final String COMPARED = "feed/compared/";
    /** Raise it when more records count as malware, so that an upgraded installation reads those that it left out. */
    private static final int RULES = 2;

    private static final int MAX_ERROR_LENGTH = 1_000;

    private final Store store;
    private final AdvisoryImports imports;
    private final MemoryBudget memory;
    private final Terms terms;
    private final Lease lease;
    private final LatestTime lastComparison;

    /**
     * @param url as it is shown, so without credentials
     * @param parts those of the feed that are followed; a change of them makes a comparison due
     * @param staleAfter how long polls may fail
     * @param stalledAfter how old the feed's newest record may be
     */
    public record Terms(
            String url,
            List<String> parts,
            Duration staleAfter,
            Duration stalledAfter,
            Duration compareEvery,
            Duration lease) {
        boolean follows(String purlType) {
            return parts.stream().map(Ecosystem::purlTypeOf).anyMatch(purlType::equals);
        }
    }

    /**
     * @param loaded whether the feed has ever been read in full
     * @param ecosystems the purl types that it covers
     */
    public record Position(
            Instant now,
            boolean loaded,
            @Nullable Instant newestRecord,
            boolean comparisonDue,
            List<String> ecosystems) {}

    /**
     * A full comparison.
     *
     * @param parts those of which it read a record
     */
    public record Compared(Instant started, List<String> parts) {}

    /**
     * Where a poll that succeeded has got.
     *
     * @param compared the comparison that it completes
     * @param warning what it could not read, and went on without
     */
    public record Checkpoint(
            @Nullable Instant newestRecord,
            @Nullable Compared compared,
            @Nullable String warning) {}

    FeedSubscription(Store store, AdvisoryImports imports, MemoryBudget memory, Terms terms) {
        this.memory = memory;
        this.store = store;
        this.imports = imports;
        this.terms = terms;
        this.lease = new Lease(store, terms.lease());
        this.lastComparison = new LatestTime(COMPARED + RULES + "/" + terms.url() + " " + terms.parts());
    }

    public Lease lease() {
        return lease;
    }

    /** Records the feed if it is new. It is stale from then until its first checkpoint. */
    public Position register() {
        return store.write(tx -> {
            Checkpoints.Feed feed = feed(tx);
            List<String> followed =
                    feed.ecosystems().stream().filter(terms::follows).toList();
            if (!followed.equals(feed.ecosystems())) {
                tx.checkpoints().setFeed(feed.covering(followed));
                forgetComparisons(tx);
            }
            return new Position(tx.now(), feed.checked() != null, feed.newestRecord(), isComparisonDue(tx), followed);
        });
    }

    /** Those of the advisories that are stored, by id. */
    public Map<String, Advisory> stored(Collection<String> ids) {
        return store.read(tx -> tx.advisories().find(ids)).stream()
                .map(Advisories.Stored::advisory)
                .collect(Collectors.toMap(Advisory::id, Function.identity()));
    }

    /** Stores records and leaves the checkpoint where it is. */
    public void load(AdvisorySource records) {
        imports.loadFromFeed(records, lease::fence);
    }

    /** As {@link #load}, once the node has room for a large file. */
    public void loadArchive(AdvisorySource records) {
        memory.forFile(
                Caller.instanceAdmin("feed"),
                MemoryBudget.Content.ADVISORIES,
                memory.largestSmallFile() + 1,
                () -> imports.loadFromFeed(records, lease::fence));
    }

    /** Stores a poll's last records and its checkpoint in one commit. */
    public void commit(List<Advisory> records, Checkpoint checkpoint) {
        store.run(tx -> {
            if (!records.isEmpty()) {
                imports.loadFromFeed(AdvisorySource.of(records), fencedBelow -> {});
            }
            lease.fence(tx);
            Checkpoints.Feed feed = feed(tx);
            Compared compared = checkpoint.compared();
            if (feed.checked() == null && compared == null) {
                // It was forgotten during this poll, and an increment is no first load.
                return;
            }
            Instant now = tx.now();
            Instant newest = checkpoint.newestRecord();
            Instant staleAt = now.plus(terms.staleAfter());
            if (newest != null && newest.plus(terms.stalledAfter()).isBefore(staleAt)) {
                staleAt = newest.plus(terms.stalledAfter());
            }
            List<String> ecosystems = compared == null
                    ? feed.ecosystems()
                    : compared.parts().stream()
                            .map(Ecosystem::purlTypeOf)
                            .filter(terms::follows)
                            .distinct()
                            .toList();
            tx.checkpoints()
                    .setFeed(new Checkpoints.Feed(
                            terms.url(), now, newest, staleAt, storable(checkpoint.warning()), ecosystems));
            if (compared != null) {
                forgetComparisons(tx);
                lastComparison.raise(tx, compared.started());
            }
        });
    }

    /** Shows why a poll failed. The feed goes stale when no later one succeeds in time. */
    public void fail(String reason) {
        store.run(tx -> {
            lease.fence(tx);
            Checkpoints.Feed feed = feed(tx);
            tx.checkpoints()
                    .setFeed(new Checkpoints.Feed(
                            feed.url(),
                            feed.checked(),
                            feed.newestRecord(),
                            feed.staleAt(),
                            storable(reason),
                            feed.ecosystems()));
        });
    }

    private boolean isComparisonDue(Tx tx) {
        Instant compared = lastComparison.get(tx);
        return !tx.now().isBefore(compared.plus(terms.compareEvery()))
                || compared.isBefore(AdvisoryStanding.RECORD_WANTED.get(tx));
    }

    /** Going back to earlier settings must not find their comparison fresh: records were missed in between. */
    private static void forgetComparisons(Tx tx) {
        tx.checkpoints().purgeMarks(COMPARED, tx.now());
    }

    private Checkpoints.Feed feed(Tx tx) {
        return tx.checkpoints()
                .feed()
                .filter(feed -> feed.url().equals(terms.url()))
                .orElseGet(() -> {
                    Checkpoints.Feed unread = new Checkpoints.Feed(terms.url(), null, null, tx.now(), null, List.of());
                    tx.checkpoints().setFeed(unread);
                    return unread;
                });
    }

    private static @Nullable String storable(@Nullable String error) {
        return error == null ? null : Text.storable(error, MAX_ERROR_LENGTH);
    }
}

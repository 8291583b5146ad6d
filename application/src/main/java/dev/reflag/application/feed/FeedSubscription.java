package dev.reflag.application.feed;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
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
    private static final Caller FEED = Caller.instanceAdmin("feed");
    private static final int MAX_ERROR_LENGTH = 1_000;

    private final Store store;
    private final AdvisoryImports imports;
    private final Terms terms;
    private final Lease lease;
    private final String comparedMark;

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
            Duration lease) {}

    /** @param loaded whether the feed has ever been read in full */
    public record Position(
            Instant now, boolean loaded, @Nullable Instant newestRecord, boolean comparisonDue) {}

    /**
     * Where a poll that succeeded has got.
     *
     * @param compared whether it completes a full comparison
     * @param warning what it could not read, and went on without
     */
    public record Checkpoint(
            @Nullable Instant newestRecord,
            boolean compared,
            @Nullable String warning) {}

    FeedSubscription(Store store, AdvisoryImports imports, Terms terms) {
        this.store = store;
        this.imports = imports;
        this.terms = terms;
        this.lease = new Lease(store, terms.lease());
        this.comparedMark = "feed/compared/" + terms.url() + " " + terms.parts();
    }

    public Lease lease() {
        return lease;
    }

    /** Records the feed if it is new. It is stale from then until its first checkpoint. */
    public Position register() {
        return store.write(tx -> {
            Checkpoints.Feed feed = feed(tx);
            Instant compared = tx.checkpoints().marks(List.of(comparedMark)).get(comparedMark);
            boolean due = compared == null || !tx.now().isBefore(compared.plus(terms.compareEvery()));
            return new Position(tx.now(), feed.checked() != null, feed.newestRecord(), due);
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
        store.run(tx -> {
            imports.load(FEED, records, false);
            lease.fence(tx);
        });
    }

    /** Stores a poll's last records and its checkpoint in one commit. */
    public void commit(List<Advisory> records, Checkpoint checkpoint) {
        store.run(tx -> {
            if (!records.isEmpty()) {
                imports.load(FEED, AdvisorySource.of(records), false);
            }
            lease.fence(tx);
            if (feed(tx).checked() == null && !checkpoint.compared()) {
                // It was forgotten during this poll, and an increment is no first load.
                return;
            }
            Instant now = tx.now();
            Instant newest = checkpoint.newestRecord();
            Instant staleAt = now.plus(terms.staleAfter());
            if (newest != null && newest.plus(terms.stalledAfter()).isBefore(staleAt)) {
                staleAt = newest.plus(terms.stalledAfter());
            }
            tx.checkpoints()
                    .setFeed(new Checkpoints.Feed(terms.url(), now, newest, staleAt, storable(checkpoint.warning()), feed(tx).ecosystems()));
            if (checkpoint.compared()) {
                tx.checkpoints().advance(comparedMark, now, now);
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
                            feed.url(), feed.checked(), feed.newestRecord(), feed.staleAt(), storable(reason), feed.ecosystems()));
        });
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

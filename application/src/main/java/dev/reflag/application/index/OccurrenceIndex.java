package dev.reflag.application.index;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.identity.PackageVersion;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The search index, in named generations. A method throws {@link IndexMissing} if its generation does not exist, and
 * {@link Unavailable} if the engine is down, overloaded, or can answer only in part. Reads see what was written up to
 * the last refresh, and perhaps more.
 */
public interface OccurrenceIndex {
    /** A document that the engine will never take. */
    record Rejection(long refId, String reason) {}

    /**
     * @param current whether it has the mapping that this release makes, or a later one
     * @param highestVersion among the refreshed documents and tombstones; 0 if there are none
     */
    record Condition(boolean current, long highestVersion) {}

    /**
     * What is stored under one key.
     *
     * @param key the ref id in decimal, unless something else wrote it
     * @param refId 0 if it names none
     * @param document none if it is not exactly what {@link #write} stores for some document
     */
    record Entry(
            String key, long refId, long version, @Nullable Document document) {}

    /** By canonical name, ecosystem and version; or by {@code PROJECTS}, most first, which packages alone have. */
    enum Order {
        NAME,
        NAME_DESCENDING,
        PROJECTS
    }

    /** @param next a URL-safe cursor, if more follow */
    record Hits(
            long total, List<Document> documents, @Nullable String next) {}

    /** One package version, over all the documents that a search covers. */
    record PackageRow(
            PackageVersion release, String name, String version, long projects, long refs, List<String> advisories) {
        public String ecosystem() {
            return release.id().type();
        }

        public PackageRow withAdvisories(List<String> others) {
            return new PackageRow(release, name, version, projects, refs, others);
        }
    }

    /** @param total in documents */
    record Packages(
            long total, List<PackageRow> rows, @Nullable String next) {}

    /** Throws at once while the engine is known to be down, so that callers can skip preparing a write. */
    void requireReachable();

    /** Does nothing if it exists. Returns when it can be written to. */
    void create(String generation);

    Condition inspect(String generation);

    /** The generations whose name starts with the prefix. */
    Set<String> generations(String prefix);

    /** Moves the public alias to the generation, away from the others whose name starts with the prefix. */
    void expose(String generation, String prefix);

    /** Does nothing if it does not exist. */
    void drop(String generation);

    /**
     * Stores the documents, and a tombstone for each deleted ref. Where a higher version is stored already, that stays,
     * and it is no error. When this returns, everything but the rejections is durable.
     */
    List<Rejection> write(String generation, long version, List<Document> documents, List<Long> deletedRefs);

    /** Returns when every write that has returned is searchable on every shard. */
    void refresh(String generation);

    /**
     * The total is exact. Tombstones are never found. A cursor holds a place in the order, and does not expire.
     *
     * @throws Refusal if the cursor is not one that this method gave out
     */
    Hits search(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit);

    /** As {@link #search}, one row a package version. The order {@code PROJECTS} has a first page only. */
    Packages packages(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit);

    /**
     * The entries whose ref id is above {@code afterRef}, by ref id, without tombstones. There are fewer than
     * {@code limit} only at the end, and more only so as not to part those with the same ref id.
     */
    List<Entry> scan(String generation, long afterRef, int limit);

    /** Erases entries and leaves no tombstone: for keys that no ref owns. */
    void erase(String generation, List<String> keys);

    /** Erases at most {@code limit} tombstones written before the given time, and returns how many. */
    int purgeTombstones(String generation, Instant before, int limit);
}

package dev.reflag.elasticsearch;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The search index on an Elasticsearch cluster, 8.19 or later. It is safe to share between threads.
 *
 * <p>A generation is the index {@code <prefix>-<generation>}. The alias {@code <prefix>} shows the exposed ones to other
 * tools, without their tombstones. The user needs the {@code manage}, {@code read} and {@code write} privileges on
 * {@code <prefix>*}, and none on the cluster.
 *
 * <p>After five requests in a row that find the engine down, calls fail at once; it is tried again every second.
 */
public final class ElasticsearchOccurrenceIndex implements OccurrenceIndex, AutoCloseable {
    /** The circuit breaker lets all calls through, a few trial calls, or none. */
    public enum Breaker {
        CLOSED,
        HALF_OPEN,
        OPEN
    }

    /**
     * Counts since the index was opened.
     *
     * @param documentsWritten tombstones included, and writes that lost to a higher version
     * @param bulkItemFailures each time that the engine turned an item away, for now or for good
     * @param retries bulk requests that sent such items again
     */
    public record Statistics(long documentsWritten, long bulkItemFailures, long retries, Breaker breaker) {}

    private final Connection connection;
    private final IndexLifecycle lifecycle;
    private final BulkWriter writer;
    private final DocumentSearch documents;
    private final PackageSearch packages;
    private final Inspection inspection;
    private final Eraser eraser;

    private ElasticsearchOccurrenceIndex(ElasticsearchSettings settings) {
        IndexNames names = new IndexNames(settings.indexPrefix());
        this.connection = new Connection(settings);
        Searcher searcher = new Searcher(connection, names);
        this.lifecycle = new IndexLifecycle(connection, names, settings);
        this.writer = new BulkWriter(connection, names);
        this.documents = new DocumentSearch(searcher);
        this.packages = new PackageSearch(searcher);
        this.inspection = new Inspection(searcher);
        this.eraser = new Eraser(connection, names, searcher);
    }

    /**
     * Sends no request, so the engine need not be up.
     *
     * @throws IllegalArgumentException if the CA certificate cannot be read
     */
    public static ElasticsearchOccurrenceIndex open(ElasticsearchSettings settings) {
        return new ElasticsearchOccurrenceIndex(settings);
    }

    public Statistics statistics() {
        return writer.statistics();
    }

    @Override
    public void requireReachable() {
        connection.requireReachable();
    }

    @Override
    public void create(String generation) {
        lifecycle.create(generation);
    }

    @Override
    public Condition inspect(String generation) {
        return new Condition(lifecycle.hasCurrentMapping(generation), inspection.highestVersion(generation));
    }

    @Override
    public Set<String> generations(String prefix) {
        return lifecycle.generations(prefix);
    }

    @Override
    public void expose(String generation, String prefix) {
        lifecycle.expose(generation, prefix);
    }

    @Override
    public void drop(String generation) {
        lifecycle.drop(generation);
    }

    @Override
    public List<Rejection> write(String generation, long version, List<Document> documents, List<Long> deletedRefs) {
        return writer.write(generation, version, documents, deletedRefs);
    }

    @Override
    public void refresh(String generation) {
        lifecycle.refresh(generation);
    }

    /**
     * {@inheritDoc}
     *
     * @throws Refusal also for a part of a name that is longer than 255 characters
     */
    @Override
    public Hits search(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return documents.page(generation, Queries.of(placement, filters), order, cursor, limit);
    }

    /**
     * {@inheritDoc}
     *
     * <p>Counts of refs are exact. A count of projects is the engine's count of distinct hashes: up to 3,000 it is exact
     * unless two hashes collide, which costs one, and above that it is an estimate within about 2%. The order
     * {@code PROJECTS} ranks the 10,000 package versions with most refs.
     */
    @Override
    public Packages packages(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return packages.page(generation, Queries.of(placement, filters), order, cursor, limit);
    }

    @Override
    public List<Entry> scan(String generation, long afterRef, int limit) {
        return inspection.scan(generation, afterRef, limit);
    }

    @Override
    public void erase(String generation, List<String> keys) {
        eraser.erase(generation, keys);
    }

    @Override
    public int purgeTombstones(String generation, Instant before, int limit) {
        return eraser.purgeTombstones(generation, before, limit);
    }

    @Override
    public void close() {
        connection.close();
    }
}

package com.example.portal;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.Placement;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The portal's own adapter: it counts the documents that another index accepts. */
public final class MeteredIndex implements OccurrenceIndex {
    private final OccurrenceIndex index;
    private final LongAdder accepted = new LongAdder();

    public MeteredIndex(OccurrenceIndex index) {
        this.index = index;
    }

    /** Tombstones count too. */
    public long accepted() {
        return accepted.sum();
    }

    @Override
    public List<Rejection> write(String generation, long version, List<Document> documents, List<Long> deletedRefs) {
        List<Rejection> rejections = index.write(generation, version, documents, deletedRefs);
        accepted.add(documents.size() + deletedRefs.size() - rejections.size());
        return rejections;
    }

    @Override
    public void requireReachable() {
        index.requireReachable();
    }

    @Override
    public void create(String generation) {
        index.create(generation);
    }

    @Override
    public Condition inspect(String generation) {
        return index.inspect(generation);
    }

    @Override
    public Set<String> generations(String prefix) {
        return index.generations(prefix);
    }

    @Override
    public void expose(String generation, String prefix) {
        index.expose(generation, prefix);
    }

    @Override
    public void drop(String generation) {
        index.drop(generation);
    }

    @Override
    public void refresh(String generation) {
        index.refresh(generation);
    }

    @Override
    public Hits search(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return index.search(generation, placement, filters, order, cursor, limit);
    }

    @Override
    public Packages packages(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return index.packages(generation, placement, filters, order, cursor, limit);
    }

    @Override
    public List<Entry> scan(String generation, long afterRef, int limit) {
        return index.scan(generation, afterRef, limit);
    }

    @Override
    public void erase(String generation, List<String> keys) {
        index.erase(generation, keys);
    }

    @Override
    public int purgeTombstones(String generation, Instant before, int limit) {
        return index.purgeTombstones(generation, before, limit);
    }
}

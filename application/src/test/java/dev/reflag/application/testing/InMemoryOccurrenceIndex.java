package dev.reflag.application.testing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Unavailable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An index in memory. It is as slow to show a write as the port allows: reads see nothing before a refresh. */
public final class InMemoryOccurrenceIndex implements OccurrenceIndex {
    private final Map<String, Generation> generations = new HashMap<>();
    private final Set<String> exposed = new HashSet<>();
    private Predicate<Document> rejected = document -> false;
    private boolean down;

    /** A tombstone has no document. */
    private record Stored(long version, @Nullable Document document, Instant written) {}

    private static final class Generation {
        final TreeMap<Long, Stored> written = new TreeMap<>();
        TreeMap<Long, Stored> visible = new TreeMap<>();
    }

    /** While it is down, every method of the port throws {@link Unavailable}. */
    public synchronized void setDown(boolean down) {
        this.down = down;
    }

    /** From now on these documents, and no others, are rejected. */
    public synchronized void reject(Predicate<Document> rejected) {
        this.rejected = rejected;
    }

    /** The generations that the public alias points to. */
    public synchronized Set<String> exposed() {
        return Set.copyOf(exposed);
    }

    @Override
    public synchronized void requireReachable() {
        if (down) {
            throw new Unavailable("search is unavailable: the index is down");
        }
    }

    @Override
    public synchronized void create(String generation) {
        requireReachable();
        generations.putIfAbsent(generation, new Generation());
    }

    @Override
    public synchronized Condition inspect(String generation) {
        return new Condition(
                true,
                find(generation).visible.values().stream()
                        .mapToLong(Stored::version)
                        .max()
                        .orElse(0));
    }

    @Override
    public synchronized Set<String> generations(String prefix) {
        requireReachable();
        return generations.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toSet());
    }

    @Override
    public synchronized void expose(String generation, String prefix) {
        find(generation);
        exposed.removeIf(name -> name.startsWith(prefix));
        exposed.add(generation);
    }

    @Override
    public synchronized void drop(String generation) {
        requireReachable();
        generations.remove(generation);
        exposed.remove(generation);
    }

    @Override
    public synchronized List<Rejection> write(
            String generation, long version, List<Document> documents, List<Long> deletedRefs) {
        if (documents.isEmpty() && deletedRefs.isEmpty()) {
            return List.of();
        }
        Map<Long, Stored> written = find(generation).written;
        Instant now = Instant.now();
        BiConsumer<Long, Document> store = (refId, document) -> written.merge(
                refId, new Stored(version, document, now), (old, fresh) -> old.version() > version ? old : fresh);
        List<Rejection> rejections = new ArrayList<>();
        for (Document document : documents) {
            if (rejected.test(document)) {
                rejections.add(new Rejection(document.refId(), "the test rejects this document"));
            } else {
                store.accept(document.refId(), document);
            }
        }
        deletedRefs.forEach(refId -> store.accept(refId, null));
        return rejections;
    }

    @Override
    public synchronized void refresh(String generation) {
        Generation found = find(generation);
        found.visible = new TreeMap<>(found.written);
    }

    @Override
    public synchronized Hits search(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return new NaiveSearch(documents(generation), placement, filters, order).hits(cursor, limit);
    }

    @Override
    public synchronized Packages packages(
            String generation, Placement placement, Filters filters, Order order, @Nullable String cursor, int limit) {
        return new NaiveSearch(documents(generation), placement, filters, order).packages(cursor, limit);
    }

    @Override
    public synchronized List<Entry> scan(String generation, long afterRef, int limit) {
        return find(generation).visible.tailMap(afterRef, false).entrySet().stream()
                .filter(entry -> entry.getValue().document() != null)
                .limit(limit)
                .map(entry -> new Entry(
                        entry.getKey().toString(),
                        entry.getKey(),
                        entry.getValue().version(),
                        entry.getValue().document()))
                .toList();
    }

    @Override
    public synchronized void erase(String generation, List<String> keys) {
        if (!keys.isEmpty()) {
            find(generation).written.keySet().removeIf(refId -> keys.contains(refId.toString()));
        }
    }

    @Override
    public synchronized int purgeTombstones(String generation, Instant before, int limit) {
        Generation found = find(generation);
        int purged = 0;
        for (Map.Entry<Long, Stored> entry : found.visible.entrySet()) {
            Stored stored = entry.getValue();
            boolean expired = stored.document() == null && stored.written().isBefore(before);
            if (purged < limit && expired && found.written.remove(entry.getKey(), stored)) {
                purged++;
            }
        }
        return purged;
    }

    private List<Document> documents(String generation) {
        return find(generation).visible.values().stream()
                .map(Stored::document)
                .filter(Objects::nonNull)
                .toList();
    }

    private Generation find(String generation) {
        requireReachable();
        Generation found = generations.get(generation);
        if (found == null) {
            throw new IndexMissing(generation);
        }
        return found;
    }
}

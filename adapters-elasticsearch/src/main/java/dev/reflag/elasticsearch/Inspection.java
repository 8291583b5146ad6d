package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch.core.search.Hit;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.OccurrenceIndex.Entry;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.elasticsearch.internal.StoredSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads what an index really holds, whoever wrote it. */
record Inspection(Searcher searcher) {
    private static final String ROUTING_MARK = "?routing=";
    /** Above this a double, which is what an aggregation answers in, skips whole numbers. */
    private static final double EXACT_DOUBLES = 0x1p53;

    /** The engine reads a maximum from each segment's summary, and caches it until the next refresh. */
    long highestVersion(String generation) {
        var highest = searcher.search(
                        generation,
                        search -> search.size(0)
                                .aggregations(Fields.REVISION, all -> all.max(max -> max.field(Fields.REVISION))))
                .aggregations()
                .get(Fields.REVISION);
        Double value = highest == null ? null : highest.max().value();
        if (value == null || value < EXACT_DOUBLES) {
            return value == null ? 0 : Math.max(0, value.longValue());
        }
        return searcher
                .search(
                        generation,
                        search -> search.size(1)
                                .sort(sort -> sort.field(
                                        field -> field.field(Fields.REVISION).order(SortOrder.Desc))))
                .hits()
                .hits()
                .stream()
                .mapToLong(hit -> hit.sort().get(0).longValue())
                .max()
                .orElse(0);
    }

    /** Any number of foreign entries can share a ref id, and only a snapshot has an order that tells them apart. */
    List<Entry> scan(String generation, long afterRef, int limit) {
        List<Entry> entries = new ArrayList<>();
        int size = Math.min(limit, Searcher.MOST_HITS - 1) + 1;
        try (Searcher.Snapshot snapshot = searcher.snapshot(generation)) {
            List<FieldValue> after =
                    afterRef < 0 ? List.of() : List.of(FieldValue.of(afterRef), FieldValue.of(Long.MAX_VALUE));
            while (true) {
                List<Hit<JsonNode>> hits = page(snapshot, after, size);
                for (Hit<JsonNode> hit : hits) {
                    long refId = Math.max(0, hit.sort().get(0).longValue());
                    if (entries.size() >= limit
                            && entries.get(entries.size() - 1).refId() != refId) {
                        return entries;
                    }
                    entries.add(new Entry(
                            key(hit),
                            refId,
                            Objects.requireNonNull(hit.version()),
                            StoredSource.readExactly(hit.source()).orElse(null)));
                    after = hit.sort();
                }
                if (hits.size() < size) {
                    return entries;
                }
            }
        }
    }

    /** An entry with a routing of its own can lie beside the real one of that id, so it gets another key. */
    static String key(Hit<JsonNode> hit) {
        return hit.id() + (hit.routing() == null ? "" : ROUTING_MARK + hit.routing());
    }

    /** The ids that an entry with this key can have. */
    static List<String> ids(String key) {
        List<String> ids = new ArrayList<>(List.of(key));
        for (int mark = key.indexOf(ROUTING_MARK, 1); mark > 0; mark = key.indexOf(ROUTING_MARK, mark + 1)) {
            ids.add(key.substring(0, mark));
        }
        return ids;
    }

    private static List<Hit<JsonNode>> page(Searcher.Snapshot snapshot, List<FieldValue> after, int size) {
        return snapshot.search(search -> {
                    search.query(Queries.not(Queries.TOMBSTONE))
                            .size(size)
                            .version(true)
                            .sort(Searcher.byRefId(SortOrder.Asc))
                            .sort(sort -> sort.field(field -> field.field("_shard_doc")));
                    if (!after.isEmpty()) {
                        search.searchAfter(after);
                    }
                })
                .hits()
                .hits();
    }
}

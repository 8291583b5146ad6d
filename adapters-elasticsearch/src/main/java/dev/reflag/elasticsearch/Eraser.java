package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import co.elastic.clients.elasticsearch.core.bulk.BulkResponseItem;
import co.elastic.clients.elasticsearch.core.search.Hit;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.elasticsearch.internal.Fields;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * Deletes entries for good. Each delete names the sequence number at which the entry was seen, so it spares whatever
 * was written since. Unlike a delete with an external version, it also never creates a lost index.
 */
record Eraser(Connection connection, IndexNames names, Searcher searcher) {
    private static final BatchPlanner KEYS_PER_SEARCH = new BatchPlanner(1_000);

    void erase(String generation, List<String> keys) {
        for (List<String> batch : KEYS_PER_SEARCH.batches(keys)) {
            Set<String> chunk = Set.copyOf(batch);
            List<String> ids =
                    chunk.stream().flatMap(key -> Inspection.ids(key).stream()).toList();
            List<Hit<JsonNode>> found =
                    find(generation, Query.of(query -> query.ids(any -> any.values(ids))), Searcher.MOST_HITS);
            delete(
                    generation,
                    found.stream()
                            .filter(hit -> chunk.contains(Inspection.key(hit)))
                            .toList());
        }
    }

    int purgeTombstones(String generation, Instant before, int limit) {
        Query old = Query.of(query -> query.range(
                range -> range.date(date -> date.field(Fields.DELETED_AT).lt(Long.toString(before.toEpochMilli())))));
        return delete(
                generation,
                find(generation, Queries.both(Queries.TOMBSTONE, old), Math.min(limit, Searcher.MOST_HITS)));
    }

    private List<Hit<JsonNode>> find(String generation, Query query, int limit) {
        return searcher.search(
                        generation,
                        search -> search.query(query)
                                .size(limit)
                                .seqNoPrimaryTerm(true)
                                .source(source -> source.fetch(false)))
                .hits()
                .hits();
    }

    private int delete(String generation, List<Hit<JsonNode>> hits) {
        if (hits.isEmpty()) {
            return 0;
        }
        List<BulkOperation> deletes = hits.stream()
                .map(hit -> BulkOperation.of(operation -> operation.delete(delete -> delete.id(hit.id())
                        .routing(hit.routing())
                        .ifSeqNo(hit.seqNo())
                        .ifPrimaryTerm(hit.primaryTerm()))))
                .toList();
        int deleted = 0;
        for (BulkResponseItem item : connection
                .call(
                        generation,
                        client -> client.bulk(
                                bulk -> bulk.index(names.alias(generation)).operations(deletes)))
                .items()) {
            if (item.status() == 200) {
                deleted++;
            } else if (item.error() != null && item.status() != 409) {
                throw EngineError.of(item.status(), item.error()).toException(generation);
            }
        }
        return deleted;
    }
}

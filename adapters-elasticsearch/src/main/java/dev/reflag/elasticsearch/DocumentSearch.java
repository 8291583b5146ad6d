package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import co.elastic.clients.elasticsearch.core.search.Hit;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.domain.Refusal;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.elasticsearch.internal.StoredSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pages through documents. */
record DocumentSearch(Searcher searcher) {
    Hits page(String generation, Query query, Order order, @Nullable String cursor, int limit) {
        SortOrder direction = switch (order) {
            case NAME -> SortOrder.Asc;
            case NAME_DESCENDING -> SortOrder.Desc;
            case PROJECTS -> throw Refusal.invalid("only packages can be sorted by their number of projects");
        };
        Cursor after = cursor == null ? null : Cursor.read(cursor, Cursor.Listing.DOCUMENTS, order);
        SearchResponse<JsonNode> response = searcher.search(generation, search -> {
            // The one hit too many tells whether another page follows.
            search.query(query)
                    .size(limit + 1)
                    .trackTotalHits(total -> total.enabled(true))
                    .sort(sort ->
                            sort.field(field -> field.field(Fields.RELEASE).order(direction)))
                    .sort(Searcher.byRefId(direction));
            if (after != null) {
                search.searchAfter(FieldValue.of(after.release()), FieldValue.of(after.refId()));
            }
        });
        List<Hit<JsonNode>> hits = response.hits().hits();
        return new Hits(
                Searcher.total(response),
                hits.stream()
                        .limit(limit)
                        .flatMap(hit -> StoredSource.read(hit.source()).stream())
                        .toList(),
                hits.size() > limit ? placeOf(hits.get(limit - 1)).write(Cursor.Listing.DOCUMENTS, order) : null);
    }

    private static Cursor placeOf(Hit<JsonNode> hit) {
        return new Cursor(hit.sort().get(0).stringValue(), hit.sort().get(1).longValue());
    }
}

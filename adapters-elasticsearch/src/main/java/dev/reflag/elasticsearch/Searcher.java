package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.ShardStatistics;
import co.elastic.clients.elasticsearch._types.SortOptions;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.domain.Unavailable;
import dev.reflag.elasticsearch.internal.Fields;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs searches, and lets only complete answers through. */
final class Searcher {
    /** The most hits that one search gives, by the engine's default. */
    static final int MOST_HITS = 10_000;

    private final Connection connection;
    private final IndexNames names;

    Searcher(Connection connection, IndexNames names) {
        this.connection = connection;
        this.names = names;
    }

    SearchResponse<JsonNode> search(String generation, Consumer<SearchRequest.Builder> request) {
        return run(generation, new SearchRequest.Builder().index(names.alias(generation)), request);
    }

    /** Takes a snapshot, so that several searches see the same documents. */
    Snapshot snapshot(String generation) {
        return new Snapshot(
                generation,
                connection
                        .call(
                                generation,
                                client -> client.openPointInTime(open ->
                                        open.index(names.alias(generation)).keepAlive(time -> time.time("2m"))))
                        .id());
    }

    static long total(SearchResponse<JsonNode> response) {
        return Objects.requireNonNull(response.hits().total()).value();
    }

    /** A document that something else wrote may name no ref, and counts as ref 0. */
    static SortOptions byRefId(SortOrder order) {
        return SortOptions.of(sort ->
                sort.field(field -> field.field(Fields.REF_ID).order(order).missing(FieldValue.of(0L))));
    }

    private SearchResponse<JsonNode> run(
            String generation, SearchRequest.Builder builder, Consumer<SearchRequest.Builder> request) {
        request.accept(builder.allowPartialSearchResults(false).trackTotalHits(total -> total.enabled(false)));
        SearchRequest built = builder.build();
        SearchResponse<JsonNode> response = connection.call(generation, client -> client.search(built, JsonNode.class));
        ShardStatistics shards = response.shards();
        int answered = shards.successful().intValue();
        if (response.timedOut()) {
            throw new Unavailable("search is incomplete: Elasticsearch ran out of time");
        }
        if (shards.failed().intValue() > 0
                || answered == 0
                || answered < shards.total().intValue()) {
            throw new Unavailable("search is incomplete: " + answered + " of " + shards.total() + " shards answered");
        }
        return response;
    }

    /** A point in time. Its id may change with every search. */
    final class Snapshot implements AutoCloseable {
        private final String generation;
        private String id;

        private Snapshot(String generation, String id) {
            this.generation = generation;
            this.id = id;
        }

        SearchResponse<JsonNode> search(Consumer<SearchRequest.Builder> request) {
            SearchResponse<JsonNode> response =
                    run(generation, new SearchRequest.Builder().pit(pit -> pit.id(id)), request);
            id = Objects.requireNonNullElse(response.pitId(), id);
            return response;
        }

        @Override
        public void close() {
            connection.call(generation, client -> client.closePointInTime(close -> close.id(id)));
        }
    }
}

package dev.reflag.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.Placement;
import dev.reflag.application.testing.OccurrenceIndexContract;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.Requests;
import dev.reflag.engines.testing.TestEngines;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One generation on the real engine, behind a proxy that fails on demand, with a way to reach it behind its back. */
final class TestIndex implements AutoCloseable {
    static final String GENERATION = "one";

    final String prefix = newPrefix();
    final FaultProxy proxy = FaultProxy.start(TestEngines.elasticsearchUrl());
    final ElasticsearchOccurrenceIndex index;

    TestIndex() {
        this(UnaryOperator.identity());
    }

    TestIndex(UnaryOperator<ElasticsearchSettings> settings) {
        index = ElasticsearchOccurrenceIndex.open(
                settings.apply(ElasticsearchSettings.of(proxy.url()).withIndexPrefix(prefix)));
        index.create(GENERATION);
    }

    static String newPrefix() {
        return "test" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Goes straight to the engine. Apostrophes in the body stand for quotation marks. */
    static JsonNode send(int status, String method, String path, String body) {
        try {
            HttpResponse<String> reply =
                    Requests.send(Requests.to(TestEngines.elasticsearchUrl(), method, path, body.replace('\'', '"'))
                            .build());
            assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
            return new ObjectMapper().readTree(reply.body());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    JsonNode direct(int status, String method, String path, String body) {
        return send(status, method, "/" + prefix + "-" + GENERATION + path, body);
    }

    void store(List<Document> documents) {
        assertThat(index.write(GENERATION, 1, documents, List.of())).isEmpty();
        refresh();
    }

    void refresh() {
        index.refresh(GENERATION);
    }

    Hits search(Placement placement, @Nullable String cursor, int limit) {
        return index.search(GENERATION, placement, Filters.NONE, OccurrenceIndex.Order.NAME, cursor, limit);
    }

    long total() {
        return search(OccurrenceIndexContract.ANYWHERE, null, 1).total();
    }

    @Override
    public void close() {
        index.close();
        proxy.close();
        direct(200, "DELETE", "?ignore_unavailable=true", "");
    }
}

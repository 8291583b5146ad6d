package dev.reflag.elasticsearch;

import static dev.reflag.application.testing.DocumentBuilder.documents;
import static dev.reflag.elasticsearch.TestIndex.GENERATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.index.IndexMissing;
import dev.reflag.domain.Unavailable;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex.Breaker;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex.Statistics;
import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.ProxiedReply;
import dev.reflag.engines.testing.ProxiedRequest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FaultsTest {
    private final TestIndex test = new TestIndex();

    @AfterEach
    void close() {
        test.close();
    }

    @Test
    void onlyTheItemsTurnedAwayInsideA200AreSentAgain() {
        List<String> resent = new CopyOnWriteArrayList<>();
        test.proxy.once(ProxiedRequest::isBulk, Fault.rejectItems(item -> item.position() % 3 == 1));
        test.proxy.once(
                ProxiedRequest::isBulk, Fault.rejectItems(item -> resent.add(item.id()) && item.position() == 1));

        test.store(documents(6));

        assertThat(resent).containsExactly("2", "5");
        assertThat(test.total()).isEqualTo(6);
        assertThat(test.index.statistics()).isEqualTo(new Statistics(6, 3, 2, Breaker.CLOSED));
    }

    @Test
    void aWholeRequestThatIsTurnedAwayIsSentAgain() {
        test.proxy.times(2, ProxiedRequest::isBulk, Fault.tooManyRequests());

        test.store(documents(3));

        assertThat(test.total()).isEqualTo(3);
        assertThat(test.index.statistics().retries()).isEqualTo(2);
    }

    @Test
    void anEngineThatStaysBusyIsUnavailableForWritesButStillSearched() {
        test.proxy.always(
                ProxiedRequest::isBulk, Fault.rejectItems(item -> item.id().equals("2")));

        assertUnavailable(() -> test.store(documents(3)), "too busy to take 1 documents");

        test.refresh();
        assertThat(test.total()).isEqualTo(2);
    }

    @Test
    void aLostReplyIsUnavailableAndTheWriteCanBeRepeated() {
        test.proxy.once(ProxiedRequest::isBulk, Fault.dropReply());

        assertUnavailable(() -> test.store(documents(3)), "Elasticsearch is unavailable");

        test.store(documents(3));
        assertThat(test.total()).isEqualTo(3);
    }

    @Test
    void aReplyThatLeavesItemsOutIsNoAcknowledgement() {
        test.proxy.once(
                ProxiedRequest::isBulk, answer(200, "application/json", "{\"items\":[{\"index\":{\"status\":201}}]}"));

        assertUnavailable(() -> test.store(documents(2)), "1 of 2");
    }

    @Test
    void theBreakerOpensWhileTheEngineIsDownAndClosesOnItsReturn() {
        test.proxy.refuseConnections();
        await().pollInterval(Duration.ofMillis(1)).until(() -> {
            assertUnavailable(test::total, "Elasticsearch is unavailable");
            return test.index.statistics().breaker() == Breaker.OPEN;
        });
        await().untilAsserted(() -> {
            assertUnavailable(test::total, "Elasticsearch is unavailable");
            assertUnavailable(test.index::requireReachable, "tried again every second");
        });

        test.proxy.heal();

        await().ignoreExceptionsInstanceOf(Unavailable.class).until(() -> test.total() == 0);
        assertThat(test.index.statistics().breaker()).isEqualTo(Breaker.CLOSED);
        test.index.requireReachable();
    }

    @Test
    void aGatewaysOwnErrorPageIsUnavailable() {
        for (int status : List.of(200, 401, 404, 502)) {
            test.proxy.once(request -> true, answer(status, "text/html", "<html>no</html>"));
            assertUnavailable(test::total, "Elasticsearch");
            test.proxy.once(request -> true, answer(status, "text/html", "<html>no</html>"));
            assertUnavailable(() -> test.store(documents(1)), "Elasticsearch");
            assertThat(test.total()).isZero();
        }
    }

    @Test
    void aLostIndexIsNeitherRecreatedNorHeldAgainstTheEngine() {
        test.direct(200, "DELETE", "", "");

        for (int attempt = 0; attempt < 10; attempt++) {
            assertThatThrownBy(attempt < 5 ? test::total : () -> test.store(documents(1)))
                    .isInstanceOf(IndexMissing.class);
        }

        assertThat(TestIndex.send(200, "GET", "/" + test.prefix + "*", "")).isEmpty();
        assertThat(test.index.statistics().breaker()).isEqualTo(Breaker.CLOSED);
    }

    @Test
    void aBlockedIndexIsUnavailableAndRejectsNothing() {
        test.direct(200, "PUT", "/_settings", "{'index.blocks.write': true}");
        assertUnavailable(() -> test.store(documents(1)), "blocks");
        test.direct(200, "PUT", "/_settings", "{'index.blocks.write': null}");

        // A node lifts the block for a full disk by itself when it has room, so this one cannot be set for real.
        test.proxy.once(ProxiedRequest::isBulk, answer(200, "application/json", """
                {"items": [{"index": {"status": 429, "error": {"type": "cluster_block_exception", "reason": "flood"}}}]}
                """));
        assertUnavailable(() -> test.store(documents(1)), "flood");

        test.direct(200, "POST", "/_close", "");
        assertUnavailable(() -> test.store(documents(1)), "blocks");
        assertUnavailable(test::total, "blocks");
        assertThat(test.index.statistics().retries()).isZero();
    }

    @Test
    void aPartialAnswerIsNeverPassedOn() {
        test.proxy.once(request -> true, altered("\"timed_out\":false", "\"timed_out\":true"));
        assertUnavailable(test::total, "incomplete");
        test.proxy.once(request -> true, altered("\"_shards\":{\"total\":1", "\"_shards\":{\"total\":2"));
        assertUnavailable(test::total, "1 of 2 shards");
        test.proxy.once(request -> true, altered("\"failed\":0", "\"failed\":1"));
        assertUnavailable(test::refresh, "not every shard");
        test.proxy.once(request -> true, altered("\"successful\":1", "\"successful\":0"));
        assertUnavailable(test::refresh, "not every shard");
    }

    @Test
    void anUnassignedPrimaryMakesSearchIncomplete() {
        // One node may hold one shard only, which leaves the second primary without a place.
        test.direct(200, "DELETE", "", "");
        test.direct(200, "PUT", "?wait_for_active_shards=0", """
                {'settings': {'number_of_shards': 2, 'number_of_replicas': 0, 'routing.allocation.total_shards_per_node': 1},
                 'aliases': {'%s-one.alias': {}}}
                """.formatted(test.prefix));

        assertUnavailable(test::total, "incomplete");
        assertUnavailable(() -> test.index.scan(GENERATION, -1, 1), "incomplete");
        // The engine gives this very answer, but only after waiting a minute for the shard.
        test.proxy.once(
                request -> true,
                answer(200, "application/json", "{\"_shards\":{\"total\":2,\"successful\":1,\"failed\":0}}"));
        assertUnavailable(test::refresh, "not every shard");
    }

    @Test
    void anUnassignedReplicaHoldsNothingUp() {
        test.direct(200, "PUT", "/_settings", "{'auto_expand_replicas': 'false', 'number_of_replicas': 1}");

        test.store(documents(2));

        assertThat(test.total()).isEqualTo(2);
    }

    private static void assertUnavailable(Runnable call, String words) {
        assertThatThrownBy(call::run)
                .isInstanceOf(Unavailable.class)
                .isNotInstanceOf(IndexMissing.class)
                .hasMessageContaining(words);
    }

    private static Fault answer(int status, String contentType, String body) {
        return (request, upstream) -> new ProxiedReply(status, contentType, body);
    }

    private static Fault altered(String from, String to) {
        return (request, upstream) -> {
            ProxiedReply reply = upstream.send(request);
            return new ProxiedReply(
                    reply.status(), reply.contentType(), reply.body().replace(from, to));
        };
    }
}

package dev.reflag.elasticsearch;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex.Rejection;
import dev.reflag.domain.Unavailable;
import dev.reflag.elasticsearch.internal.BulkBody;
import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.apache.http.entity.ContentType;
import org.apache.http.nio.entity.NByteArrayEntity;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.RestClient;
import org.jspecify.annotations.Nullable;

/** Sends documents in bulk, and sends again the items that a busy engine turned away. */
final class BulkWriter {
    private static final ContentType NDJSON = ContentType.create("application/x-ndjson");

    /** Waits about three seconds in all. A longer wait belongs in the work queue, where it holds no thread. */
    private static final Retry RETRY = Retry.of(
            "bulk",
            RetryConfig.<Boolean>custom()
                    .maxAttempts(6)
                    .intervalFunction(IntervalFunction.ofExponentialRandomBackoff(Duration.ofMillis(100), 2, 0.3))
                    .retryOnResult(delivered -> !delivered)
                    .retryOnException(failure -> false)
                    .build());

    private final Connection connection;
    private final IndexNames names;
    private final LongAdder written = new LongAdder();
    private final LongAdder itemFailures = new LongAdder();
    private final LongAdder retries = new LongAdder();

    BulkWriter(Connection connection, IndexNames names) {
        this.connection = connection;
        this.names = names;
    }

    List<Rejection> write(String generation, long version, List<Document> documents, List<Long> deletedRefs) {
        List<Rejection> rejections = new ArrayList<>();
        BulkBody.serialise(
                version, documents, deletedRefs, body -> rejections.addAll(new Delivery(generation, body).complete()));
        return rejections;
    }

    ElasticsearchOccurrenceIndex.Statistics statistics() {
        return new ElasticsearchOccurrenceIndex.Statistics(
                written.sum(), itemFailures.sum(), retries.sum(), connection.breakerState());
    }

    /** The attempts at one body, which shrinks to the items that are still to be stored. */
    private final class Delivery {
        private final String generation;
        private final List<Rejection> rejections = new ArrayList<>();
        private BulkBody body;
        private @Nullable EngineError turnedAway;

        Delivery(String generation, BulkBody body) {
            this.generation = generation;
            this.body = body;
        }

        List<Rejection> complete() {
            boolean delivered;
            try {
                delivered = RETRY.executeSupplier(this::attempt);
            } catch (RuntimeException e) {
                if (!Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                throw new Unavailable("the write to Elasticsearch was interrupted", e);
            }
            if (!delivered) {
                throw new Unavailable(
                        "Elasticsearch is too busy to take " + body.items() + " documents: " + turnedAway);
            }
            return rejections;
        }

        private boolean attempt() {
            if (turnedAway != null) {
                retries.increment();
            }
            BulkReply reply = connection.callRaw(generation, this::send);
            if (reply.items() != body.items()) {
                throw new Unavailable(
                        "Elasticsearch answered for " + reply.items() + " of " + body.items() + " documents");
            }
            written.add(reply.items() - reply.errors().size());
            itemFailures.add(reply.errors().size());
            BitSet again = new BitSet();
            reply.errors().forEach((position, error) -> {
                if (error.isPassing()) {
                    again.set(position);
                    turnedAway = error;
                } else if (error.isBadDocument()) {
                    rejections.add(new Rejection(body.refId(position), error.toString()));
                } else {
                    throw error.toException(generation);
                }
            });
            body = body.only(again);
            return again.isEmpty();
        }

        private BulkReply send(RestClient http) throws IOException {
            Request request = new Request("POST", "/" + names.alias(generation) + "/_bulk");
            request.addParameter("require_alias", "true");
            request.addParameter("filter_path", BulkReply.FILTER);
            // How long an item waits for a shard that is not there; the default is a minute for each attempt.
            request.addParameter("timeout", "1s");
            request.setEntity(new NByteArrayEntity(body.array(), 0, body.length(), NDJSON));
            try {
                return BulkReply.read(http.performRequest(request).getEntity().getContent());
            } catch (ResponseException e) {
                EngineError error = EngineError.of(e.getResponse());
                // Back-pressure on the whole request is no outage. Anything else is the connection's to judge.
                if (error.status() != 429 || !error.isPassing()) {
                    throw e;
                }
                return BulkReply.allFailed(body.items(), error);
            }
        }
    }
}

package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.index.Document;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.elasticsearch.internal.BulkBody;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.engines.LocalElasticsearch;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Elasticsearch with nothing of Reflag in between: the limit. */
final class BareIndex {
    private static final List<Integer> BATCH_SIZES = List.of(1_000, 4_000, 10_000);
    private static final List<Integer> CONCURRENCIES = List.of(2, 3, 4);

    private final Http http;

    BareIndex(LocalElasticsearch engine) {
        String credentials = engine.username() + ":" + engine.password();
        this.http = new Http(
                engine.uri(),
                "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(StandardCharsets.UTF_8)));
    }

    record Shape(int batchSize, int concurrency) {
        @Override
        public String toString() {
            return batchSize + " a request, " + concurrency + " at once";
        }
    }

    /** Tries every shape and then the best four again, since the machine is noisy. */
    Shape bestShape(Rig rig, List<Document> documents) throws Exception {
        Map<Double, Shape> byTime = new TreeMap<>();
        for (int batchSize : BATCH_SIZES) {
            for (int concurrency : CONCURRENCIES) {
                Shape shape = new Shape(batchSize, concurrency);
                byTime.put(write(rig, documents, shape), shape);
            }
        }
        for (Shape shape : byTime.values().stream().limit(4).toList()) {
            byTime.put(write(rig, documents, shape), shape);
        }
        Rig.say("bare bulk times: " + byTime);
        return byTime.values().iterator().next();
    }

    /** Serialises first, then times the bulk requests and one refresh. */
    double write(Rig rig, List<Document> documents, Shape shape) throws Exception {
        long version = rig.nextVersion();
        List<BulkBody> bodies = new ArrayList<>();
        new BatchPlanner(shape.batchSize())
                .batches(documents)
                .forEach(batch -> BulkBody.serialise(version, batch, List.of(), bodies::add));
        String alias = alias(rig);
        rig.settle();
        long before = documentsWritten(rig);
        double millis = Samples.time(() -> {
            Parallel.each(bodies, shape.concurrency(), body -> {
                JsonNode reply = http.send(
                        "POST",
                        alias + "/_bulk?filter_path=errors",
                        HttpRequest.BodyPublishers.ofByteArray(body.array(), 0, body.length()));
                Rig.check("bulk errors", reply.get("errors").asBoolean() ? 1 : 0, 0);
            });
            http.post(alias + "/_refresh", "");
        });
        Rig.check("documents written", documentsWritten(rig) - before, documents.size());
        return millis;
    }

    JsonNode search(String alias, String body) {
        return http.post(alias + "/_search", body);
    }

    /** Search corrects the index, so only these counts show that the documents were written. */
    long flagged(Rig rig) {
        return count(rig, "term", Fields.MALWARE, "true");
    }

    long inGroup(Rig rig, String group) {
        return count(rig, "term", Fields.TRAVERSAL_IDS, Long.toString(rig.groupId(group)));
    }

    /** Without tombstones. */
    long documents(Rig rig) {
        return count(rig, "exists", "field", Fields.RELEASE);
    }

    private long count(Rig rig, String kind, String key, String value) {
        ObjectNode body = Http.JSON.createObjectNode();
        body.putObject("query").putObject(kind).put(key, value);
        return http.post(alias(rig) + "/_count", body.toString())
                .required("count")
                .asLong();
    }

    long documentsWritten(Rig rig) {
        return http.get(alias(rig) + "/_stats/indexing")
                .requiredAt("/_all/primaries/indexing/index_total")
                .asLong();
    }

    long bytes(Rig rig) {
        return http.get(alias(rig) + "/_stats/store")
                .requiredAt("/_all/primaries/store/size_in_bytes")
                .asLong();
    }

    boolean isMerging() {
        return http.get("/_stats/merge").at("/_all/primaries/merges/current").asLong() > 0;
    }

    static String alias(Rig rig) {
        return "/reflag-" + rig.liveGeneration() + ".alias";
    }
}

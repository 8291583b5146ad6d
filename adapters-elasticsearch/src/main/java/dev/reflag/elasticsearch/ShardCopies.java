package dev.reflag.elasticsearch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RestClient;

/**
 * The copies of an index's shards that can be searched. The cluster's health would tell the same, but needs a
 * privilege on the whole cluster.
 *
 * @param active primaries and replicas
 */
record ShardCopies(boolean allPrimariesActive, int active) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<String> ACTIVE = Set.of("STARTED", "RELOCATING");

    static ShardCopies of(RestClient http, String index) throws IOException {
        Request request = new Request("GET", "/" + index + "/_search_shards");
        try (InputStream body = http.performRequest(request).getEntity().getContent()) {
            // One list for each shard, which is empty if no copy is assigned.
            List<List<JsonNode>> shards = JSON.readTree(body)
                    .path("shards")
                    .valueStream()
                    .map(ShardCopies::activeOf)
                    .toList();
            return new ShardCopies(
                    !shards.isEmpty() && shards.stream().allMatch(ShardCopies::hasPrimary),
                    shards.stream().mapToInt(List::size).sum());
        }
    }

    private static List<JsonNode> activeOf(JsonNode copies) {
        return copies.valueStream()
                .filter(copy -> ACTIVE.contains(copy.path("state").asText()))
                .toList();
    }

    private static boolean hasPrimary(List<JsonNode> copies) {
        return copies.stream().anyMatch(copy -> copy.path("primary").asBoolean());
    }
}

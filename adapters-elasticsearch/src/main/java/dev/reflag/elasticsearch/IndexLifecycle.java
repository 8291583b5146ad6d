package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.elasticsearch._types.ShardStatistics;
import co.elastic.clients.elasticsearch._types.mapping.TypeMapping;
import co.elastic.clients.elasticsearch.indices.CreateIndexRequest;
import co.elastic.clients.elasticsearch.indices.IndexSettings;
import co.elastic.clients.elasticsearch.indices.get_alias.IndexAliases;
import co.elastic.clients.json.JsonData;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.domain.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Creates, refreshes, exposes and drops the indexes of generations. */
final class IndexLifecycle {
    /** Raise it with every change to the mapping or to what is stored: an index with a lower one is rebuilt. */
    private static final int MAPPING_VERSION = 2;

    private static final String MAPPING_VERSION_KEY = "mapping_version";

    private final Connection connection;
    private final IndexNames names;
    private final ElasticsearchSettings settings;

    IndexLifecycle(Connection connection, IndexNames names, ElasticsearchSettings settings) {
        this.connection = connection;
        this.names = names;
        this.settings = settings;
    }

    void create(String generation) {
        CreateIndexRequest request = CreateIndexRequest.of(index -> index.index(names.index(generation))
                .aliases(names.alias(generation), alias -> alias)
                .settings(indexSettings())
                .mappings(mapping()));
        boolean started = connection.call(generation, client -> {
            try {
                return client.indices().create(request).shardsAcknowledged();
            } catch (ElasticsearchException e) {
                if ("resource_already_exists_exception".equals(e.error().type())) {
                    return false;
                }
                throw e;
            }
        });
        if (!started) {
            // A refresh waits for every primary, and fails if one does not come.
            refresh(generation);
        }
    }

    boolean hasCurrentMapping(String generation) {
        return connection
                .call(generation, client -> client.indices().getMapping(get -> get.index(names.alias(generation))))
                .result()
                .values()
                .stream()
                .map(index -> index.mappings().meta().get(MAPPING_VERSION_KEY))
                .anyMatch(
                        version -> version != null && version.to(JsonNode.class).asInt() >= MAPPING_VERSION);
    }

    Set<String> generations(String prefix) {
        return aliasesByIndex(prefix).keySet().stream()
                .map(names::generation)
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    void expose(String generation, String prefix) {
        Set<String> exposed = aliasesByIndex(prefix).entrySet().stream()
                .filter(index -> index.getValue().aliases().containsKey(names.prefix()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        if (exposed.equals(Set.of(names.index(generation)))) {
            return;
        }
        connection.call(
                generation,
                client -> client.indices()
                        .updateAliases(update -> update.actions(action -> action.remove(remove ->
                                        remove.index(names.pattern(prefix)).alias(names.prefix())))
                                .actions(action -> action.add(add -> add.index(names.index(generation))
                                        .alias(names.prefix())
                                        .filter(Queries.DOCUMENT)))));
    }

    void drop(String generation) {
        connection.call(
                generation,
                client -> client.indices()
                        .delete(delete -> delete.index(names.index(generation)).ignoreUnavailable(true)));
    }

    void refresh(String generation) {
        String alias = names.alias(generation);
        ShardStatistics shards = connection
                .call(generation, client -> client.indices().refresh(refresh -> refresh.index(alias)))
                .shards();
        if (shards == null || shards.failed().intValue() > 0 || !reachedAllActive(generation, shards)) {
            throw new Unavailable(
                    "search is incomplete: not every shard of index " + generation + " could be refreshed");
        }
    }

    /** An unassigned shard is reported as neither successful nor failed, be it a spare replica or a primary. */
    private boolean reachedAllActive(String generation, ShardStatistics shards) {
        int reached = shards.successful().intValue();
        if (reached > 0 && reached == shards.total().intValue()) {
            return true;
        }
        ShardCopies copies = connection.callRaw(generation, http -> ShardCopies.of(http, names.alias(generation)));
        return copies.allPrimariesActive() && reached >= copies.active();
    }

    private Map<String, IndexAliases> aliasesByIndex(String prefix) {
        return connection
                .call(prefix, client -> client.indices().getAlias(get -> get.index(names.pattern(prefix))))
                .result();
    }

    private IndexSettings indexSettings() {
        IndexSettings.Builder index = new IndexSettings.Builder()
                .numberOfShards(Integer.toString(settings.shards()))
                // Work refreshes by itself; refreshing more often would only make small segments.
                .refreshInterval(interval -> interval.time("30s"))
                // Tombstones guard against late writes. What is really erased must not outrank its own repair.
                .gcDeletes(time -> time.time("0s"))
                // Spelled out, so that no template of the cluster can weaken what an acknowledged write means.
                .otherSettings("translog.durability", JsonData.of("request"));
        Integer replicas = settings.replicas();
        return (replicas == null ? index.autoExpandReplicas("0-1") : index.numberOfReplicas(replicas.toString()))
                .build();
    }

    private static TypeMapping mapping() {
        try (InputStream json = Objects.requireNonNull(IndexLifecycle.class.getResourceAsStream("mapping.json"))) {
            return TypeMapping.of(
                    mapping -> mapping.withJson(json).meta(MAPPING_VERSION_KEY, JsonData.of(MAPPING_VERSION)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.reflag.bootstrap.testing;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.engines.testing.TestEngines;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** What the nodes of one service share: a fresh database, index names of their own, and an admin token. */
public final class TestInstallation implements AutoCloseable {
    private final String postgresUrl = TestEngines.newDatabase();
    private final String indexPrefix = "test-" + UUID.randomUUID();
    private final String adminToken = "admin-" + UUID.randomUUID();

    /** The {@code REFLAG_*} variables for a node on a free port; the extra ones win. Blank unsets one. */
    public Map<String, String> settings(Map<String, String> extra) {
        Map<String, String> settings = new HashMap<>(Map.of(
                Variables.POSTGRES_URL.name(), postgresUrl,
                Variables.ELASTICSEARCH_URL.name(), elasticsearchUrl(),
                Variables.ELASTICSEARCH_PREFIX.name(), indexPrefix,
                Variables.ADMIN_TOKEN.name(), adminToken,
                Variables.PORT.name(), "0"));
        settings.putAll(extra);
        return settings;
    }

    /** A JDBC URL, with credentials. */
    public String postgresUrl() {
        return postgresUrl;
    }

    /** With credentials. */
    public String elasticsearchUrl() {
        return TestEngines.elasticsearchUrl();
    }

    public String indexPrefix() {
        return indexPrefix;
    }

    public String adminToken() {
        return adminToken;
    }

    /** Drops its indexes. Stop its nodes first, or they build new ones. */
    @Override
    public void close() {
        try (ElasticsearchOccurrenceIndex index = ElasticsearchOccurrenceIndex.open(
                ElasticsearchSettings.of(elasticsearchUrl()).withIndexPrefix(indexPrefix))) {
            index.generations("").forEach(index::drop);
        }
    }
}

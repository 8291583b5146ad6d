package dev.reflag.bootstrap.node;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.domain.Unavailable;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.engines.DataFolder;
import dev.reflag.postgres.PostgresSettings;
import dev.reflag.postgres.PostgresStore;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The data folder, the engines, and the adapters that talk to them. */
@Configuration(proxyBeanMethods = false)
class EngineWiring {
    @Bean
    DataFolder dataFolder(Settings settings) {
        return DataFolder.lock(settings.dataFolder());
    }

    @Bean
    AdminToken adminToken(Settings settings, DataFolder folder) {
        return AdminToken.of(settings, folder);
    }

    @Bean
    Engines engines(Settings settings, DataFolder folder) {
        return Engines.start(settings, folder.path());
    }

    @Bean
    ElasticsearchOccurrenceIndex index(Settings settings, Engines engines) {
        ElasticsearchSettings cluster = engines.elasticsearch();
        try {
            return ElasticsearchOccurrenceIndex.open(new ElasticsearchSettings(
                    cluster.nodes(),
                    settings.find(Variables.ELASTICSEARCH_USER).orElse(cluster.user()),
                    settings.find(Variables.ELASTICSEARCH_PASSWORD).orElse(cluster.password()),
                    settings.find(Variables.ELASTICSEARCH_API_KEY).orElse(null),
                    settings.find(Variables.ELASTICSEARCH_CA_FILE).orElse(null),
                    settings.get(Variables.ELASTICSEARCH_PREFIX),
                    settings.get(Variables.ELASTICSEARCH_SHARDS),
                    settings.find(Variables.ELASTICSEARCH_REPLICAS).orElse(null),
                    settings.get(Variables.ELASTICSEARCH_TIMEOUT)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + ". Check the REFLAG_ELASTICSEARCH_* settings.", e);
        }
    }

    @Bean
    PostgresStore store(Settings settings, Engines engines) {
        try {
            return PostgresStore.open(new PostgresSettings(
                    engines.postgresUrl(),
                    settings.find(Variables.POSTGRES_USER).orElse(null),
                    settings.find(Variables.POSTGRES_PASSWORD).orElse(null),
                    settings.find(Variables.POSTGRES_SCHEMA).orElse(null),
                    settings.get(Variables.POSTGRES_POOL_SIZE)));
        } catch (Unavailable e) {
            throw settings.find(Variables.POSTGRES_URL).isEmpty()
                    ? e
                    : new Unavailable(e.getMessage() + ". Check " + Variables.POSTGRES_URL.name() + ".", e);
        }
    }
}

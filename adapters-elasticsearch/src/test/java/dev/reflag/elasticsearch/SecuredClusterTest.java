package dev.reflag.elasticsearch;

import static dev.reflag.application.testing.DocumentBuilder.documents;
import static dev.reflag.application.testing.OccurrenceIndexContract.ANYWHERE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.index.Filters;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.domain.Unavailable;
import dev.reflag.engines.LocalElasticsearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RestClient;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A node behind TLS whose user has only the privileges that the manual lists. It cannot issue API keys, so they are
 * given as a role, which the engine checks in the same way.
 */
class SecuredClusterTest {
    private static final String ROLES = """
            scoped:
              indices:
                - names: ["reflag*"]
                  privileges: [read, write, manage]
            """;

    @TempDir
    static Path folder;

    private static LocalElasticsearch engine;
    private static ElasticsearchSettings settings;

    @BeforeAll
    static void start() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
        engine = LocalElasticsearch.startWithTls(folder);
        settings = ElasticsearchSettings.of(engine.url())
                .withCaCertificate(engine.certificate().orElseThrow());
        Path config = folder.resolve("elasticsearch-runtime/config");
        Files.writeString(config.resolve("roles.yml"), ROLES);

        // The node reads these files again every five seconds. On a busy machine it can miss one change, so each
        // attempt makes another.
        try (RestClient http = RestClients.open(settings)) {
            await().atMost(Duration.ofMinutes(2))
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofSeconds(1))
                    .ignoreExceptions()
                    .untilAsserted(() -> {
                        Path draft = Files.writeString(
                                config.resolve("draft"),
                                "# " + System.nanoTime() + "\nscoped:" + engine.username() + "\n");
                        Files.move(draft, config.resolve("users_roles"), StandardCopyOption.ATOMIC_MOVE);
                        assertThatThrownBy(() -> http.performRequest(new Request("GET", "/_cluster/health")))
                                .hasMessageContaining("is unauthorized");
                        http.performRequest(new Request("GET", "/reflag*"));
                    });
        }
    }

    @AfterAll
    static void stop() {
        engine.kill();
        engine.close();
    }

    @Test
    void tlsNeedsTheClustersCertificate() {
        try (var index = ElasticsearchOccurrenceIndex.open(ElasticsearchSettings.of(engine.url()))) {
            assertThatThrownBy(() -> index.generations("none"))
                    .isInstanceOf(Unavailable.class)
                    .hasMessageContaining("CA certificate");
        }
    }

    @Test
    void everyOperationWorksOnAYellowIndexWithIndexPrivilegesAlone() {
        // A single node has no place for a replica.
        try (var index =
                ElasticsearchOccurrenceIndex.open(settings.withShards(2).withReplicas(1))) {
            assertThat(index.generations("a")).isEmpty();
            assertThatThrownBy(() -> index.inspect("a1")).isInstanceOf(IndexMissing.class);
            for (String generation : List.of("a1", "a2", "a2")) {
                index.create(generation);
                assertThat(index.write(generation, 7, documents(3), List.of(9L)))
                        .isEmpty();
                index.refresh(generation);
                index.expose(generation, "a");
            }
            index.drop("a1");

            assertThat(index.generations("a")).containsExactly("a2");
            assertThat(index.inspect("a2").highestVersion()).isEqualTo(7);
            assertThat(index.scan("a2", -1, 10)).hasSize(3);
            assertThat(index.packages("a2", ANYWHERE, Filters.NONE, Order.PROJECTS, null, 10)
                            .total())
                    .isEqualTo(3);
            assertThat(index.purgeTombstones("a2", Instant.now().plusSeconds(60), 10))
                    .isEqualTo(1);
            index.erase("a2", List.of("1"));
            index.refresh("a2");
            assertThat(index.search("a2", ANYWHERE, Filters.NONE, Order.NAME, null, 10)
                            .total())
                    .isEqualTo(2);
        }
    }
}

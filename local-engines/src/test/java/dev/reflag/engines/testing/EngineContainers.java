package dev.reflag.engines.testing;

import java.time.Duration;
import java.util.UUID;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;

/**
 * The engines in containers, which Testcontainers removes when the JVM exits. A class of its own, because other modules
 * have that library only under the parent's {@code testcontainers} profile.
 */
final class EngineContainers {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final String PASSWORD = UUID.randomUUID().toString();

    private EngineContainers() {}

    static boolean dockerAnswers() {
        return DockerClientFactory.instance().isDockerAvailable();
    }

    static String postgresUrl() {
        GenericContainer<?> container = new GenericContainer<>("postgres:17")
                .withEnv("POSTGRES_PASSWORD", PASSWORD)
                .withEnv("POSTGRES_INITDB_ARGS", "--encoding=UTF8 --locale=C")
                // The image starts the server twice, the first time only to set it up.
                .waitingFor(Wait.forLogMessage(".*ready to accept connections.*\\s", 2));
        return "jdbc:postgresql://" + start(container, 5432) + "/postgres?user=postgres&password=" + PASSWORD;
    }

    static String elasticsearchUrl() {
        GenericContainer<?> container = new GenericContainer<>("docker.elastic.co/elasticsearch/elasticsearch:8.19.21")
                .withEnv("discovery.type", "single-node")
                .withEnv("xpack.security.enabled", "true")
                .withEnv("xpack.security.http.ssl.enabled", "false")
                .withEnv("cluster.routing.allocation.disk.threshold_enabled", "false")
                .withEnv("ELASTIC_PASSWORD", PASSWORD)
                .withEnv("ES_JAVA_OPTS", "-Xms1g -Xmx1g")
                .waitingFor(Wait.forHttp("/_cluster/health").withBasicCredentials("elastic", PASSWORD));
        return "http://elastic:" + PASSWORD + "@" + start(container, 9200);
    }

    private static String start(GenericContainer<?> container, int port) {
        container.withExposedPorts(port).withStartupTimeout(START_LIMIT).start();
        return container.getHost() + ":" + container.getMappedPort(port);
    }
}

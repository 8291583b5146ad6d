package dev.reflag.engines.testing;

import dev.reflag.engines.LocalElasticsearch;
import dev.reflag.engines.LocalPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Deque;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Real engines for tests: started on first use, shared by the JVM, and removed when it exits.
 *
 * <p>{@link #newDatabase} and {@link #elasticsearchUrl} take the first of: the running server named by
 * {@code REFLAG_TEST_POSTGRES_URL} (a JDBC URL) or {@code REFLAG_TEST_ELASTICSEARCH_URL}; a container, given
 * {@code -Dreflag.testcontainers=true} and a Docker engine; the local engine.
 */
public final class TestEngines {
    private static final Deque<AutoCloseable> CLEANUP = new ConcurrentLinkedDeque<>();
    private static final Supplier<LocalPostgres> POSTGRES = once(() -> {
        LocalPostgres postgres = LocalPostgres.start(temporaryFolder());
        CLEANUP.push(postgres);
        return postgres;
    });
    private static final Supplier<LocalElasticsearch> ELASTICSEARCH = once(() -> {
        LocalElasticsearch elasticsearch = LocalElasticsearch.start(temporaryFolder());
        // The data is about to be deleted, so a clean shutdown would only cost time.
        CLEANUP.push(elasticsearch::kill);
        return elasticsearch;
    });
    private static final Optional<String> RUNNING_POSTGRES = environment("REFLAG_TEST_POSTGRES_URL");
    private static final Supplier<String> POSTGRES_URL = once(() -> RUNNING_POSTGRES.orElseGet(
            () -> useContainers() ? EngineContainers.postgresUrl() : postgres().jdbcUrl()));
    private static final Supplier<String> ELASTICSEARCH_URL = once(() -> environment("REFLAG_TEST_ELASTICSEARCH_URL")
            .orElseGet(() -> useContainers()
                    ? EngineContainers.elasticsearchUrl()
                    : elasticsearch().url()));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(TestEngines::cleanUp, "test-engines-cleanup"));
    }

    private TestEngines() {}

    /** The shared local server. A test that stops it has to restart it. */
    public static LocalPostgres postgres() {
        return POSTGRES.get();
    }

    /** The shared local node. A test that stops it has to restart it. */
    public static LocalElasticsearch elasticsearch() {
        return ELASTICSEARCH.get();
    }

    /** The JDBC URL, with credentials, of a new empty database. The caller's class path needs the driver. */
    public static String newDatabase() {
        String server = POSTGRES_URL.get();
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        execute(server, "CREATE DATABASE " + name + " TEMPLATE template0");
        if (RUNNING_POSTGRES.isPresent()) {
            CLEANUP.push(() -> execute(server, "DROP DATABASE IF EXISTS " + name + " WITH (FORCE)"));
        }
        return server.replaceFirst("(//[^/?]*)[^?]*", "$1/" + name);
    }

    /** The URL, with credentials, of a node that other tests use too: choose index names of your own. */
    public static String elasticsearchUrl() {
        return ELASTICSEARCH_URL.get();
    }

    private static boolean useContainers() {
        return Boolean.getBoolean("reflag.testcontainers") && EngineContainers.dockerAnswers();
    }

    private static Optional<String> environment(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }

    private static void execute(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException("Could not " + sql, e);
        }
    }

    private static Path temporaryFolder() {
        try {
            Path folder = Files.createTempDirectory("reflag-test-engine");
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
            CLEANUP.push(() -> PathUtils.deleteDirectory(folder));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void cleanUp() {
        for (AutoCloseable step : CLEANUP) {
            try {
                step.close();
            } catch (Exception e) {
                System.err.println("Could not clean up after a test engine: " + e);
            }
        }
    }

    private static <T> Supplier<T> once(Supplier<T> source) {
        return new Supplier<>() {
            private @Nullable T value;

            @Override
            public synchronized T get() {
                if (value == null) {
                    value = source.get();
                }
                return value;
            }
        };
    }
}

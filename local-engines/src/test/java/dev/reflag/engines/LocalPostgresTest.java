package dev.reflag.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.engines.testing.TestEngines;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalPostgresTest {
    @TempDir
    Path parent;

    @Test
    void keepsCommitsThroughACrashUnderAPrivateParentWithSpaces() throws Exception {
        PrivateFiles.setMode(parent, "rwx------");
        Path folder = parent.resolve("my data");
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
        List<ProcessHandle> started;
        try (LocalPostgres postgres = LocalPostgres.start(folder)) {
            String url = postgres.jdbcUrl();
            query(url, "CREATE TABLE kept AS SELECT 'żółw' AS word");
            postgres.kill();
            // Longer than the delay before a restart: what the owner ends stays down.
            await().during(Duration.ofSeconds(2))
                    .untilAsserted(() ->
                            assertThatThrownBy(() -> query(url, "SELECT 1")).isInstanceOf(SQLException.class));

            postgres.restart();

            assertThat(query(url, "TABLE kept")).isEqualTo("żółw");
            assertThat(Files.readString(folder.resolve("postgres.log"))).contains("automatic recovery");
            assertThatThrownBy(() -> LocalPostgres.start(folder)).hasMessageContaining("already in use");
            assertThat(query(url, "SELECT 1")).isEqualTo("1");
            started = ProcessHandle.current()
                    .children()
                    .filter(child -> !before.contains(child))
                    .flatMap(child -> Stream.concat(Stream.of(child), child.descendants()))
                    .toList();
        }
        assertThat(started).isNotEmpty().noneMatch(ProcessTree::isRunning);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(parent)))
                .isEqualTo("rwx------");
    }

    @Test
    void aServerThatDiesIsStartedAgainUntilItIsClosed() throws Exception {
        PidFile pidFile = new PidFile(parent.resolve("postgres.pid"));
        Path version = parent.resolve("postgres-data/PG_VERSION");
        Path hidden = parent.resolve("PG_VERSION");
        try (RestartLog log = new RestartLog();
                LocalPostgres postgres = LocalPostgres.start(parent)) {
            query(postgres.jdbcUrl(), "CREATE TABLE kept AS SELECT 7");
            // Without this file the first attempt fails.
            Files.move(version, hidden);

            pidFile.survivor().orElseThrow().destroyForcibly();

            await().atMost(Duration.ofMinutes(1)).until(() -> log.saw("did not start; starting it again in 2 s"));
            Files.move(hidden, version);
            await().atMost(Duration.ofMinutes(1)).until(() -> log.saw("the local postgres runs again"));
            assertThat(log.saw("ended with exit status 137; starting it again in 1 s"))
                    .isTrue();
            assertThat(query(postgres.jdbcUrl(), "TABLE kept")).isEqualTo("7");

            pidFile.survivor().orElseThrow().destroyForcibly();
        }
        assertThat(pidFile.survivor()).isEmpty();
    }

    @Test
    void isDurableAndOpenOnlyToItsPasswordOnLoopback() throws Exception {
        String url = TestEngines.postgres().jdbcUrl();

        assertThat(query(url, "SHOW fsync")).isEqualTo("on");
        assertThat(query(url, "SHOW synchronous_commit")).isEqualTo("on");
        assertThat(query(url, "SHOW listen_addresses")).isEqualTo("127.0.0.1");
        assertThat(query(url, "SHOW unix_socket_directories")).isEmpty();
        assertThat(query(url, "SHOW server_encoding")).isEqualTo("UTF8");
        assertThat(query(url, "SELECT datcollate FROM pg_database WHERE datname = 'reflag'"))
                .isEqualTo("C");
        assertThatThrownBy(() -> query(url + "wrong", "SELECT 1"))
                .hasMessageContaining("password authentication failed");
    }

    @Test
    void eachTestDatabaseStartsEmpty() throws Exception {
        query(TestEngines.newDatabase(), "CREATE TABLE mine ()");

        assertThat(query(TestEngines.newDatabase(), "SELECT to_regclass('mine') IS NULL"))
                .isEqualTo("t");
    }

    @Test
    void usesTheBundledServerWhenNoneIsInstalledAndStaysWithIt() throws Exception {
        Assumptions.assumeTrue(System.getProperty("os.name").equals("Linux"), "a server is bundled for Linux only");
        try (LocalPostgres postgres = LocalPostgres.start(parent, List.of())) {
            query(postgres.jdbcUrl(), "CREATE TABLE kept AS SELECT 7");
        }
        try (LocalPostgres postgres = LocalPostgres.start(parent, List.of(new PostgresBinaries(parent, 18)))) {
            assertThat(query(postgres.jdbcUrl(), "SHOW server_version")).startsWith("17.");
            assertThat(query(postgres.jdbcUrl(), "TABLE kept")).isEqualTo("7");
        }
    }

    @Test
    void prefersTheNewestInstalledServerForNewData() throws Exception {
        List<PostgresBinaries> installed = List.of(new PostgresBinaries(parent, 16), new PostgresBinaries(parent, 15));

        assertThat(PostgresBinaries.choose(installed, parent.resolve("new"), parent)
                        .major())
                .isEqualTo(16);
    }

    @Test
    void namesTheVersionThatAFolderNeeds() throws Exception {
        Files.writeString(Files.createDirectory(parent.resolve("postgres-data")).resolve("PG_VERSION"), "16\n");

        assertThatThrownBy(() -> LocalPostgres.start(parent, List.of()))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("written by PostgreSQL 16, which is not installed");
    }

    @Test
    void aFailedStartQuotesTheLog() throws Exception {
        LocalPostgres postgres = TestEngines.postgres();
        postgres.stop();
        try (ServerSocket squatter = new ServerSocket(postgres.port(), 1, InetAddress.getByName("127.0.0.1"))) {
            assertThatThrownBy(postgres::restart)
                    .isInstanceOf(EngineException.class)
                    .hasMessageContaining("already running on port " + squatter.getLocalPort());
        } finally {
            postgres.restart();
        }
    }

    static String query(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : "";
        }
    }
}

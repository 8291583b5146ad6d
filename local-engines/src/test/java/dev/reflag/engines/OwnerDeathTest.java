package dev.reflag.engines;

import static dev.reflag.engines.LocalPostgresTest.query;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnerDeathTest {
    @TempDir
    Path folder;

    private Process owner;
    private ProcessHandle server;

    @BeforeEach
    void startAnOwnerThatCommitsARow() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        owner = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        EngineOwner.class.getName(),
                        folder.toString())
                .redirectError(folder.resolve("owner.log").toFile())
                .start();
        String url = owner.inputReader().readLine();
        assertThat(url).as(Files.readString(folder.resolve("owner.log"))).isNotNull();
        query(url, "CREATE TABLE kept AS SELECT 7");
        server = new PidFile(folder.resolve("postgres.pid")).survivor().orElseThrow();
    }

    @AfterEach
    void endTheOwner() {
        ProcessTree.kill(owner.toHandle());
    }

    @Test
    void theEngineFollowsItsOwner() throws Exception {
        assertThatThrownBy(() -> LocalPostgres.start(folder)).hasMessageContaining("process " + owner.pid());
        List<ProcessHandle> processes = owner.descendants().toList();

        owner.destroyForcibly().waitFor();

        await().atMost(Duration.ofMinutes(1)).until(() -> processes.stream().noneMatch(ProcessTree::isRunning));
        assertThatANewStartFindsTheRow();
    }

    @Test
    void theNextStartStopsAnEngineThatLostItsWatchdogToo() throws Exception {
        owner.children().filter(child -> !child.equals(server)).forEach(ProcessTree::kill);
        owner.destroyForcibly().waitFor();
        assertThat(ProcessTree.isRunning(server)).isTrue();

        assertThatANewStartFindsTheRow();

        assertThat(ProcessTree.isRunning(server)).isFalse();
    }

    @Test
    void aStrangerWithTheRecordedIdIsLeftAlone() throws Exception {
        ProcessTree.kill(owner.toHandle());
        Process stranger = new ProcessBuilder("cat").start();
        try {
            Files.writeString(folder.resolve("postgres.pid"), stranger.pid() + " 1000");
            Path postmaster = folder.resolve("postgres-data/postmaster.pid");
            Files.writeString(
                    postmaster, Files.readString(postmaster).replaceFirst("\\d+", Long.toString(stranger.pid())));

            assertThatANewStartFindsTheRow();

            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }

    private void assertThatANewStartFindsTheRow() throws SQLException {
        try (LocalPostgres postgres = LocalPostgres.start(folder)) {
            assertThat(query(postgres.jdbcUrl(), "TABLE kept")).isEqualTo("7");
        }
    }
}

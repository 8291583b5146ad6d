package dev.reflag.bootstrap.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Processes;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.ServiceProcess;
import dev.reflag.bootstrap.testing.TestInstallation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** {@code reflag serve} as a process. Elasticsearch is slow to start, so one test tells the whole story. */
class ServeProcessTest {
    private static final int ENDED_BY_SIGTERM = 143;

    private final Scratch scratch = Scratch.create();
    private final Path data = scratch.path().resolve("my data");
    private final Path current = scratch.path().resolve("reflag/current");
    private final Map<String, String> local = Map.of(
            "REFLAG_DATA", data.toString(),
            "REFLAG_ELASTICSEARCH_HEAP", "512m",
            "XDG_STATE_HOME", scratch.path().toString());

    @AfterEach
    void removeScratch() {
        scratch.close();
    }

    @Test
    void localEnginesKeepTheirDataThroughKillNineAndStopWithTheService() throws IOException {
        String token;
        JsonNode unfinished;
        try (ServiceProcess first = ServiceProcess.start(local)) {
            token = first.api().token();
            assertThat(Files.getPosixFilePermissions(data.resolve("admin-token")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            assertThat(first.log()).doesNotContain(token);
            assertThat(data.resolve("url")).hasContent(first.url().toString());
            assertThat(current).hasContent(data.toString());
            assertASecondInstanceIsRefused(first);

            first.api().upload("acme/shop", "pkg:npm/left@1.0.0", "pkg:npm/right@1.0.0");
            assertAKilledEngineComesBack(first);
            first.api().post("handlers/advisory-changed/pause?wait=60").done();
            unfinished = first.api()
                    .post("advisories", Samples.advisory("MAL-1", "npm", "left"))
                    .json();
            first.kill();
        }
        try (ServiceProcess second = ServiceProcess.start(local)) {
            ApiClient api = second.api().as(token);
            api.post("handlers/advisory-changed/resume?wait=60").done();
            api.awaitDone(unfinished);
            assertThat(api.search("").total()).isEqualTo(3);
            assertThat(api.search("malware=true").column("name")).containsExactly("left");
            assertThat(Processes.naming(data)).hasSizeGreaterThanOrEqualTo(2);

            assertThat(second.terminate()).isEqualTo(ENDED_BY_SIGTERM);

            assertThat(Processes.naming(data)).isEmpty();
            assertThat(second.log()).endsWith("stopped\n").doesNotContain("ERROR");
            assertThat(data.resolve("url")).doesNotExist();
            assertThat(current).doesNotExist();
        }
    }

    @Test
    void sigtermDuringStartUpLeavesNoProcess() {
        try (TestInstallation installation = new TestInstallation();
                ServiceProcess service = ServiceProcess.launch(
                        installation.settings(Map.of("REFLAG_POSTGRES_URL", "", "REFLAG_DATA", data.toString())))) {
            await().pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(2))
                    .until(() -> !Processes.naming(data).isEmpty());

            assertThat(service.terminate()).isEqualTo(ENDED_BY_SIGTERM);

            assertThat(Processes.naming(data)).isEmpty();
            assertThat(service.log()).doesNotContain("Exception");
            assertThat(data.resolve("admin-token"))
                    .as("a token that was given is not written")
                    .doesNotExist();
        }
    }

    @Test
    void aWrongSettingStopsStartUpAndAFlagOutranksItsVariable() {
        try (ServiceProcess service = ServiceProcess.launch(
                Map.of("REFLAG_ROLE", "api", "REFLAG_WORKER_THREADS", "many"), "--role", "boss")) {
            assertThat(service.awaitExit()).isEqualTo(2);
            assertThat(service.log()).contains("REFLAG_WORKER_THREADS is 'many'", "REFLAG_ROLE is 'boss'");
            assertThat(service.dataFolder()).doesNotExist();
        }
    }

    private void assertAKilledEngineComesBack(ServiceProcess service) throws IOException {
        String pid = Files.readString(data.resolve("postgres.pid")).split(" ")[0];
        ProcessHandle.of(Long.parseLong(pid)).orElseThrow().destroyForcibly();

        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(service.log()).contains("the local postgres runs again"));
        service.api().awaitReady();
        service.api().upload("acme/till", "pkg:npm/later@1.0.0");
        assertThat(service.api().search("").column("name")).containsExactlyInAnyOrder("left", "right", "later");
    }

    private void assertASecondInstanceIsRefused(ServiceProcess first) {
        try (ServiceProcess rival = ServiceProcess.launch(local)) {
            assertThat(rival.awaitExit()).isEqualTo(2);
            assertThat(rival.log())
                    .contains("already in use", "process " + first.handle().pid());
            assertThat(data.resolve("url")).hasContent(first.url().toString());
        }
    }
}

package dev.reflag.bootstrap.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.Series;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.DataFolder;
import dev.reflag.engines.testing.TestEngines;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NodeTest {
    @Test
    void anApiNodeAndAWorkerNodeMakeOneService() {
        try (TestService api = TestService.startUnready(Map.of("REFLAG_ROLE", "api"))) {
            Reply upload =
                    api.api().post("sboms?project=acme/shop&wait=1", Samples.sbom(List.of("pkg:npm/left@1.0.0")));
            assertThat(upload.status()).as("nothing works the upload off yet").isEqualTo(202);
            assertThat(metric(api, "reflag_queue_depth{kind=\"sbom-uploaded\"}"))
                    .isPositive();
            assertThat(metric(api, "reflag_queue_age_seconds")).isPositive();

            TestService worker = api.startAnotherNode(Map.of("REFLAG_ROLE", "worker"));
            api.api().awaitDone(upload.json());
            api.api().awaitReady();

            assertThat(api.api().search("name=left").total()).isEqualTo(1);
            assertThat(worker.api().search("name=left").status()).isBetween(400, 599);
            String finished = "reflag_commit_to_searchable_seconds_count{kind=\"sbom-uploaded\"}";
            await().untilAsserted(() -> assertThat(metric(worker, finished)).isEqualTo(1));
            assertThat(metric(api, finished)).isZero();
            assertThat(metric(api, "reflag_drift{kind=\"missing\"}"))
                    .as("before any verify")
                    .isNaN();
            api.api().post("verify?wait=120").done();
            assertThat(metric(api, "reflag_drift{kind=\"missing\"}")).isZero();
        }
    }

    @Test
    void startsAndTakesWritesWhileElasticsearchIsDown() throws IOException {
        try (ServerSocket silent = loopbackSocket();
                TestService service = TestService.startUnready(Map.of(
                        "REFLAG_ELASTICSEARCH_URL",
                        "http://127.0.0.1:" + silent.getLocalPort(),
                        "REFLAG_ELASTICSEARCH_TIMEOUT",
                        "1s"))) {
            Reply upload = service.api().post("sboms?project=acme/shop", Samples.sbom(List.of("pkg:npm/left@1.0.0")));

            assertThat(upload.status()).isEqualTo(202);
            assertThat(service.api().search("").status()).isEqualTo(503);
            assertThat(metric(service, "reflag_index_state{state=\"unavailable\"}"))
                    .isEqualTo(1);
            assertThat(metric(service, "reflag_changes_pending")).isEqualTo(1);

            service.restart(Map.of());
            service.api().awaitDone(upload.json());
            assertThat(service.api().search("name=left").total()).isEqualTo(1);
        }
    }

    @Test
    void aPortInUseFailsBeforeAnythingStarts() throws IOException {
        try (ServerSocket taken = loopbackSocket();
                Scratch folder = Scratch.create()) {
            String port = String.valueOf(taken.getLocalPort());
            Settings settings = Settings.of(
                    Map.of("REFLAG_PORT", port, "REFLAG_DATA", folder.path().toString()));

            assertThatThrownBy(() -> Node.start(settings)).hasMessageContainingAll("port " + port, "REFLAG_PORT");
            assertThat(folder.path()).isEmptyDirectory();
        }
    }

    @Test
    void aDatabaseThatCannotBeOpenedIsNamedAndTheFolderIsFreed() {
        try (Scratch folder = Scratch.create()) {
            Map<String, String> environment = Map.of(
                    "REFLAG_PORT", "0",
                    "REFLAG_DATA", folder.path().toString(),
                    "REFLAG_POSTGRES_URL", TestEngines.newDatabase().replace("/test_", "/missing_"),
                    "REFLAG_ELASTICSEARCH_URL", TestEngines.elasticsearchUrl());

            assertThatThrownBy(() -> Node.start(Settings.of(environment)))
                    .hasMessageContainingAll("REFLAG_POSTGRES_URL", "does not exist")
                    .hasMessageNotContaining("password=");
            DataFolder.lock(folder.path()).close();
        }
    }

    private static ServerSocket loopbackSocket() throws IOException {
        return new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    }

    private static double metric(TestService service, String series) {
        return Series.value(service.api().get("/metrics").text(), series);
    }
}

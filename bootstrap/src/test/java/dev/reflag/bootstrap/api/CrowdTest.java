package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.web.WebServer;
import dev.reflag.web.WebSettings;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many clients at once. */
class CrowdTest extends ServiceFixture {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void aBurstOfUploadsIsServed() {
        List<CompletableFuture<HttpResponse<String>>> uploads = IntStream.range(0, 50)
                .mapToObj(number -> upload(api, "burst/app" + number))
                .toList();

        assertThat(uploads)
                .allSatisfy(upload -> assertThat(upload.join().statusCode()).isEqualTo(200));
        assertThat(api.search("group=burst").total()).isEqualTo(50);
    }

    @Test
    void moreWaitsThanThreadsStarveNobodyAndAllGetTheirAnswer() {
        List<CompletableFuture<HttpResponse<String>>> waits = new ArrayList<>();
        whileUploadsArePaused(() -> {
            Reply pending = api.post("sboms?project=crowd/app&wait=0.2", sbom("pkg:npm/crowd@1.0.0"));
            assertThat(pending.status()).isEqualTo(202);
            String change = pending.headers().firstValue("Location").orElseThrow();
            for (int i = 0; i < 300; i++) {
                waits.add(send(api.request(change + "?wait=300")));
            }

            assertThat(api.get(change + "?wait=1").status()).isEqualTo(202);
            assertHas(api.get("status").ok(), "{'pending': 1}");
            assertThat(waits).noneMatch(CompletableFuture::isDone);
        });

        assertThat(waits).allSatisfy(wait -> assertThat(wait.join().body()).contains(json("'state':'done'")));
    }

    @Test
    void aWaitingUploadHoldsNoSlotAndIsAnsweredWhenTheServerStops() {
        WebServer server = WebServer.start(service.reflag(), new WebSettings("127.0.0.1", 0, () -> "", true, 1, "1"));
        ApiClient client = new ApiClient(URI.create("http://127.0.0.1:" + server.port()), service.adminToken());
        List<CompletableFuture<HttpResponse<String>>> uploads = new ArrayList<>();
        whileUploadsArePaused(() -> {
            try (server) {
                uploads.add(upload(client, "stopping/app"));
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> api.get("refs?project=stopping/app").status() == 200);
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> client.post("sboms?project=stopping/other", sbom("pkg:npm/a@1.0.0"))
                                        .status()
                                == 202);
                assertThat(uploads.get(0)).isNotDone();
            }

            assertThat(uploads.get(0).join().statusCode()).isEqualTo(202);
        });
        await().atMost(Duration.ofMinutes(2))
                .until(() -> api.get("status").ok().get("pending").asInt() == 0);
    }

    private static CompletableFuture<HttpResponse<String>> upload(ApiClient client, String project) {
        return send(client.request("sboms?wait=300&project=" + project)
                .POST(HttpRequest.BodyPublishers.ofString(sbom("pkg:npm/a@1.0.0"))));
    }

    private static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}

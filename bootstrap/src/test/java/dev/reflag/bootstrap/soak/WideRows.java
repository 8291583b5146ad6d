package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Pages;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;

/** Rows of many kilobytes, and everything that reads them back. */
record WideRows(Rig rig) {
    private static final int SBOMS = 5;
    private static final int COMPONENTS = 4_000;
    private static final int NAME_LENGTH = 4_000;

    void verifyAndReindex() {
        store();
        rig.note("the wide rows are searchable");
        JsonNode verified = rig.finish(rig.api().post("verify"));
        assertThat(verified.required("checked").asInt()).isEqualTo(SBOMS * COMPONENTS);
        for (String drift : List.of("missing", "stale", "orphaned", "misplaced", "mismatched")) {
            assertThat(verified.required(drift).asInt()).as(drift).isZero();
        }
        rig.note("the wide rows are verified");
        assertThat(rig.finish(rig.api().post("reindex")).required("documents").asInt())
                .isEqualTo(SBOMS * COMPONENTS);
    }

    void read() {
        if (rig.api().get("refs?project=wide/app0").status() == 404) {
            store();
        }
        ApiClient reader = rig.api().withNewToken(null, "read");
        Together.run(List.of(
                () -> Together.times(
                        16, client -> () -> firstPage(reader, client % 2 == 0 ? "dependencies" : "packages")),
                () -> assertThat(Pages.items(Pages.of(reader, "dependencies?limit=1000&project=wide/app0"))
                                .map(item -> item.required("name").asText())
                                .distinct()
                                .count())
                        .isEqualTo(COMPONENTS),
                () -> Together.times(
                        3,
                        client -> () -> export(
                                reader, "dependencies?format=csv&project=wide/app" + client, '\n', COMPONENTS + 1, 50)),
                // Each component's purl has the only at sign.
                () -> Together.times(
                        2, client -> () -> export(reader, "sboms?project=wide/app" + client, '@', COMPONENTS, 50))));
    }

    private void store() {
        Together.times(SBOMS, sbom -> () -> {
            Path file = rig.inputs()
                    .sbom(
                            COMPONENTS,
                            number -> Inputs.component(Inputs.name("wide" + sbom + "-", number, NAME_LENGTH)));
            rig.upload(rig.api(), "wide/app" + sbom, file, COMPONENTS);
        });
        rig.awaitIdle();
    }

    private static void firstPage(ApiClient reader, String route) {
        JsonNode page = reader.get(route + "?limit=1000&group=wide").ok();
        assertThat(page.required("total").asInt()).isEqualTo(SBOMS * COMPONENTS);
        assertThat(page.requiredAt("/items/0/name").asText()).hasSize(NAME_LENGTH);
        assertThat(page.hasNonNull("next")).isTrue();
    }

    /** Counts a character that each row has once, and rests after every 64 KB. */
    static void export(ApiClient reader, String route, char mark, int expected, int restMillis) {
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        HttpResponse<InputStream> response = http.sendAsync(
                        reader.request(route).build(), HttpResponse.BodyHandlers.ofInputStream())
                .join();
        assertThat(response.statusCode()).as(route).isEqualTo(200);
        int marks = 0;
        try (InputStream body = response.body()) {
            for (byte[] part = body.readNBytes(1 << 16); part.length > 0; part = body.readNBytes(1 << 16)) {
                for (byte each : part) {
                    marks += each == mark ? 1 : 0;
                }
                Thread.sleep(restMillis);
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(route + " broke off", e);
        }
        assertThat(marks).as("the rows of %s", route).isEqualTo(expected);
    }
}

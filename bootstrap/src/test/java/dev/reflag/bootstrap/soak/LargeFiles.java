package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import java.nio.file.Path;

/** Files at their limits. Each scenario has a token of its own, so that they compete as strangers do. */
record LargeFiles(Rig rig) {
    private static final long MEGABYTE = 1 << 20;

    /** Its names also come close to the 220 MB that one SBOM may take in memory. */
    void hugeSbom() {
        int count = 25_000;
        String description = "d".repeat(6_310);
        Path file = rig.inputs().sbom(count, number -> {
            String name = Inputs.name("huge", number, 2_100);
            return "{\"name\":\"" + name + "\",\"purl\":\"pkg:npm/" + name + "@1.0.0\",\"description\":\"" + description
                    + "\"}";
        });
        assertThat(file.toFile().length()).isBetween(251 * MEGABYTE, 256 * MEGABYTE);
        rig.upload(token("write"), "huge/app", file, count);
    }

    void mostComponents() {
        int count = 300_000;
        rig.upload(
                token("write"), "many/app", rig.inputs().sbom(count, number -> Inputs.component("m" + number)), count);
    }

    /** The most components that a file can have and still be read beside a large one. */
    void barelySmallSboms() {
        long threshold = 3 * MEGABYTE;
        int count = 185_000;
        Path densest = bareNames(count);
        assertThat(densest.toFile().length()).isBetween(threshold * 9 / 10, threshold);
        // Four of these fit at once.
        Path quarter = bareNames(count / 4);
        Together.times(8, client -> () -> {
            if (client == 0) {
                storeUnidentified();
            } else if (client < 4) {
                dryRun("sboms?dry_run=true&project=small/tried", densest, count);
            } else {
                dryRun("sboms?dry_run=true&project=small/tried", quarter, count / 4);
            }
        });
    }

    void longestLists() {
        int lines = 199_000;
        rig.upload(rig.api(), "lists/app", rig.inputs().sbom(3, number -> Inputs.component("listed-" + number)), 3);
        Path list = rig.inputs().file("", lines, number -> "listed-" + number + "@1.0.0", "\n", "\n");
        ApiClient reader = token("read");
        Together.times(4, client -> () -> {
            JsonNode report = rig.post(reader, "indicator-lists?dry_run=true", list)
                    .done()
                    .required("result");
            assertThat(report.required("rows").asInt()).isEqualTo(lines);
            assertThat(report.required("matches_total").asInt()).isEqualTo(3);
        });
    }

    /** With many more entries, it would be past the 256 MB that one lock file may take in memory. */
    void largestLockFile() {
        int count = 140_000;
        Path file = rig.inputs()
                .file(
                        "{\"lockfileVersion\":3,\"packages\":{\"\":{\"name\":\"app\"},",
                        count,
                        number -> "\"node_modules/" + Inputs.name("locked", number, 201) + "\":{\"version\":\"1.0.0\"}",
                        ",\n",
                        "}}");
        assertThat(file.toFile().length()).isBetween(31 * MEGABYTE, 32 * MEGABYTE);
        dryRun("sboms?dry_run=true&project=lock/app&filename=package-lock.json", file, count);
    }

    /** Every verdict tries each of these names in every ecosystem. */
    private void storeUnidentified() {
        int count = 50_000;
        Path file = rig.inputs()
                .sbom(count, number -> "{\"name\":\"" + Inputs.name("u", number, 34) + "\",\"version\":\"1\"}");
        rig.upload(token("write"), "small/app", file, count);
        Together.times(
                3,
                client -> () -> assertThat(rig.api()
                                .get("verdict?project=small/app")
                                .ok()
                                .required("verdict")
                                .asText())
                        .isEqualTo("unknown"));
    }

    private Path bareNames(int count) {
        return rig.inputs().sbom(count, number -> "{\"name\":\"" + Integer.toString(number, 36) + "\"}");
    }

    private void dryRun(String route, Path file, int components) {
        assertThat(rig.post(token("read"), route, file)
                        .done()
                        .requiredAt("/result/components")
                        .asInt())
                .isEqualTo(components);
    }

    private ApiClient token(String role) {
        return rig.api().withNewToken(null, role);
    }
}

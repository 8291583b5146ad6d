package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Many malicious versions, each at the end of the longest path that is kept. A reason spells out that path. */
record LargeVerdicts(Rig rig) {
    private static final int PATH_LENGTH = 20;
    private static final int STORED = 4_000;
    private static final int TRIED = 100_000;

    void run() {
        rig.api().publish("MAL-SOAK-1", "npm", "exposed");
        ApiClient reader = rig.api().withNewToken(null, "read");
        assertExposed(
                rig.upload(rig.api(), "exposed/app", sbom(STORED), PATH_LENGTH + STORED)
                        .required("verdict"),
                STORED);
        Together.run(List.of(
                () -> Together.times(
                        16,
                        client -> () -> assertExposed(
                                reader.get("verdict?project=exposed/app").ok(), STORED)),
                () -> WideRows.export(reader, "exposures?format=csv&project=exposed/app", '\n', STORED + 1, 50),
                () -> assertExposed(
                        rig.post(reader, "sboms?dry_run=true&project=exposed/tried", sbom(TRIED))
                                .done()
                                .requiredAt("/result/verdict"),
                        TRIED)));
    }

    private Path sbom(int malicious) {
        String chain = IntStream.range(0, PATH_LENGTH - 1)
                .mapToObj(step -> "{\"ref\":\"" + step + "\",\"dependsOn\":[\"" + (step + 1) + "\"]},")
                .collect(Collectors.joining());
        String leaves = IntStream.range(PATH_LENGTH, PATH_LENGTH + malicious)
                .mapToObj(leaf -> "\"" + leaf + "\"")
                .collect(Collectors.joining(","));
        return rig.inputs()
                .sbom(
                        PATH_LENGTH + malicious,
                        number -> "{\"bom-ref\":\"" + number + "\",\"purl\":\"pkg:npm/"
                                + (number < PATH_LENGTH ? Inputs.name("step", number, 290) : "exposed") + "@1.0."
                                + number + "\"}",
                        chain + "{\"ref\":\"" + (PATH_LENGTH - 1) + "\",\"dependsOn\":[" + leaves + "]}");
    }

    private static void assertExposed(JsonNode verdict, int malicious) {
        assertThat(verdict.required("verdict").asText()).isEqualTo("exposed");
        assertThat(verdict.requiredAt("/reasons/0/exposure/path")).hasSize(PATH_LENGTH);
        assertThat(verdict.required("reasons")
                        .valueStream()
                        .filter(reason -> reason.required("code").asText().equals("exposed"))
                        .mapToLong(
                                reason -> Math.max(1, reason.required("omitted").asLong()))
                        .sum())
                .isEqualTo(malicious);
    }
}

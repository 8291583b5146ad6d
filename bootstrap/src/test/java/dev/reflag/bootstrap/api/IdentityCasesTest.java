package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An SBOM and an advisory that spell one package differently, or two packages alike. */
class IdentityCasesTest {
    private static final Path CASES = Path.of("src/test/resources/identities");
    private static final TestService SERVICE = TestService.start();

    private final ApiClient api = SERVICE.api();

    @AfterAll
    static void stop() {
        SERVICE.close();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            actions-pkg-github,  bom.json,            exposed
            actions-range,       bom.json,            exposed
            actions-range,       bom-fixed.json,      clean
            dsse-envelope,       bom.intoto.jsonl,    exposed
            dsse-envelope,       statement-data.json, exposed
            go-subpath,          bom.json,            exposed
            go-subpath,          bom-sibling.json,    clean
            npm-alias-version,   bom.json,            exposed
            npm-alias-version,   bom-squatted.json,   clean
            npm-name-case,       bom.json,            clean
            npm-name-case,       bom-camel.json,      clean
            purl-double-encoded, bom.json,            exposed
            spdx-npm-ref,        bom.json,            exposed
            spdx-two-purls,      bom.json,            exposed
            swift-git-suffix,    bom.json,            exposed
            swift-git-suffix,    bom-plain.json,      exposed
            workspace-package,   bom.json,            clean
            """)
    void theVerdictIsOfThePackageThatIsInstalled(String folder, String sbom, String verdict) throws IOException {
        api.post("advisories?wait=120", Files.readAllBytes(CASES.resolve(folder).resolve("advisory.json")))
                .done();

        assertThat(verdictOf(Files.readString(CASES.resolve(folder).resolve(sbom))))
                .isEqualTo(verdict);
    }

    @Test
    void anActionAtACommitOrAMovingTagIsNeverCleanOfANarrowerAdvisory() {
        api.publish("MAL-2093-1", "GitHub Actions", "brackworks/moving", "45.0.7");

        assertThat(List.of("v45", "v45.0", "4.*.*", "main", "0e58ed8671d6b60d0890c21b07f8835ace038e67"))
                .map(pin -> verdictOf(Samples.sbom(List.of("pkg:github/brackworks/moving@" + pin))
                        .toString()))
                .containsOnly("unknown");
    }

    private String verdictOf(String sbom) {
        String project = "cases/" + UUID.randomUUID();
        api.post("sboms?wait=120&project=" + project, sbom).done();
        return api.get("verdict?project=" + project).ok().required("verdict").asText();
    }
}

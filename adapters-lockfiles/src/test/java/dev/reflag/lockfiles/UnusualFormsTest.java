package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.lines;
import static dev.reflag.lockfiles.Reading.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.sbom.LockFile;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusualFormsTest {
    @Test
    void yamlThatAFormatterHasRewrittenGoesToTheFullParser() throws IOException {
        Sample sample = Sample.named("pnpm9");
        String rewritten = sample.text().replace("resolution: {", "resolution: # moved\n      { ");

        assertThat(lines(read(sample.path(), rewritten))).containsExactlyInAnyOrderElementsOf(sample.expected());
    }

    @Test
    void yarnWritesALongKeyInYamlsExplicitForm() throws IOException {
        Sample sample = Sample.named("berry");
        String rewritten = sample.text().replace("\"a@npm:^1\":\n  version", "? \"a@npm:^1\"\n: version");

        assertThat(rewritten).isNotEqualTo(sample.text());
        assertThat(lines(read(sample.path(), rewritten))).containsExactlyInAnyOrderElementsOf(sample.expected());
    }

    @Test
    void aWorkflowsJobsAndAliasesAreRead() {
        LockFile file = read(".github/workflows/ci.yml", """
                name: %s
                env: {TOOL: &tool o/tool@v1}
                jobs:
                  call: {uses: o/flows/.github/workflows/x.yml@main}
                  one:
                    steps: &steps
                      - uses: *tool
                        with: {uses: not/this@v1}
                  two: {steps: *steps}
                """.formatted("🚀 x".repeat(9000)));

        assertThat(lines(file)).containsExactly("o/flows@main REGISTRY", "o/tool@v1 REGISTRY");
        assertThat(file.warnings()).singleElement().asString().contains("can be moved");
    }

    @Test
    void anOldGradleFileIsNamedForItsConfiguration() {
        assertThat(lines(read("gradle/dependency-locks/testCompileClasspath.lockfile", "g:a:1.0\n")))
                .containsExactly("g:a@1.0 REGISTRY dev");
    }

    @Test
    void nuGetsThirdVersionHasItsTargetsAtTheTop() {
        assertThat(lines(read("packages.lock.json", """
                {"version": 3, "x": {"framework": "net9.0", "dependencies": {"A": {"type": "Direct", "resolved": "1.0.0"}}}}
                """))).containsExactly("A@1.0.0 REGISTRY");
    }

    @ParameterizedTest
    @CsvSource({
        "https://m.test/npm/@s/a/-/@s/a-1.0.0.tgz, REGISTRY m.test",
        "https://u:secret@m.test:8443/download/@s/a/1.0.0/abc?token=secret, REGISTRY m.test",
        "https://u:secret/x@m.test/@s/a/-/a-1.0.0.tgz, REGISTRY",
        "https://m.test/u/~/d/%40s%2Fa/%40s%2Fa-1.0.0.tgz, REGISTRY m.test",
        "https://cdn.test/a-1.0.0.tgz, URL",
        "https://github.com/s/a/releases/download/1.0.0/a.tgz, URL",
        "https://codeload.github.com/s/a/tar.gz/abc, GIT"
    })
    void anAddressTellsTheOrigin(String address, String origin) {
        String text = "{\"dependencies\": {\"@s/a\": {\"version\": \"1.0.0\", \"resolved\": \"" + address + "\"}}}";

        assertThat(lines(read("package-lock.json", text))).containsExactly("@s/a@1.0.0 " + origin + " prod");
    }
}

package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.Samples;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Without {@code --source}, an SBOM replaces its own earlier state and nothing else. */
class SourcesTest extends InRepository {
    @Test
    void twoSbomsBothStayAndANewVersionOfOneReplacesIt() throws Exception {
        repository
                .write("client.json", "client@1", WORM)
                .write("server.json", "server@1", FINE)
                .commit("2024-01-01");

        shell.exposed("check client.json --project two/app");
        assertThat(shell.exposed("check server.json --project two/app")).contains("worm 6.6.6", "2 of 2 components");

        repository.write("client-2.json", "client@2", FINE).commit("2024-01-02");
        assertThat(shell.ok("check client-2.json --project two/app")).contains("CLEAN");
        assertThat(shell.ok("refs list --project two/app")).hasLineCount(1 + 2);
    }

    @Test
    void filesOfOneNameWithoutARootAreToldApartByTheirFolders() throws Exception {
        repository
                .write("web/bom.json", null, WORM)
                .write("api/bom.json", null, FINE)
                .commit("2024-01-01");

        shell.in(repository.folder().resolve("web")).exposed("check bom.json --project folders/app");
        shell.in(repository.folder().resolve("api")).exposed("check bom.json --project folders/app");

        repository.write("web/bom.json", null, "other@1.0.0").commit("2024-01-02");
        assertThat(shell.ok("check web/bom.json --project folders/app")).contains("CLEAN");
    }

    @ParameterizedTest
    @CsvSource({"named, client@1, server@1", "same, shop@1, shop@1", "rootless, ,"})
    void filesSentTogetherAreReplacedOneByOne(String group, String clientRoot, String serverRoot) throws Exception {
        String project = " --project together-" + group + "/app";
        repository
                .write("client.json", clientRoot, WORM)
                .write("server.json", serverRoot, FINE)
                .commit("2024-01-01");
        shell.exposed("check client.json server.json" + project);
        shell.exposed("check server.json" + project);

        repository.write("client.json", clientRoot, "other@1.0.0").commit("2024-01-02");

        assertThat(shell.ok("check client.json" + project)).contains("CLEAN");
        assertThat(shell.ok("refs list" + project)).hasLineCount(1 + 2);
    }

    @ParameterizedTest
    @CsvSource({"named, client@1, server@1", "rootless, ,"})
    void filesSentOneByOneAreReplacedTogether(String group, String clientRoot, String serverRoot) throws Exception {
        String project = " --project apart-" + group + "/app";
        repository
                .write("client.json", clientRoot, WORM)
                .write("server.json", serverRoot, FINE)
                .commit("2024-01-01");
        shell.exposed("check client.json" + project);
        shell.exposed("check server.json" + project);

        repository.write("client.json", clientRoot, "other@1.0.0").commit("2024-01-02");

        assertThat(shell.ok("check server.json client.json" + project)).contains("CLEAN");
        assertThat(shell.ok("refs list" + project)).hasLineCount(1 + 2);
    }

    @Test
    void whatALaterFileReplacesDoesNotFailTheFirstWhetherStoredTriedOrLate() throws Exception {
        String check = "check a.json b.json --project later/app";
        String clean = repository
                .write("a.json", null, FINE)
                .write("b.json", null, "other@1.0.0")
                .commit("2024-01-01");
        repository.write("b.json", null, WORM).commit("2024-01-02");
        shell.exposed(check);

        repository.git("switch", "-q", "--detach", clean);
        assertThat(shell.ok(check + " --ref main")).contains("late", "CLEAN");
        repository.git("switch", "-q", "main");
        repository.write("b.json", null, "other@1.0.0").commit("2024-01-03");
        assertThat(shell.ok(check + " --dry-run")).contains("CLEAN");
        shell.exposed("verdict --project later/app");
        assertThat(shell.ok(check)).contains("CLEAN");

        repository.write("a.json", null, WORM).commit("2024-01-04");
        assertThat(shell.exposed(check + " --dry-run")).contains("worm 6.6.6 in a.json");
        assertThat(shell.ok("verdict --project later/app")).startsWith("CLEAN");
    }

    @Test
    void aDoubtThatALaterFileEndsDoesNotFailTheFirst() throws Exception {
        String check = "check image.json app.json --project doubt/app";
        Files.writeString(
                repository.folder().resolve("image.json"),
                Samples.sbom(List.of("pkg:deb/debian/bash@5.2")).toString());
        repository.write("app.json", null, FINE).commit("2024-01-01");
        assertThat(shell.ok(check + " --dry-run")).contains("CLEAN");
        assertThat(shell.ok(check)).contains("CLEAN", "1 of 2 components checked");

        repository.write("app.json", null).commit("2024-01-02");
        assertThat(shell.run(check).code()).isEqualTo(2);
        repository.write("app.json", null, FINE).commit("2024-01-03");
        assertThat(shell.ok(check)).contains("CLEAN");
    }
}

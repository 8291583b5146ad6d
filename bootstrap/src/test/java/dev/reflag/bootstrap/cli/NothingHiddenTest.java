package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A move, a deletion, an exception or a gap in the advisories never makes an exposure vanish unremarked. */
class NothingHiddenTest extends InRepository {
    @Test
    void onlyTheMovedProjectIsFollowedFromItsFormerPath() throws Exception {
        repository.write("bom.json", "shop@1", FINE, WORM).commit("2024-01-01");
        shell.ok("upload bom.json --project moved/old");
        shell.ok("projects rename --path moved/old --name new");
        Repository other = Repository.create(folder.resolve("other"));
        other.write("bom.json", "blog@1", "unrelated@1.0.0").commit("2024-01-02");

        assertThat(shell.in(other.folder()).refused("check bom.json --project moved/old", ""))
                .contains("HTTP 409", "moved/new", "projects create");

        repository.write("bom.json", "shop@2", FINE, WORM).commit("2024-01-03");
        assertThat(shell.exposed("check bom.json --project moved/old")).contains("EXPOSED: moved/new");
        shell.ok("projects create --path moved/old");
        assertThat(shell.in(other.folder()).ok("check bom.json --project moved/old"))
                .contains("CLEAN: moved/old");
        shell.exposed("verdict --project moved/new");
    }

    @Test
    void aDeletedProjectsExposuresStayUnlessItIsPurged() throws Exception {
        repository.write("bom.json", "app@1", WORM).commit("2024-01-01");
        for (String project : List.of("gone/kept", "gone/purged", "gone/team/kept", "gone/erased/app")) {
            shell.ok("upload bom.json --project " + project);
        }

        shell.ok("projects delete --path gone/kept");
        shell.ok("projects delete --path gone/purged --purge");
        shell.ok("groups delete --path gone/team");
        shell.ok("groups delete --path gone/erased --purge");

        assertThat(shell.ok("exposures --group gone"))
                .contains("gone/kept (deleted) main default worm 6.6.6 listed past", "gone/team/kept (deleted)")
                .endsWith("Total exposures: 2");
    }

    @Test
    void aScopeAndAnyVersionAreExceptedAndCounted() throws Exception {
        shell.ok("advisories import -", Samples.advisory("MAL-OURS-1", "npm", "@ours/auth"));
        shell.ok("advisories import -", Samples.advisory("MAL-OURS-2", "npm", "@ours-not/auth"));
        repository
                .write("bom.json", "app@1", "%40ours/auth@1.0.0", "%40ours-not/auth@1.0.0")
                .commit("2024-01-01");
        shell.exposed("check bom.json --project ours/app");
        String create = "exceptions create --group ours --reason private --expires 30d ";

        assertThat(shell.refused(create + "--ecosystem nmp --name @ours/auth", ""))
                .contains("nmp");
        assertThat(shell.ok("exceptions list")).isEqualTo("None.");

        shell.ok(create + "--ecosystem npm --name @ours/*");
        assertThat(shell.exposed("verdict --project ours/app")).contains("MAL-OURS-1, and has an exception");
        shell.ok(create + "--ecosystem npm --name @ours-not/auth --version *");
        assertThat(shell.ok("check bom.json --project ours/app")).contains("CLEAN");
        assertThat(shell.ok("search --group ours --malware")).isEqualTo("No dependencies found.");
        assertThat(shell.ok("exposures --group ours"))
                .contains("2 matches that are excepted")
                .doesNotContain("No exposures");
    }

    @Test
    void anEmptyAnswerComesWithItsDoubts() {
        Outcome check = shell.run("check - --project python/app", Samples.sbom(List.of("pkg:pypi/requests@2.0.0")));

        assertThat(check.code()).isEqualTo(2);
        assertThat(check.out()).contains("UNKNOWN", "0 of 1 component checked");
        for (String command : List.of("search --malware", "search --malware --packages", "exposures")) {
            assertThat(shell.run(command + " --group python").err()).contains("pypi", "(uncovered_ecosystem)");
            assertThat(shell.run(command + " --group python --format csv").err())
                    .contains("(uncovered_ecosystem)");
        }
        assertThat(shell.run("exposures --advisory MAL-TYPO").err()).contains("MAL-TYPO", "(unknown_advisory)");
    }
}

package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.cli.Shell.Outcome;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A branch's inventory is that of its latest commit, whichever pipelines run and in whatever order. */
class CommitsTest extends InRepository {
    @Test
    void aPullRequestFromAForksMainLeavesMainAlone() throws Exception {
        repository.write("bom.json", "app@1", WORM).commit("2024-01-01");
        shell.exposed("check bom.json --project pulls/app");
        repository.git("switch", "-q", "--detach");
        String fix = repository.write("bom.json", "app@1", FINE).commit("2024-01-02");
        Shell gitHub = shell.with(Map.of(
                "GITHUB_ACTIONS", "true",
                "GITHUB_EVENT_NAME", "pull_request",
                "GITHUB_REF", "refs/pull/42/merge",
                "GITHUB_HEAD_REF", "main",
                "GITHUB_SHA", fix));
        Shell gitLab = shell.with(Map.of(
                "GITLAB_CI", "true",
                "CI_COMMIT_REF_NAME", "main",
                "CI_COMMIT_SHA", fix,
                "CI_COMMIT_TIMESTAMP", "2024-01-02T13:00:00+01:00",
                "CI_MERGE_REQUEST_IID", "7",
                "CI_MERGE_REQUEST_EVENT_TYPE", "detached",
                "CI_MERGE_REQUEST_PROJECT_ID", "1",
                "CI_MERGE_REQUEST_SOURCE_PROJECT_ID", "2"));

        assertThat(gitHub.ok("check bom.json --project pulls/app")).contains("CLEAN: pulls/app at 42/merge");
        assertThat(gitLab.ok("check bom.json --project pulls/app")).contains("CLEAN: pulls/app at merge-requests/7");

        assertThat(gitHub.ok("verdict --project pulls/app")).startsWith("CLEAN: pulls/app at 42/merge");
        shell.exposed("verdict --project pulls/app --ref main");
    }

    @Test
    void aFixThatIsNotCommittedDoesNotClearTheBranch() throws Exception {
        repository.write("bom.json", "app@1", WORM).commit("2024-01-01");
        shell.exposed("check bom.json --project edits/app");

        repository.write("bom.json", "app@1", FINE);

        assertThat(shell.ok("check bom.json --project edits/app")).contains("CLEAN: edits/app at main+uncommitted");
        shell.exposed("verdict --project edits/app --ref main");
    }

    @Test
    void aRerunIsJudgedByItsOwnFileAndOnlyAResetMakesItCurrent() throws Exception {
        String first = repository.write("bom.json", "app@1", FINE).commit("2024-01-01");
        shell.ok("check bom.json --project rerun/app");
        String second = repository.write("bom.json", "app@1", FINE, WORM).commit("2024-01-02");
        shell.exposed("check bom.json --project rerun/app");
        repository.git("switch", "-q", "--detach", first);

        Outcome rerun = shell.run("check bom.json --project rerun/app --ref main --source default --commit " + first);

        assertThat(rerun.code()).isZero();
        assertThat(rerun.out()).contains("in the history alone", "CLEAN");
        assertThat(rerun.err()).contains(second, "--replace");
        shell.exposed("verdict --project rerun/app --ref main");

        shell.ok("upload bom.json --project rerun/app --ref main --replace");
        assertThat(shell.ok("verdict --project rerun/app --ref main")).startsWith("CLEAN");
    }

    @Test
    void ofTwoRacingPipelinesEachIsJudgedByItsOwnFileAndTheLaterCommitStays() throws Exception {
        repository.write("bom.json", "app@1", WORM).commit("2024-01-01");
        repository.git("clone", "-q", ".", "../older");
        repository.write("bom.json", "app@1", FINE).commit("2024-01-02");

        for (int round = 0; round < 10; round++) {
            String check = "check bom.json --project race/app" + round;
            CompletableFuture<String> older = CompletableFuture.supplyAsync(
                    () -> shell.in(folder.resolve("older")).exposed(check));

            assertThat(shell.ok(check)).contains("CLEAN");
            assertThat(older.get()).contains("worm 6.6.6");
            assertThat(shell.ok("verdict --project race/app" + round)).startsWith("CLEAN");
        }
    }

    @Test
    void malwareInOneUploadLastsUntilTheCommitThatRemovesIt() throws Exception {
        String added = repository.write("bom.json", "app@1", FINE, WORM).commit("2024-01-01");
        shell.ok("upload bom.json --project window/app");
        String removed = repository.write("bom.json", "app@1", FINE).commit("2024-01-05");

        assertThat(shell.ok("check bom.json --project window/app"))
                .contains("past exposure", "2024-01-05T12:00:00Z", removed);
        assertThat(shell.ok("exposures --group window"))
                .contains(
                        "past 2024-01-01T12:00:00Z",
                        added.substring(0, 12) + " 2024-01-05T12:00:00Z " + removed.substring(0, 12));
        assertThat(shell.ok("exposures --group window --format csv"))
                .contains("removed_at", "2024-01-05T12:00:00Z", removed);
    }
}

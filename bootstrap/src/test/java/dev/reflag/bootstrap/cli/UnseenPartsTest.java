package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.cli.Repository.npmLock;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.Samples;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Whoever sees only a part of a repository must not make the whole pass for clean. */
class UnseenPartsTest extends InRepository {
    private static final String WORKFLOW = "jobs:\n  build:\n    steps:\n      - uses: actions/checkout@v4\n";

    @BeforeAll
    static void coverActions() {
        service.api().publish(Samples.advisory("MAL-WORM-3", "GitHub Actions", "evil/action", "1.0.0"));
    }

    @Test
    void workflowsDoNotStandForABuildWithoutALockFile() throws Exception {
        repository
                .put(".github/workflows/ci.yml", WORKFLOW)
                .put("pom.xml", "<project/>")
                .commit("2024-01-01");

        assertThat(shell.refused("check . --project maven/gate", "")).contains("pom.xml has no lock file");
        assertThat(shell.ok("check .github --project maven/gate")).contains("CLEAN");

        shell.ok("scan . --project maven/app");
        shell.ok("scan . --project maven/app");
        assertThat(verdict("maven/app", "main")).startsWith("UNKNOWN").contains("pom.xml has no lock file");

        repository.write("bom.json", "app@1", FINE).commit("2024-01-02");
        assertThat(shell.ok("check . bom.json --project maven/app")).contains("CLEAN");
        shell.ok("scan . --project maven/app");
        assertThat(verdict("maven/app", "main")).startsWith("CLEAN");
    }

    @Test
    void aLockFileThatIsCommittedLaterEndsTheDoubt() throws Exception {
        repository
                .put(".github/workflows/ci.yml", WORKFLOW)
                .put("package.json", "{}")
                .commit("2024-01-01");
        shell.ok("scan . --project locked/app");
        assertThat(verdict("locked/app", "main")).startsWith("UNKNOWN");

        repository.lock(FINE).commit("2024-01-02");
        shell.ok("scan . --project locked/app");
        assertThat(verdict("locked/app", "main")).startsWith("CLEAN");
    }

    @Test
    void aFolderOutsideACheckoutRemovesNoSource() throws Exception {
        Repository web = new Repository(folder.resolve("web")).lock(WORM);
        Repository tools = new Repository(folder.resolve("tools")).put("npm-shrinkwrap.json", npmLock(FINE));
        shell.in(web.folder()).ok("upload . --project loose/app --ref main");

        assertThat(shell.in(tools.folder()).exposed("check . --project loose/app --ref main"))
                .doesNotContain("removed, since");
    }

    @Test
    void aJobKeepsWhatAnotherOfTheSameOrALaterCommitHasSent() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        Repository older = repository.cloned("older");
        repository.put("web/package-lock.json", npmLock(WORM)).commit("2024-01-02");
        shell.ok("upload web --project jobs/later");
        shell.in(older.folder()).exposed("check . --project jobs/later");

        String commit = older.git("rev-parse", "HEAD");
        service.api()
                .post(
                        "sboms?wait=60&project=jobs/same&ref=main&filename=made/package-lock.json&commit=" + commit,
                        npmLock(WORM))
                .done();
        shell.in(older.folder()).exposed("check . --project jobs/same");
    }

    @Test
    void aScanRestoresASourceThatWasDeleted() throws Exception {
        repository.lock(FINE).put("web/package-lock.json", npmLock(WORM)).commit("2024-01-01");
        shell.ok("scan . --project restored/app");
        service.api()
                .delete("refs?wait=60&project=restored/app&ref=main&source=web/package-lock.json")
                .done();

        shell.ok("scan . --project restored/app");

        assertThat(verdict("restored/app", "main")).startsWith("EXPOSED");
    }

    @Test
    void aLocalBranchThatHasDivergedDoesNotHideTheRemotes() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        Repository clone = repository.cloned("clone");
        repository.lock(WORM).commit("2024-01-02");
        clone.commit("2024-01-03");
        clone.git("fetch", "-q");

        shell.ok("scan ../clone --project diverged/app");

        assertThat(verdict("diverged/app", "main")).startsWith("EXPOSED");
        assertThat(verdict("diverged/app", "local/main")).startsWith("CLEAN");
    }

    @Test
    void aScanOfOneBranchDoesNotFinishAnother() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        repository.git("branch", "release");
        String cutOff =
                "{'default_ref': 'main', 'gaps': [], 'files': [{'source': 'yarn.lock', 'lines': [{'ref': 'release', 'side': false, 'past': [],"
                        + " 'tip': {'moment': {'at': '2024-01-01T12:00:00Z', 'commit': '"
                        + repository.git("rev-parse", "HEAD") + "'}, 'gone': false, 'held': []}}]}]}";
        service.api()
                .post("scans?wait=60&project=halves/app", cutOff.replace('\'', '"'))
                .done();
        repository.cloned("single", "--single-branch");

        shell.ok("scan ../single --project halves/app");
        assertThat(verdict("halves/app", "release")).startsWith("UNKNOWN");

        repository.git("branch", "-D", "release");
        shell.ok("scan . --project halves/app");
        assertThat(service.api().get("refs?project=halves/app").column("ref")).containsExactly("main");
    }

    @Test
    void aCloneOfOneBranchKeepsTheDefaultThatWasNamed() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        repository.git("checkout", "-q", "-b", "develop");
        repository.lock(WORM).commit("2024-01-02");
        assertThat(shell.ok("scan . --project named/app --default-branch develop"))
                .contains("the default is develop");
        assertThat(shell.refused("scan . --project named/app --default-branch trunk", ""))
                .contains("no branch trunk");
        repository.cloned("single", "--single-branch", "--branch", "main");

        assertThat(shell.ok("scan ../single --project named/app")).contains("the default is develop");
    }

    @Test
    void aCloneThatLacksABranchsCommitDoesNotEndIt() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        repository.git("branch", "release");
        repository.commit("2024-01-02");
        shell.ok("scan . --project stale/app");
        repository.commit("2024-12-01");
        repository.cloned("stale");
        repository.git("checkout", "-q", "release");
        repository.lock(WORM).commit("2024-12-02");
        shell.ok("upload . --project stale/app");

        shell.ok("scan ../stale --project stale/app");

        assertThat(verdict("stale/app", "release")).startsWith("EXPOSED");
    }

    @Test
    void onlyTheNewestBranchesLive() throws Exception {
        String tip = repository.lock(FINE).commit("2024-01-01");
        repository.fastImport(IntStream.range(0, 205)
                .mapToObj(i -> "reset refs/heads/b" + i + "\nfrom " + tip + "\n\n")
                .collect(Collectors.joining()));

        shell.ok("scan . --project many/app");

        assertThat(service.api().get("refs?project=many/app").column("ref"))
                .hasSize(200)
                .contains("main");
    }

    @Test
    void anUploadOfAnOldCommitDoesNotMakeTheTimeSinceKnown() throws Exception {
        repository.lock(FINE).commit("2018-01-01");
        shell.ok("upload . --project old/app");

        assertThat(doubts("old/app&from=2018-09-01")).anyMatch(message -> message.contains("scan"));
    }

    @Test
    void anUnreadableUploadStaysAGapAfterItIsMended() throws Exception {
        repository.lock(FINE).commit("2024-01-01");
        shell.ok("scan . --project gap/app");
        for (String day : List.of("2024-02-01", "2024-02-10")) {
            repository.put("package-lock.json", CONFLICT).commit(day);
            shell.refused("upload . --project gap/app", "");
        }
        repository.lock(FINE).commit("2024-03-01");
        shell.ok("upload . --project gap/app");

        assertThat(doubts("gap/app&from=2024-02-02&to=2024-02-03")).isNotEmpty();
        assertThat(doubts("gap/app&from=2024-02-20&to=2024-02-21")).isNotEmpty();
        assertThat(doubts("gap/app&from=2024-03-02")).isEmpty();
    }

    private String verdict(String project, String ref) {
        return shell.run("verdict --project " + project + " --ref " + ref).out();
    }
}

package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.cli.Repository.npmLock;
import static dev.reflag.bootstrap.cli.Stay.worm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code reflag scan} makes of the things that happen in a repository. */
class ScanHistoryTest extends InRepository {
    @Test
    void aVersionThatCameBackHasTwoStaysAndASecondScanReadsOnlyWhatIsNew() throws Exception {
        repository.lock(FINE).commit("2018-09-01");
        String came = repository.lock(FINE, WORM).commit("2018-09-10");
        String held = repository.put("README", "text").commit("2018-10-01");
        String went = repository.lock(FINE).commit("2018-11-27");
        String back = repository.lock(FINE, WORM).commit("2019-01-01");

        assertThat(shell.ok("scan . --project back/app")).contains("5 new commits, 2 revisions of 1 lock file");
        assertThat(shell.ok("scan . --project back/app")).contains("0 new commits", "0 added, 0 removed, 0 found");
        assertThat(stays("back/app")).containsExactlyInAnyOrder(worm(came, held, went), worm(back, back, null));
        assertThat(service.api().search("project=back/app&malware=true").total())
                .isOne();

        String later = repository.commit("2019-02-01");
        String gone = repository.remove("package-lock.json").commit("2019-03-01");

        assertThat(shell.ok("scan . --project back/app")).contains("2 new commits");
        assertThat(stays("back/app")).containsExactlyInAnyOrder(worm(came, held, went), worm(back, later, gone));
        assertThat(service.api().search("project=back/app").total()).isZero();
        assertThat(shell.run("verdict --project back/app").code()).isEqualTo(2);
    }

    @Test
    void whatLivedOnlyOnAMergedBranchIsFoundOffTheDefaultRef() throws Exception {
        repository.lock(FINE).commit("2020-01-01");
        repository.git("switch", "-qc", "update");
        String came = repository.lock(FINE, WORM).commit("2020-01-02");
        String went = repository.lock(FINE).commit("2020-01-03");
        repository.git("switch", "-q", "main");
        repository.git("merge", "-q", "--no-ff", "-m", "Merge branch 'update'", "update");
        repository.git("branch", "-qd", "update");

        assertThat(shell.ok("scan . --project side/app")).contains("4 new commits");

        assertThat(stays("side/app&default_ref=false"))
                .containsExactly(worm(came, came, went).on("update@" + went.substring(0, 10)));
        assertThat(stays("side/app&default_ref=true")).isEmpty();
        assertThat(shell.ok("verdict --project side/app")).startsWith("CLEAN");
    }

    @Test
    void aRenamedFileGoesOnUnderItsNewNameHoweverOddThatIs() throws Exception {
        String odd = "-a \"b\" 'c' *:%?/package-lock.json";
        String came = repository.lock(WORM).commit("2020-01-01");
        String moved = repository
                .remove("package-lock.json")
                .put(odd, npmLock(WORM))
                .put("node_modules/fine/package-lock.json", npmLock(WORM))
                .commit("2020-01-02");

        shell.ok("scan . --project odd/app");

        assertThat(stays("odd/app"))
                .containsExactlyInAnyOrder(
                        worm(came, came, moved), worm(moved, moved, null).in(odd));
    }

    @Test
    void namesWithLineBreaksAndBytesThatAreNoTextAreRead() throws Exception {
        String lock = "\"\ndata <<END\n" + npmLock(WORM) + "END\n";
        repository.fastImport("commit refs/heads/main\ncommitter T <t@example.com> 1600000000 +0000\ndata 0\n"
                + "M 100644 inline \"a\\nb\\tc/package-lock.json" + lock
                + "M 100644 inline \"caf\\303\\251/package-lock.json" + lock
                + "M 100644 inline \"caf\\351/package-lock.json" + lock);

        shell.ok("scan . --project bytes/app");

        assertThat(stays("bytes/app")).extracting(Stay::source).hasSize(3).contains("café/package-lock.json");
        assertThat(shell.ok("scan . --project bytes/app")).contains("0 revisions");
    }

    @Test
    void aLinkIsNoSecondLockFileAndAShrinkwrapOverridesItsSibling() throws Exception {
        repository.lock(WORM).put("web/README", "text");
        Files.createSymbolicLink(repository.folder().resolve("web/package-lock.json"), Path.of("../package-lock.json"));
        String came = repository.commit("2020-01-01");
        String wrapped = repository.put("npm-shrinkwrap.json", npmLock(FINE)).commit("2020-01-02");
        shell.ok("scan . --project wrap/app");
        assertThat(shell.ok("verdict --project wrap/app")).startsWith("CLEAN");

        String unwrapped = repository.remove("npm-shrinkwrap.json").commit("2020-01-03");
        shell.ok("scan . --project wrap/app");

        assertThat(stays("wrap/app"))
                .containsExactlyInAnyOrder(worm(came, came, wrapped), worm(unwrapped, unwrapped, null));
    }

    @Test
    void aLinkToAFileThatIsNotReadIsNotClean() throws Exception {
        repository.lock(FINE).put("web/locked.json", npmLock(WORM));
        Files.createSymbolicLink(repository.folder().resolve("web/package-lock.json"), Path.of("locked.json"));
        repository.commit("2020-01-01");

        shell.ok("scan . --project linked/app");

        assertThat(service.api().get("verdict?project=linked/app").text())
                .contains("unreadable_source", "a link to locked.json");
    }

    @Test
    void aPipelinesCheckoutOfOneBranchNeitherBecomesTheDefaultNorEndsTheOthers() throws Exception {
        repository.lock(WORM).commit("2020-01-01");
        shell.ok("scan . --project job/app");
        repository.git("checkout", "-q", "-b", "feature");
        repository.lock(FINE).commit("2020-01-02");
        // As a runner sets it up: a remote that is set to fetch all branches, and one that was fetched.
        repository.git(
                "update-ref",
                "-d",
                "refs/heads/"
                        + service.api()
                                .get("projects?group=job")
                                .column("default_ref")
                                .get(0));
        repository.git("remote", "add", "origin", repository.folder().toString());

        shell.ok("scan . --project job/app");

        assertThat(service.api()
                        .get("verdict?project=job/app")
                        .ok()
                        .get("verdict")
                        .asText())
                .isEqualTo("exposed");
    }

    @Test
    void anIncludedFileThatChangesAloneChangesTheRequirements() throws Exception {
        service.api().publish(Samples.advisory("MAL-WORM-2", "PyPI", "worm", "6.6.6"));
        repository
                .put("requirements.txt", "-r pins/base.in\n")
                .put("pins/base.in", "fine==1.0.0\n")
                .commit("2020-01-01");
        String came = repository.put("pins/base.in", "worm==6.6.6\n").commit("2020-01-02");
        shell.ok("scan . --project include/app");
        shell.exposed("verdict --project include/app");

        String went = repository.put("pins/base.in", "fine==1.0.1\n").commit("2020-01-03");
        shell.ok("scan . --project include/app");

        assertThat(stays("include/app")).containsExactly(worm(came, came, went).in("requirements.txt"));

        repository
                .put("requirements.txt", "-r pins/other\n")
                .put("pins/other", "fine==1.0.0\n")
                .commit("2020-01-04");
        shell.ok("scan . --project include/app");
        assertThat(shell.run("verdict --project include/app").out()).contains("UNKNOWN", "changes of pins/other");
    }

    @Test
    void aConflictAtTheTipKeepsWhatWasKnownAndIsNeverClean() throws Exception {
        repository.lock(FINE).commit("2020-01-01");
        repository.git("switch", "-qc", "infected");
        repository.lock(WORM).commit("2020-01-02");
        repository.put("package-lock.json", CONFLICT).commit("2020-01-03");
        repository.git("switch", "-q", "main");
        repository.put("package-lock.json", CONFLICT).commit("2020-01-04");

        Outcome scan = shell.run("scan . --project conflict/app");

        assertThat(scan.code()).as("%s", scan).isZero();
        assertThat(scan.err()).contains("package-lock.json on main could not be read", "conflict");
        assertThat(shell.run("verdict --project conflict/app").out()).startsWith("UNKNOWN");
        shell.exposed("verdict --project conflict/app --ref infected");

        repository.lock(FINE).commit("2020-01-05");
        shell.ok("scan . --project conflict/app");
        assertThat(shell.ok("verdict --project conflict/app")).startsWith("CLEAN");
        assertThat(doubts("conflict/app")).anyMatch(message -> message.contains("could not be read"));
    }

    @Test
    void aForcePushLosesNothing() throws Exception {
        String base = repository.lock(FINE).commit("2020-01-01");
        String came = repository.lock(FINE, WORM).commit("2020-01-05");
        shell.ok("scan " + repository.url() + " --project forced/app");
        repository.git("reset", "-q", "--hard", base);
        String rewritten = repository.commit("2020-01-03");

        shell.ok("scan " + repository.url() + " --project forced/app");

        assertThat(stays("forced/app")).containsExactly(worm(came, came, rewritten));
        assertThat(shell.ok("verdict --project forced/app")).startsWith("CLEAN");
    }

    @Test
    void aMasterRepositoryNeedsNoRef() throws Exception {
        repository.git("switch", "-qc", "master");
        repository.lock(WORM).commit("2020-01-01");
        repository.git("switch", "-qc", "fix");
        repository.lock(FINE).commit("2020-01-02");

        assertThat(shell.ok("scan . --project masters/app")).contains("the default is master");

        assertThat(new Shell(shell.url(), shell.token()).exposed("verdict --project masters/app"))
                .startsWith("EXPOSED: masters/app at master");
    }

    @Test
    void scansAndUploadsAgreeWhicheverComesFirst() throws Exception {
        String came = repository.lock(FINE, WORM).commit("2020-01-01");
        String seen = repository.commit("2020-01-02");
        shell.exposed("check . --project agree/uploaded");
        shell.ok("scan . --project agree/uploaded");
        shell.ok("scan . --project agree/scanned");
        assertThat(shell.exposed("check . --project agree/scanned")).contains("0 added, 0 removed");
        assertThat(stays("agree/uploaded"))
                .containsExactly(worm(came, seen, null))
                .isEqualTo(stays("agree/scanned"));

        Repository behind = repository.cloned("behind");
        String held = repository.commit("2020-01-03");
        String went = repository.lock(FINE).commit("2020-01-04");
        repository.commit("2020-01-05");
        shell.ok("check . --project agree/uploaded");
        shell.ok("scan " + behind.folder() + " --project agree/uploaded");
        assertThat(shell.ok("verdict --project agree/uploaded")).startsWith("CLEAN");
        shell.ok("scan . --project agree/uploaded");
        shell.ok("scan . --project agree/scanned");

        assertThat(stays("agree/uploaded"))
                .containsExactly(worm(came, held, went))
                .isEqualTo(stays("agree/scanned"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aRandomHistoryEqualsWhatGitFindsInIt(long seed) throws Exception {
        service.api().publish(Samples.advisory("MAL-ROT", "npm", RandomHistory.PACKAGE));
        RandomHistory history = new RandomHistory(repository, seed);
        String inSteps = "random/steps-" + seed;
        String atOnce = "random/once-" + seed;
        for (int step = 0; step < 3; step++) {
            history.grow(25);
            shell.ok("scan . --project " + inSteps);
        }
        shell.ok("scan . --project " + atOnce);

        for (String project : List.of(inSteps, atOnce)) {
            assertThat(stays(project + "&default_ref=true"))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(history.staysOnMain());
            assertThat(stays(project).stream()
                            .map(stay -> new RandomHistory.Held(stay.source(), stay.version()))
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(history.everHeld());
        }
    }
}

package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is taken from git where no CI system says it. */
class CheckoutTest extends InCheckout {
    @Test
    void theBranchItsCommitAndTheCommittersTimeAreTakenAndSaid() throws Exception {
        git("switch -q -c feature/cart");
        git("tag feature/cart HEAD~");

        assertThat(sent("", "bom.json")).containsExactly("feature/cart", second, LATER);
        assertThat(remarks.lines())
                .containsExactly("using ref feature/cart, commit " + second + ", time " + LATER + " from git");
        assertThat(sent("", "-")).containsExactly("feature/cart", second, LATER);
    }

    @Test
    void theCheckoutIsTheOneThatHoldsTheFile() throws Exception {
        git("worktree add -q -b old ../tree " + first);
        write("../tree/web/bom.json");

        assertThat(sent("GIT_DIR=" + repository.resolve(".git"), "../tree/web/bom.json"))
                .containsExactly("old", first, EARLIER);
        assertThat(service.lines().get(0)).endsWith("filename=web%2Fbom.json");
        assertThat(sent("", "../bom.json")).isEmpty();
        assertThat(remarks).contains("using the project's default ref");
        assertStops("", "bom.json ../tree/web/bom.json", "different branches");
    }

    @Test
    void aShallowCloneDatesOnlyTheCommitThatItHas() throws Exception {
        git("clone -q --depth 1 " + repository.toUri() + " ../shallow");
        write("../shallow/bom.json");

        assertThat(sent("", "../shallow/bom.json")).containsExactly("main", second, LATER);
        assertThat(sent("", "../shallow/bom.json --commit " + first)).containsExactly("main", first);
    }

    @Test
    void aRepositoryWithoutACommitHasABranchAlone() throws Exception {
        git("init -q -b trunk ../new");
        write("../new/bom.json");

        assertThat(sent("", "../new/bom.json")).containsExactly("trunk");
    }

    @Test
    void aDetachedHeadNeedsARefUnlessAPersonCheckedOutATag() throws Exception {
        git("switch -q --detach " + first);
        assertStops("", "bom.json", "detached");
        assertThat(sent("", "bom.json --ref main")).containsExactly("main", first, EARLIER);

        git("tag -a -m release v1");
        assertThat(sent("", "bom.json")).containsExactly("v1", first, EARLIER);
        assertStops("CI=true", "bom.json", "detached");
    }

    @Test
    void flagsComeFirstAndTheTimeIsThatOfTheCommitSent() {
        String brief = first.substring(0, 7);

        assertThat(sent("", "bom.json --commit " + brief)).containsExactly("main", brief, EARLIER);
        assertThat(sent("", "bom.json --commit HEAD")).containsExactly("main", "HEAD");
        assertThat(sent("", "bom.json --ref r --commit c --time 2020-05-05T12:00:00+02:00 --replace"))
                .containsExactly("r", "c", "2020-05-05T10:00:00Z");
        assertThat(remarks).isEmpty();
        assertThat(service.lines().get(2)).endsWith("replace=true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-01-01T10:00:00.000z",
                "2024-01-01 11:00:00 +0100",
                "2024-01-01 11:00:00+01:00",
                "1704103200"
            })
    void aTimeIsReadAsGitAndDatePrintIt(String time) {
        service.change("done", "{'project':'a/b','ref':'main'}");

        service.run("upload", "-", "--project", "a/b", "--time", time);

        assertThat(service.lines()).containsExactly("POST sboms?project=a%2Fb&time=2024-01-01T10%3A00%3A00Z");
    }

    @Test
    void aCommitGoesOnlyWithARefThatItIsOn() throws Exception {
        git("switch -q -c old " + first);
        git("tag v1");

        assertThat(sent("", "bom.json --ref main")).containsExactly("main");
        assertThat(sent("", "bom.json --ref production")).containsExactly("production");
        assertThat(sent("", "bom.json --ref main~1")).containsExactly("main~1");
        assertThat(sent("", "bom.json --ref v1")).containsExactly("v1", first, EARLIER);
    }

    @Test
    void anEditedLockFileIsKeptOffTheBranchUnlessAJobOrAFlagPutsItThere() throws Exception {
        write("Clock.java");
        git("add Clock.java");
        assertThat(sent("", "bom.json")).containsExactly("main", second, LATER);

        write("package-lock.json");
        assertThat(sent("", "bom.json")).containsExactly("main+uncommitted");
        assertThat(remarks).contains("warning: package-lock.json has changes");
        assertThat(sent("", "bom.json --ref main")).containsExactly("main");
        assertThat(remarks).contains("count as part of main");
        assertThat(sent("CI=true", "bom.json")).containsExactly("main", second, LATER);
        assertThat(remarks).contains("count as part of main");
    }

    @Test
    void anEditedSbomThatIsTrackedIsAnEditToo() throws Exception {
        git("add bom.json");
        String third = commit(LATER);
        assertThat(sent("", "bom.json")).containsExactly("main", third, LATER);

        write("bom.json");
        assertThat(sent("", "bom.json")).containsExactly("main+uncommitted");
    }

    @Test
    void verdictAsksAboutTheRefThatCheckWouldUploadTo() throws Exception {
        git("switch -q -c topic");
        String clean = "{'verdict':'clean','project':'a/b','ref':'topic','coverage':{'components':3,'checked':2}}";
        service.answer(200, clean).answer(200, clean).answer(200, clean);

        assertThat(run("", "verdict --project a/b").out()).contains("CLEAN: a/b at topic (2 of 3 components checked)");
        assertThat(remarks).contains("using ref topic from git");
        run("", "verdict --project a/b --ref v1");
        service.run("verdict", "--project", "a/b");

        assertThat(service.lines())
                .containsExactly(
                        "GET verdict?project=a%2Fb&ref=topic",
                        "GET verdict?project=a%2Fb&ref=v1", "GET verdict?project=a%2Fb");
    }

    @Test
    void anotherUsersCheckoutIsNotTakenForNoCheckout() {
        String foreign = "GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_NOSYSTEM=1";

        assertStops(foreign, "bom.json", "git cannot read");
        assertThat(sent(foreign, "bom.json --ref main")).containsExactly("main");
        assertThat(sent(foreign + " GITHUB_ACTIONS=true GITHUB_REF=refs/heads/topic GITHUB_SHA=" + second, "bom.json"))
                .containsExactly("topic", second);
        assertThat(remarks).contains("pass --time");
    }

    /** A process of its own, since Java looks for a program on the PATH that it was started with. */
    @Test
    void norIsOneWithoutGitInstalled() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ReflagCommand.class.getName(),
                "upload",
                "bom.json",
                "--project",
                "a/b",
                "--url",
                service.url(),
                "--token",
                "secret");
        builder.environment().clear();
        builder.environment().put("PATH", outside.toString());
        Process process =
                builder.directory(repository.toFile()).redirectErrorStream(true).start();

        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).contains("git is not installed", "--ref");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(service.asked).isEmpty();
    }
}

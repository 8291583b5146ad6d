package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.testing.Samples.advisory;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From an advisory's file to a verdict. Each test has packages of its own. */
class AdvisoryCommandsTest {
    private static final String CASES = Path.of("src/test/resources/advisories").toAbsolutePath() + "/";

    private static TestService service;
    private static Shell shell;

    @BeforeAll
    static void start() {
        service = TestService.start();
        shell = Shell.adminOf(service);
        service.api().publish("MAL-0", "npm", "unused");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource({
        "github-rest, advisory.json, 1, 1",
        "github-rest, advisory-with-id.json --all-malware, 1, 1",
        "osv-version-in-purl, advisory.json, 1, 2",
        "withdrawn-in-future, advisory.json, 1, 1",
        "osv-placeholder-version, advisory.json, 2, 0"
    })
    void noOddFileGivesAnAllClear(String name, String file, int code, long flagged) {
        Outcome imported = shell.run("advisories import " + CASES + name + "/" + file);

        assertThat(imported.code()).isZero();
        assertThat(imported.err().contains("'FILLMEIN' is no version")).isEqualTo(flagged == 0);
        assertThat(shell.run("check " + CASES + name + "/bom.json --ref main --project cases/" + name)
                        .code())
                .isEqualTo(code);
        await().atMost(Duration.ofMinutes(1)).until(() -> flagged("cases/" + name) == flagged);
    }

    @Test
    void gitLabsDeltasOutrankItsSnapshotInAnyOrderAndOnARepeat() {
        String folder = CASES + "gitlab-offline-folder/";
        String export = folder + "malware_advisories/v3/npm/";
        for (String part :
                List.of("deltas/1767500000.tar.zst", "full_dataset/00.tar.zst", "", "full_dataset", "deltas", "")) {
            shell.ok("advisories import " + export + part);

            assertThat(shell.run("check " + folder + "bom.json --ref main --project gitlab/grown")
                            .code())
                    .as(part)
                    .isEqualTo(1);
            assertThat(shell.run("check " + folder + "bom-withdrawn.json --ref main --project gitlab/cleared")
                            .code())
                    .as(part)
                    .isZero();
        }
    }

    @Test
    void aRejectedRecordFailsTheImportAndLeavesItsPackageUnknownWhileTheRestIsStored() {
        ObjectNode bad = advisory("MAL-BAD", "npm", "bad", "1.0.0").put("modified", "yesterday");

        assertThat(shell.refused("advisories import -", bad + "\n" + advisory("MAL-GOOD", "npm", "good")))
                .contains("rejected MAL-BAD");
        assertThat(List.of(check("good"), check("bad"))).containsExactly(1, 2);

        shell.ok("advisories import -", advisory("MAL-BAD", "npm", "bad", "2.0.0"));
        assertThat(check("bad")).isZero();
    }

    @Test
    void anAdminMarksAndUnmarks() {
        ObjectNode plain =
                advisory("GHSA-abcd", "npm", "plain").put("summary", "A flaw").without("database_specific");
        assertThat(shell.ok("advisories import -", plain)).contains("1 not malware");
        assertThat(shell.run("advisories mark ghsa-ABCD").err()).contains("flags nothing yet");
        shell.ok("advisories import -", plain);
        assertThat(check("plain")).isEqualTo(1);

        shell.ok("advisories unmark GHSA-abcd");

        assertThat(check("plain")).isZero();
        assertThat(shell.ok("advisories marks")).contains("GHSA-abcd not malware");
        assertThat(shell.ok("advisories show GHSA-abcd")).contains("(unmarked");
    }

    @Test
    void aWithdrawalTakesEffectAtItsDate() {
        service.api().upload("acme/soon", "pkg:npm/soon@1.0.0");
        String date = Instant.now().plusSeconds(5).toString();

        shell.ok("advisories import -", advisory("MAL-SOON", "npm", "soon").put("withdrawn", date));

        await().atMost(Duration.ofMinutes(1)).until(() -> flagged("acme/soon") == 0);
        assertThat(Instant.now()).isAfter(date);
        assertThat(shell.run("verdict --project acme/soon").code()).isZero();
    }

    private static int check(String name) {
        return shell.run("check - --project acme/" + name, Samples.sbom(List.of("pkg:npm/" + name + "@1.0.0")))
                .code();
    }

    private static long flagged(String project) {
        return service.api().search("malware=true&project=" + project).total();
    }
}

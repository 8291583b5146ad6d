package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.client.MockService.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final String DOUBT = "{'code':'empty_sbom','message':'the old b is empty'}";

    @AutoClose
    final MockService service = new MockService();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"clean,0", "exposed,1", "unknown,2", "something-new,2"})
    void judgesByTheUploadsOwnVerdictWithoutWaitingForTheIndex(String verdict, int code) {
        service.change(
                "pending",
                "{'project':'new/api','ref':'main','source':'default','warnings':['it has moved'],'verdict':{'verdict':'"
                        + verdict + "','new_field':1,'coverage':{'components':3,'checked':2},"
                        + "'reasons':[{'message':'bad (through a > b)'}]}}");

        Outcome outcome = service.run("check", "-", "--project", "old/api");

        assertThat(outcome.code()).isEqualTo(code);
        assertThat(outcome.out())
                .contains(
                        verdict.toUpperCase(Locale.ROOT) + ": new/api at main (2 of 3 components checked)",
                        "through a > b");
        assertThat(outcome.err()).contains("warning: it has moved");
        assertThat(service.lines()).containsExactly("POST sboms?project=old%2Fapi");
    }

    @Test
    void jsonIsTheVerdictAloneWithItsReasonsWhole() {
        String reason = "{'code':'exposed','message':'m','exposure':{'source':'a','removed_at':null,'new_field':1}}";
        judged("a", "exposed", reason);

        assertThat(service.run("check", "-", "--project", "a/b", "--json").out().lines())
                .containsExactly(("{'verdict':'exposed','project':'a/b','ref':'main','reasons':[" + reason
                                + "],'coverage':{'components':2,'checked':2}}")
                        .replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "null", "'clean'", "{'verdict':null}", "{'verdict':'clean'"})
    void anAnswerThatIsNoVerdictIsAnError(String answer) {
        service.change("done", "{'project':'a/b','ref':'main','verdict':" + answer + "}");

        assertOneLineError(service.run("check", "-", "--project", "a/b", "--json"), "reflag: ");
    }

    @Test
    void anOldExposureInALaterFilesSourceDoesNotCount() throws IOException {
        judged("a", "exposed", exposed("b"));
        judged("b", "exposed", exposed("a"));

        Outcome outcome = checkBoth("--dry-run");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out()).contains("nothing was stored", "CLEAN").doesNotContain("worm");
        assertThat(service.lines()).hasSize(2).allMatch(line -> line.endsWith("dry_run=true"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "untouched"})
    void theFirstFilesExposureCountsThoughAnotherUploadEndsItBeforeTheSecond(String source) throws IOException {
        judged("a", "exposed", exposed(source), exposed("b"));
        judged("b", "unknown", DOUBT);

        Outcome outcome = checkBoth();

        assertThat(outcome.code()).isOne();
        assertThat(outcome.out()).contains("EXPOSED", "worm in " + source).doesNotContain("worm in b");
    }

    @ParameterizedTest
    @CsvSource({"true,2", "false,0"})
    void aDoubtOfTheFirstFileCountsIfItOutlastsTheSecond(boolean outlasts, int code) throws IOException {
        judged("a", "unknown", DOUBT);
        judged("b", "clean");
        judged("a", outlasts ? "unknown" : "clean", outlasts ? DOUBT : "");

        assertThat(checkBoth().code()).isEqualTo(code);
        assertThat(service.lines().get(2)).contains("source=a", "dry_run=true");
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,2"})
    void aRefusedFileDoesNotHideAnothersExposure(boolean exposed, int code) throws IOException {
        judged("a", exposed ? "exposed" : "clean", exposed ? exposed("a") : "");
        service.answer(400, "{'detail':'no SBOM'}");

        Outcome outcome = checkBoth();

        assertThat(outcome.code()).isEqualTo(code);
        assertThat(outcome.err()).contains("b: no SBOM");
        assertThat(outcome.out()).doesNotContain("CLEAN");
    }

    @Test
    void mistakesInTheCommandAreErrors() {
        assertOneLineError(service.run("check", "-"), "--project");
        assertOneLineError(service.run("check", "-", "--project", "a/b", "--ref", ""), "empty");
        assertOneLineError(service.run("check", "absent.json", "--project", "a/b"), "absent.json: no such file");
        assertOneLineError(
                service.run("check", "-", "--project", "a/b", "--time", "2030-01-31"), "no time with a zone");
        assertOneLineError(service.run("chek"), "did you mean 'check'");
        assertThat(service.asked).isEmpty();
    }

    @Test
    void whatNobodyExpectedIsAnErrorToo() {
        for (Runnable fault : List.<Runnable>of(
                () -> {
                    throw new IllegalStateException("surprise");
                },
                () -> {
                    throw new OutOfMemoryError("surprise");
                })) {
            InputStream input = new InputStream() {
                @Override
                public int read() {
                    fault.run();
                    return -1;
                }
            };
            assertOneLineError(service.runWithInput(input, "check", "-", "--project", "a/b"), "surprise");
        }
    }

    private void judged(String source, String verdict, String... reasons) {
        service.change(
                "done",
                "{'project':'a/b','ref':'main','source':'" + source + "','components':1,'verdict':{'verdict':'"
                        + verdict + "','reasons':[" + String.join(",", reasons)
                        + "],'coverage':{'components':2,'checked':2}}}");
    }

    private static String exposed(String source) {
        return "{'code':'exposed','message':'worm in " + source + "','exposure':{'source':'" + source + "'}}";
    }

    private Outcome checkBoth(String... flags) throws IOException {
        Files.writeString(folder.resolve("a"), "");
        Files.writeString(folder.resolve("b"), "");
        String[] arguments = Stream.concat(Stream.of("check", "a", "b", "--project", "a/b"), Stream.of(flags))
                .toArray(String[]::new);
        return service.runIn(folder, Map.of(), InputStream.nullInputStream(), arguments);
    }

    private static void assertOneLineError(Outcome outcome, String cause) {
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err().lines().filter(line -> !line.startsWith("using the project's default ref")))
                .singleElement()
                .asString()
                .contains(cause);
    }
}

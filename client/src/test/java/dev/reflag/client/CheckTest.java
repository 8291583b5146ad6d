package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.client.MockService.Outcome;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final String MOVED =
            "{'project':'new/api','ref':'main','source':'default','components':2,'warnings':['it has moved']}";

    @AutoClose
    final MockService service = new MockService();

    @ParameterizedTest
    @CsvSource({"clean,0", "exposed,1", "unknown,2", "something-new,2"})
    void asksAboutTheProjectThatTheUploadReachedWithoutWaitingForTheIndex(String verdict, int code) {
        service.change("pending", MOVED)
                .answer(
                        200,
                        "{'verdict':'" + verdict + "','new_field':1,'reasons':[{'message':'bad (through a > b)'}]}");

        Outcome outcome = service.run("check", "-", "--project", "old/api");

        assertThat(outcome.code()).isEqualTo(code);
        assertThat(outcome.out()).contains(verdict.toUpperCase(Locale.ROOT) + ": new/api at main", "through a > b");
        assertThat(outcome.err()).contains("warning: it has moved");
        assertThat(service.lines())
                .containsExactly("POST sboms?project=old%2Fapi", "GET verdict?project=new%2Fapi&ref=main");
    }

    @Test
    void jsonIsTheVerdictAlone() {
        service.change("done", MOVED).answer(200, "{'verdict':'exposed', 'reasons':[]}");

        assertThat(service.run("check", "-", "--project", "a/b", "--json").out().lines())
                .containsExactly("{\"verdict\":\"exposed\", \"reasons\":[]}");
    }

    @ParameterizedTest
    @CsvSource({"mine,0", "theirs,2"})
    void cleanCountsOnlyForThisCommit(String stored, int code) {
        service.change("done", MOVED)
                .answer(200, "{'verdict':'clean'}")
                .answer(200, "{'items':[{'ref':'main','source':'default','commit':'" + stored + "'}]}");

        Outcome outcome = service.run("check", "-", "--project", "a/b", "--commit", "mine");

        assertThat(outcome.code()).isEqualTo(code);
        assertThat(outcome.out().contains("CLEAN")).isEqualTo(code == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "null", "<html>Sign in</html>", "{'verdict':null}", "{'verdict':'clean'"})
    void anAnswerThatIsNoVerdictIsAnError(String answer) {
        service.change("done", MOVED).answer(200, answer);

        assertOneLineError(service.run("check", "-", "--project", "a/b", "--json"), "reflag: ");
    }

    @Test
    void mistakesInTheCommandAreErrors() {
        assertOneLineError(service.run("check", "-"), "--project");
        assertOneLineError(service.run("check", "-", "--project", "a/b", "--ref", ""), "empty");
        assertOneLineError(
                service.run("check", "absent.json", "--project", "a/b"), "cannot read absent.json: no such file");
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

    private static void assertOneLineError(Outcome outcome, String cause) {
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err().lines().filter(line -> !line.startsWith("warning: ")))
                .singleElement()
                .asString()
                .contains(cause);
    }
}

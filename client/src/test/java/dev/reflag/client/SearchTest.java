package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.client.MockService.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    @AutoClose
    final MockService service = new MockService();

    @Test
    void pagesShareOneHeadingAndPendingChangesAreSaidAloud() {
        service.answer(200, "{'total':2,'pending':1,'next':'n1','items':[" + row("left-pad") + "]}")
                .answer(200, "{'total':2,'pending':0,'next':null,'items':[" + row("evil") + "]}");

        Outcome outcome = service.run("search", "--malware", "--all");

        assertThat(outcome.out()).isEqualTo("""
                PROJECT  REF   SOURCE  ECOSYSTEM  NAME      VERSION  MALWARE       LICENSES
                a/b      main  lock    npm        left-pad  -        MAL-1, MAL-2  -
                a/b      main  lock    npm        evil      -        MAL-1, MAL-2  -
                Total dependencies: 2
                """);
        assertThat(outcome.err()).contains("1 change not yet searchable");
        assertThat(service.lines())
                .containsExactly(
                        "GET dependencies?malware=true&limit=1000",
                        "GET dependencies?malware=true&limit=1000&cursor=n1");
    }

    @Test
    void aLimitSaysThatMoreFollow() {
        service.answer(200, "{'total':7,'next':'n1','items':[" + row("a") + "]}");

        assertThat(service.run("search", "--limit", "1").err()).contains("showing the first 1 row; use --all");
    }

    @Test
    void termsAreSentAsTyped(@TempDir Path folder) throws IOException {
        String name = "@" + Files.writeString(folder.resolve("arguments"), "--help");
        service.answer(200, "{'total':0,'items':[]}");

        Outcome outcome = service.run("search", "--name", name, "--version", "v2+incompatible&x", "--archived=false");

        assertThat(outcome.out()).isEqualTo("No dependencies found.\n");
        assertThat(service.lines().get(0)).contains("name=%40", "version=v2%2Bincompatible%26x", "archived=false");
    }

    @Test
    void anAnswerWithoutItemsIsNotNothingFound() {
        service.answer(200, "{}");

        Outcome outcome = service.run("exposures");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void anExportIsPassedOnAsItIs() {
        service.answer(200, "name\r\nzürich\r\n", "X-Pending-Changes", "2");

        Outcome outcome = service.run("search", "--format", "csv");

        assertThat(outcome.out()).isEqualTo("name\r\nzürich\r\n");
        assertThat(outcome.err()).contains("2 changes not yet searchable");
    }

    @Test
    void doubtsGoToStandardErrorOnceInEveryFormat() {
        String doubts = "'doubts':[{'code':'uncovered_ecosystem','message':'import PyPI'}]";
        service.answer(200, "{'total':2,'next':'n1'," + doubts + ",'items':[" + row("a") + "]}")
                .answer(200, "{'total':2," + doubts + ",'items':[" + row("b") + "]}")
                .answer(200, "{'total':0," + doubts + ",'items':[]}")
                .answer(200, "name\r\n", "X-Doubts", "stale_feed, unknown_advisory");

        assertThat(service.run("search", "--all").err().lines())
                .containsExactly("warning: import PyPI (uncovered_ecosystem)");
        assertThat(service.run("exposures", "--json").err()).contains("import PyPI");
        Outcome export = service.run("exposures", "--format", "csv");
        assertThat(export.out()).isEqualTo("name\r\n");
        assertThat(export.err()).hasLineCount(2).contains("(stale_feed)", "(unknown_advisory)");
    }

    @Test
    void exceptedMatchesAreNotNothingFound() {
        service.answer(200, "{'total':0,'excepted':2,'items':[]}");

        assertThat(service.run("exposures").out())
                .contains("2 matches that are excepted", "--excepted")
                .doesNotContain("No exposures");
    }

    @Test
    void namesAndErrorsCannotSteerTheTerminal() {
        service.answer(200, "{'total':1,'items':[" + row("a\\u001b[2J\\nb\\u202ec") + "]}")
                .answer(400, "{'detail':'no\\r\\nCLEAN'}");

        assertThat(service.run("search").out())
                .contains("a\\u001b[2J\\u000ab\\u202ec")
                .hasLineCount(3);
        assertThat(service.run("search").err()).hasLineCount(1);
    }

    private static String row(String name) {
        return "{'project':'a/b','ref':'main','source':'lock','ecosystem':'npm','name':'" + name
                + "','version':null,'advisories':['MAL-1','MAL-2']}";
    }
}

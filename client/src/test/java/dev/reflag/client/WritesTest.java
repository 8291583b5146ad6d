package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.client.MockService.Asked;
import dev.reflag.client.MockService.Outcome;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritesTest {
    private static final String PLACED = "{'path':'b','projects':3}";

    @AutoClose
    final MockService service = new MockService();

    @TempDir
    Path folder;

    @Test
    void aWriteWaitsUntilItIsDone() {
        service.change("pending", PLACED).change("pending", PLACED).change("done", PLACED);

        Outcome outcome = service.run("transfer", "--group", "a/b", "--to-root", "--json");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out().lines()).singleElement().asString().contains("\"done\"");
        assertThat(service.lines()).containsExactly("POST transfers", "GET changes/c1?wait=1", "GET changes/c1?wait=1");
        assertThat(service.asked.get(0).text()).isEqualTo("{\"group\":\"a/b\",\"to\":null}");
    }

    @Test
    void aChangeThatIsNotDoneIsSaidAloud() {
        service.change("pending", PLACED);
        Outcome left = service.run("groups", "archive", "--group", "b", "--no-wait");
        assertThat(left.code()).isZero();
        assertThat(left.err()).contains("change c1 is pending");

        service.change("pending", PLACED);
        Outcome timedOut = service.run("groups", "archive", "--group", "b", "--timeout", "0");
        assertThat(timedOut.code()).isEqualTo(2);
        assertThat(timedOut.err()).contains("timed out", "reflag change c1");

        service.change("pending", PLACED).answer(200, "{'id':'c1','state':'failed','error':'the index refused it'}");
        Outcome failed = service.run("groups", "archive", "--group", "b");
        assertThat(failed.code()).isEqualTo(2);
        assertThat(failed.err()).contains("change c1 failed: the index refused it");
    }

    @Test
    void verifyExitsOneOnlyForDriftThatStays() {
        service.change("pending", "{'checked':0}").change("done", "{'checked':9,'misplaced':1}");
        assertThat(service.run("verify").code()).isEqualTo(1);

        service.change("done", "{'checked':9,'misplaced':1}");
        assertThat(service.run("verify", "--repair").code()).isZero();

        service.change("done", "{'checked':9,'in_flight':4}");
        assertThat(service.run("verify").code()).isZero();

        service.change("pending", "{'checked':0}");
        assertThat(service.run("verify", "--no-wait").out()).isEmpty();
    }

    @Test
    void severalFilesGetASourceEach() throws IOException {
        List<String> files = List.of(file("web/bom.json"), file("api/bom.json"), file("image.json"));
        files.forEach(file -> service.change("done", "{'project':'a/b','ref':'main'}"));

        assertThat(service.run("upload", files.get(0), files.get(1), files.get(2), "--project", "a/b")
                        .code())
                .isZero();

        assertThat(service.lines())
                .satisfiesExactly(
                        line -> assertThat(line).containsPattern("source=[^&]*web%2Fbom.json&"),
                        line -> assertThat(line).containsPattern("source=[^&]*api%2Fbom.json&"),
                        line -> assertThat(line).endsWith("source=image.json&filename=image.json"));
    }

    @Test
    void nothingIsSentIfTheFilesWouldReplaceEachOtherOrOneIsMissing() throws IOException {
        assertThat(service.run("upload", file("a"), file("b"), "--project", "a/b", "--source", "s")
                        .err())
                .contains("replace each other");
        assertThat(service.run("upload", file("a"), "absent", "--project", "a/b")
                        .err())
                .containsPattern("cannot read .*absent");
        assertThat(service.asked).isEmpty();
    }

    @Test
    void aFolderGoesAsOneZipAndRejectionsAreNamed() throws IOException {
        file("npm/b.json");
        file("a.json");
        file(".git/config");
        service.change("done", "{'started':1,'rejected':[{'id':'MAL-1','reason':'bad date'}],'rejected_total':3}");

        Outcome outcome = service.run("advisories", "import", folder.toString(), "--all-malware");

        assertThat(outcome.out()).contains("1 started", "3 rejected");
        assertThat(outcome.err()).contains("rejected MAL-1: bad date", "2 more rejected");
        assertThat(service.lines()).containsExactly("POST advisories?all_malware=true");
        List<String> members = new ArrayList<>();
        try (ZipInputStream zip =
                new ZipInputStream(new ByteArrayInputStream(service.asked.get(0).body()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                assertThat(zip.readAllBytes()).asString(StandardCharsets.UTF_8).isEqualTo(entry.getName());
                members.add(entry.getName());
            }
        }
        assertThat(members).containsExactly("a.json", "npm/b.json");
    }

    @Test
    void aFolderThatCannotBeReadToItsEndIsNeverSentAsWhole() throws IOException {
        file("a.json");
        Path vanishing = Path.of(file("b.json"));
        service.handle(exchange -> {
                    exchange.getRequestBody().readAllBytes();
                    Files.delete(vanishing);
                    exchange.getResponseHeaders().add("Retry-After", "0");
                    MockService.send(exchange, 429, "{}");
                })
                .change("done", "{}");

        Outcome outcome = service.run("advisories", "import", folder.toString());

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("cannot read " + vanishing);
        assertThat(service.asked).isEmpty();
    }

    @Test
    void onlyPurgeErasesTheHistory() {
        service.change("done", PLACED).change("done", PLACED);

        assertThat(service.run("projects", "delete", "--path", "a/b").out()).startsWith("Deleted");
        assertThat(service.run("groups", "delete", "--path", "a", "--purge").out())
                .startsWith("Purged");
        assertThat(service.lines())
                .containsExactly("DELETE projects?project=a%2Fb", "DELETE groups?group=a&purge=true");
    }

    @Test
    void secretsStandAloneOnStandardOutput() {
        service.change("done", "{'id':'t1','token':'reflag_abc'}").change("done", "{'id':'w1','secret':'whsec_abc'}");

        assertThat(service.run("token", "--name", "ci", "--role", "write").out())
                .isEqualTo("reflag_abc\n");
        assertThat(service.run("webhooks", "add", service.url(), "--format", "slack", "--allow-private")
                        .out())
                .isEqualTo("whsec_abc\n");
        assertThat(service.asked)
                .extracting(Asked::text)
                .containsExactly(
                        "{\"name\":\"ci\",\"role\":\"write\",\"group\":null}",
                        "{\"group\":null,\"url\":\"" + service.url()
                                + "\",\"format\":\"slack\",\"allow_private\":true}");
    }

    @Test
    void anOptionBeforeASubcommandIsNotIgnored() {
        assertThat(service.run("token", "--group", "acme", "create", "--name", "n", "--role", "admin")
                        .err())
                .contains("put the options after 'create'");
        assertThat(service.asked).isEmpty();
    }

    private String file(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, name).toString();
    }
}

package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.testing.Samples.advisory;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.bootstrap.webhooks.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client against a whole service. Each test has a root group and packages of its own. */
class CommandsTest {
    private static TestService service;
    private static Shell shell;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        service = TestService.start();
        shell = Shell.adminOf(service);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void checkJudgesAMovedProjectWhileIndexingIsPaused() {
        String sbom = """
                {"bomFormat": "CycloneDX", "specVersion": "1.6",
                 "metadata": {"component": {"bom-ref": "app", "name": "app"}},
                 "components": [{"bom-ref": "a", "name": "carrier", "purl": "pkg:npm/carrier@1.0.0"},
                                {"bom-ref": "b", "name": "ci-worm", "purl": "pkg:npm/ci-worm@2.0.0"}],
                 "dependencies": [{"ref": "app", "dependsOn": ["a"]}, {"ref": "a", "dependsOn": ["b"]}]}""";
        shell.ok("advisories import -", advisory("MAL-CI-1", "npm", "ci-worm", "2.0.0"));
        shell.ok("upload - --project ci/old", sbom("carrier@1.0.0"));
        assertThat(shell.ok("projects rename --project ci/old --name api")).isEqualTo("Renamed to ci/api (1 project)");
        shell.ok("handlers pause sbom-uploaded");
        try {
            Outcome exposed = shell.run("check - --project ci/old --commit c1", sbom);
            assertThat(exposed.code()).isEqualTo(1);
            assertThat(exposed.out()).contains("EXPOSED: ci/api at main", "through carrier", "MAL-CI-1");
            assertThat(exposed.err()).contains("has moved");

            assertThat(shell.ok("check - --project ci/api --commit c2", sbom("carrier@1.0.0")))
                    .contains("CLEAN", "past exposure");
            assertThat(shell.ok("check - --project ci/api --commit c3", sbom("carrier@1.0.0")))
                    .contains("CLEAN");
            assertThat(shell.run("check - --project ci/empty", sbom()).code()).isEqualTo(2);
            assertThat(shell.run("search --group ci").err()).contains("not yet searchable");
            assertThat(shell.run("search --group ci --format csv").err()).contains("not yet searchable");
            assertThat(shell.refused("upload - --project ci/late --timeout 0", sbom("carrier@1.0.0")))
                    .contains("timed out");
            assertThat(shell.ok("status")).contains("Elasticsearch ready", "Paused sbom-uploaded", "the oldest");
        } finally {
            shell.ok("handlers resume sbom-uploaded");
        }
        assertThat(shell.ok("verdict --project ci/api")).startsWith("CLEAN");
        assertThat(shell.ok("exposures --group ci --state past"))
                .containsPattern("MAL-CI-1 ci/api main default ci-worm 2.0.0 listed past .* c1");
    }

    @Test
    void theStartScriptExitsOneForAFindingAndNotForAJvmThatCannotStart() throws Exception {
        shell.ok("advisories import -", advisory("MAL-SCRIPT-1", "npm", "script-worm"));
        shell.ok("upload - --project script/api", sbom("script-worm@1.0.0"));
        shell.ok("upload - --project script/api --ref fine", sbom("script-fine@1.0.0"));
        StartScript script = StartScript.install(folder.resolve("my tools"), shell);

        assertThat(script.exitCode("", "verdict --project script/api")).isOne();
        assertThat(script.exitCode("", "verdict --project script/api --ref fine"))
                .isZero();
        assertThat(script.exitCode("-XX:+NoSuchOption", "verdict --project script/api"))
                .isEqualTo(2);
    }

    @Test
    void aFolderOfAdvisoriesFlagsAndAnExceptionClears() throws IOException {
        shell.ok("upload - --project flags/api", sbom("%40flags/worm@1.0.0", "flags-fine@1.0.0"));
        write("osv/npm/one.json", advisory("MAL-FLAGS-1", "npm", "@flags/worm"));
        write("osv/npm/cut.json", "{\"id\": \"MAL-FLAGS-2\", ");
        write("osv/README.md", "# Advisories");

        Outcome imported = shell.run("advisories import " + folder.resolve("osv"));

        assertThat(imported.out()).contains("1 started", "1 rejected");
        assertThat(imported.err()).contains("cut.json");
        assertThat(shell.ok("search --group flags --malware"))
                .contains("@flags/worm 1.0.0 MAL-FLAGS-1")
                .doesNotContain("flags-fine");
        assertThat(shell.ok("search --name @flags/worm --packages")).contains("npm @flags/worm 1.0.0 1 1 MAL-FLAGS-1");
        assertThat(shell.ok("advisories list --q MAL-FLAGS")).containsPattern("MAL-FLAGS-1 active .* 1 Malicious code");
        assertThat(shell.ok("advisories show MAL-FLAGS-1")).contains("npm @flags/worm - [introduced 0]", "received");

        String id = shell.ok(
                        "exceptions create --group flags --ecosystem npm --name @flags/worm --reason ours --expires 30d")
                .replace("Created exception ", "");
        assertThat(shell.ok("exceptions list")).contains(id + " group flags - npm @flags/worm - yes");
        assertThat(shell.ok("search --group flags --malware")).isEqualTo("No dependencies found.");
        assertThat(shell.ok("exposures --group flags --excepted")).contains("current (excepted)");
        shell.ok("exceptions revoke " + id);
        assertThat(shell.run("verdict --project flags/api").code()).isEqualTo(1);
    }

    @Test
    void aVendorsListIsTriedThenStoredThenWithdrawn() {
        shell.ok("upload - --project lists/api", sbom("list-hit@1.0.0", "list-near@2.0.0"));
        String list = "Package,Version\nlist-hit,1.0.0\nlist-near,1.0.0\nlist-blank,\n";

        Outcome tried = shell.run("indicators import - --dry-run", list);
        assertThat(tried.out())
                .contains("nothing was stored", "current and past: 1", "another version): 1", "list-near");
        assertThat(tried.out()).containsPattern("3 +npm +list-near +1.0.0");
        assertThat(tried.err()).contains("rejected line 4");
        assertThat(tried.code()).isEqualTo(2);
        assertThat(shell.ok("exposures --group lists")).isEqualTo("No exposures found.");

        shell.ok("indicators import - --name worm", "list-hit@1.0.0\ndomain,bad.example\n");
        Outcome again = shell.run("indicators import - --name worm", "list-near@1.0.0\nlist-hit@latest\n");
        assertThat(again.code()).isEqualTo(2);
        assertThat(again.out()).containsPattern("Kept from the earlier list.*\\R.*\\Rnpm +list-hit +1.0.0");
        assertThat(again.err()).contains("the rest is stored", "possible_match");
        assertThat(shell.ok("search --advisory LIST-worm")).contains("list-hit");
        shell.ok("indicators withdraw --name worm");
        assertThat(shell.ok("search --advisory LIST-worm")).isEqualTo("No dependencies found.");
    }

    @Test
    void searchPagesThroughAndExports() {
        shell.ok(
                "upload - --project pages/api",
                sbom(IntStream.range(0, 1_050).mapToObj(i -> "p" + i + "@1.0.0").toArray(String[]::new)));

        assertThat(shell.ok("search --group pages --all").lines().distinct()).hasSize(1 + 1_050 + 1);
        assertThat(shell.ok("search --group pages --limit 1001"))
                .hasLineCount(1 + 1_001 + 1)
                .endsWith("1050");
        assertThat(shell.ok("search --group pages --format csv")).hasLineCount(1 + 1_050);
        assertThat(shell.run("search --group pages --limit 2 --json").out().strip())
                .hasLineCount(1)
                .contains("\"traversal_ids\"");
    }

    @Test
    void severalFilesAreAllKeptAndARefCanBeExportedAndDeleted() throws IOException {
        shell.ok("upload " + write("web.json", sbom("web@1.0.0")) + " " + write("server.json", sbom("server@1.0.0"))
                + " --project refs/site --ref feature/x --commit c9");

        assertThat(shell.ok("refs list --project refs/site"))
                .contains("feature/x web.json 1 0", "feature/x server.json 1 0", "c9");
        assertThat(shell.ok("refs export --project refs/site --ref feature/x"))
                .contains("pkg:npm/web@1.0.0", "pkg:npm/server@1.0.0");
        assertThat(shell.ok("refs delete --project refs/site --ref feature/x --source web.json"))
                .contains("1 source", "1 component");
        assertThat(shell.ok("search --project refs/site")).contains("server").doesNotContain("web");
    }

    @Test
    void groupsMoveArchiveAndGo() {
        shell.ok("upload - --project from/team/api", sbom("tree@1.0.0"));
        shell.ok("groups create --path to");

        assertThat(shell.refused("transfer --group from --to from/team", "")).contains("HTTP 409");
        assertThat(shell.ok("transfer --group from/team --to to")).isEqualTo("Moved to to/team (1 project)");
        assertThat(shell.ok("groups list --group to")).contains("to/team no");
        shell.ok("groups archive --group to/team");
        assertThat(shell.ok("search --group to --archived")).contains("to/team/api");
        shell.ok("groups unarchive --group to/team");
        shell.ok("projects archive --project to/team/api");
        assertThat(shell.ok("projects list --group to")).contains("to/team/api yes");
        assertThat(shell.ok("transfer --group to/team --to-root"))
                .isEqualTo("Moved to team (1 project); archived there: 1");
        shell.ok("projects delete --project team/api");
        assertThat(shell.ok("projects list --group team")).isEqualTo("None.");
        shell.ok("groups delete --group team");
        assertThat(shell.refused("search --group team", "")).contains("HTTP 404");
    }

    @Test
    void aTokenWorksWithinItsGroupAndRoleUntilItIsRevoked() {
        shell.ok("groups create --path keys");
        Shell reader = new Shell(service.url(), shell.ok("token --name reader --role read --group keys"));
        String large = " ".repeat(24 << 20) + sbom("keys@1.0.0");

        assertThat(reader.ok("status")).contains("Pending 0 changes").doesNotContain("Parked");
        assertThat(reader.refused("upload - --project keys/api", large)).contains("uploading an SBOM", "HTTP 403");
        String row = shell.ok("token list")
                .lines()
                .filter(line -> line.contains("reader read keys"))
                .findAny()
                .orElseThrow();
        shell.ok("token revoke " + row.substring(0, row.indexOf(' ')));
        assertThat(reader.refused("upload - --project keys/api", large)).contains("revoked", "HTTP 401");
    }

    @Test
    void aWebhookIsAddedPingedInspectedAndRemoved() throws IOException {
        shell.ok("groups create --path hooks");
        try (Receiver receiver = new Receiver()) {
            assertThat(shell.ok("webhooks add " + receiver.url() + " --group hooks --allow-private"))
                    .startsWith("whsec_");
            String row = shell.ok("webhooks list").lines().toList().get(1);
            assertThat(row).contains("hooks standard yes http://127.0.0.1");
            String id = row.substring(0, row.indexOf(' '));

            assertThat(shell.ok("webhooks ping " + id)).startsWith("Delivered").contains("204");
            receiver.answerWith(500);
            assertThat(shell.refused("webhooks ping " + id, "")).contains("not delivered", "500");
            assertThat(shell.ok("webhooks deliveries " + id + " --offset 1"))
                    .hasLineCount(2)
                    .contains("ping - 0 0 delivered 1");
            assertThat(shell.ok("webhooks deliveries " + id + " --advisory MAL-1"))
                    .isEqualTo("None.");
            assertThat(shell.ok("webhooks replay " + id)).isEqualTo("Replaying 0 messages");

            shell.ok("webhooks remove " + id);
            assertThat(shell.ok("webhooks list")).isEqualTo("None.");
        }
    }

    @Test
    void verifyFindsALostDocumentAndRepairsIt() {
        shell.ok("upload - --project drift/api", sbom("drift@1.0.0"));
        String change = shell.run("reindex --no-wait").err().replaceFirst("(?s).*'reflag change (\\S+)'.*", "$1");
        assertThat(shell.ok("change " + change)).contains("is done", "documents: ");
        assertThat(shell.ok("reindex")).startsWith("The new index is live");
        String live = service.store().read(tx -> tx.generations().state()).live();
        service.index()
                .erase(
                        live,
                        service.index().scan(live, 0, 5_000).stream()
                                .filter(entry -> entry.document() != null
                                        && entry.document().name().equals("drift"))
                                .map(OccurrenceIndex.Entry::key)
                                .toList());
        service.index().refresh(live);

        Outcome found = shell.run("verify");

        assertThat(found.code()).isEqualTo(1);
        assertThat(found.out()).contains("1 missing");
        assertThat(shell.ok("verify --repair")).contains("Repaired 1 difference");
        assertThat(shell.ok("verify")).endsWith("No drift.");
        assertThat(shell.ok("status")).contains("Last verify");
        assertThat(shell.ok("parked list")).isEqualTo("None.");
        assertThat(shell.ok("parked replay")).isEqualTo("Replaying 0 tasks");
        assertThat(shell.ok("feed forget")).isEqualTo("Forgot the feed");
    }

    private static JsonNode sbom(String... packages) {
        return Samples.sbom(
                Arrays.stream(packages).map(name -> "pkg:npm/" + name).toList());
    }

    private Path write(String name, Object content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content.toString());
    }
}

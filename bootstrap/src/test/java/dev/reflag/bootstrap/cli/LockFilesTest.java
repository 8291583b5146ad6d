package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.cli.Repository.npmLock;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code check} and {@code upload} of a folder's lock files, with no generator. */
class LockFilesTest extends InRepository {
    private static final ObjectMapper JSON = new ObjectMapper();

    @BeforeAll
    static void coverPython() {
        service.api().publish(Samples.advisory("MAL-WORM-2", "PyPI", "worm", "6.6.6"));
    }

    @Test
    void aFolderGivesItsOwnLockFilesAndWhatTheyInclude() throws Exception {
        repository
                .lock(WORM)
                .put("npm-shrinkwrap.json", npmLock(FINE))
                .put("node_modules/fine/package-lock.json", npmLock(WORM))
                .put("api/requirements.txt", "-r ../pins/base.in\n")
                .put("pins/base.in", "fine==1.0.0\n")
                .commit("2024-01-01");
        assertThat(shell.ok("check . --project folder/app")).contains("CLEAN: folder/app at main (2 of 2");
        assertThat(sources("folder/app")).containsExactlyInAnyOrder("api/requirements.txt", "npm-shrinkwrap.json");

        repository.put("pins/base.in", "worm==6.6.6\n");
        assertThat(shell.exposed("check . --project folder/app")).contains("at main+uncommitted");
        repository.commit("2024-01-02");

        assertThat(shell.in(repository.folder().resolve("api")).exposed("check . --project folder/app"))
                .contains("at main, source api/requirements.txt");
        assertThat(service.api().get("refs?project=folder/app").column("source"))
                .contains("npm-shrinkwrap.json");
    }

    @Test
    void anIncludeIsNotFollowedOutOfTheCheckout() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("private")).resolve("base.in"), "secret==1.0.0\n");
        repository.put("requirements.txt", "fine==1.0.0\n-r pins/base.in\n");
        Files.createSymbolicLink(repository.folder().resolve("pins"), folder.resolve("private"));
        repository.commit("2024-01-01");

        assertThat(shell.refused("upload . --project escape/app", "")).contains("not every file could be read");

        assertThat(service.api().search("project=escape/app").column("name")).doesNotContain("secret");
        assertThat(shell.run("verdict --project escape/app").out()).startsWith("UNKNOWN");
    }

    @Test
    void theSourceOfARemovedLockFileGoesAndAnSbomsStays() throws Exception {
        repository.lock(FINE).put("old/package-lock.json", npmLock(WORM));
        repository.write("bom.json", "image@1", FINE).commit("2024-01-01");
        shell.ok("upload bom.json --project lost/app --source image");
        shell.ok("upload . --project lost/app");
        repository.remove("old/package-lock.json").commit("2024-01-02");

        shell.exposed("check . --project lost/app --dry-run");
        assertThat(shell.ok("check . --project lost/app")).contains("old/package-lock.json: removed", "CLEAN");

        assertThat(sources("lost/app")).containsExactlyInAnyOrder("image", "package-lock.json");
        assertThat(service.api().get("exposures?project=lost/app").column("state"))
                .containsExactly("past");
    }

    @Test
    void aFileThatIsMissingHereAloneKeepsItsSource() throws Exception {
        repository.lock(FINE).put("web/package-lock.json", npmLock(WORM)).commit("2024-01-01");
        shell.ok("upload . --project sparse/app");

        repository.git("sparse-checkout", "set", "--cone", "docs");
        assertThat(shell.exposed("check . --project sparse/app")).doesNotContain("source web/");

        repository.git("sparse-checkout", "disable");
        repository.remove("web/package-lock.json");
        assertThat(shell.ok("check . --project sparse/app")).contains("CLEAN: sparse/app at main+uncommitted");
        shell.exposed("verdict --project sparse/app --ref main");

        repository.commit("2024-01-02");
        shell.ok("upload . --project sparse/app");
        assertThat(service.api().search("project=sparse/app&malware=true").total())
                .isZero();
    }

    @Test
    void anUnreadableFileIsUnknownAndKeepsItsMalware() throws Exception {
        repository.lock(WORM).commit("2024-01-01");
        shell.exposed("check . --project broken/known");
        repository.put("package-lock.json", CONFLICT).commit("2024-01-02");

        assertThat(shell.exposed("check . --project broken/known")).contains("worm", "conflict");
        Outcome fresh = shell.run("check . --project broken/new --json");
        assertThat(fresh.code()).isEqualTo(2);
        assertThat(JSON.readTree(fresh.out()).findValuesAsText("code")).contains("unreadable_source");

        repository.lock(FINE).put("web/package-lock.json", npmLock()).commit("2024-01-03");
        assertThat(shell.ok("check . --project broken/known")).contains("CLEAN");
    }

    @Test
    void anEmptyLockFileIsCleanAndNoLockFileIsAnError() throws Exception {
        repository.commit("2024-01-01");
        assertThat(shell.refused("check . --project empty/app", "")).contains("there is no lock file");

        repository.lock().commit("2024-01-02");

        assertThat(shell.ok("check . --project empty/app")).contains("CLEAN");
        assertThat(service.api().search("project=empty/app").ok().required("doubts"))
                .isEmpty();
    }

    @Test
    void codeFromGitOrAUrlIsNeitherFlaggedNorClean() throws Exception {
        repository
                .lock(
                        WORM + " 'resolved': 'git+https://me:hunter2@git.example.com/worm.git#4f2a9c1', 'dev': true",
                        "packed@1.0.0 'resolved': 'https://files.example.com/packed.tgz'",
                        FINE + " 'resolved': 'https://registry.npmjs.org/fine/-/fine-1.0.0.tgz'")
                .commit("2024-01-01");
        shell.ok("upload . --project origins/app");

        assertThat(shell.run("check . --project origins/app").out()).contains("UNKNOWN", "worm");
        assertThat(service.api().get("exposures?project=origins/app").column("match"))
                .containsExactly("unversioned");
        assertThat(service.api().search("project=origins/app&malware=true").total())
                .isZero();
        Reply all = service.api().search("project=origins/app");
        assertThat(all.text()).doesNotContain("hunter2");
        assertThat(all.ok().required("items"))
                .extracting(item ->
                        item.get("name").asText() + " " + item.get("origin").asText() + " " + item.get("dev"))
                .containsExactlyInAnyOrder("worm git true", "packed url false", "fine registry false");

        repository
                .lock("packed@1.0.0 'resolved': 'https://files.example.com/packed.tgz'")
                .commit("2024-01-02");
        assertThat(shell.ok("check . --project origins/app")).contains("CLEAN");
    }

    @Test
    void aLockFileIsKnownByItsContentPackedOrNot() throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(npmLock(WORM).getBytes(StandardCharsets.UTF_8));
        }
        for (String query : List.of("packed/nameless", "packed/named&filename=web/package-lock.json")) {
            JsonNode change = service.api()
                    .post("sboms?wait=60&project=" + query, packed.toByteArray())
                    .done();
            assertThat(change.at("/result/verdict/verdict").asText()).isEqualTo("exposed");
        }
        assertThat(sources("packed/named")).containsExactly("web/package-lock.json");
        assertThat(shell.run("check - --project packed/piped --ref main", npmLock(WORM))
                        .code())
                .isOne();
    }

    @Test
    void sarifFollowsItsSchemaAndPointsAtTheLine() throws Exception {
        Schema schema;
        try (InputStream published = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(JSON.readTree(published));
        }
        repository.lock(FINE).commit("2024-01-01");
        JsonNode clean = JSON.readTree(shell.ok("check . --project sarif/app --format sarif"));
        JsonNode log = reportOfMalwareAndADoubt("sarif");

        assertThat(schema.validate(clean)).isEmpty();
        assertThat(clean.requiredAt("/runs/0/results")).isEmpty();
        assertThat(schema.validate(log)).isEmpty();
        assertThat(schema.validate(log.requiredAt("/runs/0"))).isNotEmpty();
        assertThat(log.findValuesAsText("ruleId")).containsExactly("MAL-WORM-1", "unreadable_source");
        assertThat(log.findValuesAsText("level")).containsExactly("error", "warning");
        assertThat(log.findValuesAsText("uri")).containsExactly("my%20web/package-lock.json", "tools/yarn.lock");
        assertThat(log.findValuesAsText("startLine")).containsExactly("3", "1");
    }

    @Test
    void gitLabsReportHasWhatItsSchemaRequires() throws Exception {
        JsonNode report = reportOfMalwareAndADoubt("gitlab");

        assertThat(report.required("version").asText()).matches("15\\.\\d+\\.\\d+");
        assertThat(texts(report.required("scan"), "/type", "/status"))
                .containsExactly("dependency_scanning", "success");
        assertThat(texts(report.required("scan"), "/start_time", "/end_time"))
                .allMatch(time -> time.matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d"));
        for (String tool : List.of("/scan/analyzer", "/scan/scanner")) {
            assertThat(texts(report.requiredAt(tool), "/id", "/name", "/version", "/vendor/name"))
                    .noneMatch(String::isEmpty);
        }
        assertThat(report.required("vulnerabilities"))
                .allSatisfy(each -> assertThat(texts(each, "/id", "/identifiers/0/type", "/identifiers/0/name"))
                        .noneMatch(String::isEmpty))
                .extracting(each -> texts(
                        each,
                        "/identifiers/0/value",
                        "/severity",
                        "/location/file",
                        "/location/dependency/package/name",
                        "/location/dependency/version"))
                .containsExactly(
                        List.of("MAL-WORM-1", "Critical", "my web/package-lock.json", "worm", "6.6.6"),
                        List.of("unreadable_source", "Unknown", "tools/yarn.lock", "tools/yarn.lock", ""));
    }

    private JsonNode reportOfMalwareAndADoubt(String format) throws IOException, InterruptedException {
        repository
                .put("my web/package-lock.json", npmLock(FINE, WORM))
                .put("tools/yarn.lock", CONFLICT)
                .commit("2024-01-02");
        return JSON.readTree(shell.exposed("check . --project " + format + "/app --format " + format));
    }

    private static List<String> texts(JsonNode object, String... pointers) {
        return Stream.of(pointers).map(object::requiredAt).map(JsonNode::asText).toList();
    }

    private static List<String> sources(String project) {
        return service.api().get("refs?project=" + project).column("source");
    }
}

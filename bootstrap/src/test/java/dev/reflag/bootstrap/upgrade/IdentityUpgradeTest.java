package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.postgres.PostgresSettings;
import dev.reflag.postgres.PostgresStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/** Opens what the release of format 1 stored under the identities of its day. */
class IdentityUpgradeTest {
    private static final Path CASES = Path.of("src/test/resources/identities");

    @Test
    void storedRowsFollowTheMendedIdentities() throws IOException {
        try (Inbox inbox = new Inbox()) {
            Database database = restore(inbox.url());
            try (TestService service = TestService.start(database.settings())) {
                ApiClient api = service.api();
                api.post("handlers/advisory-changed/resume").done();
                database.awaitIdleQueue();

                assertExposures(api);
                assertSearch(api);
                assertNews(inbox);
                assertLaterUploads(api);
            }
        }
    }

    @Test
    void countsFollowAndTheFormerIndexAnswersNoMore() throws IOException {
        Database database = restore("http://127.0.0.1/unused");
        assertThat(database.count("index_state WHERE live IS NOT NULL")).isOne();

        PostgresStore.open(PostgresSettings.of(database.url())).close();

        assertThat(database.count("index_state WHERE live IS NOT NULL")).isZero();
        assertThat(database.texts("""
                SELECT p.path || ' ' || components || ' ' || unmatchable
                FROM sbom_snapshots s JOIN placed_projects p ON p.id = s.project_id
                """)).contains("more/merged 2 1", "workspace-package/bom 1 0", "more/odd 1 0");

        assertThat(database.count("""
                sbom_occurrence_refs r FULL JOIN sbom_occurrences o ON o.id = r.occurrence_id
                WHERE r.component_version_id IS DISTINCT FROM o.component_version_id
                """)).isZero();
        // Of two refs that coincide, the older says since when the project has had the package.
        assertThat(database.texts("""
                SELECT (r.first_seen < s.last_seen - interval '1 millisecond')::text
                FROM sbom_occurrence_refs r JOIN sbom_snapshots s ON s.id = r.snapshot_id
                JOIN placed_projects p ON p.id = s.project_id WHERE p.path = 'more/merged' AND r.name = 'brack-tint'
                """)).containsExactly("true");
    }

    private static void assertExposures(ApiClient api) {
        assertThat(rows(api.get("exposures").ok().required("items"), "advisory", "project", "name", "state"))
                .containsExactlyInAnyOrder(
                        "MAL-2090-2 actions-pkg-github/bom brackworks/list-changes current",
                        "MAL-2090-2 more/past brackworks/list-changes past",
                        "MAL-2090-16 actions-range/bom brackworks/diff-paths current",
                        "MAL-2090-4 go-subpath/bom github.com/brackworks/relay/v2 current",
                        "MAL-2090-7 npm-alias-version/bom brack-tint current",
                        "MAL-2090-7 more/merged brack-tint current",
                        "MAL-2091-1 more/capitals Fennet-Conductor current",
                        "MAL-2091-1 more/past Fennet-Conductor past",
                        // The advisories' capitals are lost, so these two stay until those are imported again.
                        "MAL-2091-1 npm-name-case/bom fennet-conductor current",
                        "MAL-2091-101 npm-name-case/bom-camel fennetStoreDriver current",
                        "MAL-2091-3 purl-double-encoded/bom @fennet/shift current",
                        "MAL-2091-4 swift-git-suffix/bom github.com/fennetworks/swift-tide current",
                        "MAL-2091-4 swift-git-suffix/bom-plain github.com/fennetworks/swift-tide current",
                        "MAL-2092-2 more/odd odd name current",
                        "MAL-2092-3 more/withdrawn github.com/fennetworks/swift-ebb current");
        assertThat(api.get("exposures?project=more/excused&excepted=true").column("name"))
                .containsExactlyInAnyOrder("Fennet-Conductor", "brackworks/diff-paths/lint");
    }

    private static void assertSearch(ApiClient api) {
        assertThat(api.search("malware=true").column("project"))
                .containsExactlyInAnyOrderElementsOf(
                        api.get("exposures?state=current").column("project"));
        assertThat(api.search("name=FENNET-conductor").total()).isEqualTo(3);
        assertThat(api.search("name=brack-docs").total()).isZero();
        JsonNode verified = api.post("verify?wait=120").done().path("result");
        assertThat(Stream.of("missing", "stale", "orphaned", "misplaced", "mismatched")
                        .map(count -> verified.required(count).asInt()))
                .containsOnly(0);
    }

    private static void assertNews(Inbox inbox) throws IOException {
        List<String> found = new ArrayList<>();
        List<String> cleared = new ArrayList<>();
        for (String message : inbox.messages()) {
            JsonNode news = new ObjectMapper().readTree(message).required("data");
            found.addAll(news.path("found").findValuesAsText("project"));
            cleared.addAll(news.path("cleared").findValuesAsText("project"));
        }
        assertThat(found)
                .containsExactlyInAnyOrder(
                        "actions-pkg-github/bom",
                        "actions-range/bom",
                        "go-subpath/bom",
                        "npm-alias-version/bom",
                        "purl-double-encoded/bom",
                        "swift-git-suffix/bom",
                        "more/withdrawn");
        assertThat(cleared)
                .as("the false alarms, and no others")
                .containsExactlyInAnyOrder(
                        "actions-range/bom-fixed", "go-subpath/bom-sibling", "npm-alias-version/bom-squatted");
    }

    private static void assertLaterUploads(ApiClient api) throws IOException {
        for (String name : List.of(
                "actions-pkg-github",
                "go-subpath",
                "npm-alias-version",
                "purl-double-encoded",
                "swift-git-suffix",
                "workspace-package")) {
            byte[] sbom = Files.readAllBytes(CASES.resolve(name).resolve("bom.json"));
            JsonNode result = api.post("sboms?wait=120&project=" + name + "/bom", sbom)
                    .done()
                    .required("result");
            assertThat(List.of(
                            result.required("added").asInt(),
                            result.required("removed").asInt()))
                    .as("what uploading %s again changes", name)
                    .containsOnly(0);
        }
        // No project had this package, but the advisory's summary still spells it.
        api.upload("more/later", "pkg:npm/Fennet-Rare@1.0.0");
        assertThat(api.get("exposures?project=more/later").column("advisory")).containsExactly("MAL-2092-1");
    }

    private static Database restore(String receiverUrl) throws IOException {
        Database database = Database.fresh();
        Flyway.configure()
                .dataSource(database.url(), null, null)
                .table(StoredFormat.HISTORY)
                .locations("classpath:dev/reflag/postgres/migration")
                .target("1")
                .load()
                .migrate();
        database.execute(
                Files.readString(CASES.resolve("stored-by-format-1.sql")).replace("{receiver}", receiverUrl));
        return database;
    }

    private static List<String> rows(JsonNode items, String... fields) {
        return items.valueStream()
                .map(item -> Stream.of(fields)
                        .map(field -> item.required(field).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}

package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.store.Generations;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.TestInstallation;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.testing.Requests;
import dev.reflag.postgres.PostgresSettings;
import dev.reflag.postgres.PostgresStore;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UpgradeTest {
    @ParameterizedTest
    @MethodSource("dev.reflag.bootstrap.upgrade.StoredFormat#all")
    void storedDataIsFoundWholeAndItsWorkIsFinished(StoredFormat format) throws IOException {
        try (Inbox inbox = new Inbox()) {
            Database database = format.restore(inbox.url());
            assertThat(new Contents(database).emptyTables())
                    .as("the tables that the dump leaves empty")
                    .isEmpty();
            List<String> changes = database.texts("SELECT id FROM changes");
            // The cluster has no index of this installation, as after a restore on another machine.
            try (TestService service = TestService.start(database.settings())) {
                ApiClient api = service.api();
                database.awaitIdleQueue();
                assertThat(api.get("status").ok().required("paused"))
                        .map(JsonNode::asText)
                        .containsExactly("verify");
                api.post("handlers/verify/resume").done();
                database.awaitIdleQueue();
                assertThat(api.get("parked").column("reason")).containsExactly(InterruptedWork.PARKED_REASON);
                api.post("parked/replay?wait=120").done();
                assertThat(changes)
                        .isNotEmpty()
                        .allSatisfy(id -> api.get("changes/" + id + "?wait=120").done());

                assertInventory(api, format);
                assertAdvisories(api);
                assertAccess(api, api.as(format.token()));
                // The receiver knew of MAL-1 already.
                assertThat(inbox.messages())
                        .anyMatch(message -> message.contains("MAL-4"))
                        .noneMatch(message -> message.contains("MAL-1"));
                SampleIntake.assertRemembered(service.reflag(), format);
                SampleVisit.assertRemembered(service.reflag(), format);
                SampleIncident.assertRemembered(service.reflag(), format);
                SampleForge.assertRemembered(service.reflag(), format);
                assertThat(database.texts("SELECT webhooks::text FROM webhooks"))
                        .singleElement()
                        .asString()
                        .doesNotContain("whsec_", inbox.url() + ",");
                assertWritable(api);
            }
        }
    }

    private static void assertInventory(ApiClient api, StoredFormat format) {
        assertThat(rows(api.get("groups"), "path", "archived"))
                .containsExactlyInAnyOrder(
                        "acme false", "acme/labs true", "acme/shop false", "corp false", "corp/data false");
        assertThat(rows(api.search(""), "project", "ref", "source", "purl", "advisories"))
                .containsExactlyInAnyOrder(
                        "acme/shop/api main default pkg:npm/left-pad@1.3.1 []",
                        "acme/shop/api main default pkg:npm/evil@1.0.0 [MAL-2]",
                        "acme/shop/api main default pkg:npm/lodash@4.17.21 []",
                        "acme/shop/web main default pkg:npm/left-pad@1.3.0 [MAL-1]",
                        "acme/shop/web main default pkg:npm/evil@1.0.0 []",
                        "acme/shop/web next default pkg:npm/lodash@4.17.21 []",
                        "acme/shop/tool main yarn.lock pkg:npm/evil@1.0.0 []",
                        "acme/shop/tool main yarn.lock pkg:npm/listed@2.0.0 [LIST-vendor]",
                        "corp/data/etl main default pkg:pypi/requests@2.31.0 [MAL-4]",
                        "corp/data/jobs main pom.xml pkg:maven/org.acme/lib@1.5 [GLAM-1]",
                        "corp/data/jobs main pom.xml null []");
        assertThat(rows(api.search("license=MIT"), "name", "licenses", "path"))
                .containsExactly("org.acme:lib [MIT] [app@1]");
        assertThat(api.get("verdict?project=corp/data/jobs").ok().findValuesAsText("message"))
                .anyMatch(message -> message.startsWith("1 of 2 components are unmatchable"));
        assertThat(rows(
                        api.get("exposures?state=past"),
                        "advisory",
                        "project",
                        "version",
                        "first_commit",
                        "last_commit"))

                // The first format erased a deleted project.
                .isEqualTo(Stream.of("GLAM-1 acme/shop/gone 1.5 c3 c3", "MAL-1 acme/shop/api 1.3.0 c1 c1")
                        .skip(format.version().equals("1") ? 1 : 0)
                        .toList());
    }

    private static void assertAdvisories(ApiClient api) {
        assertThat(api.get("advisories").column("id"))
                .containsExactlyInAnyOrder("MAL-1", "MAL-2", "MAL-3", "MAL-4", "GLAM-1", "LIST-vendor");
        JsonNode withdrawn = api.get("advisories/MAL-3").ok();
        assertThat(withdrawn.findValuesAsText("step")).containsExactly("received", "withdrawn");
        assertThat(api.get("verdict?project=acme/shop/api").ok().path("verdict").asText())
                .isEqualTo("exposed");
        assertThat(rows(api.get("exceptions"), "group", "project", "advisory", "name", "version", "reason"))
                .containsExactlyInAnyOrder(
                        "null acme/shop/web MAL-2 null null our own package",
                        "null acme/shop/tool MAL-2 null null our own package",
                        "corp null null left-pad 1.2.0 our own package");
    }

    private static void assertAccess(ApiClient admin, ApiClient reader) {
        assertThat(rows(admin.get("tokens"), "name", "group", "role")).containsExactly("ci acme/shop read");
        assertThat(reader.search("").total()).isEqualTo(8);
    }

    /** Stored keys and digests still match the computed ones, redirects lead on, and new ids meet no old ones. */
    private static void assertWritable(ApiClient api) {
        JsonNode unchanged =
                api.upload("acme/data/etl", "pkg:pypi/requests@2.31.0").path("result");
        assertThat(List.of(
                        unchanged.path("project").asText(),
                        unchanged.path("added").asText()))
                .containsExactly("corp/data/etl", "0");
        api.upload("corp/new/app", "pkg:npm/left-pad@1.3.0", "pkg:npm/unseen@1.0.0");
        api.publish("MAL-5", "npm", "lodash");
        assertThat(api.search("advisory=MAL-1").total()).isEqualTo(2);
        assertThat(api.search("advisory=MAL-5").total()).isEqualTo(2);

        JsonNode verified = api.post("verify?wait=120").done().path("result");
        assertThat(Stream.of("checked", "missing", "stale", "orphaned", "misplaced")
                        .map(count -> verified.required(count).asInt()))
                .containsExactly(13, 0, 0, 0, 0);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefusedAndLeftAsItIs() {
        Database database = Database.fresh();
        PostgresStore.open(PostgresSettings.of(database.url())).close();
        database.execute("INSERT INTO " + StoredFormat.HISTORY
                + " VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'reflag', now(), 1, true)");
        String before = new Contents(database).script(Instant.EPOCH);

        assertThatThrownBy(() -> TestService.start(database.settings()).close())
                .hasMessageContainingAll("newer release of Reflag (format 999)", "Nothing was changed");
        assertThat(new Contents(database).script(Instant.EPOCH)).isEqualTo(before);
    }

    @Test
    void anIndexWithAnOlderMappingIsRebuiltWhileItAnswers() throws IOException, InterruptedException {
        try (TestService service = TestService.start()) {
            ApiClient api = service.api();
            api.upload("acme/api", "pkg:npm/left-pad@1.3.0");
            String old = generations(service).live();
            api.post("handlers/reindex/pause?wait=120").done();

            TestInstallation installation = service.installation();
            HttpResponse<String> aged = Requests.send(Requests.to(
                            installation.elasticsearchUrl(),
                            "PUT",
                            "/" + installation.indexPrefix() + "-" + old + "/_mapping",
                            "{\"_meta\": {\"mapping_version\": 0}}")
                    .build());
            assertThat(aged.statusCode()).as(aged.body()).isEqualTo(200);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> generations(service).build() != null);

            api.publish("MAL-1", "npm", "left-pad");
            assertThat(generations(service).live()).isEqualTo(old);
            assertThat(api.search("malware=true").total()).isEqualTo(1);

            api.post("handlers/reindex/resume?wait=120").done();
            await().pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(2))
                    .until(() -> {
                        boolean dropped = !service.index().generations("").contains(old);
                        assertThat(api.search("malware=true").total()).isEqualTo(1);
                        return dropped;
                    });
            assertThat(service.index().inspect(generations(service).live()).current())
                    .isTrue();
        }
    }

    private static Generations.State generations(TestService service) {
        return service.store().read(tx -> tx.generations().state());
    }

    private static List<String> rows(Reply page, String... fields) {
        return page.ok()
                .required("items")
                .valueStream()
                .map(item -> Stream.of(fields)
                        .map(field -> item.path(field).toString().replace("\"", ""))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}

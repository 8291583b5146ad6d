package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A token of the group {@code ours} learns and changes nothing of the group {@code theirs}. */
class ConfinementTest extends ServiceFixture {
    private static final String SHARED = "pkg:npm/shared@1.0.0";

    private ApiClient admin;
    private ApiClient writer;
    private ApiClient reader;
    private JsonNode theirUpload;

    @BeforeAll
    void twoGroups() {
        api.upload("ours/app", SHARED);
        theirUpload = api.upload("theirs/app", SHARED, "pkg:npm/theirs-only@1.0.0");
        api.publish("MAL-1", "npm", "shared");
        write(
                "exceptions",
                "{'group': 'theirs', 'ecosystem': 'npm', 'name': 'theirs-only', 'reason': 'x', 'expires': '2999-01-01'}");
        api.withNewToken("theirs", "read");
        admin = api.withNewToken("ours", "admin");
        writer = api.withNewToken("ours", "write");
        reader = api.withNewToken("ours", "read");
    }

    @Test
    void everyDocumentedRouteButTheOpenOnesNeedsAToken() {
        List<String> open = new ArrayList<>();
        api.get("/openapi.json")
                .ok()
                .get("paths")
                .forEachEntry((path, operations) -> operations.fieldNames().forEachRemaining(method -> {
                    if (call(api.as(null), method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{\\w+}", "x"), "")
                                    .status()
                            != 401) {
                        open.add(path);
                    }
                }));

        assertThat(open)
                .containsExactlyInAnyOrder(
                        "/health",
                        "/health/ready",
                        "/health/live",
                        "/openapi.json",
                        "/dependency-track/api/version",
                        // It asks for the hook's secret instead.
                        "/api/v1/forges/{id}/hook");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dependencies",
                "dependencies?format=csv",
                "dependencies?format=ndjson",
                "packages",
                "packages?format=csv",
                "exposures",
                "exposures?format=csv",
                "exposures?format=ndjson",
                "groups",
                "projects",
                "tokens",
                "exceptions",
                "/dependency-track/api/v1/project"
            })
    void aListLeavesOutTheOtherGroup(String route) {
        Reply ours = admin.get(route);

        assertThat(api.get(route).text()).contains("theirs");
        assertThat(ours.status()).isEqualTo(200);
        assertThat(ours.text()).doesNotContain("theirs");
    }

    @Test
    void countsLeaveOutTheOtherGroup() {
        assertThat(reader.search("name=shared").total()).isEqualTo(1);
        assertThat(reader.get("exposures").total()).isEqualTo(1);
        assertHas(reader.get("packages?name=shared").ok().at("/items/0"), "{'projects': 1, 'refs': 1}");
        assertHas(reader.get("advisories/MAL-1").ok().at("/timeline/0"), "{'refs': null}");
        assertHas(
                reader.post("indicator-lists?dry_run=true", "shared@1.0.0\ntheirs-only@2.0.0")
                        .done()
                        .get("result"),
                "{'matches_total': 1, 'near_misses_total': 0}");
        whileUploadsArePaused(() -> {
            api.post("sboms?project=theirs/later", sbom("pkg:npm/later@1.0.0"));
            assertHas(api.search("").ok(), "{'pending': 1}");
            assertHas(reader.search("").ok(), "{'pending': 0}");
            assertHas(
                    reader.get("status").ok(),
                    "{'pending': 0, 'oldest_age_seconds': 0, 'parked': null, 'queue': null}");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GET dependencies?group=theirs                                |
            GET dependencies?project=theirs/app&format=csv               |
            GET packages?group=theirs                                    |
            GET exposures?group=theirs                                   |
            GET exposures?project=theirs/app&format=ndjson               |
            GET verdict?project=theirs/app                               |
            GET sboms?project=theirs/app                                 |
            GET refs?project=theirs/app                                  |
            GET groups?group=theirs                                      |
            GET projects?group=theirs                                    |
            GET /dependency-track/api/v1/project/lookup?name=theirs/app  |
            DELETE refs?project=theirs/app&ref=main                      |
            DELETE projects?project=theirs/app                           |
            DELETE groups?group=theirs                                   |
            POST sboms?project=theirs/app                                | {'bomFormat': 'CycloneDX'}
            POST groups     | {'path': 'theirs/new'}
            POST projects   | {'path': 'theirs/new'}
            POST transfers  | {'project': 'theirs/app', 'to': 'ours'}
            POST transfers  | {'project': 'ours/app', 'to': 'theirs'}
            POST renames    | {'project': 'theirs/app', 'name': 'x'}
            POST archives   | {'group': 'theirs'}
            POST tokens     | {'name': 'x', 'group': 'theirs', 'role': 'read'}
            POST exceptions | {'group': 'theirs', 'advisory': 'MAL-1', 'reason': 'x', 'expires': '2999-01-01'}
            """)
    void theOtherGroupIsAnsweredLikeOneThatDoesNotExist(String request, String given) {
        String body = Objects.requireNonNullElse(given, "");

        Reply existing = call(admin, request, body);
        Reply missing = call(admin, request.replace("theirs", "absent"), body.replace("theirs", "absent"));

        assertRefused(existing, 404, "theirs");
        assertThat(existing.text().replace("theirs", "absent")).isEqualTo(missing.text());
    }

    @Test
    void theOtherGroupsIdsLeadNowhere() {
        String change = theirUpload.get("id").asText();
        String project = theirUpload.at("/result/project_uuid").asText();
        TrackClient track = new TrackClient(admin);

        assertThat(List.of(
                        admin.get("changes/" + change),
                        admin.delete("tokens/" + api.get("tokens").column("id").get(0)),
                        admin.delete("exceptions/"
                                + api.get("exceptions").column("id").get(0)),
                        track.get("event/token/" + change),
                        track.get("bom/token/" + change),
                        track.get("project/" + project),
                        track.get("finding/project/" + project),
                        track.get("metrics/project/" + project + "/refresh"),
                        track.put(Map.of("project", project), sbom()),
                        track.put(Map.of("projectName", "x", "parentUUID", project, "autoCreate", "true"), sbom()),
                        track.post(Map.of("projectName", "theirs/app", "autoCreate", "true"), sbom(), true)))
                .allSatisfy(reply -> assertRefused(reply, 404, "does not exist"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            read  | POST sboms?project=ours/app           |
            read  | PUT /dependency-track/api/v1/bom      |
            read  | DELETE refs?project=ours/app&ref=main |
            read  | POST groups                           | {'path': 'ours/new'}
            read  | POST projects                         | {'path': 'ours/new'}
            write | POST transfers                        | {'project': 'ours/app', 'to': 'ours'}
            write | POST renames                          | {'project': 'ours/app', 'name': 'x'}
            write | POST archives                         | {'project': 'ours/app'}
            write | DELETE projects?project=ours/app      |
            write | GET tokens                            |
            write | POST tokens                           | {'name': 'x', 'group': 'ours', 'role': 'read'}
            write | POST exceptions | {'group': 'ours', 'advisory': 'MAL-1', 'reason': 'x', 'expires': '2999-01-01'}
            admin | POST tokens                           | {'name': 'x', 'group': null, 'role': 'read'}
            admin | DELETE groups?group=ours              |
            admin | POST advisories                       |
            admin | POST advisories/MAL-1/mark            |
            admin | POST advisories/MAL-1/unmark          |
            admin | POST indicator-lists?name=x           |
            admin | DELETE indicator-lists?name=x         |
            admin | POST verify                           |
            admin | POST reindex                          |
            admin | GET parked                            |
            admin | POST parked/replay                    |
            admin | POST handlers/verify/pause            |
            admin | POST handlers/verify/resume           |
            admin | DELETE feed                           |
            admin | GET /metrics                          |
            """)
    void tooLowARoleIsForbidden(String role, String request, String body) {
        ApiClient client =
                Map.of("read", reader, "write", writer, "admin", admin).get(role);

        assertRefused(call(client, request, Objects.requireNonNullElse(body, "")), 403, "needs");
    }

    private static Reply call(ApiClient client, String request, String body) {
        String[] words = request.split(" ", 2);
        return client.send(client.request(words[1]).method(words[0], HttpRequest.BodyPublishers.ofString(json(body))));
    }
}

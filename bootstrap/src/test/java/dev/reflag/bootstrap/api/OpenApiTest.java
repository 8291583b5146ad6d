package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.testforges.GitLabStandIn;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Calls every operation, and holds each answer against the document. */
class OpenApiTest extends ServiceFixture {
    private static final String TRACK = "/dependency-track/api/";

    private OpenApiCheck spec;

    @Test
    void everyOperationAnswersAsDocumented() throws IOException {
        spec = new OpenApiCheck(
                api.as(null).get("/openapi.json").ok(), () -> api.get("audit").total());

        inventoryAndAdvisories();
        searches();
        incidents();
        dependencyTrack();
        settings();
        webhooks();
        forges();
        operations();
        tree();

        assertThat(spec.unseen()).isEmpty();
        assertThat(spec.violations("getVerdict", api.get("status")))
                .as("another route's answer")
                .isNotEmpty();
    }

    private void inventoryAndAdvisories() {
        String upload = "sboms?project=acme/api&commit=c1&" + WAIT;
        spec.check("uploadSbom", api.post(upload, sbom("pkg:npm/gone@1.0.0")));
        spec.check(
                "uploadSbom",
                api.post(upload, sbom("pkg:npm/bad@1.0.0", "pkg:npm/bad@2.0.0", "pkg:npm/bad", "no purl")));
        spec.check("uploadSbom", 400, api.post(upload, "{"));
        spec.check("exportSbom", api.get("sboms?project=acme/api"));
        spec.check("listRefs", api.get("refs?project=acme/api"));
        spec.check("knownHistory", api.get("scans?project=acme/api"));
        spec.check(
                "storeHistory",
                api.post("scans?project=acme/api&" + WAIT, "{\"default_ref\": \"main\", \"files\": [], \"gaps\": []}"));
        String records = Samples.advisory("MAL-1", "npm", "bad", "1.0.0") + "\n"
                + Samples.advisory("MAL-2", "npm", "gone") + "\n{\"affected\": []}";
        spec.check("importAdvisories", api.post("advisories?" + WAIT, records));
        spec.check("postList", api.post("indicator-lists?name=vendor&" + WAIT, "Package,Version\nbad,1.0.0\nempty,\n"));
        spec.check("withdrawList", api.delete("indicator-lists?name=vendor&" + WAIT));
        spec.check("listAdvisories", api.get("advisories?limit=2"));
        spec.check("getAdvisory", api.get("advisories/MAL-2"));
        spec.check("unmarkAdvisory", api.post("advisories/MAL-2/unmark?" + WAIT));
        spec.check("markAdvisory", api.post("advisories/MAL-2/mark?" + WAIT));
        spec.check("listAdvisoryMarks", api.get("advisory-marks"));
    }

    private void searches() {
        for (String query : List.of("limit=1", "limit=100", "format=csv", "format=ndjson")) {
            spec.check("searchDependencies", api.search(query));
            spec.check("searchPackages", api.get("packages?" + query));
            spec.check("listExposures", api.get("exposures?" + query));
        }
        spec.check("getVerdict", api.get("verdict?project=acme/api"));
    }

    private void incidents() {
        change("setOwner", "owners", "{'group': 'acme', 'email': 'acme@example.com'}");
        change(
                "respond",
                "responses",
                "{'advisory': 'MAL-1', 'project': 'acme/api', 'state': 'resolved', 'note': 'rotated'}");
        for (String query : List.of("limit=1", "format=csv", "format=ndjson")) {
            spec.check("listResponses", api.get("responses?" + query));
            spec.check("listIncidents", api.get("incidents?" + query));
            spec.check("listAudit", api.get("audit?" + query));
        }
        spec.check("listResponses", api.get("responses?state=open"));

        spec.check("incidentReport", api.get("incidents/report?advisory=MAL-1"));
        spec.check("incidentReport", api.get("incidents/report?advisory=MAL-1&format=ndjson"));
        spec.check("listOwners", api.get("owners"));
        spec.check("removeOwner", api.delete("owners?group=acme"));
        String role = idOf(change("grantRole", "roles", "{'provider_group': 'shop', 'group': 'acme', 'role': 'read'}"));
        spec.check("listRoles", api.get("roles"));
        spec.check("revokeRole", api.delete("roles/" + role));
    }

    private void dependencyTrack() {
        TrackClient track = new TrackClient(api);
        JsonNode accepted = spec.check(
                        "trackPutBom", track.put(Map.of("projectName", "acme/api"), sbom("pkg:npm/bad@1.0.0")))
                .json();
        String token = accepted.get("token").asText();
        String project = accepted.get("projectUuid").asText();
        spec.check("trackPostBom", track.post(Map.of("project", project), sbom("pkg:npm/bad@1.0.0"), true));
        spec.check("trackEventToken", track.get("event/token/" + token));
        spec.check("trackBomToken", track.get("bom/token/" + token));
        spec.check("trackLookUp", track.get("project/lookup?name=api&version=main"));
        spec.check("trackProject", track.get("project/" + project));
        spec.check("trackProjects", track.get("project"));
        spec.check("trackFindings", track.get("finding/project/" + project));
        spec.check("trackViolations", track.get("violation/project/" + project));
        spec.check("trackRefresh", track.get("metrics/project/" + project + "/refresh"));
        spec.check("trackTeam", track.get("team/self"));
        spec.check("trackVersion", api.as(null).get(TRACK + "version"));
    }

    private void settings() {
        String token = idOf(change(
                "issueToken", "tokens", "{'name': 'ci', 'group': 'acme', 'role': 'read', 'expires': '2999-01-01'}"));
        spec.check("listTokens", api.get("tokens"));
        spec.check("revokeToken", api.delete("tokens/" + token));
        String exception = idOf(change(
                "makeException",
                "exceptions",
                "{'group': 'acme', 'ecosystem': 'npm', 'name': 'bad', 'reason': 'ours', 'expires': '2999-01-01'}"));
        spec.check("listExceptions", api.get("exceptions"));
        spec.check("revokeException", api.delete("exceptions/" + exception + "?" + WAIT));
    }

    private void webhooks() throws IOException {
        HttpServer receiver = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        receiver.createContext("/", exchange -> {
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
        try {
            String url = "http://127.0.0.1:" + receiver.getAddress().getPort() + "/";
            String request = "{'group': 'acme', 'url': '" + url + "', 'allow_private': true}";
            String webhook = "webhooks/" + idOf(change("makeWebhook", "webhooks", request));
            change("pingWebhook", webhook + "/ping", "");
            change("replayWebhook", webhook + "/replay", "");
            spec.check("listWebhooks", api.get("webhooks"));
            spec.check("rotateWebhook", api.post(webhook + "/rotate"));
            spec.check("listDeliveries", api.get(webhook + "/deliveries"));
            spec.check("removeWebhook", api.delete(webhook + "?" + WAIT));
        } finally {
            receiver.stop(0);
        }
    }

    private void forges() throws IOException {
        try (GitLabStandIn gitLab = new GitLabStandIn(3)) {
            // It is no repository, and so is unreadable.
            gitLab.create("hosted/app", Path.of("/"));
            String secret = "a-secret-for-the-hooks";
            String forge = "forges/"
                    + idOf(change(
                            "addForge",
                            "forges",
                            "{'kind': 'gitlab', 'allow_private': true, 'url': '" + gitLab.url() + "', 'token': '"
                                    + gitLab.token() + "'}"));
            change("setForgeSecrets", forge + "/secrets", "{'hook_secret': '" + secret + "'}");
            spec.check(
                    "forgeHook",
                    204,
                    api.send(api.request(forge + "/hook")
                            .header("X-Gitlab-Token", secret)
                            .POST(HttpRequest.BodyPublishers.ofString("{}"))));
            spec.check("syncForge", 202, api.post(forge + "/sync"));
            spec.check("listForges", api.get("forges"));
            spec.check("listForgeRepositories", api.get(forge + "/repositories"));
            spec.check("removeForge", api.delete(forge));
        }
    }

    private void operations() {
        change("verify", "verify", "");
        change("reindex", "reindex", "");
        change("pauseHandler", "handlers/sbom-uploaded/pause", "");
        JsonNode pending = spec.check(
                        "uploadSbom", 202, api.post("sboms?project=acme/api&ref=next", sbom("pkg:npm/next@1.0.0")))
                .json();
        UUID id = UUID.fromString(pending.get("id").asText());
        Instant now = Instant.now();
        service.store().run(tx -> {
            tx.checkpoints()
                    .setFeed(new Checkpoints.Feed(
                            "http://127.0.0.1/feed", now, now, now.plusSeconds(600), null, List.of("npm")));
            Parking.park(tx, id);
        });
        assertHas(spec.check("getChange", api.get("changes/" + id)).json(), "{'state': 'failed'}");
        assertHas(
                spec.check("getStatus", api.get("status")).json(),
                "{'parked': 1, 'failed': 1, 'paused': ['sbom-uploaded']}");
        spec.check("getStatus", api.withNewToken("acme", "read").get("status"));
        assertThat(spec.check("listParked", api.get("parked")).column("change")).containsExactly(id.toString());
        change("resumeHandler", "handlers/sbom-uploaded/resume", "");
        change("replayParked", "parked/replay", "");
        spec.check("forgetFeed", api.delete("feed"));
        spec.check("metrics", api.get("/metrics"));
        spec.check("health", api.as(null).get("/health"));
        spec.check("ready", api.as(null).get("/health/ready"));
        spec.check("live", api.as(null).get("/health/live"));
        spec.check("openApi", api.as(null).get("/openapi.json"));
    }

    private void tree() {
        change("createGroup", "groups", "{'path': 'other'}");
        change("createProject", "projects", "{'path': 'other/web'}");
        spec.check("listGroups", api.get("groups"));
        spec.check("listProjects", api.get("projects"));
        change("transfer", "transfers", "{'project': 'acme/api', 'to': 'other'}");
        change("rename", "renames", "{'project': 'other/api', 'name': 'backend'}");
        change("archive", "archives", "{'project': 'other/backend'}");
        spec.check("deleteRef", api.delete("refs?project=other/backend&ref=next&" + WAIT));
        spec.check("deleteProject", api.delete("projects?project=other/backend&" + WAIT));
        spec.check("deleteGroup", api.delete("groups?group=other&" + WAIT));
    }

    private JsonNode change(String operationId, String route, String body) {
        return spec.check(operationId, api.post(route + "?" + WAIT, json(body))).done();
    }

    private static String idOf(JsonNode change) {
        return change.requiredAt("/result/id").asText();
    }
}

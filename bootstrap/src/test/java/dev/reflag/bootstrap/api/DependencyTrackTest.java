package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DependencyTrackTest extends ServiceFixture {
    private static final String ONE = sbom("pkg:npm/one@1.0.0");

    private TrackClient track;

    @BeforeEach
    void connect() {
        track = new TrackClient(api);
    }

    @Test
    void anUploadByUuidReachesTheVersionThatTheUuidCameFrom() {
        String main = uuidOf(track.put(named("shop", "main"), ONE));
        String release = uuidOf(track.put(named("shop", "1.2"), ONE));

        assertThat(release).isNotEqualTo(main);
        assertHas(
                track.get("project/lookup?name=shop&version=1.2").ok(),
                "{'uuid': '" + release + "', 'name': 'shop', 'version': '1.2'}");
        assertRefused(track.get("project/lookup?name=shop&version=9"), 404, "version 9");
        settle(track.put(Map.of("project", release), sbom("pkg:npm/two@2.0.0")));
        assertThat(api.search("project=imported/shop&ref=1.2").column("name")).containsExactly("two");
        assertHas(api.get("refs?project=imported/shop").ok().at("/items/1"), "{'ref': 'main', 'components': 1}");
    }

    @Test
    void anUploadReplacesNoFileThatCameByAnotherWay() {
        api.post("sboms?wait=60&project=beside/app&filename=bom.json", ONE).done();

        settle(track.put(named("beside/app", "main"), sbom("pkg:npm/two@2.0.0")));
        settle(track.put(named("beside/app", "main"), sbom("pkg:npm/three@3.0.0")));

        assertThat(api.search("project=beside/app").column("name")).containsExactlyInAnyOrder("one", "three");
    }

    @Test
    void noVersionMeansTheDefaultRef() {
        api.post("scans?wait=60&project=trunk/app", json("{'default_ref': 'master', 'files': [], 'gaps': []}"))
                .done();
        String own = api.get("projects?group=trunk").column("uuid").get(0);

        settle(track.put(Map.of("projectName", "trunk/app"), ONE));
        settle(track.put(Map.of("project", own), ONE));

        assertThat(api.get("refs?project=trunk/app").column("ref")).containsExactly("master");
        assertHas(track.get("project/lookup?name=trunk/app").ok(), "{'version': 'master'}");
    }

    @Test
    void aLargeSbomArrivesInEachOfTheThreeForms() {
        String large = Samples.sbom(npmPackages("bulk", 50))
                .put("padding", "é".repeat(300_000))
                .toString();

        settle(track.put(named("forms/json", "main"), large));
        settle(track.post(named("forms/file", "main"), large, true));
        settle(track.post(named("forms/field", "main"), large, false));

        assertThat(api.search("group=forms&name=bulk49").column("project"))
                .containsExactlyInAnyOrder("forms/json", "forms/file", "forms/field");
    }

    @Test
    void aNameGoesUnderItsParentElseUnderTheTokensGroup() {
        String parent = uuidOf(track.put(named("family/platform/parent", "1"), ONE));
        TrackClient confined = new TrackClient(api.withNewToken("family", "write"));

        track.put(child("by-uuid", "parentUUID", parent), ONE).ok();
        track.put(child("by-project", "parentName", "parent"), ONE).ok();
        track.put(child("by-group", "parentName", "family/platform"), ONE).ok();
        confined.put(child("by-new-group", "parentName", "tools"), ONE).ok();
        confined.put(named("by-token", "1"), ONE).ok();
        confined.put(named("@scope/ui", "1"), ONE).ok();

        assertThat(api.get("projects?group=family").column("path"))
                .containsExactlyInAnyOrder(
                        "family/platform/parent",
                        "family/platform/by-uuid",
                        "family/platform/by-project",
                        "family/platform/by-group",
                        "family/tools/by-new-group",
                        "family/by-token",
                        "family/@scope/ui");
        assertHas(confined.get("project/lookup?name=by-uuid&version=main").ok(), "{'name': 'by-uuid'}");
    }

    @Test
    void aNameThatFitsTwoProjectsIsNotGuessedAt() {
        track.put(named("east/twin", "1"), ONE).ok();
        track.put(named("west/twin", "1"), ONE).ok();

        assertRefused(track.get("project/lookup?name=twin&version=1"), 409, "east/twin and west/twin");
    }

    @Test
    void aBadUploadIsRefusedAndCreatesNothing() {
        String project = "{'projectName': 'refused/app', 'autoCreate': true";

        assertRefused(track.put(Map.of("projectName", "refused/app"), ONE), 404, "autoCreate");
        assertRefused(track.put(named("refused/app", "1"), "{}"), 400, "not an SBOM");
        assertRefused(track.put(json(project + "}")), 400, "'bom' is required");
        assertRefused(track.put(json(project + ", 'bom': '<xml>'}")), 400, "base64");
        assertRefused(track.put(json(project + ", 'bom': 'e30")), 400, "not valid JSON");
        assertRefused(track.put(named("refused/a\0pp", "1"), ONE), 400, "control character");
        assertRefused(track.put(Map.of("project", "nonsense"), ONE), 404, "does not exist");
        assertRefused(track.put(Map.of(), ONE), 400, "projectName");
        assertRefused(track.post("--edge\r\nContent-Disposition: form-data; name=\"bom\"\r\n\r\n{"), 400, "multipart");
        assertRefused(track.post(""), 400, "multipart");
        assertRefused(new TrackClient(api.as("wrong")).put(named("refused/app", "1"), ONE), 401, "token");
        assertThat(api.get("groups").column("path")).doesNotContain("refused");
    }

    @Test
    void aFailedUploadNeverLooksFinished() {
        whileUploadsArePaused(() -> {
            String token =
                    track.put(named("failing/app", "1"), ONE).ok().get("token").asText();
            assertHas(track.get("bom/token/" + token).ok(), "{'processing': true}");

            service.store().run(tx -> Parking.park(tx, UUID.fromString(token)));

            assertRefused(track.get("event/token/" + token), 500, "the index refused it");
        });
        assertRefused(track.get("event/token/" + UUID.randomUUID()), 404, "does not exist");
    }

    @Test
    void findingsAreEmptyOnlyWhenTheVerdictIsClean() {
        api.publish("MAL-7", "npm", "worm", "6.6.6");

        assertHas(
                findings("pkg:npm/worm@6.6.6").ok().at("/0/vulnerability"),
                "{'vulnId': 'MAL-7', 'severity': 'CRITICAL'}");
        assertRefused(findings("pkg:npm/worm"), 409, "unknown");
        assertThat(findings("pkg:npm/worm@1.0.0").text()).isEqualTo("[]");
    }

    @Test
    void aUuidOutranksTheVersionThatIsSentWithIt() {
        track.put(named("rank/app", "main"), ONE).ok();
        String release = uuidOf(track.put(named("rank/app", "2.0"), ONE));

        settle(track.put(Map.of("project", release, "projectVersion", "main"), sbom("pkg:npm/two@2.0.0")));

        assertThat(api.search("project=rank/app&name=two").column("ref")).containsExactly("2.0");
    }

    @Test
    void anUploadReplacesTheVersionsOneBomWhateverSourceItNames() {
        for (String name : List.of("first", "second")) {
            ObjectNode sbom = Samples.sbom(List.of("pkg:npm/" + name + "@1.0.0"));
            sbom.putObject("metadata")
                    .putArray("properties")
                    .addObject()
                    .put("name", "gitlab:dependency_scanning:input_file:path")
                    .put("value", name + ".lock");
            settle(track.put(named("single/app", "1"), sbom.toString()));
        }

        assertThat(api.search("project=single/app").column("name")).containsExactly("second");
    }

    @Test
    void theProtocolIsAtTheRootTooWithTheHeadersThatClientsRead() {
        List.of("1", "2", "3")
                .forEach(version -> track.put(named("paged/app", version), ONE).ok());

        Reply second = api.send(api.request("/api/v1/project?name=paged/app&pageSize=2&pageNumber=2"));

        assertThat(second.ok().findValuesAsText("version")).containsExactly("3");
        assertThat(second.headers().firstValue("X-Total-Count")).contains("3");
        assertThat(second.headers().firstValue("X-Powered-By").orElseThrow()).startsWith("Dependency-Track v");
        assertHas(api.send(api.as(null).request("/api/version")).ok(), "{'version': '4.12.0'}");
    }

    @Test
    void eachFindingHasAMatrixOfItsOwn() {
        api.publish("MAL-M1", "npm", "m-one");
        api.publish("MAL-M2", "npm", "m-two");
        String uuid = uuidOf(track.put(
                named("matrix/app", "1"),
                Samples.sbom(List.of("pkg:npm/m-one@1.0.0", "pkg:npm/m-one@2.0.0", "pkg:npm/m-two@1.0.0"))
                        .toString()));

        assertThat(track.get("finding/project/" + uuid).ok().findValuesAsText("matrix"))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(matrix -> matrix.startsWith(uuid + ":"));
        assertThat(track.get("finding/project/" + uuid + "?pageSize=2&pageNumber=2")
                        .ok())
                .hasSize(1);
    }

    private Reply findings(String purl) {
        return track.get("finding/project/" + uuidOf(track.put(named("gate/app", "1"), sbom(purl))));
    }

    private void settle(Reply accepted) {
        String route = "event/token/" + accepted.ok().get("token").asText();
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !track.get(route).ok().get("processing").asBoolean());
    }

    private static String uuidOf(Reply accepted) {
        return accepted.ok().required("projectUuid").asText();
    }

    private static Map<String, String> named(String name, String version) {
        return Map.of("projectName", name, "projectVersion", version, "autoCreate", "true", "isLatest", "true");
    }

    private static Map<String, String> child(String name, String field, String parent) {
        return Map.of("projectName", name, "autoCreate", "true", field, parent);
    }
}

package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.Samples;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What scripts rely on: names, values and statuses. */
class ApiTest extends ServiceFixture {

    @Test
    void anUploadIsCountedAndBecomesDependencies() {
        api.upload("shapes/shop/api", "pkg:npm/kept@1.0.0", "pkg:npm/%40acme/ui@1.0.0");

        JsonNode change = api.upload("shapes/shop/api", "pkg:npm/kept@1.0.0", "pkg:npm/%40acme/ui@2.0.0", "no purl");

        assertHas(change.get("result"), "{'components': 3, 'added': 2, 'removed': 1, 'unmatchable': 1}");
        assertThat(change.has("error")).isFalse();
        JsonNode page =
                api.search("group=shapes&name=@acme/ui&version=&license=").ok();
        assertHas(page, "{'total': 1, 'next': null}");
        assertHas(page.at("/items/0"), """
                {'project': 'shapes/shop/api', 'ref': 'main', 'source': 'default', 'ecosystem': 'npm', 'name': '@acme/ui',
                 'version': '2.0.0', 'purl': 'pkg:npm/%40acme/ui@2.0.0', 'licenses': [], 'malware': false, 'advisories': []}""");
        assertThat(page.at("/items/0/traversal_ids"))
                .isEqualTo(api.get("groups?group=shapes/shop").ok().at("/items/0/traversal_ids"));
    }

    @Test
    void aFileIsReadRawWhateverItsContentType() {
        String sbom = sbom("pkg:golang/example.com/a@v2.0.0+incompatible?x=1&wait=%25");
        for (String type :
                List.of("application/x-www-form-urlencoded", "multipart/form-data", "text/plain; charset=nonsense")) {
            api.send(api.request("sboms?project=raw/app&" + WAIT)
                            .header("Content-Type", type)
                            .POST(HttpRequest.BodyPublishers.ofString(sbom)))
                    .done();
        }

        assertThat(api.search("group=raw&version=v2.0.0+incompatible").column("name"))
                .containsExactly("example.com/a");
    }

    @Test
    void anAdvisoryShowsInSearchExposuresAndVerdictUntilItIsWithdrawn() {
        write("sboms?project=flow/app&commit=c1", sbom("pkg:npm/flow-old@1.0.0", "pkg:npm/flow-bad@1.0.0"));
        write("sboms?project=flow/app&commit=c2", sbom("pkg:npm/flow-bad@1.0.0"));
        api.publish("MAL-10", "npm", "flow-old");

        assertHas(
                api.publish("MAL-11", "npm", "flow-bad", "1.0.0").get("result"),
                "{'started': 1, 'stopped': 0, 'changed': 0, 'unchanged': 0, 'stale': 0, 'not_malware': 0, 'rejected': []}");
        assertHas(
                api.search("group=flow&malware=true").ok().at("/items/0"),
                "{'malware': true, 'advisories': ['MAL-11']}");
        JsonNode current = api.get("exposures?group=flow&state=current").ok().at("/items/0");
        assertHas(
                current,
                "{'advisory': 'MAL-11', 'match': 'listed', 'state': 'current', 'first_commit': 'c1', 'last_commit': 'c2'}");
        assertThat(Instant.parse(current.get("first_seen").asText()))
                .isBefore(Instant.parse(current.get("last_seen").asText()));
        assertThat(api.get("exposures?group=flow&state=past").column("match")).containsExactly("range");
        assertHas(api.get("verdict?project=flow/app").ok(), "{'verdict': 'exposed'}");

        assertHas(
                api.publish(Samples.withdrawn(Samples.advisory("MAL-11", "npm", "flow-bad", "1.0.0")))
                        .get("result"),
                "{'stopped': 1}");
        assertHas(api.get("verdict?project=flow/app").ok(), "{'verdict': 'clean'}");
        assertHas(api.get("verdict?project=flow/app&ref=other").ok(), "{'verdict': 'unknown'}");
        assertRefused(api.get("verdict?project=flow/app&ref="), 400, "'ref' is empty");
        assertThat(api.get("advisories/MAL-11").ok().findValuesAsText("step")).containsExactly("received", "withdrawn");
    }

    @Test
    void aDryRunOfAListReportsAndStoresNothing() {
        api.upload("lists/app", "pkg:npm/listed@1.0.0", "pkg:npm/near@1.0.0");
        String list = "listed@1.0.0\nnear@2.0.0\n";

        assertHas(
                write("indicator-lists?name=tried&dry_run=true", list),
                "{'packages': 2, 'matches_total': 1, 'near_misses_total': 1}");

        assertRefused(api.get("advisories/LIST-tried"), 404, "does not exist");
        write("indicator-lists?name=a/b%20c", list);
        assertThat(api.search("advisory=LIST-a/b%20c").column("name")).containsExactly("listed");
        assertHas(api.get("advisories/LIST-a%2Fb%20c").ok(), "{'packages': 2}");
    }

    @Test
    void aGroupMovesUnderAnotherAndToTheRoot() {
        api.upload("from/team/app", "pkg:npm/moved@1.0.0");
        write("groups", "{'path': 'to'}");

        assertHas(write("transfers", "{'group': 'from/team', 'to': 'to'}"), "{'projects': 1}");
        assertThat(api.search("name=moved").column("project")).containsExactly("to/team/app");
        write("transfers", "{'group': 'to/team', 'to': null}");
        assertThat(api.search("name=moved").column("project")).containsExactly("team/app");
        assertRefused(api.search("project=from/team/app"), 404, "from/team/app");
    }

    @Test
    void whatIsRefusedNamesItsCauseAndChangesNothing() {
        api.upload("bad/a/app", "pkg:npm/stays@1.0.0");
        api.upload("bad/b/app", "pkg:npm/stays@1.0.0");
        String whole = sbom("pkg:npm/other@1.0.0");
        String advisory = Samples.advisory("MAL-20", "npm", "stays").toString();
        List<JsonNode> before = state();

        assertRefused(api.post("sboms?project=bad/a/app", whole.substring(0, whole.length() - 2)), 400, "SBOM");
        assertRefused(api.post("sboms?project=bad/new/app", "{}"), 400, "not an SBOM");
        assertRefused(api.post("sboms?project=bad/a/app", ""), 400, "empty");
        assertRefused(api.post("sboms?project=bad/a/app&wait=301", whole), 400, "'wait'");
        assertRefused(api.post("sboms?project=bad/a/app&branch=next", whole), 400, "'branch'");
        assertRefused(api.post("sboms?project=bad/a/app&ref=a%0Ab", whole), 400, "control character");
        assertRefused(api.post("sboms?project=alone", whole), 400, "group");
        assertRefused(api.post("advisories", "[" + advisory + ", {\"id\": "), 400, "cut off");
        assertRefused(api.post("indicator-lists?name=none", "Package,Version\nstays,\n"), 400, "no package version");
        assertRefused(api.search("group=nowhere"), 404, "nowhere");
        assertRefused(api.search("cursor=nonsense"), 400, "cursor");
        assertRefused(api.get("exposures?cursor=nonsense"), 400, "cursor");
        assertRefused(api.post("transfers", json("{'group': 'bad/a', 'to': 'nowhere'}")), 404, "nowhere");
        assertRefused(api.post("transfers", json("{'group': 'bad', 'to': 'bad/a'}")), 409, "own");
        assertRefused(api.post("transfers", json("{'project': 'bad/a/app', 'to': 'bad/b'}")), 409, "taken");
        assertRefused(api.post("transfers", json("{'project': 'bad/a/app', 'to': null}")), 400, "group");
        assertRefused(api.post("renames", json("{'group': 'bad/a', 'name': 'b'}")), 409, "taken");
        assertRefused(api.delete("refs?project=bad/a/app&ref=main&source="), 400, "'source'");
        assertRefused(api.post("handlers/nonsense/pause"), 404, "sbom-uploaded");

        assertThat(state()).isEqualTo(before);
    }

    @Test
    void aTokenIsShownOnceAndStopsWorkingWhenRevoked() {
        JsonNode change = api.post("tokens", json("{'name': 'ci', 'group': null, 'role': 'read'}"))
                .done();
        String secret = change.at("/result/token").asText();

        api.as(secret).get("status").ok();
        assertThat(api.get("changes/" + change.get("id").asText()).done().toString())
                .doesNotContain(secret);
        assertThat(api.get("tokens").ok().toString()).doesNotContain(secret);
        api.delete("tokens/" + change.at("/result/id").asText()).done();
        assertRefused(api.as(secret).get("status"), 401, "revoked");
    }

    private List<JsonNode> state() {
        return Stream.of("groups", "projects", "refs?project=bad/a/app", "advisories", "dependencies?group=bad")
                .map(route -> api.get(route).ok())
                .toList();
    }
}

package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A little of everything that is stored. {@link UpgradeTest} expects it in every format, so what is here stays; what a
 * later format adds is expected from that format on.
 */
final class SampleOrganisation {
    private static final String EVIL = "pkg:npm/evil@1.0.0";
    private static final String LODASH = "pkg:npm/lodash@4.17.21";
    private static final String BAD_PAD = "pkg:npm/left-pad@1.3.0";

    private SampleOrganisation() {}

    /** Writes whose work is done. Returns the secret of a token. */
    static String finishedWrites(TestService service, String receiverUrl) {
        ApiClient api = service.api();
        upload(api, "project=acme/shop/api&commit=c1", BAD_PAD, EVIL, LODASH);
        upload(api, "project=acme/shop/api&commit=c2", "pkg:npm/left-pad@1.3.1", EVIL, LODASH);
        upload(api, "project=acme/shop/api&ref=old", LODASH);
        api.delete("refs?project=acme/shop/api&ref=old&wait=120").done();
        upload(api, "project=acme/shop/web", BAD_PAD, EVIL);
        upload(api, "project=acme/labs/tool&source=yarn.lock", EVIL, "pkg:npm/listed@2.0.0");
        upload(api, "project=acme/data/etl", "pkg:pypi/requests@2.31.0");
        SampleIntake.receive(service.reflag());
        done(api, "groups", "{'path': 'corp'}");

        api.publish("MAL-1", "npm", "left-pad", "1.3.0");
        api.publish("MAL-2", "npm", "evil");
        api.publish("MAL-3", "npm", "lodash");
        api.publish(Samples.withdrawn(Samples.advisory("MAL-3", "npm", "lodash")));
        done(api, "indicator-lists?name=vendor&ecosystem=npm", "listed@2.0.0\nlodash@0.0.1\n");
        done(api, "exceptions", exception("acme/shop/web"));

        done(
                api,
                "exceptions",
                "{'group': 'corp', 'ecosystem': 'npm', 'name': 'left-pad', 'version': '1.2.0', " + terms());
        done(api, "webhooks", "{'url': '" + receiverUrl + "', 'allow_private': true}");
        List.of("verify", "reindex", "parked/replay").forEach(route -> done(api, route, ""));
        return done(api, "tokens", "{'name': 'ci', 'group': 'acme/shop', 'role': 'read'}")
                .requiredAt("/result/token")
                .asText();
    }

    /** Writes to a node without workers, whose work stays in the queue. */
    static void queuedWrites(ApiClient api) {
        queued(
                api,
                "sboms?project=acme/shop/web&ref=next",
                Samples.sbom(List.of(LODASH)).toString());
        queued(
                api,
                "advisories",
                Samples.advisory("MAL-4", "PyPI", "requests", "2.31.0").toString());
        api.publish("MAL-2", "npm", "evil", "1.0.0");
        queued(api, "exceptions", exception("acme/shop/tool"));
        queued(api, "transfers", "{'group': 'acme/data', 'to': 'corp'}");
        done(api, "handlers/verify/pause", "");
        queued(api, "verify", "");
        api.post("webhooks/" + api.get("webhooks").column("id").get(0) + "/ping");
    }

    private static void upload(ApiClient api, String query, String... purls) {
        done(api, "sboms?" + query, Samples.sbom(List.of(purls)).toString());
    }

    private static String exception(String project) {
        return "{'project': '" + project + "', 'advisory': 'MAL-2', " + terms();
    }

    private static String terms() {
        return "'reason': 'our own package', 'expires': '" + Instant.now().plus(Duration.ofDays(365)) + "'}";
    }

    /** Apostrophes in the body stand for quotation marks. */
    private static JsonNode done(ApiClient api, String route, String body) {
        return api.post(route + (route.contains("?") ? "&" : "?") + "wait=120", body.replace('\'', '"'))
                .done();
    }

    private static void queued(ApiClient api, String route, String body) {
        Reply reply = api.post(route, body.replace('\'', '"'));
        assertThat(reply.status()).as(reply.text()).isEqualTo(202);
    }
}

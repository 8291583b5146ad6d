package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * A little of everything that is stored. {@link UpgradeTest} expects it in every format, so what is here stays; what a
 * later format adds is expected from that format on.
 */
final class SampleOrganisation {
    static final String PARKED_REASON = "the index rejected a document";

    private static final String EVIL = "pkg:npm/evil@1.0.0";
    private static final String LODASH = "pkg:npm/lodash@4.17.21";
    private static final String BAD_PAD = "pkg:npm/left-pad@1.3.0";

    private SampleOrganisation() {}

    /** Writes whose work is done. Returns the secret of a token. */
    static String finishedWrites(ApiClient api, String receiverUrl) {
        upload(api, "project=acme/shop/api&commit=c1", BAD_PAD, EVIL, LODASH);
        upload(api, "project=acme/shop/api&commit=c2", "pkg:npm/left-pad@1.3.1", EVIL, LODASH);
        upload(api, "project=acme/shop/api&ref=old", LODASH);
        api.delete("refs?project=acme/shop/api&ref=old&wait=120").done();
        upload(api, "project=acme/shop/web", BAD_PAD, EVIL);
        upload(api, "project=acme/labs/tool&source=yarn.lock", EVIL, "pkg:npm/listed@2.0.0");
        upload(api, "project=acme/data/etl", "pkg:pypi/requests@2.31.0");
        done(api, "transfers", "{'project': 'acme/labs/tool', 'to': 'acme/shop'}");
        done(api, "archives", "{'group': 'acme/labs'}");
        done(api, "groups", "{'path': 'corp'}");

        api.publish("MAL-1", "npm", "left-pad", "1.3.0");
        api.publish("MAL-2", "npm", "evil");
        api.publish("MAL-3", "npm", "lodash");
        api.publish(Samples.withdrawn(Samples.advisory("MAL-3", "npm", "lodash")));
        done(api, "indicator-lists?name=vendor&ecosystem=npm", "listed@2.0.0\nlodash@0.0.1\n");
        done(api, "exceptions", exception("acme/shop/web"));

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
        queued(
                api,
                "advisories",
                Samples.advisory("MAL-2", "npm", "evil", "1.0.0").toString());
        queued(api, "exceptions", exception("acme/shop/tool"));
        queued(api, "transfers", "{'group': 'acme/data', 'to': 'corp'}");
        queued(api, "verify", "");
        api.post("webhooks/" + api.get("webhooks").column("id").get(0) + "/ping");
    }

    /** The tasks that only a worker leaves behind: those in the middle of a move, and a parked one. */
    static void interruptedWork(Tx tx) {
        Project project = tx.tree().project(TreePath.parse("acme/shop/api")).orElseThrow();
        List<Long> projectIds = List.of(project.id());
        List<Long> snapshotIds = tx.inventory().snapshots(projectIds).stream()
                .map(Inventory.Snapshot::id)
                .toList();
        Scope scope = Scope.project(project.id());
        Result placed = new Result.Placed(project.path().toString(), 1);

        Receipt receipt = new Receipt(tx, EventKind.TRANSFERRED);
        receipt.enqueue(
                Priority.BULK,
                List.of(
                        new Task.AlignOccurrences(projectIds),
                        new Task.WalkRefs(Task.WalkRefs.Owner.SNAPSHOT, snapshotIds, 0, scope),
                        new Task.Publish()));
        receipt.close(scope, projectIds, 0, placed);

        new Receipt(tx, EventKind.LEFT_OUT).close(Scope.EVERYTHING, projectIds, 0, new Result.LeftOut(receipt.id(), 1));

        UUID failed = UUID.randomUUID();
        tx.changes().add(new Changes.Draft(failed, EventKind.ARCHIVED, scope, projectIds, Set.of(), 1, 1, placed));
        tx.queue()
                .park(
                        new Work(
                                failed,
                                EventKind.ARCHIVED,
                                Priority.BULK,
                                new Task.IndexRefs(tx.refs().ids(0, 1))),
                        PARKED_REASON);
    }

    private static void upload(ApiClient api, String query, String... purls) {
        done(api, "sboms?" + query, Samples.sbom(List.of(purls)).toString());
    }

    private static String exception(String project) {
        return "{'project': '" + project + "', 'advisory': 'MAL-2', 'reason': 'our own package', 'expires': '"
                + Instant.now().plus(Duration.ofDays(365)) + "'}";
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

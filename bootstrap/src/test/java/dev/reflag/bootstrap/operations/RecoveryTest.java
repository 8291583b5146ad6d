package dev.reflag.bootstrap.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.Document;
import dev.reflag.application.indexing.Documents;
import dev.reflag.application.work.Result;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.Series;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.Hold;
import dev.reflag.engines.testing.ProxiedRequest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** What goes wrong with the index, how an operator sees it, and how it comes right. */
class RecoveryTest extends SharedService {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Test
    void withElasticsearchDownWritesAreTakenAndSearchSaysSoAndLaterCatchesUp() {
        api.upload("outage/a/app", "pkg:npm/early@1.0.0");
        proxy.refuseConnections();

        List<Reply> writes = List.of(
                notWaiting.upload("outage/a/app", "pkg:npm/meanwhile@1.0.0"),
                notWaiting.publish(Samples.advisory("MAL-outage", "npm", "meanwhile")),
                notWaiting.move("project", "outage/a/app", "outage"));

        assertThat(writes).extracting(Reply::status).containsOnly(202);
        assertThat(api.search("group=outage").status()).isEqualTo(503);
        assertThat(api.search("group=outage").detail()).contains("unavailable");
        assertThat(api.get("verdict?project=outage/app")
                        .ok()
                        .required("verdict")
                        .asText())
                .isEqualTo("exposed");
        awaitMetric("reflag_breaker_state{state=\"open\"}", 1);
        awaitMetric("reflag_changes_pending", 3);
        assertThat(metric("reflag_queue_age_seconds")).isPositive();

        proxy.heal();
        writes.forEach(write -> api.awaitDone(write.json()));
        assertThat(api.search("group=outage&malware=true").column("project")).containsExactly("outage/app");
        assertThat(metric("reflag_commit_to_searchable_seconds_count{kind=\"sbom-uploaded\"}"))
                .isPositive();
        waiting.assertConverges();
    }

    @Test
    void aPoisonItemIsParkedBlocksNothingAndCanBeReplayed() {
        // The strict mapping really rejects it.
        proxy.always(
                bulkWith("poison"),
                (request, upstream) -> upstream.send(new ProxiedRequest(
                        request.method(),
                        request.target(),
                        request.headers(),
                        request.body().replaceAll("(?m)^\\{(?=.*poison)", "{\"unmapped\":1,"))));

        JsonNode failed = waiting.upload("parked/app", "pkg:npm/poison@1.0.0", "pkg:npm/neighbour@1.0.0")
                .ok();
        api.upload("parked/web", "pkg:npm/unrelated@1.0.0");

        assertThat(failed.required("state").asText()).isEqualTo("failed");
        assertThat(failed.required("error").asText()).contains("unmapped");
        assertThat(api.get("parked").ok().required("items"))
                .singleElement()
                .asString()
                .contains(failed.required("id").asText());
        assertThat(api.search("group=parked").column("name")).containsExactlyInAnyOrder("neighbour", "unrelated");
        assertThat(api.search("group=parked").ok().required("pending").asInt()).isEqualTo(1);
        awaitMetric("reflag_parked_tasks", 1);
        assertThat(metric("reflag_bulk_failures_total")).isPositive();

        proxy.heal();
        api.post("parked/replay?wait=120").done();
        api.awaitDone(failed);
        assertThat(total("name=poison")).isEqualTo(1);
        assertThat(api.get("parked").total()).isZero();
    }

    @Test
    void verifyFindsEachKindOfDriftAndRepairMendsIt() {
        waiting.upload("drift/app", Writes.packages("drifting", 2 * BATCH_SIZE)).done();
        List<Long> refs =
                database.texts("SELECT id FROM sbom_occurrence_refs WHERE name LIKE 'drifting-%' ORDER BY id").stream()
                        .map(Long::valueOf)
                        .toList();
        Document last = service.store()
                .read(tx -> Documents.of(tx, List.of(refs.get(refs.size() - 1))))
                .get(0);
        Document orphan = new Document(
                1_000_000,
                last.projectId(),
                last.traversalIds(),
                false,
                "gone",
                last.source(),
                last.release(),
                last.name(),
                last.version(),
                last.purl(),
                last.licenses(),
                List.of());
        long version = service.store().read(tx -> tx.generations().state()).version();
        service.index()
                .erase(
                        liveIndex(),
                        List.of(
                                refs.get(0).toString(),
                                refs.get(1).toString(),
                                refs.get(2).toString()));
        service.index()
                .write(liveIndex(), version, List.of(last.withAdvisories(List.of("MAL-invented")), orphan), List.of());
        database.execute(
                "UPDATE sbom_occurrences SET traversal_ids = '{0}' WHERE id IN (SELECT occurrence_id FROM sbom_occurrence_refs WHERE name IN ('drifting-0', 'drifting-1'))");
        long documents = database.count("sbom_occurrence_refs");

        assertThat(waiting.verify(false)).isEqualTo(new Result.Verified(documents, 3, 1, 1, 2, 0, 0, false));
        awaitMetric("reflag_drift{kind=\"missing\"}", 3);
        assertThat(waiting.verify(true)).isEqualTo(new Result.Verified(documents, 3, 1, 1, 2, 0, 0, true));

        assertThat(waiting.verify(false).drift()).isZero();
        assertThat(total("group=drift&ref=main&malware=false")).isEqualTo(2 * BATCH_SIZE);
        assertThat(total("ref=gone")).isZero();
        assertThat(database.placesOfOccurrences("drift/app")).containsExactly("drift");
    }

    @Test
    void verifyRaisesNoAlarmForWorkInFlight() {
        api.upload("flight/a/moved", "pkg:npm/carried@1.0.0");
        api.upload("flight/replaced", "pkg:npm/leaving@1.0.0");
        api.upload("flight/flagged", "pkg:npm/accused@1.0.0");

        waiting.whilePaused(List.of("sbom-uploaded", "advisory-changed", "transferred"), () -> {
            notWaiting.move("project", "flight/a/moved", "flight");
            notWaiting.upload("flight/replaced", "pkg:npm/arriving@1.0.0");
            notWaiting.publish(Samples.advisory("MAL-flight", "npm", "accused"));

            Result.Verified found = waiting.verify(false);
            assertThat(found.drift()).isZero();
            assertThat(found.inFlight()).isEqualTo(4);
        });

        waiting.assertConverges();
    }

    @Test
    void aLostIndexIsRebuiltAndSearchSaysIncompleteUntilThen() {
        api.upload("lost/app", "pkg:npm/mislaid@1.0.0");
        Hold fill = proxy.hold(bulkWith("mislaid"));

        service.index().drop(liveIndex());

        assertIncomplete();
        fill.awaitArrival();
        Reply meanwhile = notWaiting.upload("lost/web", "pkg:npm/newcomer@1.0.0");
        assertIncomplete();
        fill.release();
        api.awaitDone(meanwhile.json());
        assertThat(api.search("group=lost").column("name")).containsExactlyInAnyOrder("mislaid", "newcomer");
        waiting.assertConverges();
    }

    private void assertIncomplete() {
        Reply search = api.search("group=lost");
        assertThat(search.status()).isEqualTo(503);
        assertThat(search.detail()).contains("incomplete");
    }

    private String liveIndex() {
        return Objects.requireNonNull(
                service.store().read(tx -> tx.generations().state()).live());
    }

    private void awaitMetric(String series, double value) {
        await().pollDelay(Duration.ZERO)
                .atMost(PATIENCE)
                .untilAsserted(() -> assertThat(metric(series)).as(series).isEqualTo(value));
    }

    private double metric(String series) {
        return Series.value(api.get("/metrics").text(), series);
    }
}

package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.HeldWrite;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.Hold;
import dev.reflag.engines.testing.ProxiedReply;
import dev.reflag.engines.testing.ProxiedRequest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** What a write promises, whatever becomes of the work behind it. */
class WritePromisesTest extends SharedService {
    /** Runs the test while the table takes no new row. */
    private void whileRefusing(String table, Runnable test) {
        database.execute("ALTER TABLE " + table + " ADD CONSTRAINT refuse CHECK (false) NOT VALID");
        try {
            test.run();
        } finally {
            database.execute("ALTER TABLE " + table + " DROP CONSTRAINT refuse");
        }
    }

    private List<String> stored(String project) {
        return api.get("sboms?ref=main&project=" + project)
                .ok()
                .required("components")
                .findValuesAsText("purl");
    }

    @Nested
    class NothingAcknowledgedIsLost {
        @Test
        void aWriteWhoseWorkCannotBeQueuedIsNeitherAcknowledgedNorStored() {
            api.upload("unqueued/a/app", "pkg:npm/before@1.0.0");

            whileRefusing(
                    "scheduled_tasks",
                    () -> assertThat(List.of(
                                    notWaiting.upload("unqueued/a/app", "pkg:npm/after@1.0.0"),
                                    notWaiting.publish(Samples.advisory("MAL-unqueued", "npm", "before")),
                                    notWaiting.move("project", "unqueued/a/app", "unqueued"),
                                    notWaiting.deleteRef("unqueued/a/app", "main"),
                                    notWaiting.delete("group", "unqueued/a")))
                            .allSatisfy(reply -> assertThat(reply.status()).isBetween(500, 599)));

            assertThat(stored("unqueued/a/app")).containsExactly("pkg:npm/before@1.0.0");
            assertThat(api.get("advisories/MAL-unqueued").status()).isEqualTo(404);
        }

        @Test
        void workAppearsWithItsWriteAndNoSooner() throws SQLException {
            try (HeldWrite upload = HeldWrite.upload(service, "together/app", "pkg:npm/together@1.0.0")) {
                assertThat(database.count("scheduled_tasks")).isZero();
                upload.finish();
            }

            assertThat(total("name=together")).isEqualTo(1);
        }
    }

    @Nested
    class DoneMeansSearchable {
        private final Predicate<ProxiedRequest> refresh =
                request -> request.target().contains("/_refresh");

        @Test
        void aChangeIsPendingUntilItsLastBatchIsWrittenAndRefreshed() {
            Hold batch = proxy.hold(ProxiedRequest::isBulk);
            Hold refreshing = proxy.hold(refresh);
            Reply upload = notWaiting.upload("large/app", Writes.packages("large", 3 * BATCH_SIZE));
            String change = "changes/" + upload.json().required("id").asText();

            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            api.get(change).json().requiredAt("/progress/done").asInt() == 2 * BATCH_SIZE);
            assertThat(waiting.stateOf(upload)).isEqualTo("pending");
            batch.release();
            refreshing.awaitArrival();
            assertThat(waiting.stateOf(upload)).isEqualTo("pending");
            refreshing.release();

            api.awaitDone(upload.json());
            assertThat(total("group=large")).isEqualTo(3 * BATCH_SIZE);
        }

        @Test
        void aRefreshThatMissedAShardDoesNotCount() {
            proxy.once(
                    refresh,
                    (request, upstream) -> new ProxiedReply(
                            200, "application/json", "{\"_shards\":{\"total\":3,\"successful\":2,\"failed\":1}}"));
            Hold again = proxy.hold(refresh);
            Reply upload = notWaiting.upload("partial/app", "pkg:npm/partial@1.0.0");

            again.awaitArrival();
            assertThat(waiting.stateOf(upload)).isEqualTo("pending");
            again.release();

            api.awaitDone(upload.json());
            assertThat(total("group=partial")).isEqualTo(1);
        }

        @Test
        void aRepeatThatChangesNothingWaitsForTheFirstTry() {
            api.upload("repeat/a/app", "pkg:npm/repeated@1.0.0");
            JsonNode advisory = Samples.advisory("MAL-repeated", "npm", "repeated");
            List<Reply> repeats = new ArrayList<>();

            waiting.whilePaused(List.of("sbom-uploaded", "advisory-changed", "archived"), () -> {
                for (Supplier<Reply> write : List.<Supplier<Reply>>of(
                        () -> notWaiting.upload("repeat/web", "pkg:npm/repeated@2.0.0"),
                        () -> notWaiting.publish(advisory),
                        () -> notWaiting.archive("group", "repeat/a", true))) {
                    assertThat(write.get().status()).isEqualTo(202);
                    repeats.add(write.get());
                }
                assertThat(repeats).extracting(Reply::status).containsOnly(202);
            });

            repeats.forEach(repeat -> api.awaitDone(repeat.json()));
            assertThat(total("advisory=MAL-repeated")).isEqualTo(2);
        }
    }

    @Nested
    class AnUploadIsAtomic {
        @Test
        void oneThatFailsHalfWayLeavesTheEarlierOneWhole() {
            api.upload("halfway/app", "pkg:npm/earlier@1.0.0");
            long history = database.count("sbom_ref_history");

            // The refs that leave are removed before the new ones are written.
            whileRefusing(
                    "sbom_occurrence_refs",
                    () -> assertThat(waiting.upload("halfway/app", "pkg:npm/later@1.0.0")
                                    .status())
                            .isBetween(500, 599));

            assertThat(stored("halfway/app")).containsExactly("pkg:npm/earlier@1.0.0");
            assertThat(database.count("sbom_ref_history")).isEqualTo(history);
        }

        @Test
        void readersSeeTheEarlierOneUntilItCommits() throws SQLException {
            api.upload("unseen/app", "pkg:npm/earlier@1.0.0");

            try (HeldWrite upload = HeldWrite.upload(service, "unseen/app", "pkg:npm/later@1.0.0")) {
                assertThat(stored("unseen/app")).containsExactly("pkg:npm/earlier@1.0.0");
                upload.finish();
            }

            assertThat(stored("unseen/app")).containsExactly("pkg:npm/later@1.0.0");
        }

        @Test
        void itReplacesOnlyTheSameProjectRefAndSource() {
            for (String slot : List.of("slots/app", "slots/app&ref=next", "slots/app&source=tools", "slots/web")) {
                waiting.upload(slot, "pkg:npm/slotted@1.0.0").done();
            }

            api.upload("slots/app", "pkg:npm/slotted@2.0.0");

            assertThat(api.search("name=slotted").ok().required("items"))
                    .map(row -> Stream.of("project", "ref", "source", "version")
                            .map(field -> row.required(field).asText())
                            .collect(Collectors.joining(" ")))
                    .containsExactlyInAnyOrder(
                            "slots/app main default 2.0.0",
                            "slots/app next default 1.0.0",
                            "slots/app main tools 1.0.0",
                            "slots/web main default 1.0.0");
        }
    }

    @Nested
    class HistoryIsKept {
        @Test
        void aLaterAdvisoryFindsEachIntervalWithItsCommitsEvenAfterAMoveAndTheBranchsDeletion() {
            List<String> versions = List.of("6.6.6", "6.6.6", "7.0.0", "6.6.6");
            for (int commit = 0; commit < versions.size(); commit++) {
                waiting.upload("past/a/app&ref=topic&commit=c" + commit, "pkg:npm/fleeting@" + versions.get(commit))
                        .done();
            }
            waiting.deleteRef("past/a/app", "topic").done();
            waiting.move("project", "past/a/app", "past").done();

            api.publish("MAL-fleeting", "npm", "fleeting", "6.6.6");

            assertThat(total("name=fleeting")).isZero();
            assertThat(api.get("exposures?advisory=MAL-fleeting").ok().required("items"))
                    .map(row -> Stream.of("project", "ref", "state", "first_commit", "last_commit")
                            .map(field -> row.required(field).asText())
                            .toList())
                    .containsExactlyInAnyOrder(
                            List.of("past/app", "topic", "past", "c0", "c1"),
                            List.of("past/app", "topic", "past", "c3", "c3"));
        }
    }
}

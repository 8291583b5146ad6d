package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerificationTest extends UseCases {
    private List<Document> documents;

    @BeforeEach
    void uploadThreeWindows() {
        create(group("globex"));
        upload("acme/api", "a@1.0.0", "b@1.0.0", "c@1.0.0");
        done(upload("acme/web", "d@1.0.0", "e@1.0.0"));
        documents = index.scan(liveIndex(), 0, 10).stream()
                .map(OccurrenceIndex.Entry::document)
                .toList();
    }

    @Test
    void everyKindOfDriftIsFoundAndOnlyARepairMendsIt() {
        List<String> right = found();
        upload("acme/gone", "x@1.0.0", "y@1.0.0", "z@1.0.0");
        work();
        // The store changes with no event, as after somebody's manual edit.
        store.run(tx -> {
            tx.inventory().remove(tx.tree().project(path("acme/gone")).orElseThrow(), "main", null);
            tx.tree()
                    .placeProject(
                            tx.tree().project(path("acme/web")).orElseThrow(),
                            tx.tree().group(path("globex")).orElseThrow(),
                            "web");
        });
        lose(documents.get(0));
        index.write(liveIndex(), 1_000_000, List.of(documents.get(1).withAdvisories(List.of("MAL-0"))), List.of());

        assertThat(verify(false)).isEqualTo(new Result.Verified(5, 1, 3, 3, 2, 0, 0, false));
        assertThat(verify(true)).isEqualTo(new Result.Verified(5, 1, 3, 3, 2, 0, 0, true));

        assertThat(found())
                .isEqualTo(right.stream()
                        .map(row -> row.replace("acme/web", "globex/web"))
                        .toList());
        assertThat(verify(false)).isEqualTo(new Result.Verified(5, 0, 0, 0, 0, 0, 0, false));
    }

    @Test
    void workInFlightRaisesNoAlarmAndHidesNoOtherDrift() {
        upload("acme/web", "d@1.0.0", "f@1.0.0");
        move(project("acme/web"), "globex");
        publish(advisory("MAL-1", listed("a", "1.0.0")));
        lose(documents.get(1));

        Change change = reflag.verification().request(ADMIN, false);
        workOn(EventKind.VERIFY::equals);

        assertThat(latest(change).result()).isEqualTo(new Result.Verified(5, 1, 0, 0, 0, 0, 4, false));
    }

    @Test
    void aChangeThatBeginsAndEndsWithinAWindowRaisesNoAlarm() {
        before("scan", () -> {
            upload("acme/api", "f@1.0.0");
            workOn(EventKind.SBOM_UPLOADED::equals);
        });

        Result.Verified found = verify(false);

        assertThat(found.drift()).isZero();
        assertThat(found.inFlight()).isEqualTo(2);
    }

    @Test
    void aParkedDocumentIsDrift() {
        index.reject(document -> true);
        upload("acme/tool", "poison@1.0.0");

        assertThat(verify(false).missing()).isOne();
    }

    @Test
    void theScheduleRepairsOnceAnInterval() {
        lose(documents.get(0));
        reflag.housekeeping().runScheduled();
        assertThat(store.allClaims()).isEmpty();

        store.advanceClock(Duration.ofDays(1));
        reflag.housekeeping().runScheduled();
        reflag.housekeeping().runScheduled();

        assertThat(store.allClaims()).hasSize(1);
        work();
        assertThat(reflag.operations().status(ADMIN).instance().lastVerify())
                .isEqualTo(new Result.Verified(5, 1, 0, 0, 0, 0, 0, true));
        assertThat(found()).hasSize(5);
    }

    private void lose(Document document) {
        index.erase(liveIndex(), List.of(Long.toString(document.refId())));
    }
}

package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkerTest extends UseCases {
    @Test
    void aPausedKindKeepsItsWorkAndHoldsUpNoOther() {
        reflag.operations().setPaused(ADMIN, "advisory-changed", true);
        done(upload("acme/api", "a@1.0.0"));
        Change paused = publish(advisory("MAL-1", listed("a", "1.0.0")));
        workAfterBackOff();

        assertThat(state(paused)).isEqualTo(Change.State.PENDING);
        assertThat(reflag.operations().status(ADMIN).instance().paused()).containsExactly(EventKind.ADVISORY_CHANGED);

        reflag.operations().setPaused(ADMIN, "advisory-changed", false);
        done(paused);
        assertThat(found()).containsExactly("acme/api a@1.0.0 MAL-1");
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "the kinds are",
                () -> reflag.operations().setPaused(ADMIN, "other", true));
    }

    @Test
    void workOutlastsAnOutageOfAnyLengthAndResumesWhenItEnds() {
        index.setDown(true);
        Change change = upload("acme/api", "a@1.0.0");
        IntStream.range(0, 70).forEach(attempt -> workAfterBackOff());

        assertThat(state(change)).isEqualTo(Change.State.PENDING);
        assertThatThrownBy(this::found).isInstanceOf(Unavailable.class);
        assertThatThrownBy(reflag.housekeeping()::keepIndex).isInstanceOf(Unavailable.class);
        assertThat(reflag.operations().status(ADMIN).index()).isEqualTo(Operations.IndexHealth.UNAVAILABLE);
        assertThat(reflag.operations().status(ADMIN).backlog().oldestAge()).isGreaterThan(Duration.ofHours(1));

        index.setDown(false);
        reflag.housekeeping().keepIndex();
        done(change);
        assertThat(found()).containsExactly("acme/api a@1.0.0");
    }

    @Test
    void aChangeIsNotDoneUntilItsRefreshSucceeds() {
        Change change = upload("acme/api", "a@1.0.0");
        before("refresh", () -> index.setDown(true));
        work();
        index.setDown(false);

        assertThat(state(change)).isEqualTo(Change.State.PENDING);
        workAfterBackOff();
        assertThat(found()).containsExactly("acme/api a@1.0.0");
    }

    @Test
    void aRejectedDocumentIsParkedAloneAndCanBeReplayed() {
        index.reject(document -> document.name().equals("poison"));
        Change failed = upload("acme/api", "a@1.0.0", "poison@1.0.0");
        done(upload("acme/web", "b@1.0.0"));

        assertThat(state(failed)).isEqualTo(Change.State.FAILED);
        assertThat(latest(failed).error()).contains("rejected 1 documents");
        assertThat(found()).containsExactly("acme/api a@1.0.0", "acme/web b@1.0.0");
        assertThat(search(ADMIN, null, null).pending()).isOne();
        assertThat(reflag.operations().parked(ADMIN))
                .extracting(WorkQueue.Parked::changeId)
                .containsExactly(failed.id());

        index.reject(document -> false);
        Change replay = reflag.operations().replay(ADMIN, failed.id());
        assertThat(replay.state()).isEqualTo(Change.State.PENDING);
        assertThat(done(replay).result()).isEqualTo(new Result.Replayed(1));
        assertThat(done(failed).progress()).isEqualTo(new Change.Progress(2, 2));
        assertThat(found()).contains("acme/api poison@1.0.0");
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "no parked work",
                () -> reflag.operations().replay(ADMIN, failed.id()));
    }

    @Test
    void workThatKeepsFailingIsParkedAfterFourAttempts() {
        Change change = upload("acme/api", "a@1.0.0");
        List<Change.State> states = new ArrayList<>();

        for (int attempt = 0; attempt < 4; attempt++) {
            before("write", () -> {
                throw new IllegalStateException("a bug");
            });
            workAfterBackOff();
            states.add(state(change));
        }

        assertThat(states)
                .containsExactly(Change.State.PENDING, Change.State.PENDING, Change.State.PENDING, Change.State.FAILED);
        assertThat(latest(change).error()).contains("a bug");
        done(reflag.operations().replay(ADMIN, null));
        assertThat(found()).containsExactly("acme/api a@1.0.0");
    }

    @Test
    void aWorkerThatLostItsClaimAndCarriesOnCountsNothing() {
        Change change = upload("acme/api", "a@1.0.0");
        before("write", this::work);

        step();

        assertThat(done(change).progress()).isEqualTo(new Change.Progress(1, 1));
        assertThat(settled).containsExactly(EventKind.SBOM_UPLOADED);
    }

    @Test
    void aWaitEndsWithTheWorkOrWhenItsTimeIsUp() {
        Change change = upload("acme/api", "a@1.0.0");
        assertThat(reflag.changes().await(change, Duration.ofMillis(1)).state()).isEqualTo(Change.State.PENDING);

        CompletableFuture<Change> waiting =
                CompletableFuture.supplyAsync(() -> reflag.changes().await(change, Duration.ofMinutes(1)));
        work();

        assertThat(waiting.join().state()).isEqualTo(Change.State.DONE);
    }
}

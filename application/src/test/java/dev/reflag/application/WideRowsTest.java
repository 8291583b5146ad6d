package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.sbom.Dependency;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Rows so wide that a step holds one of them, and an answer three. */
@Timeout(60)
class WideRowsTest extends UseCases {
    private static final int ROWS = 4;

    private final Change uploaded = upload(
            "acme/api",
            null,
            null,
            Samples.sbomOf(IntStream.range(0, ROWS)
                    .mapToObj(number -> new Dependency(
                            Samples.npm("wide" + number),
                            "wide" + number,
                            "1.0.0",
                            null,
                            List.of("x".repeat(1_200_000)),
                            List.of()))
                    .toArray(Dependency[]::new)));

    @Test
    void aBatchIsIndexedAndRebuiltInParts() {
        AtomicInteger writes = count("write");

        assertThat(done(uploaded).progress()).isEqualTo(new Change.Progress(ROWS, ROWS));
        assertThat(writes).hasValue(ROWS);

        assertThat(done(reflag.rebuild().request(ADMIN)).result()).isEqualTo(new Result.Reindexed(ROWS));
        assertThat(writes).hasValue(2 * ROWS);
    }

    @Test
    void narrowRowsBesideThemStillGoInWholeBatches() {
        done(uploaded);
        AtomicInteger writes = count("write");

        done(upload("acme/web", "a@1.0.0", "b@1.0.0"));

        assertThat(writes).hasValue(1);
    }

    @Test
    void verificationSeesEveryRowInNarrowWindows() {
        done(uploaded);
        AtomicInteger scans = count("scan");

        assertThat(verify(false)).isEqualTo(new Result.Verified(ROWS, 0, 0, 0, 0, 0, 0, false));
        assertThat(scans).hasValue(ROWS + 1);
    }

    @Test
    void aLongAnswerWaitsWhileAnotherHoldsTheMemory() {
        CompletableFuture<Integer> second = new CompletableFuture<>();
        Thread reader = new Thread(() -> second.complete(reflag.memory().forRows(store, 1_000, rows -> rows)));

        boolean ranBeside = reflag.memory().forRows(store, 1_000, rows -> {
            reader.start();
            await().until(() -> second.isDone() || reader.getState() == Thread.State.WAITING);
            return second.isDone();
        });

        assertThat(ranBeside).isFalse();
        assertThat(second.join()).isEqualTo(3);
    }

    private AtomicInteger count(String method) {
        AtomicInteger calls = new AtomicInteger();
        countNext(method, calls);
        return calls;
    }

    private void countNext(String method, AtomicInteger calls) {
        before(method, () -> {
            calls.incrementAndGet();
            countNext(method, calls);
        });
    }
}

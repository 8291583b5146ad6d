package dev.reflag.application.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.work.Priority;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class RightOfWayTest {
    @Test
    void bulkWorkWaitsUntilUrgentWorkEndsAndOtherWorkDoesNot() throws InterruptedException {
        RightOfWay rightOfWay = new RightOfWay(Duration.ofHours(1));
        List<String> order = new CopyOnWriteArrayList<>();
        Thread bulk = new Thread(() -> {
            rightOfWay.giveWay(Priority.BULK);
            order.add("bulk");
        });

        rightOfWay.run(Priority.URGENT, () -> {
            bulk.start();
            await().until(() -> bulk.getState() == Thread.State.TIMED_WAITING || !bulk.isAlive());
            rightOfWay.giveWay(Priority.NORMAL);
            order.add("urgent");
        });
        bulk.join();

        assertThat(order).containsExactly("urgent", "bulk");
    }

    @Test
    void urgentWorkThatNeverEndsDoesNotStopBulkWork() {
        RightOfWay rightOfWay = new RightOfWay(Duration.ofMillis(1));

        rightOfWay.run(
                Priority.URGENT,
                () -> assertThat(CompletableFuture.runAsync(() -> rightOfWay.giveWay(Priority.BULK)))
                        .succeedsWithin(Duration.ofSeconds(30)));
    }
}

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
class UrgentWorkGateTest {
    @Test
    void bulkWorkWaitsUntilUrgentWorkEndsAndOtherWorkDoesNot() throws InterruptedException {
        UrgentWorkGate urgentWork = new UrgentWorkGate(Duration.ofHours(1));
        List<String> order = new CopyOnWriteArrayList<>();
        Thread bulk = new Thread(() -> {
            urgentWork.waitForUrgentWork(Priority.BULK);
            order.add("bulk");
        });

        urgentWork.run(Priority.URGENT, () -> {
            bulk.start();
            await().until(() -> bulk.getState() == Thread.State.TIMED_WAITING || !bulk.isAlive());
            urgentWork.waitForUrgentWork(Priority.NORMAL);
            order.add("urgent");
        });
        bulk.join();

        assertThat(order).containsExactly("urgent", "bulk");
    }

    @Test
    void urgentWorkThatNeverEndsDoesNotStopBulkWork() {
        UrgentWorkGate urgentWork = new UrgentWorkGate(Duration.ofMillis(1));

        urgentWork.run(
                Priority.URGENT,
                () -> assertThat(CompletableFuture.runAsync(() -> urgentWork.waitForUrgentWork(Priority.BULK)))
                        .succeedsWithin(Duration.ofSeconds(30)));
    }
}

package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.store.Receipt;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.tree.Scope;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DurableWorkTest extends FreshStore {
    @Test
    void workOfAnUnknownKindIsNeitherClaimedNorDeleted() throws SQLException {
        database.execute("""
                INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, version, priority)
                VALUES ('from-a-newer-release', 'x', '{}', now() - interval '400 days', false, 1, 99)
                """);
        queueOne();
        List<Work> seen = new CopyOnWriteArrayList<>();

        try (PostgresWorkers workers = store.startWorkers(claim -> claim.complete(tx -> seen.add(claim.work())), 1)) {
            await().until(() -> seen.size() == 1);
            assertThat(workers).isNotNull();
        }

        assertThat(database.query("SELECT task_name || ' ' || picked FROM scheduled_tasks"))
                .containsExactly("from-a-newer-release false");
    }

    @Test
    void aDamagedTaskIsHandedOutUnderItsChangeAndKeptAsItIs() throws SQLException {
        Change change = queueOne();
        database.execute("UPDATE scheduled_tasks SET task_data = '{\"@type\": \"Nonsense\"'");
        PostgresWorkers workers =
                store.startWorkers(claim -> claim.complete(tx -> tx.queue().park(claim.work(), "unreadable")), 1);

        await().until(() ->
                store.read(tx -> tx.changes().find(change.id())).orElseThrow().state() == Change.State.FAILED);
        workers.close();

        assertThat(database.query("SELECT task_type || ' ' || payload FROM parked_tasks"))
                .containsExactly("Unreadable {\"@type\": \"Nonsense\"");
    }

    @Test
    void aWorkerThatLostItsLeaseChangesNothing() throws Exception {
        queueOne();
        CompletableFuture<Boolean> kept = new CompletableFuture<>();
        PostgresWorkers workers = store.startWorkers(
                claim -> {
                    // What another node does to work whose heartbeat has stopped.
                    store.run(tx -> ((PostgresTx) tx)
                            .session()
                            .dsl()
                            .execute("UPDATE scheduled_tasks SET version = version + 1"));
                    kept.complete(claim.complete(tx -> tx.queue().setPaused(EventKind.DELETED, true)));
                },
                1);

        assertThat(kept.get(20, TimeUnit.SECONDS)).isFalse();
        workers.close();

        assertThat(database.query("SELECT kind FROM paused_kinds")).isEmpty();
        assertThat(database.query("SELECT task_name FROM scheduled_tasks")).containsExactly("sbom-uploaded");
    }

    @Test
    void theWorkOfADeadNodeIsHandedOutAgain() throws Exception {
        Change change = queueOne();
        database.execute(
                "UPDATE scheduled_tasks SET picked = true, picked_by = 'gone', last_heartbeat = now() - interval '1 minute'");
        CompletableFuture<UUID> resumed = new CompletableFuture<>();

        PostgresWorkers workers = store.startWorkers(
                claim -> claim.complete(tx -> resumed.complete(claim.work().changeId())), 1);

        assertThat(resumed.get(30, TimeUnit.SECONDS)).isEqualTo(change.id());
        workers.close();
    }

    @Test
    void eachRevivalCountsAsOneDeath() throws Exception {
        queueOne();
        database.execute("""
                UPDATE scheduled_tasks
                SET picked = true, picked_by = 'gone', last_heartbeat = now() - interval '1 minute', consecutive_failures = 2
                """);
        CompletableFuture<Integer> deaths = new CompletableFuture<>();

        // With more than one thread, several schedulers find the dead work.
        PostgresWorkers workers = store.startWorkers(claim -> claim.complete(tx -> deaths.complete(claim.deaths())), 2);

        assertThat(deaths.get(30, TimeUnit.SECONDS)).isEqualTo(3);
        workers.close();
    }

    @Test
    void urgentWorkRunsWhileEveryOtherThreadIsBusy() throws Exception {
        CountDownLatch busy = new CountDownLatch(2);
        CompletableFuture<Boolean> urgentRan = new CompletableFuture<>();
        PostgresWorkers workers = store.startWorkers(
                claim -> {
                    if (claim.work().priority() == Priority.URGENT) {
                        urgentRan.complete(true);
                    } else {
                        busy.countDown();
                        urgentRan.join();
                    }
                    claim.complete(tx -> {});
                },
                2);
        try {
            IntStream.range(0, 4).forEach(i -> queueOne(Priority.BULK));
            assertThat(busy.await(30, TimeUnit.SECONDS)).isTrue();

            queueOne(Priority.URGENT);

            assertThat(urgentRan.get(30, TimeUnit.SECONDS)).isTrue();
        } finally {
            urgentRan.complete(false);
            workers.close();
        }
    }

    private Change queueOne() {
        return queueOne(Priority.NORMAL);
    }

    private Change queueOne(Priority priority) {
        return store.write(tx -> {
            Receipt receipt = new Receipt(tx, EventKind.SBOM_UPLOADED);
            receipt.enqueue(priority, List.of(new Task.Publish()));
            return receipt.close(Scope.EVERYTHING, new Result.Saved("x"));
        });
    }
}

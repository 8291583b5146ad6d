package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@link WorkQueue} and {@link Claim} promise. */
public abstract class WorkQueueContract extends PortContract {
    private static final Duration HOUR = Duration.ofHours(1);

    private final List<Work> done = new CopyOnWriteArrayList<>();

    /** Hands the store's due work to the worker, on one thread, until it is closed. */
    protected abstract AutoCloseable startWorkers(Store store, Consumer<Claim> worker);

    @Test
    void everyKindOfTaskIsHandedOutAsItWasQueued() throws Exception {
        UUID changeId = pending(EventKind.TRANSFERRED, Scope.EVERYTHING);
        List<Work> work = new ArrayList<>();
        Shapes.tasks().forEach(task -> work.add(new Work(changeId, EventKind.TRANSFERRED, Priority.BULK, task, 2, 1)));
        Stream.of(EventKind.values()).forEach(kind -> work.add(work(kind, Priority.NORMAL)));
        work.add(work.get(0));
        assertThat(Task.class.getPermittedSubclasses())
                .filteredOn(kind -> Shapes.tasks().stream().noneMatch(kind::isInstance))
                .containsExactly(Task.Unreadable.class);
        enqueue(HOUR);
        store.run(tx -> tx.queue().enqueue(work, Duration.ZERO));

        workUntilDone(work.size());

        assertThat(done).containsExactlyInAnyOrderElementsOf(work);
        assertThat(depths()).isEmpty();
    }

    @Test
    void theMostUrgentWorkIsHandedOutFirst() throws Exception {
        Stream.of(Priority.BULK, Priority.BACKGROUND, Priority.URGENT, Priority.NORMAL)
                .forEach(priority -> enqueue(
                        Duration.ZERO,
                        work(
                                priority == Priority.URGENT ? EventKind.ADVISORY_CHANGED : EventKind.TRANSFERRED,
                                priority)));

        workUntilDone(4);

        assertThat(done)
                .extracting(Work::priority)
                .containsExactly(Priority.URGENT, Priority.NORMAL, Priority.BULK, Priority.BACKGROUND);
    }

    @Test
    void delayedWorkWaitsUntilItIsMadeDue() throws Exception {
        Work moved = work(EventKind.TRANSFERRED, Priority.BULK);
        Work deleted = work(EventKind.DELETED, Priority.URGENT);
        enqueue(HOUR, moved, deleted, deleted);
        assertThat(depths()).containsOnly(new WorkQueue.Depth("transferred", 1), new WorkQueue.Depth("deleted", 2));

        store.run(tx -> tx.queue().makeDue(EventKind.TRANSFERRED));
        whileWorking(this::finish, () -> {
            awaitDone(1);
            assertThat(done).containsExactly(moved);
            assertThat(depths()).containsExactly(new WorkQueue.Depth("deleted", 2));
            store.run(tx -> tx.queue().makeDue(null));
            awaitDone(3);
        });
    }

    @Test
    void aClaimEndsTogetherWithItsEffectsOrNotAtAll() throws Exception {
        Work first = work(EventKind.TRANSFERRED, Priority.NORMAL);
        Work next = first.then(Priority.URGENT, new Task.CreateIndex("next"));
        enqueue(Duration.ZERO, first);

        whileWorking(
                claim -> {
                    if (claim.work().equals(next)) {
                        finish(claim);
                        return;
                    }
                    assertThatThrownBy(() -> claim.complete(tx -> {
                                tx.tree().createGroup(null, "rolled back");
                                throw new IllegalStateException("an effect failed");
                            }))
                            .hasMessageContaining("an effect failed");
                    claim.complete(tx -> {
                        tx.tree().createGroup(null, "applied");
                        tx.queue().enqueue(List.of(next), Duration.ZERO);
                    });
                    if (!claim.complete(tx -> tx.tree().createGroup(null, "too late"))) {
                        done.add(first);
                    }
                },
                () -> awaitDone(2));

        assertThat(list(tx -> tx.tree().groups(Scope.EVERYTHING)))
                .extracting(Group::path)
                .containsExactly(path("applied"));
        assertThat(depths()).isEmpty();
    }

    @Test
    void parkedWorkFailsItsChangeUntilItIsReplayedWithACleanRecord() throws Exception {
        Work first = work(EventKind.TRANSFERRED, Priority.BULK);
        Work second = work(EventKind.DELETED, Priority.NORMAL);
        store.run(tx -> tx.queue().park(first.afterFailures(1).afterWait(), "poison"));
        store.run(tx -> tx.queue().park(second, "venom"));

        assertThat(list(tx -> tx.queue().parked(1)))
                .extracting(WorkQueue.Parked::changeId, WorkQueue.Parked::kind, WorkQueue.Parked::reason)
                .containsExactly(tuple(first.changeId(), "transferred", "poison"));
        assertThat(number(tx -> tx.queue().parkedCount())).isEqualTo(2);
        assertThat(change(first.changeId()).error()).contains("poison");
        assertThat(optional(tx -> tx.changes().tally(first.changeId())).map(Changes.Tally::openTasks))
                .contains(1);
        assertThat(depths()).isEmpty();

        assertThat(number(tx -> tx.queue().replay(UUID.randomUUID()))).isZero();
        assertThat(number(tx -> tx.queue().replay(first.changeId()))).isOne();
        assertThat(change(first.changeId()).state()).isEqualTo(Change.State.PENDING);
        assertThat(change(second.changeId()).state()).isEqualTo(Change.State.FAILED);
        assertThat(number(tx -> tx.queue().replay(null))).isOne();
        workUntilDone(2);
        assertThat(done).containsOnly(first, second);
    }

    @Test
    void pausingAndResumingCanBeRepeated() {
        store.run(tx -> {
            tx.queue().setPaused(EventKind.TRANSFERRED, true);
            tx.queue().setPaused(EventKind.TRANSFERRED, true);
            tx.queue().setPaused(EventKind.DELETED, true);
            tx.queue().setPaused(EventKind.DELETED, false);
            tx.queue().setPaused(EventKind.VERIFY, false);
        });

        assertThat(list(tx -> tx.queue().paused())).containsExactly(EventKind.TRANSFERRED);
    }

    private Work work(EventKind kind, Priority priority) {
        return new Work(pending(kind, Scope.EVERYTHING), kind, priority, new Task.Publish());
    }

    private void enqueue(Duration delay, Work... work) {
        store.run(tx -> tx.queue().enqueue(List.of(work), delay));
    }

    private List<WorkQueue.Depth> depths() {
        return list(tx -> tx.queue().depths()).stream()
                .filter(depth -> depth.tasks() > 0)
                .toList();
    }

    private void finish(Claim claim) {
        if (claim.complete(tx -> {})) {
            done.add(claim.work());
        }
    }

    private void workUntilDone(int tasks) throws Exception {
        whileWorking(this::finish, () -> awaitDone(tasks));
    }

    private void awaitDone(int tasks) {
        await().atMost(Duration.ofSeconds(60)).until(() -> done.size() >= tasks);
    }

    private void whileWorking(Consumer<Claim> worker, Runnable test) throws Exception {
        AutoCloseable workers = startWorkers(store, worker);
        try (workers) {
            test.run();
        }
    }
}

package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.store.Store;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What {@link Store} promises. */
public abstract class StoreContract extends PortContract {
    @Test
    void aFailureRollsBackTheWriteItsWorkAndTheCallsThatJoinedIt() {
        UUID changeId = pending(EventKind.TRANSFERRED, Scope.EVERYTHING);
        Refusal refusal = Refusal.conflict("no");

        assertThatThrownBy(() -> store.run(tx -> {
                    tx.tree().createGroup(null, "outer");
                    group("inner");
                    tx.queue()
                            .enqueue(
                                    List.of(new Work(
                                            changeId, EventKind.TRANSFERRED, Priority.NORMAL, new Task.Publish())),
                                    Duration.ZERO);
                    throw refusal;
                }))
                .isSameAs(refusal);

        assertThat(allGroups()).isEmpty();
        assertThat(list(tx -> tx.queue().depths())).allMatch(depth -> depth.tasks() == 0);
    }

    @Test
    void aWriteIsSeenByTheCallsThatJoinItAndByOthersOnceItCommits() {
        store.run(tx -> {
            Group group = tx.tree().createGroup(null, "acme");
            assertThat(allGroups()).containsExactly(group);
            assertThat(elsewhere(this::allGroups).join()).isEmpty();
        });

        assertThat(elsewhere(this::allGroups).join()).hasSize(1);
    }

    @Test
    void aReadKeepsItsSnapshot() {
        group("before");

        List<Group> seen = store.read(tx -> {
            tx.tree().groups(Scope.EVERYTHING);
            elsewhere(() -> group("meanwhile")).join();
            return allGroups();
        });

        assertThat(seen).extracting(Group::path).containsExactly(path("before"));
        assertThat(allGroups()).hasSize(2);
    }

    @Test
    void settlementsRiseWhenAChangeIsDoneOrFails() throws InterruptedException {
        UUID done = pending(EventKind.TRANSFERRED, Scope.EVERYTHING);
        UUID failed = pending(EventKind.TRANSFERRED, Scope.EVERYTHING);
        long first = store.settlements();
        store.awaitSettlement(first, Duration.ofMillis(10));

        settle(done);
        await().until(() -> store.settlements() > first);
        long second = store.settlements();
        park(failed, "poison");
        await().until(() -> store.settlements() > second);
    }

    private List<Group> allGroups() {
        return list(tx -> tx.tree().groups(Scope.EVERYTHING));
    }
}

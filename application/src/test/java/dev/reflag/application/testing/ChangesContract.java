package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Changes;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What {@link Changes} promises. */
public abstract class ChangesContract extends PortContract {
    @Test
    void everyKindOfResultIsReadBackEqual() {
        Scope scope = Scope.project(project("acme/api").id());
        UUID edited = pending(EventKind.VERIFY, Scope.EVERYTHING);
        List<Result> results = Shapes.results();
        assertThat(results.stream().<Class<?>>map(Result::getClass))
                .containsOnly(Result.class.getPermittedSubclasses());

        for (Result result : results) {
            Changes.Draft draft = new Changes.Draft(
                    UUID.randomUUID(), EventKind.CONFIGURED, scope, List.of(), List.of(), Set.of(), 0, 0, result);
            Change added = store.write(tx -> tx.changes().add(draft));
            store.run(tx -> tx.changes().setResult(edited, result));

            assertThat(added)
                    .isEqualTo(change(draft.id()))
                    .isEqualTo(new Change(
                            draft.id(),
                            EventKind.CONFIGURED,
                            scope,
                            Change.State.DONE,
                            Change.Progress.NONE,
                            result,
                            null,
                            added.created()));
            assertThat(change(edited).result()).isEqualTo(result);
        }
    }

    @Test
    void aChangeIsDoneWhenItCommitsWithNoOpenTask() {
        UUID id = add(2, 10, Set.of()).id();

        Changes.Tally tally = store.write(tx -> tx.changes().advance(id, -1, new Change.Progress(4, 5)));
        assertThat(tally).isEqualTo(new Changes.Tally(1, 15, tally.age()));
        assertThat(tally.age()).isPositive();

        store.run(tx -> {
            assertThat(tx.changes().advance(id, -1, new Change.Progress(11, 0)).openTasks())
                    .isZero();
            tx.changes().advance(id, 1, Change.Progress.NONE);
        });
        assertThat(change(id).state()).isEqualTo(Change.State.PENDING);
        assertThat(optional(
                        tx -> tx.changes().latestSettled(EventKind.TRANSFERRED).map(Change::result)))
                .isEmpty();
        assertThat(optional(tx -> tx.changes().tally(id)).map(Changes.Tally::openTasks))
                .contains(1);

        settle(id);
        assertThat(change(id).state()).isEqualTo(Change.State.DONE);
        assertThat(change(id).progress()).isEqualTo(new Change.Progress(15, 15));
        assertThat(optional(tx -> tx.changes().tally(UUID.randomUUID()))).isEmpty();
    }

    @Test
    void ofTwoTasksThatEndAtOnceTheSecondSeesNoneOpen() {
        UUID id = add(2, 0, Set.of()).id();

        Changes.Tally second = blockedBy(tx -> settle(id), tx -> tx.changes().advance(id, -1, Change.Progress.NONE));

        assertThat(second.openTasks()).isZero();
    }

    @Test
    void aChangeWaitsForEarlierOnesAndForThoseThatTheyWaitFor() {
        UUID first = add(1, 0, Set.of()).id();
        Change second = add(0, 0, Set.of(first, UUID.randomUUID()));
        Change third = add(0, 0, Set.of(second.id()));
        assertThat(List.of(second.state(), third.state())).containsOnly(Change.State.PENDING);

        park(first, "poison");
        assertThat(change(third.id()).state()).isEqualTo(Change.State.FAILED);
        assertThat(change(third.id()).error()).contains("poison");

        store.run(tx -> tx.queue().replay(first));
        assertThat(change(third.id()).state()).isEqualTo(Change.State.PENDING);
        assertThat(change(third.id()).error()).isNull();

        settle(first);
        assertThat(change(third.id()).state()).isEqualTo(Change.State.DONE);
        assertThat(add(0, 0, Set.of(third.id())).state()).isEqualTo(Change.State.DONE);
    }

    @Test
    void aChangeThatNamesItselfDoesNotWaitForEver() {
        UUID id = UUID.randomUUID();
        store.run(tx -> tx.changes()
                .add(new Changes.Draft(
                        id,
                        EventKind.ADVISORY_CHANGED,
                        Scope.EVERYTHING,
                        List.of(),
                        List.of(),
                        Set.of(id),
                        1,
                        0,
                        new Result.Saved("x"))));

        settle(id);

        assertThat(change(id).state()).isEqualTo(Change.State.DONE);
    }

    @Test
    void unsettledChangesAreFoundByProjectAndKind() {
        Project api = project("acme/api");
        Project web = project("acme/web");
        Project tool = project("acme/tool");
        UUID moved = pending(EventKind.TRANSFERRED, Scope.EVERYTHING, api, web);
        UUID archived = pending(EventKind.ARCHIVED, Scope.EVERYTHING, api);
        UUID uploaded = pending(EventKind.SBOM_UPLOADED, Scope.EVERYTHING, tool, api);
        settle(pending(EventKind.DELETED, Scope.EVERYTHING, tool));
        park(moved, "poison");
        Set<EventKind> places = EventKind.reaching(EventKind.Reach.PLACES);

        assertThat(list(tx -> tx.changes().unsettledOn(List.of(api.id(), tool.id()), places)))
                .containsOnly(moved, archived);
        assertThat(list(tx -> tx.changes().unsettledOn(List.of(tool.id()), EnumSet.allOf(EventKind.class))))
                .containsOnly(uploaded);
        assertThat(list(tx -> tx.changes().unsettledOn(List.of(), places))).isEmpty();
        assertThat(list(tx -> tx.changes().unsettledProjects(Set.of(EventKind.Reach.PLACES))))
                .containsOnly(api.id(), web.id());
        assertThat(list(tx -> tx.changes().unsettledProjects(Set.of(EventKind.Reach.PROJECTS))))
                .contains(tool.id());
    }

    @Test
    void workIsInFlightWhileItCanRunAndIfItEndedSince() {
        Project old = project("acme/old");
        Project recent = project("acme/recent");
        Project open = project("acme/open");
        settle(pending(EventKind.SBOM_UPLOADED, Scope.EVERYTHING, old));
        settle(pending(EventKind.ADVISORY_CHANGED, Scope.EVERYTHING));
        UUID endsLater = pending(EventKind.TRANSFERRED, Scope.EVERYTHING, recent);
        park(pending(EventKind.SBOM_UPLOADED, Scope.EVERYTHING, old), "poison");
        UUID partlyParked = pending(EventKind.SBOM_UPLOADED, Scope.EVERYTHING, open);
        store.run(tx -> tx.changes().advance(partlyParked, 1, Change.Progress.NONE));
        park(partlyParked, "poison");
        Instant since = now();
        settle(endsLater);

        Changes.InFlight before = store.read(tx -> tx.changes().inFlightSince(since));
        pending(EventKind.EXCEPTION_CHANGED, Scope.group(old.groupId()));

        assertThat(before).isEqualTo(new Changes.InFlight(Set.of(recent.id(), open.id()), false));
        assertThat(holds(tx -> tx.changes().inFlightSince(since).flags())).isTrue();
    }

    @Test
    void theBacklogOfAGroupLeavesOutOtherGroupsWork() {
        Project api = project("acme/shop/api");
        Project tool = project("globex/tool");
        assertThat(backlog(null)).isEqualTo(new Changes.Backlog(0, 0, Duration.ZERO));
        pending(EventKind.ADVISORY_CHANGED, Scope.EVERYTHING);
        pending(EventKind.DELETED, Scope.group(api.groupId()));
        pending(EventKind.TRANSFERRED, Scope.group(group("other").id()), api);
        park(pending(EventKind.SBOM_UPLOADED, Scope.project(api.id()), api), "poison");
        pending(EventKind.EXCEPTION_CHANGED, Scope.project(tool.id()));
        pending(EventKind.VERIFY, Scope.EVERYTHING);
        settle(pending(EventKind.ADVISORY_CHANGED, Scope.EVERYTHING));

        assertThat(List.of(backlog(null), backlog(group("acme").id()), backlog(tool.groupId())))
                .allMatch(backlog -> backlog.oldestAge().compareTo(Duration.ZERO) > 0)
                .extracting(Changes.Backlog::pending, Changes.Backlog::failed)
                .containsExactly(tuple(4L, 1L), tuple(3L, 1L), tuple(2L, 0L));
    }

    @Test
    void theLatestResultIsThatOfTheChangeThatSettledLastAndOldOnesArePurged() {
        UUID slow = pending(EventKind.VERIFY, Scope.EVERYTHING);
        UUID open = pending(EventKind.VERIFY, Scope.EVERYTHING);
        IntStream.range(0, 3).forEach(i -> settle(pending(EventKind.VERIFY, Scope.EVERYTHING)));
        Instant between = now();
        store.run(tx -> tx.changes().setResult(slow, Result.Verified.nothing(true)));
        settle(slow);
        settle(pending(EventKind.REINDEX, Scope.EVERYTHING));

        assertThat(optional(tx -> tx.changes().latestSettled(EventKind.VERIFY).map(Change::result)))
                .contains(Result.Verified.nothing(true));
        assertThat(number(tx -> tx.changes().purge(between, 2))).isEqualTo(2);
        assertThat(number(tx -> tx.changes().purge(between, 2))).isOne();
        assertThat(List.of(change(slow).state(), change(open).state()))
                .containsExactly(Change.State.DONE, Change.State.PENDING);
    }

    private Changes.Backlog backlog(@Nullable Long groupId) {
        return store.read(tx -> tx.changes().backlog(groupId));
    }

    private Change add(int openTasks, long total, Set<UUID> after) {
        return store.write(tx -> tx.changes()
                .add(new Changes.Draft(
                        UUID.randomUUID(),
                        EventKind.TRANSFERRED,
                        Scope.EVERYTHING,
                        List.of(),
                        List.of(),
                        after,
                        openTasks,
                        total,
                        new Result.Saved("x"))));
    }
}

package dev.reflag.application.intake;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.SbomReader;
import dev.reflag.application.intake.EventIntake.Outcome;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.testing.InMemoryStore;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EventIntakeTest {
    private static final Instant START = Instant.parse("2025-06-01T00:00:00Z");

    private InMemoryStore store;
    private Uploads uploads;
    private EventIntake intake;

    @BeforeEach
    void startEmpty() {
        store = new InMemoryStore();
        SbomReader unused = content -> {
            throw new AssertionError("events bring their SBOM already read");
        };
        uploads = new Uploads(
                store,
                new DependencyFiles(unused, LockFileReader.NONE),
                new BatchPlanner(100),
                new Verdicts(store, new Doubts(store, Doubts.DEFAULT_IMPORTS_LAST), new MemoryBudget()));
        intake =
                new EventIntake(store, new AdvisoryImports(store), uploads, new Lifecycle(store), new Transfers(store));
    }

    @Test
    void theNewestUploadStays() {
        inEveryOrder(List.of(), List.of(upload(1, "a/x"), upload(2, "a/x"), upload(3, "a/x")), "a/x@3");
    }

    @Test
    void anEventReplacesADirectUploadOnlyIfItIsNewer() {
        intake.apply(upload(1, "a/x"));
        uploadDirectly("a/x");

        assertThat(intake.apply(upload(2, "a/x"))).isEqualTo(Outcome.SUPERSEDED);
        assertThat(state()).containsExactly("a/x@direct");

        Instant later = store.now();
        store.advanceClock(Duration.ofHours(1));
        List<Event> lagging = List.of(
                new Event(
                        "/forge",
                        "first",
                        later.plusSeconds(1),
                        upload(3, "a/x").fact()),
                new Event(
                        "/forge",
                        "second",
                        later.plusSeconds(2),
                        upload(4, "a/x").fact()));
        assertThat(lagging.stream().map(intake::apply)).containsOnly(Outcome.APPLIED);
        assertThat(state()).containsExactly("a/x@4");
    }

    @Test
    void anOlderDeleteSparesWhatWasUploadedDirectlySince() {
        List.of(upload(1, "a/x"), upload(1, "a/y")).forEach(intake::apply);
        uploadDirectly("a/x");

        assertThat(intake.apply(delete(2, Target.project(path("a/x"))))).isEqualTo(Outcome.SUPERSEDED);
        intake.apply(delete(3, Target.group(path("a"))));
        assertThat(state()).containsExactly("a/x@direct");

        intake.apply(
                new Event("/forge", "newer", store.now().plusSeconds(1), new Event.Deleted(Target.group(path("a")))));
        assertThat(state()).isEmpty();
    }

    @Test
    void aLateUploadStillReachesTheHistory() {
        List.of(
                        upload(2, "a/x"),
                        upload(1, "a/x"),
                        upload(1, "a/x"),
                        changed(3, advisory("MAL-1", listed("left", "1.0.1"))))
                .forEach(intake::apply);

        ExposureReport.Query all = new ExposureReport.Query(null, null, null, null, null, false);
        assertThat(new ExposureReport(store, new MemoryBudget())
                        .find(Caller.instanceAdmin("ada"), all, null, 10)
                        .items())
                .extracting(Exposure::state, Exposure::firstSeen, Exposure::lastCommit)
                .containsExactly(tuple(Exposure.State.PAST, START.plusSeconds(1), "1"));
    }

    @Test
    void theNewestUploadStaysAcrossAMove() {
        inEveryOrder(
                List.of(upload(0, "a/x"), move(2, "a/x", "b/x")),
                List.of(upload(1, "a/x"), upload(3, "b/x"), upload(4, "a/x")),
                "b/x@4");
    }

    @Test
    void aFirstUploadThatComesAfterItsMovesGoesToTheirEnd() {
        inEveryOrder(List.of(), List.of(upload(1, "a/x"), move(2, "a/x", "b/x"), moveGroup(3, "b", "c/d")), "c/d/x@1");
    }

    @Test
    void aLateUploadGoesToTheProjectThatHadThePathThen() {
        List.of(upload(0, "a/x"), move(2, "a/x", "b/x")).forEach(intake::apply);
        new Lifecycle(store).create(Caller.instanceAdmin("ada"), Target.project(path("a/x")));
        List.of(upload(3, "a/x"), upload(1, "a/x")).forEach(intake::apply);

        assertThat(state()).containsExactly("a/x@3", "b/x@1");
    }

    @Test
    void anOlderUploadNeverBringsBackWhatWasDeleted() {
        inEveryOrder(List.of(), List.of(upload(1, "a/x"), upload(2, "a/x"), delete(3, Target.project(path("a/x")))));
        inEveryOrder(List.of(), List.of(upload(1, "a/b/x"), upload(2, "a/b/y"), delete(3, Target.group(path("a")))));
        inEveryOrder(List.of(), List.of(upload(1, "a/x"), move(2, "a/x", "b/x"), delete(3, Target.group(path("b")))));
    }

    @Test
    void norDoesOneToAFormerPath() {
        inEveryOrder(
                List.of(upload(0, "a/x"), move(1, "a/x", "b/x")),
                List.of(upload(2, "a/x"), delete(3, Target.project(path("b/x")))));
    }

    @Test
    void anOlderDeleteSparesWhatWasMadeAnew() {
        inEveryOrder(
                List.of(),
                List.of(upload(1, "a/x"), delete(2, Target.project(path("a/x"))), upload(3, "a/x")),
                "a/x@3");
        inEveryOrder(
                List.of(),
                List.of(upload(1, "a/x"), upload(1, "a/y"), delete(2, Target.group(path("a"))), upload(3, "a/y")),
                "a/y@3");
        inEveryOrder(
                List.of(upload(0, "a/x"), upload(0, "b/y")),
                List.of(delete(1, Target.group(path("b"))), move(2, "a/x", "b/x")),
                "b/x@0");
    }

    @Test
    void anOlderDeleteFindsAProjectWhoseGroupHasMoved() {
        inEveryOrder(
                List.of(upload(0, "a/x"), upload(0, "a/y")),
                List.of(delete(1, Target.project(path("a/x"))), moveGroup(2, "a", "b")),
                "b/y@0");
    }

    @Test
    void transfersEndWhereTheNewestLeads() {
        inEveryOrder(
                List.of(upload(0, "a/x")),
                List.of(move(1, "a/x", "b/x"), move(2, "b/x", "c/x"), move(3, "c/x", "d/y")),
                "d/y@0");
        inEveryOrder(List.of(upload(0, "a/x")), List.of(move(1, "a/x", "b/x"), move(2, "b/x", "a/x")), "a/x@0");
        inEveryOrder(List.of(upload(0, "a/x")), List.of(move(1, "a/x", "b/x"), moveGroup(2, "a", "z/a")), "b/x@0");
    }

    @Test
    void theNewestOfArchiveAndUnarchiveStays() {
        inEveryOrder(
                List.of(upload(0, "a/x")),
                List.of(archive(1, "a/x", true), archive(2, "a/x", false), archive(3, "a/x", true)),
                "a/x@0 archived");
        inEveryOrder(
                List.of(upload(0, "a/x"), move(2, "a/x", "b/x")),
                List.of(archive(1, "a/x", true), archive(3, "b/x", false)),
                "b/x@0");
    }

    @Test
    void equalTimesApplyAsTheyArriveAndARepeatIsNoNewArrival() {
        Event archive = archive(1, "a/x", true);
        Event there = move(1, "a/x", "b/x");

        assertThat(Stream.of(upload(1, "a/x"), archive, archive(1, "a/x", false), there, move(1, "b/x", "a/x"))
                        .map(intake::apply))
                .containsOnly(Outcome.APPLIED);
        assertThat(Stream.of(archive, there).map(intake::apply)).containsOnly(Outcome.REPEATED);
        assertThat(state()).containsExactly("a/x@1");
    }

    @Test
    void aLateUploadFindsItsProjectAfterASwapWithinOneSecond() {
        List.of(
                        upload(0, "a/x"),
                        upload(0, "a/y"),
                        move(2, "a/x", "a/aside"),
                        move(2, "a/y", "a/x"),
                        move(2, "a/aside", "a/y"),
                        upload(1, "a/y"))
                .forEach(intake::apply);

        assertThat(state()).containsExactly("a/x@1", "a/y@0");
    }

    @Test
    void aRepeatIsHarmlessWhenItsIdHasBeenForgotten() {
        List<Event> events = List.of(upload(1, "a/x"), move(2, "a/x", "b/x"), upload(3, "b/x"));
        events.forEach(intake::apply);
        store.advanceClock(Duration.ofDays(31));

        assertThat(events.stream().map(intake::apply))
                .containsExactly(Outcome.SUPERSEDED, Outcome.UNKNOWN_SUBJECT, Outcome.APPLIED);
        assertThat(state()).containsExactly("b/x@3");
    }

    @Test
    void undatedAdvisoriesFollowTheirEventsAndDatedOnesTheirOwnDates() {
        Advisory undated = advisory("MAL-1", listed("left", "1.0.0"));
        intake.apply(changed(2, withdrawn(undated)));
        assertThat(intake.apply(changed(1, undated))).isEqualTo(Outcome.SUPERSEDED);

        intake.apply(changed(4, dated(withdrawn(undated), 10)));
        intake.apply(changed(3, dated(undated, 11)));

        List<Advisories.Stored> stored = store.read(tx -> tx.advisories().find(List.of("MAL-1")));
        assertThat(stored).extracting(Advisories.Stored::advisory).containsExactly(dated(undated, 11));
    }

    @Test
    void aRefusedEventLeavesNoTraceAndCanBeSentAgain() {
        Event onto = move(3, "a/x", "b/x");
        List.of(upload(1, "a/x"), upload(1, "b/x")).forEach(intake::apply);

        assertThatThrownBy(() -> intake.apply(onto)).isInstanceOf(Refusal.class).hasMessageContaining("taken");
        assertThatThrownBy(() -> intake.apply(moveGroup(3, "a", "a/below/a"))).hasMessageContaining("cycle");
        assertThatThrownBy(() -> intake.apply(delete(3, Target.project(path("a")))))
                .hasMessageContaining("is a group");
        assertThatThrownBy(() -> intake.apply(upload(100_000_000, "a/x"))).hasMessageContaining("future");

        List.of(delete(2, Target.project(path("b/x"))), onto).forEach(intake::apply);
        assertThat(state()).containsExactly("b/x@1");
    }

    /** Each order is followed by a repeat of all its events. */
    private void inEveryOrder(List<Event> first, List<Event> rest, String... expected) {
        if (rest.isEmpty()) {
            startEmpty();
            first.forEach(intake::apply);
            first.forEach(intake::apply);
            assertThat(state())
                    .as("after the times %s", first.stream().map(Event::time).toList())
                    .containsExactly(expected);
        }
        for (Event next : rest) {
            inEveryOrder(
                    Stream.concat(first.stream(), Stream.of(next)).toList(),
                    rest.stream().filter(other -> !other.equals(next)).toList(),
                    expected);
        }
    }

    private void uploadDirectly(String project) {
        uploads.upload(
                Caller.instanceAdmin("ci"),
                new Uploads.Request(path(project), null, null, "direct"),
                sbom("right@1.0.0"));
    }

    /** Each project with the time of the upload that it holds. */
    private List<String> state() {
        return store.read(tx -> tx.tree().projectsIn(Scope.EVERYTHING).stream()
                .map(project -> project.path() + "@"
                        + tx.inventory().snapshots(List.of(project.id())).get(0).commit()
                        + (project.archived() ? " archived" : ""))
                .toList());
    }

    private static Event upload(int second, String project) {
        return at(
                second,
                new Event.SbomUploaded(
                        new Uploads.Request(path(project), null, null, "" + second), sbom("left@1.0." + second)));
    }

    private static Event move(int second, String from, String to) {
        return at(second, new Event.Transferred(Target.project(path(from)), path(to)));
    }

    private static Event moveGroup(int second, String from, String to) {
        return at(second, new Event.Transferred(Target.group(path(from)), path(to)));
    }

    private static Event archive(int second, String project, boolean archived) {
        return at(second, new Event.Archived(Target.project(path(project)), archived));
    }

    private static Event delete(int second, Target target) {
        return at(second, new Event.Deleted(target));
    }

    private static Event changed(int second, Advisory advisory) {
        return at(second, new Event.AdvisoriesChanged(List.of(advisory), List.of(), false));
    }

    private static Advisory dated(Advisory was, int second) {
        return new Advisory(
                was.id(),
                was.source(),
                was.description(),
                START.plusSeconds(second),
                was.withdrawn(),
                true,
                was.affected());
    }

    private static Event at(int second, Event.Fact fact) {
        return new Event("/forge", UUID.randomUUID().toString(), START.plusSeconds(second), fact);
    }
}

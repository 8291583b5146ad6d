package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.range;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.Placement;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AdvisoryFlowTest extends UseCases {
    private static final Advisory FIRST = advisory("MAL-1", range("a", "1.0.0", "2.0.0"));

    @BeforeEach
    void uploadThreeVersionsAndABystander() {
        done(upload("acme/api", "a@1.0.0", "a@2.0.0", "a@3.0.0", "b@1.0.0"));
    }

    @Test
    void aNewAdvisoryFlagsTheAffectedRefsAndWritesNoOthers() {
        Change change = publish(FIRST);
        assertThat(change.state()).isEqualTo(Change.State.PENDING);
        assertThat(search(ADMIN, null, null).pending()).isOne();

        assertStep(change, counts(1, 0, 0, 0), 1, "a@1.0.0 MAL-1");
        assertThat(search(ADMIN, null, null).pending()).isZero();
    }

    @Test
    void withdrawingClearsAndReinstatingFlagsAgain() {
        done(publish(FIRST));

        assertStep(publish(withdrawn(FIRST)), counts(0, 1, 0, 0), 1);
        assertThat(exposures(ADMIN)).isEmpty();
        assertStep(publish(FIRST), counts(1, 0, 0, 0), 1, "a@1.0.0 MAL-1");
        assertThat(reflag.catalogue().get(ADMIN, "MAL-1").timeline())
                .extracting(Catalogue.Event::step, Catalogue.Event::refs)
                .containsExactly(
                        tuple(Advisories.Step.RECEIVED, 1L),
                        tuple(Advisories.Step.WITHDRAWN, 1L),
                        tuple(Advisories.Step.REINSTATED, 1L));
    }

    @Test
    void aWiderOrNarrowerRangeWritesOnlyTheVersionsThatFlip() {
        done(publish(FIRST));

        assertStep(
                publish(advisory("MAL-1", range("a", "0", "9.0.0"))),
                counts(0, 0, 1, 0),
                2,
                "a@1.0.0 MAL-1",
                "a@2.0.0 MAL-1",
                "a@3.0.0 MAL-1");
        assertStep(
                publish(advisory("MAL-1", range("a", "2.0.0", "9.0.0"))),
                counts(0, 0, 1, 0),
                1,
                "a@2.0.0 MAL-1",
                "a@3.0.0 MAL-1");
        assertStep(
                publish(advisory("MAL-1", listed("a", "2.0.0", "3.0.0"))),
                counts(0, 0, 1, 0),
                0,
                "a@2.0.0 MAL-1",
                "a@3.0.0 MAL-1");
    }

    @Test
    void aPackageCanBeAddedRemovedOrRenamed() {
        done(publish(FIRST));

        assertStep(
                publish(advisory("MAL-1", range("a", "1.0.0", "2.0.0"), listed("b", "1.0.0"))),
                counts(0, 0, 1, 0),
                1,
                "a@1.0.0 MAL-1",
                "b@1.0.0 MAL-1");
        assertStep(publish(advisory("MAL-1", listed("b", "1.0.0"))), counts(0, 0, 1, 0), 1, "b@1.0.0 MAL-1");
        assertStep(publish(advisory("MAL-1", listed("a", "1.0.0"))), counts(0, 0, 1, 0), 2, "a@1.0.0 MAL-1");
    }

    @Test
    void aPackageStaysFlaggedWhileAnotherAdvisoryNamesIt() {
        assertStep(
                publish(FIRST, advisory("MAL-2", listed("a", "1.0.0"))), counts(2, 0, 0, 0), 1, "a@1.0.0 MAL-1 MAL-2");
        assertStep(publish(withdrawn(FIRST)), counts(0, 1, 0, 0), 1, "a@1.0.0 MAL-2");
    }

    @Test
    void anEditARepeatAndARecordFirstSeenWithdrawnAreUnchangedAndQueueNothing() {
        done(publish(FIRST));
        Advisory edited = new Advisory(
                "MAL-1", "osv", Advisory.Description.of("Steals tokens"), null, null, true, FIRST.affected());

        Change change = publish(edited, edited, withdrawn(advisory("MAL-2", listed("b", "1.0.0"))));

        assertThat(change.state()).isEqualTo(Change.State.DONE);
        assertStep(change, counts(0, 0, 0, 3), 0, "a@1.0.0 MAL-1");
        assertThat(reflag.catalogue().get(ADMIN, "MAL-1").advisory()).isEqualTo(edited);
        assertThat(reflag.catalogue().get(ADMIN, "MAL-1").timeline())
                .extracting(Catalogue.Event::step)
                .containsExactly(Advisories.Step.RECEIVED, Advisories.Step.EDITED);
    }

    @Test
    void anOlderRevisionIsStaleAlsoAfterAnUndatedOne() {
        Advisory older = dated(withdrawn(FIRST), 1);

        assertStep(
                publish(dated(FIRST, 2), older),
                new Result.Imported(1, 0, 0, 0, 1, 0, List.of(), 0, List.of(), 0),
                1,
                "a@1.0.0 MAL-1");
        assertStep(
                publish(FIRST, older),
                new Result.Imported(0, 0, 0, 1, 1, 0, List.of(), 0, List.of(), 0),
                0,
                "a@1.0.0 MAL-1");
        assertStep(publish(dated(older, 2)), counts(0, 1, 0, 0), 1);
    }

    @Test
    void aRecordWithoutAMalwareMarkCountsOnlyOnRequest() {
        Advisory unmarked = new Advisory("GHSA-1", "osv", FIRST.description(), null, null, false, FIRST.affected());

        assertStep(publish(unmarked), new Result.Imported(0, 0, 0, 0, 0, 1, List.of(), 0, List.of(), 0), 0);
        assertStep(
                reflag.advisories().load(ADMIN, AdvisorySource.of(List.of(unmarked)), true),
                counts(1, 0, 0, 0),
                1,
                "a@1.0.0 GHSA-1");
        assertStep(publish(withdrawn(unmarked)), counts(0, 1, 0, 0), 1);
    }

    @Test
    void aRejectedRecordIsReportedBesideTheOthers() {
        AdvisorySource.Rejected rejected = new AdvisorySource.Rejected("line 2", "no id");
        AdvisorySource source = (records, rejections) -> {
            records.accept(FIRST);
            rejections.accept(rejected);
        };

        assertStep(
                reflag.advisories().load(ADMIN, source, false),
                new Result.Imported(
                        1, 0, 0, 0, 0, 0, List.of(new Result.Imported.Remark("line 2", "no id")), 1, List.of(), 0),
                1,
                "a@1.0.0 MAL-1");
    }

    @Test
    void aLargeImportQueuesOneEventABatchAndChangesNothingIfItIsCutOff() {
        done(upload("acme/wide", "p0@1.0.0", "p1@1.0.0", "p5000@1.0.0"));
        List<Advisory> many = IntStream.range(0, 5_001)
                .mapToObj(i -> advisory("MAL-" + i, listed("p" + i, "1.0.0")))
                .toList();
        AdvisorySource cutOff = (records, rejections) -> {
            many.forEach(records);
            throw Refusal.invalid("the archive is cut off");
        };

        assertRefused(
                Refusal.Reason.INVALID, "cut off", () -> reflag.advisories().load(ADMIN, cutOff, false));
        assertThat(reflag.catalogue().list("", 0, 1)).isEmpty();

        assertThat(reflag.advisories()
                        .load(ADMIN, AdvisorySource.of(many), false)
                        .result())
                .isEqualTo(counts(5_001, 0, 0, 0));
        assertThat(store.allClaims()).hasSize(2);
    }

    @Test
    void aRepeatIsNotDoneBeforeTheFirstIsSearchable() {
        publish(FIRST);

        Change repeat = publish(FIRST);

        assertThat(repeat.state()).isEqualTo(Change.State.PENDING);
        assertStep(repeat, counts(0, 0, 0, 1), 0, "a@1.0.0 MAL-1");
    }

    @Test
    void anAdvisoryThatArrivesWhileAnUploadIsBeingIndexedStillFlagsIt() {
        Change uploaded = upload("acme/web", "c@1.0.0");
        before("write", () -> {
            publish(advisory("MAL-1", listed("c", "1.0.0")));
            workOn(EventKind.ADVISORY_CHANGED::equals);
        });

        done(uploaded);

        assertThat(found()).contains("acme/web c@1.0.0 MAL-1");
    }

    @Test
    void aFanOutLargerThanOnePlanningStepReachesEveryRefAndASmallChangeOvertakesIt() {
        IntStream.range(0, 51).forEach(i -> upload("big/p" + i, "c@1.0.0", "c@2.0.0", "c@3.0.0"));
        work();
        Change large = publish(advisory("MAL-9", range("c", "0", "9.0.0")));
        step();

        Change small = publish(FIRST);
        step();

        assertThat(List.of(state(small), state(large))).containsExactly(Change.State.DONE, Change.State.PENDING);
        assertThat(done(large).progress()).isEqualTo(new Change.Progress(153, 153));
        assertThat(found("big")).hasSize(153).allMatch(row -> row.endsWith(" MAL-9"));
    }

    @Test
    void aLargeFanOutBecomesSearchableAsItGoes() {
        IntStream.range(0, 30).forEach(i -> upload("big/p" + i, "c@1.0.0"));
        work();
        Change large = publish(advisory("MAL-9", listed("c", "1.0.0")));

        IntStream.range(0, 12).forEach(i -> step());

        assertThat(state(large)).isEqualTo(Change.State.PENDING);
        assertThat(found("big")).hasSize(30).allMatch(row -> row.endsWith(" MAL-9"));
        assertThat(index.search(
                                store.read(tx -> tx.generations().state()).requireLive(),
                                new Placement(new Placement.Indexed(null, null), Set.of(), Set.of()),
                                new Filters(null, null, null, null, null, null, null, true, null),
                                OccurrenceIndex.Order.NAME,
                                null,
                                1)
                        .total())
                .as("the flagged documents that the index shows by itself")
                .isEqualTo(20);
    }

    private void assertStep(Change change, Result.Imported counts, long documents, String... flagged) {
        Change finished = done(change);
        assertThat(finished.result()).isEqualTo(counts);
        assertThat(finished.progress()).isEqualTo(new Change.Progress(documents, documents));
        assertThat(found())
                .hasSize(4)
                .map(row -> row.substring("acme/api ".length()))
                .filteredOn(row -> row.contains(" "))
                .containsExactly(flagged);
    }

    private static Result.Imported counts(long started, long stopped, long changed, long unchanged) {
        return new Result.Imported(started, stopped, changed, unchanged, 0, 0, List.of(), 0, List.of(), 0);
    }

    private static Advisory dated(Advisory was, long second) {
        return new Advisory(
                was.id(),
                was.source(),
                was.description(),
                Instant.ofEpochSecond(second),
                was.withdrawn(),
                true,
                was.affected());
    }
}

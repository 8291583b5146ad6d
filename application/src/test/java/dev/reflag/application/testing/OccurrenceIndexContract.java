package dev.reflag.application.testing;

import static dev.reflag.application.testing.DocumentBuilder.document;
import static dev.reflag.application.testing.DocumentBuilder.documents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.OccurrenceIndex.Entry;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.Rejection;
import dev.reflag.application.index.Placement;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What every {@link OccurrenceIndex} has to do. Each test has generations of its own, and drops them. */
public abstract class OccurrenceIndexContract extends IndexSearchContract {
    @Test
    void documentsComeBackAsTheyWereWritten() {
        Document full = document(Long.MAX_VALUE - 1)
                .in(5_000_000_000L, 9L, 3L, 7L)
                .archived()
                .on("feature/\"ü\"\\😀", "a b/poetry.lock")
                .of("pypi", "Zope.Interface", "v6.0")
                .purl("pkg:pypi/zope.interface@6.0")
                .licensed("MIT OR ZPL-2.1", "line\nbreak")
                .flagged("MAL-1", "MAL-2")
                .build();
        Document bare = document(1).of("unknown", "blob", "").build();

        write(7, List.of(full, bare));

        assertThat(all().documents()).containsExactly(bare, full);
        assertThat(index().scan(generation, -1, 10))
                .containsExactly(new Entry("1", 1, 7, bare), new Entry("" + full.refId(), full.refId(), 7, full));
    }

    @Test
    void theHighestVersionWinsAndAnEqualOneRewrites() {
        Document newer = document(1).flagged("MAL-1").build();
        write(5, List.of(newer));
        write(4, documents(2));
        assertThat(all().documents()).containsExactly(newer, document(2).build());

        write(5, documents(1));
        assertThat(all().documents()).isEqualTo(documents(2));
    }

    @Test
    void aLateWriteDoesNotUndoADeleteNorALateDeleteAWrite() {
        write(5, documents(2));
        delete(6, 1L, 3L);
        delete(4, 2L);
        write(5, documents(3));

        assertThat(all()).isEqualTo(new Hits(1, List.of(document(2).build()), null));
        assertThat(index().scan(generation, -1, 10)).extracting(Entry::refId).containsExactly(2L);
        assertThat(packages(Order.NAME, null, 10).total()).isEqualTo(1);
    }

    @Test
    void aRejectedDocumentIsNamedAndHoldsUpNoOther() {
        List<Document> batch =
                List.of(document(1).build(), unacceptable(2), document(3).build());

        List<Rejection> rejections = index().write(generation, 1, batch, List.of());
        index().refresh(generation);

        assertThat(rejections).extracting(Rejection::refId).containsExactly(2L);
        assertThat(rejections.get(0).reason()).isNotBlank();
        assertThat(found(Filters.NONE)).containsExactly(1L, 3L);
    }

    @Test
    void theHighestVersionCountsTombstonesAndIsExact() {
        assertThat(index().inspect(generation)).isEqualTo(new OccurrenceIndex.Condition(true, 0));
        write(3, documents(1));
        delete(9, 2L);
        assertThat(index().inspect(generation).highestVersion()).isEqualTo(9);
        write((1L << 62) - 1, documents(1));
        assertThat(index().inspect(generation).highestVersion()).isEqualTo((1L << 62) - 1);
    }

    @Test
    void generationsAreCreatedOnceListedAndKeptApart() {
        write(1, documents(1));
        String other = installation + "-b";
        index().create(generation);
        index().create(other);

        assertThat(index().generations(installation)).containsExactlyInAnyOrder(generation, other);
        assertThat(index().generations(other)).containsExactly(other);
        assertThat(index().generations(installation + "x")).isEmpty();
        assertThat(all().total()).isEqualTo(1);
        assertThat(index().scan(other, -1, 10)).isEmpty();
    }

    @Test
    void exposingMovesTheAliasWithinOneInstallationOnly() {
        String neighbour = installation + "x-a";
        String next = installation + "-b";
        index().create(neighbour);
        index().create(next);
        index().expose(neighbour, installation + "x");
        index().expose(generation, installation + "-");
        assertThat(exposed(installation)).containsExactlyInAnyOrder(neighbour, generation);

        index().expose(next, installation + "-");
        index().expose(next, installation + "-");
        assertThatThrownBy(() -> index().expose(installation + "-c", installation + "-"))
                .isInstanceOf(IndexMissing.class);
        assertThat(exposed(installation)).containsExactlyInAnyOrder(neighbour, next);
    }

    @Test
    void aDroppedGenerationIsMissingAndNoCallBringsItBack() {
        index().drop(generation);
        index().drop(generation);

        List<ThrowingCallable> calls = List.of(
                () -> index().write(generation, 1, documents(1), List.of()),
                () -> index().write(generation, 1, List.of(), List.of(1L)),
                () -> index().inspect(generation),
                () -> index().refresh(generation),
                () -> index().expose(generation, installation),
                () -> found(Placement.only(Set.of())),
                () -> packages(Order.NAME, null, 1),
                () -> index().scan(generation, -1, 1),
                () -> index().erase(generation, List.of("1")),
                () -> index().purgeTombstones(generation, Instant.now(), 1));
        assertThat(calls).allSatisfy(call -> assertThatThrownBy(call).isInstanceOf(IndexMissing.class));
        assertThat(index().generations(installation)).isEmpty();
        index().requireReachable();
    }

    @Test
    void aScanGoesByRefIdAndIsShortOnlyAtTheEnd() {
        write(1, documents(12));
        delete(2, 9L, 10L);

        assertThat(index().scan(generation, -1, 2)).extracting(Entry::refId).containsExactly(1L, 2L);
        assertThat(index().scan(generation, 7, 2)).extracting(Entry::refId).containsExactly(8L, 11L);
        assertThat(index().scan(generation, 11, 2)).extracting(Entry::refId).containsExactly(12L);
        assertThat(index().scan(generation, 12, 2)).isEmpty();
    }

    @Test
    void erasingLeavesNoTombstone() {
        write(1, documents(2));

        index().erase(generation, List.of());
        index().erase(generation, List.of("1", "no such key"));
        index().refresh(generation);

        assertThat(found(Filters.NONE)).containsExactly(2L);
        assertThat(index().purgeTombstones(generation, Instant.now().plusSeconds(60), 10))
                .isZero();
    }

    @Test
    void purgingTakesOldTombstonesOnlyAndNoMoreThanAsked() {
        write(1, documents(1));
        delete(2, 2L, 3L, 4L);
        Instant soon = Instant.now().plusSeconds(60);

        assertThat(index().purgeTombstones(generation, Instant.now().minusSeconds(600), 10))
                .isZero();
        assertThat(index().purgeTombstones(generation, soon, 2)).isEqualTo(2);
        index().refresh(generation);
        assertThat(index().purgeTombstones(generation, soon, 2)).isEqualTo(1);
        index().refresh(generation);
        assertThat(found(Filters.NONE)).containsExactly(1L);
    }

    @Test
    void purgingSparesWhatReplacedATombstoneSinceTheLastRefresh() {
        delete(1, 1L);
        index().write(generation, 2, documents(1), List.of());

        assertThat(index().purgeTombstones(generation, Instant.now().plusSeconds(60), 10))
                .isZero();
        index().refresh(generation);
        assertThat(found(Filters.NONE)).containsExactly(1L);
    }
}

package dev.reflag.application.testing;

import static dev.reflag.application.testing.DocumentBuilder.document;
import static dev.reflag.application.testing.DocumentBuilder.documents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.OccurrenceIndex.Entry;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.PackageRow;
import dev.reflag.application.index.OccurrenceIndex.Packages;
import dev.reflag.application.index.OccurrenceIndex.Rejection;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link OccurrenceIndex} has to do. Each test has generations of its own, and drops them. */
public abstract class OccurrenceIndexContract {
    public static final Placement ANYWHERE = new Placement(new Placement.Indexed(null, null), Set.of(), Set.of());

    private final String installation = "t" + UUID.randomUUID().toString().substring(0, 8);
    private final String generation = installation + "-a";

    /** The same one for the whole of a test. */
    protected abstract OccurrenceIndex index();

    /** A document for this ref that the index is going to reject. */
    protected abstract Document unacceptable(long refId);

    /** Those with this prefix that the public alias points to. */
    protected abstract Set<String> exposed(String prefix);

    @BeforeEach
    void createGeneration() {
        index().create(generation);
    }

    @AfterEach
    void dropGenerations() {
        index().generations(installation).forEach(index()::drop);
    }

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
    void aPlacementCorrectsWhatTheDocumentsSay() {
        write(
                document(1).in(10, 1L),
                document(2).in(20, 1L, 2L),
                document(3).in(30, 1L, 2L).archived(),
                document(4).in(40, 3L));

        assertThat(found(placed(1L, null, Set.of(), Set.of()))).containsExactly(1L, 2L, 3L);
        assertThat(found(placed(2L, false, Set.of(), Set.of()))).containsExactly(2L);
        assertThat(found(placed(null, true, Set.of(), Set.of()))).containsExactly(3L);
        assertThat(found(placed(null, null, Set.of(10L), Set.of()))).containsExactly(2L, 3L, 4L);
        assertThat(found(placed(2L, false, Set.of(20L, 30L), Set.of(30L, 40L)))).containsExactly(3L, 4L);
        assertThat(found(Placement.only(Set.of(10L, 40L)))).containsExactly(1L, 4L);
        assertThat(found(Placement.only(Set.of()))).isEmpty();
    }

    @Test
    void everyFilterThatIsGivenHasToHold() {
        write(
                document(1).flagged("MAL-1", "MAL-2"),
                document(2).on("v1", "package-lock.json").flagged("MAL-2"),
                document(3).on("main", "Cargo.lock").of("cargo", "serde", "1.0.0"));

        assertThat(found(filter("ref", "main"))).containsExactly(1L, 3L);
        assertThat(found(filter("ref", "MAIN"))).isEmpty();
        assertThat(found(filter("source", "Cargo.lock"))).containsExactly(3L);
        assertThat(found(filter("ecosystem", "crates.io"))).containsExactly(3L);
        assertThat(found(filter("malware", "true"))).containsExactly(1L, 2L);
        assertThat(found(filter("malware", "false"))).containsExactly(3L);
        assertThat(found(filter("advisory", "MAL-1"))).containsExactly(1L);
        assertThat(found(new Filters("v1", null, null, null, null, null, null, true, "MAL-2")))
                .containsExactly(2L);
        assertThat(index().search(generation, Placement.only(Set.of(1L)), filter("ref", "v1"), Order.NAME, null, 5)
                        .total())
                .isEqualTo(1);
    }

    @Test
    void namesAndVersionsMatchByTheirOwnEcosystemsRules() {
        write(
                document(1).of("pypi", "Zope_Interface", "6.0"),
                document(2).of("npm", "zope-interface", "6.0.0"),
                document(3).of("generic", "zope.interface", "6.0"),
                document(4).of("composer", "acme/log", "5.0"),
                document(5).of("composer", "acme/log", "v5.0.0"));

        assertThat(found(filter("name", "zope.interface"))).containsExactly(1L, 3L);
        assertThat(found(filter("name", "ZOPE-interface"))).containsExactly(1L, 2L);
        assertThat(found(filter("name", "zope"))).isEmpty();
        assertThat(found(filter("version", "6.0.0"))).containsExactly(1L, 2L);
        assertThat(found(filter("version", "0!6.0"))).containsExactly(1L);
        assertThat(found(filter("version", "5.0"))).containsExactly(4L, 5L);
        assertThat(found(filter("version", "5.0.0"))).containsExactly(4L, 5L);
    }

    @Test
    void npmNamesThatDifferInCaseAreFoundAlikeAndKeptApart() {
        write(document(1).of("npm", "JSONStream", "1.0.0"), document(2).of("npm", "jsonstream", "1.0.0"));

        assertThat(found(filter("name", "JsonStream"))).containsExactlyInAnyOrder(1L, 2L);
        assertThat(page(Order.NAME, null, 2).documents())
                .extracting(document -> document.release().id().name())
                .containsExactlyInAnyOrder("JSONStream", "jsonstream");
    }

    @Test
    void aPartIsPlainTextInAnyLetterCaseAndItsOwnEcosystemsSpellings() {
        write(
                document(1).of("pypi", "Zope.Interface", "1"),
                document(2).of("generic", "a*b?c\\d", "1"),
                document(3).of("generic", "aXbYc-Ärger", "1"),
                document(4).of("pypi", "typing-extensions", "1"),
                document(5).of("npm", "typing-extensions", "1"),
                document(6).of("cargo", "typing-extensions", "1"),
                document(7).of("golang", "gomux", "1"));

        assertThat(found(filter("part", "PE.INT"))).containsExactly(1L);
        assertThat(found(filter("part", "pe-int"))).containsExactly(1L);
        assertThat(found(filter("part", "ärG"))).containsExactly(3L);
        assertThat(found(filter("part", "typing_ext"))).containsExactly(4L, 6L);
        assertThat(found(filter("part", "Typing.Extensions"))).containsExactly(4L);
        for (String absent : List.of("/mux", "typing_*", "a_".repeat(127), "€".repeat(254) + "_")) {
            assertThat(found(filter("part", absent))).as(absent).isEmpty();
        }
        for (String special : List.of("*", "?", "\\", "a*b?c")) {
            assertThat(found(filter("part", special))).as(special).containsExactly(2L);
        }
        for (String absent : List.of("PYPI", "other", ":", ".*", "a".repeat(255), "😀".repeat(127), "€".repeat(255))) {
            assertThat(found(filter("part", absent))).as(absent).isEmpty();
        }
    }

    @Test
    void aLicenceIsFoundWholeOrWithinAnExpression() {
        write(
                document(1).licensed("ISC", "MIT"),
                document(2).licensed("(MIT OR Apache-2.0) AND GPL-2.0-only WITH Classpath-exception-2.0"),
                document(3).licensed("MIT-0", "The MIT License or similar", "x".repeat(40_000)));

        assertThat(found(filter("license", "mit"))).containsExactly(1L, 2L);
        assertThat(found(filter("license", "APACHE-2.0"))).containsExactly(2L);
        assertThat(found(filter("license", "gpl-2.0-only"))).containsExactly(2L);
        assertThat(found(filter("license", "the mit license or similar"))).containsExactly(3L);
        assertThat(found(filter("license", "OR"))).isEmpty();
    }

    @Test
    void theLongestNamesAndVersionsAreStoredFoundAndPagedPast() {
        String longest = "€".repeat(PackageId.MAX_LENGTH);
        write(document(1).of("generic", longest, longest), document(2).of("generic", longest, longest));

        assertThat(found(filter("name", longest))).containsExactly(1L, 2L);
        assertThat(found(filter("version", longest))).containsExactly(1L, 2L);
        assertThat(pages(Order.NAME, 1)).containsExactly(List.of(1L), List.of(2L));
    }

    @Test
    void pagesFollowNameEcosystemVersionAndRefAndEndWithoutAnEmptyOne() {
        write(
                document(1).of("npm", "a-b", "1.0.0"),
                document(2).of("pypi", "a", "1.0"),
                document(3).of("npm", "A", "2.0.0"),
                document(10).of("npm", "a", "1.0.0"),
                document(9).of("npm", "a", "1.0.0"),
                document(8).of("npm", "a", "1.0.0"));

        assertThat(pages(Order.NAME, 2)).containsExactly(List.of(8L, 9L), List.of(10L, 3L), List.of(2L, 1L));
        assertThat(pages(Order.NAME_DESCENDING, 4)).containsExactly(List.of(1L, 2L, 3L, 10L), List.of(9L, 8L));
    }

    @Test
    void aCursorKeepsItsPlaceWhenItsDocumentIsGone() {
        write(1, documents(4));
        String next = page(Order.NAME, null, 2).next();
        delete(2, 1L, 2L);

        assertThat(next).matches("[A-Za-z0-9_-]+");
        assertThat(page(Order.NAME, next, 2)).isEqualTo(new Hits(2, documents(4).subList(2, 4), null));
    }

    @Test
    void aCursorFromElsewhereIsRefused() {
        write(document(1), document(2).of("npm", "right-pad", "1.0.0"));
        String next = page(Order.NAME, null, 1).next();
        String altered = next.substring(0, 12) + (next.charAt(12) == '1' ? '2' : '1') + next.substring(13);

        List<ThrowingCallable> calls = new ArrayList<>(List.of(
                () -> page(Order.NAME_DESCENDING, next, 1),
                () -> packages(Order.NAME, next, 1),
                () -> packages(Order.PROJECTS, packages(Order.NAME, null, 1).next(), 1)));
        for (String cursor :
                List.of("", "x", "not a cursor ü", altered, next.substring(0, next.length() - 4), next + "00")) {
            calls.add(() -> page(Order.NAME, cursor, 1));
        }
        assertThat(calls)
                .allSatisfy(call ->
                        assertThatThrownBy(call).isInstanceOf(Refusal.class).hasMessageContaining("cursor"));
    }

    @Test
    void aFlagFilterTakesKnownVersionsOverWhatTheirDocumentsSay() {
        Document cleared =
                document(1).of("npm", "cleared", "1.0.0").flagged("MAL-1").build();
        Document fresh = document(2).in(1, 1L).of("npm", "Fresh", "1.0.0").build();
        write(
                document(1).of("npm", "cleared", "1.0.0").flagged("MAL-1"),
                document(2).in(1, 1L).of("npm", "Fresh", "1.0.0"),
                document(3).in(2, 1L).of("npm", "Fresh", "1.0.0"),
                document(4).of("npm", "settled", "1.0.0").flagged("MAL-2"));
        Set<PackageVersion> distrusted = Set.of(cleared.release(), fresh.release());
        List<FlagFilter.Known> known = List.of(new FlagFilter.Known(Set.of(fresh.release()), Set.of(2L)));

        assertThat(flaggedBy(new FlagFilter(true, new FlagFilter.Indexed(null, distrusted), known)))
                .containsExactlyInAnyOrder(2L, 4L);
        assertThat(flaggedBy(new FlagFilter(false, new FlagFilter.Indexed(null, distrusted), known)))
                .containsExactlyInAnyOrder(1L, 3L);
        assertThat(flaggedBy(new FlagFilter(true, new FlagFilter.Indexed(Set.of("MAL-1"), distrusted), known)))
                .containsExactly(2L);
        assertThat(flaggedBy(new FlagFilter(true, new FlagFilter.Indexed(Set.of(), Set.of()), List.of())))
                .isEmpty();
        assertThat(flaggedBy(new FlagFilter(true, null, known))).containsExactly(2L);
    }

    private List<Long> flaggedBy(FlagFilter flags) {
        return found(Filters.NONE.withFlags(List.of(flags)));
    }

    @Test
    void packagesSumUpEverySpellingOfAVersion() {
        write(
                document(1).in(1, 1L).of("pypi", "Zope.Interface", "6.0").flagged("MAL-2"),
                document(2).in(1, 1L).of("pypi", "zope-interface", "6.0.0").flagged("MAL-1", "MAL-2"),
                document(3).in(2, 1L).of("pypi", "zope-interface", "6.0"),
                document(4));
        PackageRow pad = new PackageRow(
                new PackageVersion(PackageId.of("npm", "left-pad"), "1.0.0"), "left-pad", "1.0.0", 1, 1, List.of());
        PackageVersion zope6 =
                document(1).of("pypi", "zope-interface", "6.0").build().release();
        PackageRow zope = new PackageRow(zope6, "Zope.Interface", "6.0", 2, 3, List.of("MAL-1", "MAL-2"));

        Packages first = packages(Order.NAME, null, 1);
        assertThat(first.rows()).containsExactly(pad);
        assertThat(packages(Order.NAME, first.next(), 1)).isEqualTo(new Packages(4, List.of(zope), null));
        Packages last = packages(Order.NAME_DESCENDING, null, 1);
        assertThat(last.rows()).containsExactly(zope);
        assertThat(packages(Order.NAME_DESCENDING, last.next(), 5).rows()).containsExactly(pad);
        assertThat(index().packages(generation, Placement.only(Set.of(2L)), Filters.NONE, Order.PROJECTS, null, 5))
                .isEqualTo(new Packages(
                        1, List.of(new PackageRow(zope6, "zope-interface", "6.0", 1, 1, List.of())), null));
    }

    @Test
    void packagesRankByProjectsNotByRefs() {
        List<Document> batch = new ArrayList<>();
        for (int number = 0; number < 20; number++) {
            batch.add(document(batch.size() + 1)
                    .of("npm", "branches-" + number % 5, "1.0.0")
                    .build());
        }
        for (long project = 1; project <= 3; project++) {
            batch.add(document(batch.size() + 1)
                    .in(project, 1L)
                    .of("npm", "widespread", "1.0.0")
                    .build());
        }
        write(1, batch);

        Packages top = packages(Order.PROJECTS, null, 2);

        assertThat(top.rows())
                .extracting(PackageRow::name, PackageRow::projects)
                .containsExactly(tuple("widespread", 3L), tuple("branches-0", 1L));
        assertThat(top.total()).isEqualTo(23);
        assertThat(top.next()).isNull();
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

    private void write(DocumentBuilder... builders) {
        write(1, Arrays.stream(builders).map(DocumentBuilder::build).toList());
    }

    private void write(long version, List<Document> batch) {
        assertThat(index().write(generation, version, batch, List.of())).isEmpty();
        index().refresh(generation);
    }

    private void delete(long version, Long... refIds) {
        assertThat(index().write(generation, version, List.of(), List.of(refIds)))
                .isEmpty();
        index().refresh(generation);
    }

    private Hits all() {
        return page(Order.NAME, null, 100);
    }

    private Hits page(Order order, @Nullable String cursor, int limit) {
        return index().search(generation, ANYWHERE, Filters.NONE, order, cursor, limit);
    }

    private List<List<Long>> pages(Order order, int limit) {
        List<List<Long>> pages = new ArrayList<>();
        String cursor = null;
        do {
            Hits hits = page(order, cursor, limit);
            pages.add(hits.documents().stream().map(Document::refId).toList());
            cursor = hits.next();
        } while (cursor != null && pages.size() < 100);
        return pages;
    }

    private Packages packages(Order order, @Nullable String cursor, int limit) {
        return index().packages(generation, ANYWHERE, Filters.NONE, order, cursor, limit);
    }

    private List<Long> found(Filters filters) {
        return found(ANYWHERE, filters);
    }

    private List<Long> found(Placement placement) {
        return found(placement, Filters.NONE);
    }

    private List<Long> found(Placement placement, Filters filters) {
        Hits hits = index().search(generation, placement, filters, Order.NAME, null, 100);
        assertThat(hits.total()).isEqualTo(hits.documents().size());
        return hits.documents().stream().map(Document::refId).sorted().toList();
    }

    private static Placement placed(
            @Nullable Long groupId, @Nullable Boolean archived, Set<Long> excluded, Set<Long> included) {
        return new Placement(new Placement.Indexed(groupId, archived), excluded, included);
    }

    private static Filters filter(String name, String value) {
        UnaryOperator<String> given = Map.of(name, value)::get;
        return new Filters(
                given.apply("ref"),
                given.apply("source"),
                given.apply("ecosystem"),
                given.apply("name"),
                given.apply("part"),
                given.apply("version"),
                given.apply("license"),
                name.equals("malware") ? Boolean.valueOf(value) : null,
                given.apply("advisory"));
    }
}

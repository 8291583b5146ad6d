package dev.reflag.application.testing;

import static dev.reflag.application.testing.DocumentBuilder.document;
import static dev.reflag.application.testing.DocumentBuilder.documents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.PackageRow;
import dev.reflag.application.index.OccurrenceIndex.Packages;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The part of {@link OccurrenceIndexContract} that is about searching. */
public abstract class IndexSearchContract extends IndexFixture {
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
}

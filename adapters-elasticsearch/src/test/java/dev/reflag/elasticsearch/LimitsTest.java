package dev.reflag.elasticsearch;

import static dev.reflag.application.testing.DocumentBuilder.document;
import static dev.reflag.application.testing.OccurrenceIndexContract.ANYWHERE;
import static dev.reflag.elasticsearch.TestIndex.GENERATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.engines.testing.ProxiedRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Sizes past the engine's own limits. */
class LimitsTest {
    private final TestIndex test = new TestIndex(settings -> settings.withShards(3));

    @AfterEach
    void close() {
        test.close();
    }

    @Test
    void totalsPagesAndScansGoPastTenThousand() {
        int count = 11_000;
        test.store(LongStream.rangeClosed(1, count)
                .mapToObj(refId -> document(refId)
                        .in(refId % 500, 1L)
                        .of("npm", "name-" + refId % 7, "1.0.0")
                        .build())
                .toList());

        List<Document> paged = new ArrayList<>();
        String cursor = null;
        for (int page = 0; page < 11; page++) {
            Hits hits = test.search(ANYWHERE, cursor, 1_000);
            assertThat(hits.total()).isEqualTo(count);
            paged.addAll(hits.documents());
            cursor = hits.next();
        }

        assertThat(cursor).isNull();
        assertThat(paged)
                .isSortedAccordingTo(Comparator.comparing(Document::name).thenComparing(Document::refId));
        assertThat(paged.stream().map(Document::refId).distinct().count()).isEqualTo(count);
        assertThat(test.index.scan(GENERATION, -1, 20_000)).hasSize(count);
        assertThat(test.index
                        .packages(GENERATION, ANYWHERE, Filters.NONE, Order.PROJECTS, null, 1_000)
                        .rows())
                .hasSize(7)
                .allMatch(row -> row.projects() == 500);
    }

    @Test
    void aPlacementNamesMoreProjectsThanATermsQueryTakes() {
        test.store(Stream.of(1L, 70_000L, 70_001L)
                .map(id -> document(id).in(id, 1L).build())
                .toList());
        Set<Long> many = LongStream.rangeClosed(1, 70_000).boxed().collect(Collectors.toCollection(TreeSet::new));

        assertThat(test.search(Placement.only(many), null, 5).documents())
                .extracting(Document::refId)
                .containsExactly(1L, 70_000L);
        assertThat(test.search(new Placement(ANYWHERE.indexed(), many, Set.of()), null, 5)
                        .documents())
                .extracting(Document::refId)
                .containsExactly(70_001L);
    }

    @Test
    void aLargeWriteIsSplitAndStillNamesItsRejections() {
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        test.proxy.always(ProxiedRequest::isBulk, (request, upstream) -> {
            sizes.add(request.body().length());
            return upstream.send(request);
        });
        String bulky = "x".repeat(40_000);
        List<Document> documents = LongStream.rangeClosed(1, 300)
                .mapToObj(refId -> document(refId)
                        .on(refId == 290 ? bulky : "main", "default")
                        .purl(bulky)
                        .build())
                .toList();

        assertThat(test.index.write(GENERATION, 1, documents, List.of(1_000L)))
                .extracting(OccurrenceIndex.Rejection::refId)
                .containsExactly(290L);

        test.refresh();
        assertThat(sizes).hasSize(2).allMatch(size -> size < 10_000_000);
        assertThat(test.total()).isEqualTo(299);
        assertThat(test.index.purgeTombstones(GENERATION, Instant.now().plusSeconds(60), 20_000))
                .isEqualTo(1);
    }

    @Test
    void aPartTooLongForTheEngineIsRefused() {
        Filters filters = new Filters(null, null, null, null, "a".repeat(PackageId.MAX_LENGTH), null, null, null, null);

        assertThatThrownBy(() -> test.index.search(GENERATION, ANYWHERE, filters, Order.NAME, null, 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("255 characters");
    }
}

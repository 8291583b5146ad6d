package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.CompositeAggregation;
import co.elastic.clients.elasticsearch._types.aggregations.CompositeAggregationSource;
import co.elastic.clients.elasticsearch._types.aggregations.CompositeBucket;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsBucket;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.PackageRow;
import dev.reflag.application.index.OccurrenceIndex.Packages;
import dev.reflag.domain.Refusal;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.elasticsearch.internal.StoredSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums documents up by package version. */
record PackageSearch(Searcher searcher) {
    private static final String ROWS = "rows";
    private static final String PROJECTS = "projects";
    private static final String SAMPLE = "sample";
    private static final int COUNTING_THRESHOLD = 3_000;
    private static final int MOST_ADVISORIES = 1_000;
    private static final int MOST_CANDIDATES = 10_000;
    private static final int CANDIDATES_PER_ROUND = 1_000;
    private static final Comparator<PackageRow> MOST_USED_FIRST = Comparator.comparingLong(PackageRow::projects)
            .thenComparingLong(PackageRow::refs)
            .reversed();

    Packages page(String generation, Query query, Order order, @Nullable String cursor, int limit) {
        if (order == Order.PROJECTS) {
            if (cursor != null) {
                throw Refusal.invalid("packages sorted by projects have a first page only, so they take no cursor");
            }
            return mostUsed(generation, query, limit);
        }
        String after = cursor == null
                ? null
                : Cursor.read(cursor, Cursor.Listing.PACKAGES, order).release();
        SearchResponse<JsonNode> response = aggregate(
                generation, query, rows(order == Order.NAME ? SortOrder.Asc : SortOrder.Desc, after, limit + 1));
        List<CompositeBucket> buckets =
                part(response.aggregations(), ROWS).composite().buckets().array();
        String next = buckets.size() > limit
                ? new Cursor(
                                Objects.requireNonNull(
                                                buckets.get(limit - 1).key().get(Fields.RELEASE))
                                        .stringValue(),
                                0)
                        .write(Cursor.Listing.PACKAGES, order)
                : null;
        return new Packages(
                Searcher.total(response),
                buckets.stream()
                        .limit(limit)
                        .flatMap(bucket -> row(bucket).stream())
                        .toList(),
                next);
    }

    /**
     * Having the engine sort by a count of projects would hold a counter for every package version in its memory. A
     * version has no more projects than refs, so it is enough to count those with most refs, until none of the rest can
     * catch up.
     */
    private Packages mostUsed(String generation, Query query, int limit) {
        SearchResponse<JsonNode> byRefs = aggregate(
                generation,
                query,
                Aggregation.of(
                        all -> all.terms(terms -> terms.field(Fields.RELEASE).size(MOST_CANDIDATES))));
        List<StringTermsBucket> candidates =
                part(byRefs.aggregations(), ROWS).sterms().buckets().array();
        List<PackageRow> best = List.of();
        int counted = 0;
        while (counted < candidates.size()
                && (best.size() < limit
                        || candidates.get(counted).docCount()
                                > best.get(limit - 1).projects())) {
            List<String> keys = keys(candidates.subList(
                    counted, Math.min(candidates.size(), counted + (counted == 0 ? 2 * limit : CANDIDATES_PER_ROUND))));
            SearchResponse<JsonNode> round = aggregate(
                    generation,
                    Queries.both(query, Queries.terms(Fields.RELEASE, keys)),
                    rows(SortOrder.Asc, null, keys.size()));
            Stream<PackageRow> rows = part(round.aggregations(), ROWS).composite().buckets().array().stream()
                    .flatMap(bucket -> row(bucket).stream());
            best = Stream.concat(best.stream(), rows)
                    .sorted(MOST_USED_FIRST)
                    .limit(limit)
                    .toList();
            counted += keys.size();
        }
        return new Packages(Searcher.total(byRefs), best, null);
    }

    private SearchResponse<JsonNode> aggregate(String generation, Query query, Aggregation rows) {
        return searcher.search(
                generation,
                search -> search.query(query)
                        .size(0)
                        .trackTotalHits(total -> total.enabled(true))
                        .aggregations(ROWS, rows));
    }

    private static Aggregation rows(SortOrder direction, @Nullable String after, int size) {
        CompositeAggregationSource release = CompositeAggregationSource.of(
                source -> source.terms(terms -> terms.field(Fields.RELEASE).order(direction)));
        CompositeAggregation.Builder composite =
                new CompositeAggregation.Builder().size(size).sources(List.of(Map.of(Fields.RELEASE, release)));
        if (after != null) {
            composite.after(Fields.RELEASE, FieldValue.of(after));
        }
        return Aggregation.of(rows -> rows.composite(composite.build())
                .aggregations(
                        PROJECTS,
                        sub -> sub.cardinality(
                                count -> count.field(Fields.PROJECT_ID).precisionThreshold(COUNTING_THRESHOLD)))
                .aggregations(
                        Fields.ADVISORIES,
                        sub -> sub.terms(terms -> terms.field(Fields.ADVISORIES).size(MOST_ADVISORIES)))
                .aggregations(SAMPLE, sub -> sub.topHits(top -> top.size(1).sort(Searcher.byRefId(SortOrder.Asc)))));
    }

    /** Spelled as the oldest of its refs spells it. */
    private static Optional<PackageRow> row(CompositeBucket bucket) {
        Map<String, Aggregate> parts = bucket.aggregations();
        var sample = part(parts, SAMPLE).topHits().hits().hits().get(0).source();
        return StoredSource.read(sample == null ? null : sample.to(JsonNode.class))
                .map(document -> new PackageRow(
                        document.release(),
                        document.name(),
                        document.version(),
                        Math.min(
                                bucket.docCount(),
                                part(parts, PROJECTS).cardinality().value()),
                        bucket.docCount(),
                        keys(part(parts, Fields.ADVISORIES).sterms().buckets().array()).stream()
                                .sorted()
                                .toList()));
    }

    private static List<String> keys(List<StringTermsBucket> buckets) {
        return buckets.stream().map(bucket -> bucket.key().stringValue()).toList();
    }

    private static Aggregate part(Map<String, Aggregate> parts, String name) {
        return Objects.requireNonNull(parts.get(name), name);
    }
}

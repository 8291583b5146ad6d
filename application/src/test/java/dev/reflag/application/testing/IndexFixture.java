package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.index.OccurrenceIndex.Hits;
import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.application.index.OccurrenceIndex.Packages;
import dev.reflag.application.index.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the parts of {@link OccurrenceIndexContract} share: an empty generation for each test, and short ways to use it. */
public abstract class IndexFixture {
    public static final Placement ANYWHERE = new Placement(new Placement.Indexed(null, null), Set.of(), Set.of());

    final String installation = "t" + UUID.randomUUID().toString().substring(0, 8);
    final String generation = installation + "-a";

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

    void write(DocumentBuilder... builders) {
        write(1, Arrays.stream(builders).map(DocumentBuilder::build).toList());
    }

    void write(long version, List<Document> batch) {
        assertThat(index().write(generation, version, batch, List.of())).isEmpty();
        index().refresh(generation);
    }

    void delete(long version, Long... refIds) {
        assertThat(index().write(generation, version, List.of(), List.of(refIds)))
                .isEmpty();
        index().refresh(generation);
    }

    Hits all() {
        return page(Order.NAME, null, 100);
    }

    Hits page(Order order, @Nullable String cursor, int limit) {
        return index().search(generation, ANYWHERE, Filters.NONE, order, cursor, limit);
    }

    List<List<Long>> pages(Order order, int limit) {
        List<List<Long>> pages = new ArrayList<>();
        String cursor = null;
        do {
            Hits hits = page(order, cursor, limit);
            pages.add(hits.documents().stream().map(Document::refId).toList());
            cursor = hits.next();
        } while (cursor != null && pages.size() < 100);
        return pages;
    }

    Packages packages(Order order, @Nullable String cursor, int limit) {
        return index().packages(generation, ANYWHERE, Filters.NONE, order, cursor, limit);
    }

    List<Long> found(Filters filters) {
        return found(ANYWHERE, filters);
    }

    List<Long> found(Placement placement) {
        return found(placement, Filters.NONE);
    }

    List<Long> found(Placement placement, Filters filters) {
        Hits hits = index().search(generation, placement, filters, Order.NAME, null, 100);
        assertThat(hits.total()).isEqualTo(hits.documents().size());
        return hits.documents().stream().map(Document::refId).sorted().toList();
    }

    static Placement placed(
            @Nullable Long groupId, @Nullable Boolean archived, Set<Long> excluded, Set<Long> included) {
        return new Placement(new Placement.Indexed(groupId, archived), excluded, included);
    }

    static Filters filter(String name, String value) {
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

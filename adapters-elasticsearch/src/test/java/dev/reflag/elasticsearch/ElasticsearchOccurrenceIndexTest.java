package dev.reflag.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.testing.DocumentBuilder;
import dev.reflag.application.testing.OccurrenceIndexContract;
import dev.reflag.engines.testing.TestEngines;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The port's contract, on three shards. */
class ElasticsearchOccurrenceIndexTest extends OccurrenceIndexContract {
    private static final String PREFIX = TestIndex.newPrefix();
    private static ElasticsearchOccurrenceIndex index;

    @BeforeAll
    static void open() {
        index = ElasticsearchOccurrenceIndex.open(ElasticsearchSettings.of(TestEngines.elasticsearchUrl())
                .withIndexPrefix(PREFIX)
                .withShards(3));
    }

    @AfterAll
    static void close() {
        index.close();
    }

    /** The adapter serialises a package once for each request. */
    @Test
    void documentsOfOneReleaseInOneWriteKeepWhatTheyDifferIn() {
        List<UnaryOperator<DocumentBuilder>> differences = List.of(
                same -> same.in(2L, 8L),
                same -> same.of("pypi", "A.b", "1.0"),
                same -> same.of("pypi", "a-b", "1.0.0"),
                same -> same.purl("pkg:pypi/a-b@1.0?os=linux"),
                same -> same.licensed("ISC"),
                same -> same.flagged("MAL-1"));
        List<Document> batch = new ArrayList<>();
        for (UnaryOperator<DocumentBuilder> difference : differences) {
            batch.add(DocumentBuilder.document(batch.size() + 1)
                    .of("pypi", "a-b", "1.0")
                    .build());
            batch.add(difference
                    .apply(DocumentBuilder.document(batch.size() + 1).of("pypi", "a-b", "1.0"))
                    .build());
        }

        index.create("shared");
        index.write("shared", 1, batch, List.of());
        index.refresh("shared");

        assertThat(batch)
                .extracting(Document::release)
                .containsOnly(batch.get(0).release());
        assertThat(index.scan("shared", -1, 100))
                .extracting(OccurrenceIndex.Entry::document)
                .isEqualTo(batch);
    }

    @Override
    protected OccurrenceIndex index() {
        return index;
    }

    /** Lucene takes no term of more than 32,766 bytes. */
    @Override
    protected Document unacceptable(long refId) {
        return DocumentBuilder.document(refId).on("x".repeat(40_000), "default").build();
    }

    @Override
    protected Set<String> exposed(String prefix) {
        return TestIndex.send(200, "GET", "/_alias/" + PREFIX, "").properties().stream()
                .map(entry -> entry.getKey().substring(PREFIX.length() + 1))
                .filter(generation -> generation.startsWith(prefix))
                .collect(Collectors.toSet());
    }
}

package dev.reflag.elasticsearch;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.testing.DocumentBuilder;
import dev.reflag.application.testing.OccurrenceIndexContract;
import dev.reflag.engines.testing.TestEngines;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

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

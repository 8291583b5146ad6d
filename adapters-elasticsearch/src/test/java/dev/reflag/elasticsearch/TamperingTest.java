package dev.reflag.elasticsearch;

import static dev.reflag.application.testing.DocumentBuilder.document;
import static dev.reflag.application.testing.DocumentBuilder.documents;
import static dev.reflag.elasticsearch.TestIndex.GENERATION;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex.Entry;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the adapter makes of an index that something else has written to. */
class TamperingTest {
    private final TestIndex test = new TestIndex(settings -> settings.withShards(3));

    @AfterEach
    void close() {
        test.close();
    }

    @Test
    void theMappingTakesNoUnknownField() {
        JsonNode reply = test.direct(400, "PUT", "/_doc/1", "{'surprise': 1}");

        assertThat(reply.at("/error/type").asText()).isEqualTo("strict_dynamic_mapping_exception");
    }

    @Test
    void onlyAnOlderMappingIsOutdated() {
        test.direct(200, "PUT", "/_mapping", "{'_meta': {'mapping_version': 1000}}");
        assertThat(test.index.inspect(GENERATION).current()).isTrue();
        test.direct(200, "PUT", "/_mapping", "{'_meta': {'mapping_version': 0}}");
        assertThat(test.index.inspect(GENERATION).current()).isFalse();
        test.direct(200, "PUT", "/_mapping", "{'_meta': {}}");
        assertThat(test.index.inspect(GENERATION).current()).isFalse();
    }

    @Test
    void aScanShowsEveryEditOfAStoredField() {
        List<String> edits = List.of(
                "'malware': false",
                "'name_keys': ['x']",
                "'version_key': 'x'",
                "'license_keys': []",
                "'release': 'x'",
                "'ecosystem': 'pypi'",
                "'advisories': []",
                "'name': {'a': 1}",
                "'version': '2'",
                "'purl': 'x'",
                "'licenses': 'MIT'",
                "'project_id': 2",
                "'traversal_ids': [1, 2]",
                "'archived': true",
                "'ref': 'x'",
                "'source': null",
                "'deleted_at': 1",
                "'ref_id': [18, 99]");
        List<Document> written = LongStream.rangeClosed(1, edits.size() + 1)
                .mapToObj(refId ->
                        document(refId).licensed("MIT").flagged("MAL-1").build())
                .toList();
        test.store(written);
        for (int refId = 1; refId <= edits.size(); refId++) {
            test.direct(200, "POST", "/_update/" + refId, "{'doc': {" + edits.get(refId - 1) + "}}");
        }
        test.refresh();

        List<Entry> entries = test.index.scan(GENERATION, -1, 100);

        assertThat(entries).hasSameSizeAs(written);
        assertThat(entries)
                .extracting(Entry::document)
                .filteredOn(document -> document != null && written.contains(document))
                .containsExactly(written.get(edits.size()));
        assertThat(test.total()).isEqualTo(written.size());
    }

    @Test
    void foreignEntriesAreScannedTogetherAndCanBeErased() {
        test.store(documents(2));
        List<String> nameless = List.of("a", "b", "c", "d");
        nameless.forEach(
                id -> test.direct(201, "PUT", "/_doc/" + id, id.equals("a") ? "{'ref_id': -5}" : "{'ref': 'x'}"));
        test.direct(
                201,
                "PUT",
                "/_doc/copy",
                test.direct(200, "GET", "/_source/1", "").toString());
        test.direct(201, "PUT", "/_doc/7?routing=elsewhere", "{'ref_id': 7}");
        test.refresh();

        assertThat(test.index.scan(GENERATION, -1, 1))
                .allMatch(entry -> entry.refId() == 0 && entry.document() == null)
                .extracting(Entry::key)
                .containsExactlyInAnyOrderElementsOf(nameless);
        assertThat(test.index.scan(GENERATION, 0, 1)).extracting(Entry::key).containsExactlyInAnyOrder("1", "copy");

        test.index.erase(
                GENERATION,
                test.index.scan(GENERATION, -1, 100).stream()
                        .filter(entry -> !entry.key().equals(Long.toString(entry.refId())))
                        .map(Entry::key)
                        .toList());
        test.refresh();
        assertThat(test.index.scan(GENERATION, -1, 100))
                .extracting(Entry::document)
                .isEqualTo(documents(2));
    }

    @Test
    void thePublicAliasShowsNoTombstones() {
        test.index.write(GENERATION, 1, documents(2), List.of(3L));
        test.refresh();
        test.index.expose(GENERATION, "");

        assertThat(TestIndex.send(200, "GET", "/" + test.prefix + "/_count", "")
                        .path("count")
                        .asInt())
                .isEqualTo(2);
    }
}

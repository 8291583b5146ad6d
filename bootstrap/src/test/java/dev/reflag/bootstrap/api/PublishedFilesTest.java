package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Other people's SBOMs and advisories, from the folder that the property {@code reflag.data} names. */
class PublishedFilesTest extends ServiceFixture {
    private final Map<String, JsonNode> uploads = new TreeMap<>();
    private Path data;

    @BeforeAll
    void uploadEverySbom() throws IOException {
        String folder = System.getProperty("reflag.data", "");
        assumeFalse(folder.isBlank(), "reflag.data names no folder of published files");
        data = Path.of(folder);
        for (Path file : filesUnder("sboms")) {
            String project = "published/" + file.getFileName();
            uploads.put(
                    project,
                    api.post("sboms?project=" + project + "&" + WAIT, Files.readAllBytes(file))
                            .done()
                            .get("result"));
        }
    }

    @Test
    void everyFileIsAcceptedAndOnePackageIsFlagged() throws IOException {
        List<Path> advisories = new ArrayList<>(filesUnder("advisories"));
        advisories.sort(Comparator.comparing(file -> !file.getParent().endsWith("superseded")));
        int unmarked = 0;
        for (Path file : advisories) {
            JsonNode counts = api.post("advisories?" + WAIT, Files.readAllBytes(file))
                    .done()
                    .get("result");
            assertHas(counts, "{'rejected': [], 'stale': 0}");
            unmarked += counts.get("not_malware").asInt();
        }

        assertThat(unmarked).isEqualTo(2);
        assertThat(uploads.values())
                .isNotEmpty()
                .allMatch(result -> result.get("components").asInt() > 0);
        assertThat(api.search("group=published").total())
                .isEqualTo(uploads.values().stream()
                        .mapToLong(result -> result.get("components").asLong())
                        .sum());
        Reply flagged = api.search("group=published&malware=true");
        assertThat(flagged.total()).isEqualTo(1);
        assertHas(
                flagged.ok().at("/items/0"),
                "{'project': 'published/cdxgen-crapi.cdx.json', 'name': '@ctrl/tinycolor', 'version': '3.1.7', 'advisories': ['MAL-2025-47141']}");
        assertThat(api.get("exposures?group=published").column("match")).containsExactly("range");
    }

    @Test
    void eachExportUploadsAgainWithNothingAddedOrRemoved() {
        uploads.forEach((project, first) -> assertHas(
                api.post(
                                "sboms?project=" + project + "&" + WAIT,
                                api.get("sboms?project=" + project).text())
                        .done()
                        .get("result"),
                "{'added': 0, 'removed': 0, 'components': %s, 'unmatchable': %s}"
                        .formatted(first.get("components"), first.get("unmatchable"))));
    }

    private List<Path> filesUnder(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(data.resolve(folder))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}

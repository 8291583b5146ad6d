package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.Pages;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** More rows of 4,000-character names than one step or one answer holds. */
class WideRowsTest extends ServiceFixture {
    private static final int ROWS = 540;

    @Test
    void everyRowIsIndexedVerifiedPagedAndExported() {
        List<String> names = IntStream.range(1_000, 1_000 + ROWS)
                .mapToObj(number -> number + "x".repeat(3_996))
                .toList();
        api.upload(
                "wide/app",
                "main",
                names.stream().map(name -> "pkg:npm/" + name + "@1.0.0").toList());

        assertHas(write("verify", ""), "{'checked': " + ROWS + ", 'missing': 0, 'stale': 0, 'orphaned': 0}");
        for (String route : List.of("dependencies", "packages")) {
            List<JsonNode> pages = Pages.of(api, route + "?group=wide&limit=1000");
            assertThat(pages.size()).as("the pages of %s", route).isEqualTo(2);
            assertThat(Pages.items(pages)
                            .map(item -> item.required("name").asText())
                            .sorted()
                            .toList())
                    .isEqualTo(names);
        }
        assertThat(api.search("group=wide&format=csv").text().lines().count()).isEqualTo(ROWS + 1);
    }
}

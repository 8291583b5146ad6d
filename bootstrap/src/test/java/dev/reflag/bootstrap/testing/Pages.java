package dev.reflag.bootstrap.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows a listing's cursor to the end. */
public final class Pages {
    private Pages() {}

    /** @param route with a query */
    public static List<JsonNode> of(ApiClient api, String route) {
        JsonNode page = api.get(route).ok();
        List<JsonNode> pages = new ArrayList<>(List.of(page));
        while (page.hasNonNull("next")) {
            page = api.get(route + "&cursor="
                            + ApiClient.encode(page.required("next").asText()))
                    .ok();
            pages.add(page);
        }
        return pages;
    }

    public static Stream<JsonNode> items(List<JsonNode> pages) {
        return pages.stream().flatMap(page -> page.required("items").valueStream());
    }
}

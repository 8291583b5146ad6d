package dev.reflag.bootstrap.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.simulation.Model.Row;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Pages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Search beside the model, at a moment when no client writes.
 *
 * @param wrongDocuments those that some search lacks, should not have, has twice, or shows with wrong contents
 * @param searchesInFlight how many of the searches met unfinished work
 * @param drift what the product's own {@code verify} found
 */
record Audit(
        int documents,
        int totals,
        Set<String> wrongDocuments,
        List<String> wrongTotals,
        int searchesInFlight,
        long drift) {
    /** With nothing pending. */
    static Audit atRest(ApiClient api, Model model) {
        // First, because it refreshes the index: a late write that did harm is then in plain sight.
        JsonNode verified = api.awaitDone(api.post("verify").json()).required("result");
        long drift = Stream.of("missing", "stale", "orphaned", "misplaced", "mismatched", "in_flight")
                .mapToLong(kind -> verified.required(kind).asLong())
                .sum();

        return compare(api, model, true, drift);
    }

    /** With any work pending but that of uploads. */
    static Audit inFlight(ApiClient api, Model model) {
        return compare(api, model, false, 0);
    }

    private static Audit compare(ApiClient api, Model model, boolean atRest, long drift) {
        // A row takes its project and archiving from PostgreSQL, so only a filter shows what the index believes.
        Map<String, Predicate<Row>> searches = new LinkedHashMap<>();
        searches.put("malware=true", Row::malware);
        searches.put("malware=false", row -> !row.malware());
        searches.put("", row -> true);
        model.advisories()
                .forEach(id ->
                        searches.put("advisory=" + id, row -> row.advisories().contains(id)));
        searches.put("archived=true", Row::archived);
        model.groups()
                .forEach(group -> searches.put(
                        "group=" + group.path(), row -> row.project().startsWith(group.path() + "/")));

        List<Row> rows = model.rows();
        Set<String> wrongDocuments = new TreeSet<>();
        List<String> wrongTotals = new ArrayList<>();
        AtomicInteger inFlight = new AtomicInteger();
        searches.forEach((query, matches) -> {
            Set<Row> unseen = rows.stream().filter(matches).collect(Collectors.toCollection(HashSet::new));
            int expected = unseen.size();
            List<JsonNode> pages = Pages.of(api, "dependencies?limit=1000&" + query);
            Pages.items(pages)
                    .map(Audit::row)
                    .filter(row -> !unseen.remove(row))
                    .forEach(row -> wrongDocuments.add(row.identity()));
            unseen.forEach(row -> wrongDocuments.add(row.identity()));
            long total = pages.get(0).required("total").asLong();
            long pending = pages.get(0).required("pending").asLong();
            inFlight.addAndGet(Long.signum(pending));
            if (total != expected || (atRest && pending != 0)) {
                wrongTotals.add("'" + query + "' counts " + total + " with " + pending + " pending, not " + expected);
            }
        });
        return new Audit(rows.size(), searches.size(), wrongDocuments, wrongTotals, inFlight.get(), drift);
    }

    boolean isClean() {
        return wrongDocuments.isEmpty() && wrongTotals.isEmpty() && drift == 0;
    }

    private static Row row(JsonNode item) {
        return new Row(
                item.required("project").asText(),
                item.required("ref").asText(),
                item.required("source").asText(),
                item.required("name").asText(),
                item.required("version").asText(),
                texts(item.required("licenses")),
                item.required("archived").asBoolean(),
                item.required("malware").asBoolean(),
                texts(item.required("advisories")));
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).sorted().toList();
    }
}

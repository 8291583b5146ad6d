package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.elasticsearch.internal.SearchKeys;
import java.util.function.Function;

/** Searches in a group, each followed by the least query that gives the same page and total from Elasticsearch. */
record SearchRuns(Rig rig, Organisation organisation, Report report) {
    private static final int WARM_UP = 1_500;
    private static final int TIMED = 500;
    private static final int NAMES = 200;

    private record Search(String parameter, String field, String term) {}

    void run() throws Exception {
        rig.service().write("advisories", AdvisoryRuns.record(false, false));
        rig.settle();
        compare("by name", number -> {
            String name = Organisation.packageName(Math.floorMod(number, NAMES));
            return new Search("name=" + name, Fields.NAME_KEYS, SearchKeys.canonical(Ecosystem.NPM, name));
        });
        compare("by malware", number -> new Search("malware=true", Fields.MALWARE, "true"));
        new AdvisoryRuns(rig, organisation, report).clear();
    }

    private void compare(String what, Function<Integer, Search> searches) {
        long groupId = rig.groupId(Organisation.SEARCHED_GROUP);
        String alias = BareIndex.alias(rig);
        Samples product = new Samples();
        Samples bare = new Samples();
        for (int number = -WARM_UP; number < TIMED; number++) {
            Search search = searches.apply(number);
            String query = query(groupId, search);
            long start = System.nanoTime();
            JsonNode page = rig.service()
                    .http()
                    .get("dependencies?group=" + Organisation.SEARCHED_GROUP + "&" + search.parameter());
            long between = System.nanoTime();
            JsonNode hits = rig.bare().search(alias, query).get("hits");
            bare.add(number, (System.nanoTime() - between) / 1e6);
            product.add(number, (between - start) / 1e6);
            Rig.check(
                    "the total of " + search,
                    page.get("total").asLong(),
                    hits.requiredAt("/total/value").asLong());
            Rig.check(
                    "the page of " + search,
                    page.get("items").size(),
                    hits.get("hits").size());
        }
        Report.Work work = report.work("Search in a group " + what);
        work.figure("p95 of the bare query", bare.percentile(95), "ms");
        work.atMost("p95", product.percentile(95), 2 * bare.percentile(95) + 10, "ms");
    }

    private static String query(long groupId, Search search) {
        ObjectNode body = Http.JSON
                .createObjectNode()
                .put("size", DependencySearch.DEFAULT_LIMIT)
                .put("track_total_hits", true);
        body.putArray("sort").add(Fields.RELEASE).add(Fields.REF_ID);
        ArrayNode filters = body.putObject("query").putObject("bool").putArray("filter");
        filters.addObject().putObject("term").put(Fields.TRAVERSAL_IDS, Long.toString(groupId));
        filters.addObject().putObject("term").put(search.field(), search.term());
        return body.toString();
    }
}

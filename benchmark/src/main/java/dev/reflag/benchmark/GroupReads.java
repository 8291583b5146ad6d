package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads whose answers stay the same while the exposures elsewhere grow tenfold. */
final class GroupReads {
    private static final int PAGE = 100;

    private record Read(String name, String path, Consumer<JsonNode> check, Samples few, Samples many) {
        Read(String name, String path, Consumer<JsonNode> check) {
            this(name, path, check, new Samples(), new Samples());
        }
    }

    private static final String VERDICT = "verdict?project=" + WatchedProjects.SMALL_GROUP + "/service-0";

    private final Http http;
    private final List<Read> reads = List.of(
            page(
                    "A group's 20 exposures",
                    "exposures?",
                    WatchedProjects.SMALL_GROUP,
                    WatchedProjects.SMALL_GROUP_EXPOSURES),
            new Read("A project's verdict", VERDICT, GroupReads::checkVerdict),
            page(
                    "A page of 100 exposures",
                    "exposures?",
                    WatchedProjects.LARGE_GROUP,
                    WatchedProjects.LARGE_GROUP_EXPOSURES),
            page(
                    "A page of 100 flagged dependencies",
                    "dependencies?malware=true&",
                    WatchedProjects.LARGE_GROUP,
                    WatchedProjects.LARGE_GROUP_EXPOSURES));

    GroupReads(Http http) {
        this.http = http;
    }

    void time(int round, boolean amongMany) throws Exception {
        for (Read read : reads) {
            (amongMany ? read.many : read.few)
                    .repeat(round, round < 0 ? 200 : 30, () -> http.get(read.path), read.check);
        }
    }

    void checkClean() {
        Rig.check(
                "the verdict with no advisory in force",
                http.get(VERDICT).required("verdict").asText(),
                "clean");
    }

    void report(Report.Work work) {
        reads.forEach(read -> work.growth(read.name, read.few, read.many, 1.5));
    }

    private static Read page(String name, String route, String group, int total) {
        return new Read(name, route + "group=" + group, page -> {
            Rig.check("the total of " + name, page.required("total").asLong(), total);
            Rig.check("the rows of " + name, page.required("items").size(), Math.min(PAGE, total));
            Rig.check(
                    "the group's different bad packages in " + name,
                    page.required("items")
                            .valueStream()
                            .map(item -> item.required("project").asText() + " "
                                    + item.required("name").asText())
                            .filter(row -> row.startsWith(group + "/") && row.contains(" rare-"))
                            .collect(Collectors.toSet())
                            .size(),
                    Math.min(PAGE, total));
        });
    }

    private static void checkVerdict(JsonNode verdict) {
        Rig.check("the verdict", verdict.required("verdict").asText(), "exposed");
        Rig.check(
                "the verdict's reasons",
                verdict.required("reasons").findValues("advisory").size(),
                WatchedProjects.EXPOSURES_A_PROJECT);
    }
}

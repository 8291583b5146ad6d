package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** An incident over 50 of the organisation's projects, and one over 5,000, each with all their branches and lock files. They take turns. */
record IncidentRuns(Rig rig, Organisation organisation, Report report) {
    private static final Pattern UNFINISHED = Pattern.compile("(\\d[\\d,]*) of [\\d,]+ projects? still need");

    private record Version(String name, String version, Set<Long> projects) {}

    private record Size(
            String id,
            int projects,
            ObjectNode advisory,
            Samples opening,
            Samples page,
            Samples halfDone,
            Samples closing) {}

    void run() throws Exception {
        List<Version> versions = rig.rows(
                """
                SELECT c.name, v.version, array_agg(DISTINCT o.project_id)
                FROM sbom_occurrences o
                JOIN sbom_component_versions v ON v.id = o.component_version_id JOIN sbom_components c ON c.id = v.component_id
                GROUP BY 1, 2 ORDER BY c.name <> '%s', count(*) DESC, 1, 2
                """.formatted(Organisation.POPULAR),
                row -> new Version(row.getString(1), row.getString(2), Set.of((Long[])
                        row.getArray(3).getArray())));
        Size small = size("MAL-2094-1", organisation.scaled(50), versions);
        Size large = size("MAL-2094-2", organisation.scaled(5_000), versions);
        Browser browser = new Browser(rig.service());
        for (int round = -1; round < rig.rounds(); round++) {
            time(round, small, browser);
            time(round, large, browser);
        }
        Report.Work work = report.work("An incident over " + Report.count(small.projects) + " projects, and then over "
                + Report.count(large.projects));
        work.growth("From the advisory until it is listed", small.opening, large.opening, 3.0);
        work.growth("Its page", small.page, large.page, 3.0);
        work.growth("Its page, with half of the responses recorded", small.halfDone, large.halfDone, 3.0);
        work.growth("Recording that half at once", small.closing, large.closing, null);
    }

    private void time(int round, Size size, Browser browser) throws Exception {
        Service service = rig.service();
        Http http = service.http();
        // The documents follow afterwards, and would take the cores from the reads.
        service.write("handlers/advisory-changed/pause", "");
        long start = System.nanoTime();
        JsonNode change =
                http.send("POST", "advisories", HttpRequest.BodyPublishers.ofString(size.advisory.toString()));
        JsonNode listed = http.get("incidents?advisory=" + size.id);
        size.opening.add(round, Samples.since(start));
        Rig.check(
                "the open projects", listed.requiredAt("/items/0/projects/open").asLong(), size.projects);
        service.write("handlers/advisory-changed/resume", "");
        service.done(change);
        AdvisoryTables tables = AdvisoryTables.of(rig);
        tables.vacuum();
        if (round < 0) {
            Rig.say(size.id + " has "
                    + http.get("exposures?advisory=" + size.id).required("total") + " exposures");
        }

        open(round, size, size.page, size.projects, browser);
        int half = size.projects / 2;
        ObjectNode response = Http.JSON
                .createObjectNode()
                .put("advisory", size.id)
                .put("state", "resolved")
                .put("note", "Keys rotated");
        new String(http.bytes("responses?format=ndjson&advisory=" + size.id), StandardCharsets.UTF_8)
                .lines()
                .limit(half)
                .map(line -> Browser.find(Pattern.compile("\"project\":\"([^\"]+)"), line))
                .forEach(response.putArray("projects")::add);
        size.closing.add(round, Samples.time(() -> service.write("responses", response.toString())));
        tables.vacuum();
        open(round, size, size.halfDone, size.projects - half, browser);

        service.write(
                "advisories",
                size.advisory
                        .deepCopy()
                        .put("withdrawn", "2020-01-01T00:00:00Z")
                        .toString());
        tables.empty();
    }

    private static void open(int round, Size size, Samples samples, int unfinished, Browser browser) {
        samples.repeat(
                round,
                round < 0 ? 100 : 15,
                () -> browser.open("/incident?id=" + size.id),
                page -> Rig.check(
                        "the page's unfinished projects", Browser.find(UNFINISHED, page), Report.count(unfinished)));
    }

    /** Takes the most used versions that together reach exactly so many projects. */
    private static Size size(String id, int projects, List<Version> versions) {
        ObjectNode advisory = Http.JSON.createObjectNode().put("id", id);
        ArrayNode affected = advisory.putArray("affected");
        Set<Long> reached = new HashSet<>();
        for (Version version : versions) {
            long more = version.projects.stream()
                    .filter(project -> !reached.contains(project))
                    .count();
            if (more > 0 && reached.size() + more <= projects) {
                reached.addAll(version.projects);
                ObjectNode entry = affected.addObject();
                entry.putObject("package").put("ecosystem", "npm").put("name", version.name);
                entry.putArray("versions").add(version.version);
            }
        }
        Rig.check("the projects that " + id + " reaches", reached.size(), projects);
        return new Size(id, projects, advisory, new Samples(), new Samples(), new Samples(), new Samples());
    }
}

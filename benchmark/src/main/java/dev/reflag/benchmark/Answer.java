package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The total and the first page of a search of dependencies. */
record Answer(long total, List<Row> rows) {
    record Row(
            String project,
            String ref,
            String source,
            String name,
            String version,
            boolean malware,
            List<String> advisories) {
        static Row of(JsonNode item) {
            return new Row(
                    item.required("project").asText(),
                    item.required("ref").asText(),
                    item.required("source").asText(),
                    item.required("name").asText(),
                    item.required("version").asText(),
                    item.required("malware").asBoolean(),
                    item.required("advisories")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
        }
    }

    static Answer of(JsonNode page) {
        return new Answer(
                page.required("total").asLong(),
                page.required("items").valueStream().map(Row::of).toList());
    }

    /** The same rows once the advisory flags them all. */
    Answer flaggedBy(String advisory) {
        return map(row -> new Row(row.project, row.ref, row.source, row.name, row.version, true, List.of(advisory)));
    }

    /** The same rows once they have moved from one root group to another. */
    Answer moved(String from, String to) {
        return map(row -> new Row(
                to + row.project.substring(from.length()),
                row.ref,
                row.source,
                row.name,
                row.version,
                row.malware,
                row.advisories));
    }

    /** Stops the benchmark unless the search gave this answer. */
    void require(String query, Answer given) {
        Rig.check("the total of " + query, given.total, total);
        Rig.check("the number of rows of " + query, given.rows.size(), rows.size());
        IntStream.range(0, rows.size()).forEach(i -> Rig.check("a row of " + query, given.rows.get(i), rows.get(i)));
    }

    private Answer map(UnaryOperator<Row> change) {
        return new Answer(total, rows.stream().map(change).toList());
    }
}

package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A check's alerts as SARIF 2.1.0, with what GitHub's code scanning needs to show them. */
record SarifLog(@JsonProperty("$schema") String schema, String version, List<Run> runs) {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    record Run(Tool tool, List<Finding> results) {}

    record Tool(Driver driver) {}

    record Driver(String name, List<Rule> rules) {}

    record Rule(
            String id,
            @JsonProperty("shortDescription") Words title,
            @JsonProperty("fullDescription") Words description,
            Words help,
            Rating properties) {}

    record Rating(@JsonProperty("security-severity") String severity, List<String> tags) {}

    record Words(String text) {}

    record Finding(@JsonProperty("ruleId") String rule, String level, Words message, List<Location> locations) {}

    record Location(@JsonProperty("physicalLocation") Place place) {}

    record Place(@JsonProperty("artifactLocation") Artifact file, Region region) {}

    record Artifact(String uri) {}

    record Region(@JsonProperty("startLine") int line) {}

    static SarifLog of(List<Alert> alerts) {
        List<Rule> rules = alerts.stream().map(SarifLog::rule).distinct().toList();
        return new SarifLog(
                SCHEMA,
                "2.1.0",
                List.of(new Run(
                        new Tool(new Driver("Reflag", rules)),
                        alerts.stream().map(SarifLog::finding).toList())));
    }

    private static Rule rule(Alert alert) {
        Words title = new Words(alert.title());
        return new Rule(
                alert.rule(),
                title,
                title,
                new Words(alert.advice()),
                new Rating(alert.malware() ? "10.0" : "5.0", List.of("security")));
    }

    private static Finding finding(Alert alert) {
        String uri = URLEncoder.encode(alert.file(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        // In a message, braces are placeholders and square brackets are links.
        String text = alert.message().replaceAll("[{}]", "$0$0").replaceAll("[\\[\\]]", "\\\\$0");
        return new Finding(
                alert.rule(),
                alert.malware() ? "error" : "warning",
                new Words(text),
                List.of(new Location(new Place(new Artifact(uri), new Region(alert.line())))));
    }
}

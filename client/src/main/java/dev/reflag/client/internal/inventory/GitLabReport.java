package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.domain.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;

/** A check's alerts as GitLab's dependency scanning report. A doubt is listed too, since an empty report reads as clean. */
record GitLabReport(String version, Run scan, List<Vulnerability> vulnerabilities) {
    private static final String SCHEMA_VERSION = "15.2.1";
    private static final int MAX_NAME_LENGTH = 255;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    record Run(Tool analyzer, Tool scanner, String type, String status, String startTime, String endTime) {}

    record Tool(String id, String name, String version, Named vendor) {}

    record Named(String name) {}

    record Vulnerability(
            UUID id,
            String name,
            String description,
            String severity,
            String solution,
            List<Identifier> identifiers,
            Location location) {}

    record Identifier(String type, String name, String value) {}

    record Location(String file, Release dependency) {}

    record Release(@JsonProperty("package") Named named, String version) {}

    static GitLabReport of(List<Alert> alerts, Instant started) {
        Tool reflag = new Tool(
                "reflag",
                "Reflag",
                Objects.requireNonNullElse(GitLabReport.class.getPackage().getImplementationVersion(), "unknown"),
                new Named("Reflag"));
        return new GitLabReport(
                SCHEMA_VERSION,
                new Run(
                        reflag,
                        reflag,
                        "dependency_scanning",
                        "success",
                        TIME.format(started),
                        TIME.format(Instant.now())),
                alerts.stream().map(GitLabReport::vulnerability).toList());
    }

    private static Vulnerability vulnerability(Alert alert) {
        return new Vulnerability(
                alert.id(),
                Text.storable(alert.title(), MAX_NAME_LENGTH),
                alert.message(),
                alert.malware() ? "Critical" : "Unknown",
                alert.advice(),
                List.of(new Identifier("reflag", alert.rule(), alert.rule())),
                new Location(
                        alert.file(),
                        new Release(new Named(alert.name().isEmpty() ? alert.file() : alert.name()), alert.version())));
    }
}

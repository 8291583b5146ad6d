package dev.reflag.web.dependencytrack;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Verdict;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A current exposure, in the form that plugins gate a build on. */
record Finding(Component component, Vulnerability vulnerability, Analysis analysis) {
    record Component(UUID uuid, String name, @Nullable String version) {}

    record Vulnerability(
            UUID uuid,
            String source,
            @JsonProperty("vulnId") String id,
            String description,
            String severity) {}

    record Analysis(@JsonProperty("isSuppressed") boolean suppressed) {}

    /** The protocol has no word for "unknown", and an empty list would read as clean. */
    static void requireKnown(Verdict verdict) {
        if (verdict.verdict() == Verdict.Answer.UNKNOWN) {
            throw Refusal.conflict("whether the project is exposed is unknown: "
                    + verdict.reasons().stream().map(Verdict.Reason::message).collect(Collectors.joining("; ")));
        }
    }

    static Finding of(Exposure exposure) {
        return new Finding(
                new Component(
                        uuidOf(exposure.ecosystem() + "/" + exposure.name() + "@" + exposure.version()),
                        exposure.name(),
                        exposure.version()),
                new Vulnerability(
                        uuidOf(exposure.advisory()),
                        "INTERNAL",
                        exposure.advisory(),
                        MatchReasons.of(exposure).message(),
                        "CRITICAL"),
                new Analysis(false));
    }

    private static UUID uuidOf(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }
}

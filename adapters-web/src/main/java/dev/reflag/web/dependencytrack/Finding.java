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

/**
 * A current exposure, in the form that plugins gate a build on.
 *
 * @param matrix all that Jenkins tells two findings apart by
 */
record Finding(Component component, Vulnerability vulnerability, Analysis analysis, String matrix) {
    record Component(UUID uuid, String name, @Nullable String version, UUID project) {}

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

    static Finding of(UUID project, Exposure exposure) {
        UUID component = uuidOf(String.join(
                "\n",
                project.toString(),
                exposure.source(),
                exposure.ecosystem(),
                exposure.name(),
                exposure.version()));
        UUID vulnerability = uuidOf(exposure.advisory());
        return new Finding(
                new Component(component, exposure.name(), exposure.version(), project),
                new Vulnerability(
                        vulnerability,
                        "INTERNAL",
                        exposure.advisory(),
                        MatchReasons.of(exposure).message(),
                        "CRITICAL"),
                new Analysis(false),
                project + ":" + component + ":" + vulnerability);
    }

    private static UUID uuidOf(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }
}

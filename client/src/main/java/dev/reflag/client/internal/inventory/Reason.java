package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** One reason of a verdict. It is kept whole, since {@code check --json} prints the reasons of several answers. */
record Reason(@JsonValue JsonNode whole) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Reason {}

    String code() {
        return whole.path("code").asText();
    }

    /** It names the path that pulls the package in, if there is one. */
    String message() {
        return whole.path("message").asText();
    }

    /** The source in which a dependency matches. */
    Optional<String> source() {
        return Optional.ofNullable(whole.path("exposure").path("source").textValue());
    }

    /** The least that it makes a verdict. A code that only a newer service knows is not clean. */
    String answer() {
        return switch (code()) {
            case "exposed" -> Verdict.EXPOSED;
            case "past_exposure", "excepted", "unmatchable", "stale_sbom" -> Verdict.CLEAN;
            default -> Verdict.UNKNOWN;
        };
    }
}

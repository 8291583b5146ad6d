package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** In an upload's result it has no project and no ref. */
record Verdict(
        @JsonProperty(required = true) String verdict,
        @Nullable String project,
        @Nullable String ref,
        List<Reason> reasons,
        @Nullable Coverage coverage) {
    static final String CLEAN = "clean";
    static final String UNKNOWN = "unknown";
    static final String EXPOSED = "exposed";

    /** @param checked the components of an ecosystem whose advisories are loaded */
    record Coverage(long components, long checked) {}

    /** A verdict that only a newer service knows ranks as unknown. */
    static int gravity(String answer) {
        return switch (answer) {
            case CLEAN -> 0;
            case EXPOSED -> 2;
            default -> 1;
        };
    }

    String headline() {
        return verdict.toUpperCase(Locale.ROOT) + ": " + project + " at " + ref
                + (coverage == null
                        ? ""
                        : " (" + coverage.checked + " of " + Terminal.count(coverage.components, "component")
                                + " checked)");
    }

    void print(Terminal terminal) {
        terminal.line(headline());
        reasons.forEach(reason -> terminal.line("  - " + reason.message()));
    }

    int exitCode() {
        return switch (verdict) {
            case CLEAN -> ExitCodes.SUCCESS;
            case EXPOSED -> ExitCodes.FINDING;
            default -> ExitCodes.ERROR;
        };
    }
}

package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param project where the SBOM went, which differs from the request when the project has moved
 * @param current false if it was late, and went to the history alone
 * @param verdict of the ref with this very SBOM in it
 */
record Uploaded(
        @JsonProperty(required = true) String project,
        @JsonProperty(required = true) String ref,
        String source,
        long components,
        long added,
        long removed,
        long unmatchable,
        List<String> warnings,
        @Nullable Boolean current,
        @Nullable Verdict verdict,
        @Nullable String unreadable) {
    boolean isLate() {
        return Boolean.FALSE.equals(current);
    }

    void print(Terminal terminal, boolean dryRun) {
        String counts = Terminal.count(components, "component")
                + (dryRun || isLate() ? "" : ", " + added + " added, " + removed + " removed")
                + ", " + unmatchable + " unmatchable";
        String fate = dryRun ? " (dry run: nothing was stored)" : isLate() ? " (late: in the history alone)" : "";
        terminal.line(project + " at " + ref + ", source " + source + ": " + counts + fate);
        warnings.forEach(terminal::warn);
    }
}

package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;

/** @param project where the SBOM went, which differs from the request when the project has moved */
record Uploaded(
        @JsonProperty(required = true) String project,
        @JsonProperty(required = true) String ref,
        String source,
        long components,
        long added,
        long removed,
        long unmatchable,
        List<String> warnings) {
    void print(Terminal terminal) {
        terminal.line(project + " at " + ref + ", source " + source + ": " + Terminal.count(components, "component")
                + ", " + added + " added, " + removed + " removed, " + unmatchable + " unmatchable");
        warnings.forEach(terminal::warn);
    }
}

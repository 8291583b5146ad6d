package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** In a list it comes without its details, affected packages and timeline. */
record Advisory(
        String id,
        String source,
        String summary,
        @Nullable String details,
        List<String> aliases,
        List<String> urls,
        @Nullable Instant modified,
        @Nullable Instant withdrawn,
        @Nullable Instant statedWithdrawal,
        long packages,
        List<Affected> affected,
        List<Event> timeline) {
    record Affected(String ecosystem, String name, List<String> versions, List<Range> ranges) {}

    record Range(List<Limit> events) {
        String describe() {
            return events.stream()
                    .map(limit -> limit.bound() + " " + limit.version())
                    .collect(Collectors.joining(" ", "[", "]"));
        }
    }

    record Limit(String bound, String version) {}

    /** @param refs left out for a token that is confined to a group */
    record Event(Instant at, String step, @Nullable Long refs) {}

    static Table<Advisory> table() {
        return new Table<Advisory>()
                .column("ID", Advisory::id)
                .column("STATE", Advisory::state)
                .column("MODIFIED", Advisory::modified)
                .column("PACKAGES", Advisory::packages)
                .column("SUMMARY", Advisory::summary);
    }

    void print(Terminal terminal) {
        terminal.line(id + " (" + state() + ", from " + source + "): " + summary);
        aliases.forEach(alias -> terminal.line("Alias: " + alias));
        urls.forEach(url -> terminal.line("See: " + url));
        if (details != null && !details.isBlank()) {
            terminal.line("");
            details.strip().lines().forEach(line -> terminal.line("  | " + line));
        }
        terminal.line("");
        new Table<Affected>()
                .column("ECOSYSTEM", Affected::ecosystem)
                .column("NAME", Affected::name)
                .column("VERSIONS", Affected::versions)
                .column(
                        "RANGES",
                        each -> each.ranges().stream().map(Range::describe).toList())
                .print(terminal, affected);
        terminal.line("");
        new Table<Event>()
                .column("AT", Event::at)
                .column("STEP", Event::step)
                .column("REFS", Event::refs)
                .print(terminal, timeline);
    }

    private String state() {
        if (withdrawn != null) {
            return withdrawn.equals(statedWithdrawal) ? "withdrawn" : "unmarked";
        }
        return statedWithdrawal == null ? "active" : "active until " + statedWithdrawal;
    }
}

package dev.reflag.client.internal.operations;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param parked null, like the fields after {@code engines}, for a token that is confined to a group */
record Status(
        String version,
        long pending,
        long failed,
        @Nullable Long parked,
        long oldestAgeSeconds,
        @Nullable Feed feed,
        @JsonProperty(required = true) Engines engines,
        List<Depth> queue,
        List<String> paused,
        @Nullable Verified lastVerify,
        @Nullable String rebuild) {
    record Engines(String postgres, String elasticsearch) {}

    record Depth(String kind, long tasks) {}

    record Feed(
            @Nullable String url,
            @Nullable Instant checked,
            @Nullable Long ageSeconds,
            boolean stale,
            @Nullable String error) {
        String describe() {
            return (stale ? "STALE" : "fresh")
                    + (checked == null ? ", never read in full" : ", last read " + checked)
                    + (ageSeconds == null ? "" : ", newest record " + age(ageSeconds) + " old")
                    + (url == null ? "" : ", " + url)
                    + (error == null ? "" : ", last error: " + error);
        }
    }

    void print(Terminal terminal) {
        row(terminal, "Version", version);
        row(terminal, "PostgreSQL", engines.postgres());
        row(terminal, "Elasticsearch", engines.elasticsearch());
        row(
                terminal,
                "Pending",
                Terminal.count(pending, "change")
                        + (pending > 0 ? ", the oldest " + age(oldestAgeSeconds) + " old" : ""));
        row(terminal, "Failed", Terminal.count(failed, "change"));
        if (parked != null) {
            row(terminal, "Parked", Terminal.count(parked, "task"));
        }
        queue.forEach(depth -> row(terminal, "Queued", depth.kind() + ": " + Terminal.count(depth.tasks(), "task")));
        paused.forEach(kind -> row(terminal, "Paused", kind));
        row(terminal, "Feed", feed == null ? "none is followed" : feed.describe());
        if (lastVerify != null) {
            row(
                    terminal,
                    "Last verify",
                    lastVerify.describe() + (lastVerify.repair() && lastVerify.drift() > 0 ? " (repaired)" : ""));
        }
        if (rebuild != null) {
            row(terminal, "Rebuilding", "change " + rebuild);
        }
    }

    private static void row(Terminal terminal, String label, String value) {
        terminal.line(String.format("%-15s%s", label, value));
    }

    private static String age(long seconds) {
        Duration age = Duration.ofSeconds(seconds);
        if (age.toHours() >= 2) {
            return age.toHours() + " h";
        }
        return age.toMinutes() >= 2 ? age.toMinutes() + " min" : seconds + " s";
    }
}

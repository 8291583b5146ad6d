package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

record Exposure(
        String advisory,
        String project,
        String ref,
        String source,
        String name,
        @Nullable String version,
        String match,
        String state,
        Instant firstSeen,
        Instant lastSeen,
        @Nullable String firstCommit,
        @Nullable String lastCommit,
        @Nullable Instant removedAt,
        @Nullable String removedCommit,
        boolean excepted,
        boolean deleted,
        boolean archived,
        @Nullable Boolean dev) {
    private static final int COMMIT_DIGITS = 12;

    static Table<Exposure> table() {
        return new Table<Exposure>()
                .column("ADVISORY", Exposure::advisory)
                .column(
                        "PROJECT",
                        exposure -> exposure.project
                                + (exposure.deleted ? " (deleted)" : exposure.archived ? " (archived)" : ""))
                .column("REF", Exposure::ref)
                .column("SOURCE", Exposure::source)
                .column("NAME", exposure -> exposure.name + (Boolean.TRUE.equals(exposure.dev) ? " (dev)" : ""))
                .column("VERSION", Exposure::version)
                .column("MATCH", Exposure::match)
                .column("STATE", exposure -> exposure.state + (exposure.excepted ? " (excepted)" : ""))
                .column("FIRST SEEN", Exposure::firstSeen)
                .column("LAST SEEN", Exposure::lastSeen)
                .column("COMMITS", Exposure::commits)
                .column("REMOVED", Exposure::removedAt)
                .column("BY COMMIT", exposure -> brief(exposure.removedCommit));
    }

    private String commits() {
        return Objects.equals(firstCommit, lastCommit)
                ? brief(firstCommit)
                : brief(firstCommit) + ".." + brief(lastCommit);
    }

    private static String brief(@Nullable String commit) {
        if (commit == null) {
            return "";
        }
        return commit.matches("\\p{XDigit}{40,}") ? commit.substring(0, COMMIT_DIGITS) : commit;
    }
}

package dev.reflag.domain.advisory;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An advisory meeting a dependency, now or in the past.
 *
 * @param version null when the SBOM gave none
 * @param lastSeen the time of the last SBOM that held it
 * @param removedAt when the next one took it out, or its ref or project was deleted; null while it is current
 * @param deleted whether its project has been deleted
 * @param path as {@code Dependency.path}
 * @param excepted whether an exception excuses it
 * @param defaultRef whether its ref is the project's default
 * @param dev whether only development needs it; null if the file does not say
 */
public record Exposure(
        String advisory,
        String project,
        String ref,
        String source,
        String ecosystem,
        String name,
        @Nullable String version,
        Match match,
        State state,
        Instant firstSeen,
        Instant lastSeen,
        @Nullable String firstCommit,
        @Nullable String lastCommit,
        @Nullable Instant removedAt,
        @Nullable String removedCommit,
        List<String> path,
        boolean excepted,
        boolean deleted,
        boolean defaultRef,
        boolean archived,
        @Nullable Boolean dev) {
    /** Whether the dependency is in the ref's latest SBOM. */
    public enum State {
        CURRENT,
        PAST
    }
}

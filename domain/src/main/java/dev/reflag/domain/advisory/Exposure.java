package dev.reflag.domain.advisory;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An advisory meeting a dependency, now or in the past.
 *
 * @param version null when the SBOM gave none
 * @param path as {@code Dependency.path}
 * @param excepted whether an exception excuses it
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
        List<String> path,
        boolean excepted) {
    /** Whether the dependency is in the ref's latest SBOM. */
    public enum State {
        CURRENT,
        PAST
    }
}

package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.revision.Revision;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The SBOM that is stored for one source of a ref. */
record Snapshot(
        String ref,
        String source,
        @Nullable String commit,
        @Nullable Instant time,
        Instant seen,
        long components,
        long unmatchable,
        boolean lockFile) {

    /** Another job of the same commit may have made the file, and one of a later commit may have added it. */
    boolean isBefore(Revision revision) {
        if (commit == null) {
            return true;
        }
        return !commit.equals(Revision.value(revision.commit()))
                && revision.time()
                        .map(fact -> Instant.parse(fact.value()))
                        .filter(own -> time == null || !time.isAfter(own))
                        .isPresent();
    }
}

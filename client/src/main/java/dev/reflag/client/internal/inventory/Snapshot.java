package dev.reflag.client.internal.inventory;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The SBOM that is stored for one source of a ref. */
record Snapshot(
        String ref,
        String source,
        @Nullable String commit,
        Instant seen,
        long components,
        long unmatchable,
        boolean lockFile) {}

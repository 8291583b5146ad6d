package dev.reflag.application.work;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The receipt for a write.
 *
 * @param scope who may see it
 * @param error why it failed
 */
public record Change(
        UUID id,
        EventKind kind,
        Scope scope,
        State state,
        Progress progress,
        Result result,
        @Nullable String error,
        Instant created) {
    /** Done means searchable. A failed change has parked work, and is pending again once that is replayed. */
    public enum State {
        PENDING,
        DONE,
        FAILED
    }

    /** In documents. The total grows as a large fan-out is planned. */
    public record Progress(long done, long total) {
        public static final Progress NONE = new Progress(0, 0);
    }
}

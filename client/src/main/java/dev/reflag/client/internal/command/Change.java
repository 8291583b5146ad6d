package dev.reflag.client.internal.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.Failure;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The receipt for a write. */
public record Change<R>(
        @JsonProperty(required = true) String id,
        @JsonProperty(required = true) String state,
        @Nullable Advance progress,
        R result,
        @Nullable String error) {
    /** In documents. */
    public record Advance(long done, long total) {}

    public boolean isDone() {
        return state.equals("done");
    }

    public boolean isPending() {
        return state.equals("pending");
    }

    public String summary() {
        String summary = "change " + id + " is " + state;
        return progress != null && (progress.total() > 0 || progress.done() > 0)
                ? summary + ", at " + progress.done() + " of " + progress.total()
                : summary;
    }

    void requireNotFailed() {
        if (!isDone() && !isPending()) {
            throw new Failure("change " + id + " " + state + ": "
                    + Objects.requireNonNullElse(error, "no reason was given") + "; see 'reflag parked list'");
        }
    }
}

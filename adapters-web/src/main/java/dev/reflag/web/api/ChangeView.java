package dev.reflag.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A change, without the internal ids of its scope. */
record ChangeView<R>(
        UUID id,
        String kind,
        Change.State state,
        Change.Progress progress,
        R result,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String error,
        Instant created) {

    static ChangeView<Result> of(Change change) {
        return of(change, change.result());
    }

    static <R> ChangeView<R> of(Change change, R result) {
        return new ChangeView<>(
                change.id(),
                change.kind().label(),
                change.state(),
                change.progress(),
                result,
                change.error(),
                change.created());
    }
}

package dev.reflag.client.internal.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some or all of a list. Without its items it is no answer, and must not be read as "nothing found".
 *
 * @param next the cursor, if more follow
 * @param pending changes that are not yet searchable
 * @param excepted matches that exceptions hide from it
 */
public record Page<T>(
        long total,
        @JsonProperty(required = true) List<T> items,
        @Nullable String next,
        long pending,
        List<Doubt> doubts,
        long excepted) {}

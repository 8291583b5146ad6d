package dev.reflag.bootstrap.cli;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** What a test compares of an exposure. */
record Stay(
        String ref,
        String source,
        String version,
        String first,
        String last,
        @Nullable String removed) {
    static Stay of(JsonNode exposure) {
        return new Stay(
                exposure.required("ref").asText(),
                exposure.required("source").asText(),
                exposure.required("version").asText(),
                exposure.required("first_commit").asText(),
                exposure.required("last_commit").asText(),
                exposure.required("removed_commit").textValue());
    }

    /** In the root's lock file on {@code main}. */
    static Stay worm(String first, String last, @Nullable String removed) {
        return new Stay("main", "package-lock.json", "6.6.6", first, last, removed);
    }

    Stay on(String otherRef) {
        return new Stay(otherRef, source, version, first, last, removed);
    }

    Stay in(String otherSource) {
        return new Stay(ref, otherSource, version, first, last, removed);
    }
}

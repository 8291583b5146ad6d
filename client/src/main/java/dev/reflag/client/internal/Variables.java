package dev.reflag.client.internal;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The environment. An empty variable counts as unset, since CI systems pass what is not defined that way. */
public record Variables(Map<String, String> all) {
    /** The first of these that is set. */
    public Optional<String> get(String... names) {
        return Stream.of(names)
                .map(name -> all.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    public boolean has(String name) {
        return get(name).isPresent();
    }
}

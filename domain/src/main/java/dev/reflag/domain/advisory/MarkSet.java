package dev.reflag.domain.advisory;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the mark that applies to an advisory. */
public final class MarkSet {
    private final Map<String, Mark> byKey = new HashMap<>();

    public MarkSet(List<Mark> marks) {
        marks.forEach(mark -> byKey.put(Advisory.keyOf(mark.advisory()), mark));
    }

    public @Nullable Mark of(Advisory advisory) {
        return of(advisory.id(), advisory.description().aliases());
    }

    /** The latest of those on its id and on its aliases. */
    public @Nullable Mark of(String id, List<String> aliases) {
        if (byKey.isEmpty()) {
            return null;
        }
        return Stream.concat(Stream.of(id), aliases.stream())
                .map(name -> byKey.get(Advisory.keyOf(name)))
                .filter(Objects::nonNull)
                .max(Comparator.comparing(Mark::at))
                .orElse(null);
    }
}

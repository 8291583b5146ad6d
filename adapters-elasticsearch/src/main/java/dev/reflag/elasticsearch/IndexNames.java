package dev.reflag.elasticsearch;

import java.util.Optional;
import java.util.regex.Pattern;

/** The names that generations have in the cluster. The prefix itself is the public alias. */
record IndexNames(String prefix) {
    /** Nothing that Elasticsearch would read as a pattern or a list, and no dot, which only an alias has. */
    private static final Pattern GENERATION = Pattern.compile("[a-z0-9_-]{0,100}");

    String index(String generation) {
        if (!GENERATION.matcher(generation).matches()) {
            throw new IllegalArgumentException("'" + generation + "' cannot be part of an index name");
        }
        return prefix + "-" + generation;
    }

    /** Reads and writes use this: a write to a lost index would create it anew, empty and without its mapping. */
    String alias(String generation) {
        return index(generation) + ".alias";
    }

    String pattern(String generationPrefix) {
        return index(generationPrefix) + "*";
    }

    /** Empty for an index that no generation can own. */
    Optional<String> generation(String index) {
        return Optional.of(index.substring(prefix.length() + 1)).filter(GENERATION.asMatchPredicate());
    }
}

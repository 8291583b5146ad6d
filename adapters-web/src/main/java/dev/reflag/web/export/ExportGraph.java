package dev.reflag.web.export;

import dev.reflag.domain.sbom.Dependency;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * Which component of an export pulls in which. Only the shortest path to each package is stored, so this is a spanning
 * tree of the uploaded graph. It keeps a hash of each name, so that its size does not depend on their lengths.
 */
final class ExportGraph {
    static final int ROOT = -1;

    private static final long NO_PARENT = 0;

    private final Map<Long, Integer> positions = new HashMap<>();
    private final LongStream.Builder parents = LongStream.builder();
    private int size;
    private boolean hasPaths;

    /** Returns the component's position, from 0. */
    int add(Dependency dependency) {
        String step =
                dependency.version().isEmpty() ? dependency.name() : dependency.name() + "@" + dependency.version();
        positions.putIfAbsent(hash(step), size);
        List<String> path = dependency.path();
        parents.add(path.isEmpty() ? NO_PARENT : hash(path.get(path.size() - 1)));
        hasPaths |= !path.isEmpty();
        return size++;
    }

    /** By position, once all are added. Empty if the upload had no graph. */
    Map<Integer, List<Integer>> children() {
        Map<Integer, List<Integer>> children = new LinkedHashMap<>();
        if (hasPaths) {
            long[] parentOf = parents.build().toArray();
            for (int child = 0; child < size; child++) {
                children.computeIfAbsent(positions.getOrDefault(parentOf[child], ROOT), parent -> new ArrayList<>(1))
                        .add(child);
            }
        }
        return children;
    }

    private static long hash(String step) {
        return UUID.nameUUIDFromBytes(step.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
    }
}

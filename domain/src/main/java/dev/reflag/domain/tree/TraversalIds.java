package dev.reflag.domain.tree;

import java.util.List;

/** The ids of the groups from the root down to one group. */
public record TraversalIds(List<Long> ids) {
    public static final int MAX_DEPTH = 20;

    public TraversalIds {
        ids = List.copyOf(ids);
        if (ids.isEmpty() || ids.size() > MAX_DEPTH) {
            throw new IllegalArgumentException("a group lies 1 to " + MAX_DEPTH + " deep, not " + ids.size());
        }
    }

    public long last() {
        return ids.get(ids.size() - 1);
    }

    public boolean contains(long groupId) {
        return ids.contains(groupId);
    }
}

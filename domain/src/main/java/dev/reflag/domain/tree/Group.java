package dev.reflag.domain.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree.
 *
 * @param archived whether it, or a group above it, is archived
 */
public record Group(TreePath path, TraversalIds traversalIds, boolean archived) {
    public long id() {
        return traversalIds.last();
    }

    public @Nullable Long parentId() {
        List<Long> ids = traversalIds.ids();
        return ids.size() == 1 ? null : ids.get(ids.size() - 2);
    }
}

package dev.reflag.domain.tree;

import java.util.UUID;

/**
 * A repository, in its present place.
 *
 * @param uuid the id that outside systems know it by; it survives moves and renames
 * @param traversalIds those of its group
 * @param archived whether it, or a group above it, is archived
 */
public record Project(long id, UUID uuid, TreePath path, TraversalIds traversalIds, boolean archived) {
    public long groupId() {
        return traversalIds.last();
    }
}

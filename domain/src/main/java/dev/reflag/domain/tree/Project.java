package dev.reflag.domain.tree;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A repository, in its present place.
 *
 * @param uuid the id that outside systems know it by; it survives moves and renames
 * @param traversalIds those of its group
 * @param archived whether it, or a group above it, is archived
 * @param defaultRef the ref that is meant where none is named
 */
public record Project(
        long id, UUID uuid, TreePath path, TraversalIds traversalIds, boolean archived, String defaultRef) {
    /** The default ref until the repository's own is known. */
    public static final String USUAL_REF = "main";

    public String refOrDefault(@Nullable String ref) {
        return ref == null ? defaultRef : ref;
    }

    public long groupId() {
        return traversalIds.last();
    }
}

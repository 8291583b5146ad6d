package dev.reflag.domain.tree;

import dev.reflag.domain.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out where every group of a subtree lies after its top is moved or renamed. */
public final class TraversalIdResolver {
    private TraversalIdResolver() {}

    /**
     * @param subtree {@code moved} and every group below it
     * @param parent the new parent; none makes a root group
     * @return the groups of the subtree in their new places, in the order given
     * @throws Refusal if the move makes a cycle or nests too deep
     */
    public static List<Group> resolve(Group moved, List<Group> subtree, @Nullable Group parent, String name) {
        if (parent != null && parent.traversalIds().contains(moved.id())) {
            throw Refusal.conflict("cannot move " + moved.path() + " into " + parent.path()
                    + ": that is its own subtree, which would make a cycle");
        }
        List<Long> newAncestors =
                parent == null ? List.of() : parent.traversalIds().ids();
        TreePath newTop = TreePath.of(parent == null ? null : parent.path(), name);
        int oldDepth = moved.path().depth();
        List<Group> placed = new ArrayList<>();
        for (Group group : subtree) {
            int depth = group.path().depth();
            List<Long> ids = new ArrayList<>(newAncestors);
            ids.addAll(group.traversalIds().ids().subList(oldDepth - 1, depth));
            if (ids.size() > TraversalIds.MAX_DEPTH) {
                throw Refusal.conflict("cannot move " + moved.path() + ": " + group.path() + " would nest too deep, at "
                        + ids.size() + " levels where the depth limit is " + TraversalIds.MAX_DEPTH);
            }
            List<String> segments = new ArrayList<>(newTop.segments());
            segments.addAll(group.path().segments().subList(oldDepth, depth));
            placed.add(new Group(new TreePath(segments), new TraversalIds(ids), group.archived()));
        }
        return placed;
    }
}

package dev.reflag.application.store;

import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The deleted projects whose history is kept. Each stays under the nearest group that outlived it, and moves with that. */
public interface DeletedProjects {
    /** @param path as it would be now */
    record Entry(long projectId, TreePath path, Instant deletedAt) {}

    /**
     * Keeps the projects, or gives kept ones another group. Call it before the tree deletes them or their group.
     *
     * @param group lies above them all; none if their root group goes
     */
    void keep(List<Entry> projects, @Nullable Group group);

    /** Those in the scope that are at the path or below it. */
    List<Entry> within(TreePath path, Scope scope);

    /** Hides their history at once, and leaves it to {@link Inventory#purgeDeleted}. */
    void purge(Collection<Long> projectIds);

    /** The ids of the groups above each of those that are kept in a group, from the root down. */
    Map<Long, List<Long>> groupsAbove(Collection<Long> projectIds);
}

package dev.reflag.application.store;

import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Groups and projects. A deleted project is found by none of these methods. */
public interface Tree {
    /** Keeps everything where it is until the transaction ends. Many can hold this at once. */
    void lockShared();

    /** Waits until nobody holds the tree, keeps all others out, and raises the {@link #revision()}. */
    void lockForChange();

    /** Makes those who would create the same path wait for this transaction. Take paths from the root down. */
    void lockPath(TreePath path);

    long revision();

    Optional<Group> group(TreePath path);

    Optional<Group> group(long id);

    Optional<Project> project(TreePath path);

    Optional<Project> project(UUID uuid);

    /** Those that exist, in no order. */
    List<Project> projects(Collection<Long> ids);

    /** The groups in the scope, by path. */
    List<Group> groups(Scope scope);

    /** The projects in the scope, by path. */
    List<Project> projectsIn(Scope scope);

    /** The next project ids, ascending. */
    List<Long> projectIds(long after, int limit);

    /** The project that was last at this path, unless the path has been created anew. */
    Optional<Project> formerlyAt(TreePath path);

    /** The paths that still lead to these projects. */
    Set<TreePath> formerPaths(Collection<Long> projectIds);

    /** The path must be free. */
    Group createGroup(@Nullable Group parent, String name);

    /** The path must be free. It no longer leads to a project that was there before. */
    Project createProject(Group group, String name);

    /** Stores the groups' new paths and traversal ids. Their projects' former paths lead to them from now on. */
    void placeGroups(List<Group> groups);

    /** The project's former path leads to it from now on. */
    void placeProject(Project project, Group group, String name);

    /** Sets the flag of the scope's group or project itself, and tells whether it was different. */
    boolean setArchived(Scope scope, boolean archived);

    /** Deletes the scope's groups and projects, with their tokens. Refs stay for {@link Inventory#purgeDeleted}. */
    void delete(Scope scope);

    void setDefaultRef(Project project, String ref);
}

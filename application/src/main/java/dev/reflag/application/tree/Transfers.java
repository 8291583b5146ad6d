package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tree;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIdResolver;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves and renames. The tree changes at commit; occurrences and documents follow through {@link ProjectSync}. */
public final class Transfers {
    private final Store store;

    public Transfers(Store store) {
        this.store = store;
    }

    /** @param to the new parent group; none makes a group a root group */
    public Change move(Caller caller, Target target, @Nullable TreePath to) {
        return place(caller, target, to, target.path().name());
    }

    public Change rename(Caller caller, Target target, String name) {
        return place(caller, target, target.path().parent(), name);
    }

    /** Moves and renames in one step. */
    public Change place(Caller caller, Target target, @Nullable TreePath to, String name) {
        caller.require(Role.ADMIN, "moving or renaming");
        return store.write(tx -> {
            tx.tree().lockForChange();
            Access access = new Access(tx.tree(), caller);
            Scope scope = target.scope(access);
            Group parent = to == null ? null : access.group(to);
            TreePath destination = TreePath.of(to, name);
            Audit.Place from = Audit.Place.of(tx.tree(), scope);
            boolean moved = !destination.equals(target.path())
                    && switch (target.kind()) {
                        case GROUP -> placeGroup(tx.tree(), access, access.group(target.path()), parent, destination);
                        case PROJECT -> placeProject(tx.tree(), access.project(target.path()), parent, destination);
                    };
            Audit.Place end = Audit.Place.of(tx.tree(), scope);
            // Unless it is only renamed, the moved group itself goes to the new parent's admins, and must not tell them
            // the old.
            List<Long> shared = from.groupIds().stream()
                    .filter(id -> end.groupIds().contains(id) && !(moved && id.equals(scope.groupId())))
                    .toList();
            Audit.by(tx, caller).recordMove(target.either(Action.GROUP_MOVED, Action.PROJECT_MOVED), from, end, shared);
            List<Project> projects = tx.tree().projectsIn(scope);
            return ProjectSync.record(tx, EventKind.TRANSFERRED, scope, destination, projects, moved);
        });
    }

    /** Tells whether traversal ids changed, which a rename leaves as they are. */
    private static boolean placeGroup(
            Tree tree, Access access, Group group, @Nullable Group parent, TreePath destination) {
        if (parent == null) {
            access.caller().requireInstanceAdmin("making or renaming a root group");
        }
        List<Group> placed =
                TraversalIdResolver.resolve(group, tree.groups(Scope.group(group.id())), parent, destination.name());
        Creation.requireFree(tree, destination);
        tree.placeGroups(placed);
        return !Objects.equals(group.parentId(), parent == null ? null : parent.id());
    }

    private static boolean placeProject(Tree tree, Project project, @Nullable Group parent, TreePath destination) {
        if (parent == null) {
            throw Refusal.invalid("a project lives in a group: name the group to move " + project.path() + " to");
        }
        Creation.requireFree(tree, destination);
        tree.placeProject(project, parent, destination.name());
        return project.groupId() != parent.id();
    }
}

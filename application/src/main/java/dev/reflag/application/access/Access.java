package dev.reflag.application.access;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds things on a caller's behalf. What lies outside the caller's group is answered like what does not exist. */
public record Access(Tree tree, Caller caller) {
    public Group group(TreePath path) {
        return tree.group(path).filter(caller.scope()::covers).orElseThrow(() -> unknown("group", path));
    }

    public Project project(TreePath path) {
        return tree.project(path).filter(caller.scope()::covers).orElseThrow(() -> unknown("project", path));
    }

    /** The project, else the group, else all that the caller may see. With both, the project must be in the group. */
    public Scope scope(@Nullable TreePath group, @Nullable TreePath project) {
        Scope outer = group == null ? caller.scope() : Scope.group(group(group).id());
        if (project == null) {
            return outer;
        }
        Project found = project(project);
        if (!outer.covers(found)) {
            throw Refusal.notFound("project " + project + " does not exist in group " + group);
        }
        return Scope.project(found.id());
    }

    /** Whether all of the scope is the caller's. */
    public boolean covers(Scope scope) {
        if (caller.groupId() == null) {
            return true;
        }
        if (scope.projectId() != null) {
            return tree.projects(List.of(scope.projectId())).stream().anyMatch(caller.scope()::covers);
        }
        return scope.groupId() != null
                && tree.group(scope.groupId()).filter(caller.scope()::covers).isPresent();
    }

    /** Whether the path, which need not exist, is in the caller's group. */
    public boolean covers(TreePath path) {
        return caller.groupId() == null
                || tree.group(caller.groupId())
                        .filter(own -> path.isWithin(own.path()))
                        .isPresent();
    }

    public static Refusal unknown(String what, TreePath path) {
        return Refusal.notFound(what + " " + path + " does not exist, or lies outside your group");
    }
}

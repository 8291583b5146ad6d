package dev.reflag.application.tree;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;

/** Makes what is missing along a path. The caller holds the tree still. A group and a project never share a path. */
public final class Creation {
    private Creation() {}

    /** Finds the project or creates it, with the groups above it. */
    public static Project project(Tree tree, TreePath path) {
        Group group = group(tree, groupPathOf(path));
        tree.lockPath(path);
        if (tree.group(path).isPresent()) {
            throw taken(path, "group");
        }
        return tree.project(path).orElseGet(() -> tree.createProject(group, path.name()));
    }

    /** @throws Refusal if the path has no group */
    public static TreePath groupPathOf(TreePath project) {
        TreePath above = project.parent();
        if (above == null) {
            throw Refusal.invalid("a project lives in a group: write it as GROUP/" + project);
        }
        return above;
    }

    /** Finds the group or creates it, with those above it. */
    public static Group group(Tree tree, TreePath path) {
        if (path.depth() > TraversalIds.MAX_DEPTH) {
            throw Refusal.invalid("groups nest at most " + TraversalIds.MAX_DEPTH
                    + " deep, and this path has a depth of " + path.depth());
        }
        return tree.group(path).orElseGet(() -> {
            TreePath above = path.parent();
            Group parent = above == null ? null : group(tree, above);
            tree.lockPath(path);
            if (tree.project(path).isPresent()) {
                throw taken(path, "project");
            }
            return tree.group(path).orElseGet(() -> tree.createGroup(parent, path.name()));
        });
    }

    static void requireFree(Tree tree, TreePath path) {
        if (tree.group(path).isPresent()) {
            throw taken(path, "group");
        }
        if (tree.project(path).isPresent()) {
            throw taken(path, "project");
        }
    }

    private static Refusal taken(TreePath path, String holder) {
        return Refusal.conflict("the path " + path + " is taken: a " + holder + " exists there already");
    }
}

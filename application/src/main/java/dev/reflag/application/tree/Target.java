package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;

/** The group or project that a request is about. */
public record Target(Kind kind, TreePath path) {
    /** Which of the two. */
    public enum Kind {
        GROUP,
        PROJECT
    }

    public static Target group(TreePath path) {
        return new Target(Kind.GROUP, path);
    }

    public static Target project(TreePath path) {
        return new Target(Kind.PROJECT, path);
    }

    /** The one of the two actions that fits its kind. */
    Action either(Action ofGroup, Action ofProject) {
        return kind == Kind.GROUP ? ofGroup : ofProject;
    }

    public Scope scope(Access access) {
        return kind == Kind.GROUP ? access.scope(path, null) : access.scope(null, path);
    }
}

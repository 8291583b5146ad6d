package dev.reflag.domain.tree;

import org.jspecify.annotations.Nullable;

/** One project, one group with all below it, or everything. It follows its subject through moves. */
public record Scope(@Nullable Long groupId, @Nullable Long projectId) {
    public static final Scope EVERYTHING = new Scope(null, null);

    public Scope {
        if (groupId != null && projectId != null) {
            throw new IllegalArgumentException("a scope is a group or a project, not both");
        }
    }

    /** Everything, when there is no group. */
    public static Scope group(@Nullable Long groupId) {
        return new Scope(groupId, null);
    }

    public static Scope project(long projectId) {
        return new Scope(null, projectId);
    }

    public boolean covers(Project project) {
        if (projectId != null) {
            return projectId == project.id();
        }
        return groupId == null || project.traversalIds().contains(groupId);
    }

    public boolean covers(Group group) {
        return projectId == null && (groupId == null || group.traversalIds().contains(groupId));
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;

import dev.reflag.domain.tree.Scope;
import org.jooq.Condition;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Confines a statement to a scope. */
final class ScopeCondition {
    private ScopeCondition() {}

    /** For {@code projects} joined with {@code namespaces}. */
    static Condition of(Scope scope) {
        if (scope.projectId() != null) {
            return PROJECTS.ID.eq(scope.projectId());
        }
        return scope.groupId() == null
                ? DSL.noCondition()
                : NAMESPACES.TRAVERSAL_IDS.contains(new Long[] {scope.groupId()});
    }

    /** For {@code placed_projects p}. Ids are numbers, so they can stand in the text. */
    static String projects(Scope scope) {
        return scope.projectId() != null ? "p.id = " + scope.projectId() : within("p", scope.groupId());
    }

    /** For {@code namespaces n}. */
    static String groups(Scope scope) {
        return scope.projectId() != null ? "false" : within("n", scope.groupId());
    }

    private static String within(String alias, @Nullable Long groupId) {
        return groupId == null ? "true" : alias + ".traversal_ids @> ARRAY[" + groupId + "]::bigint[]";
    }
}

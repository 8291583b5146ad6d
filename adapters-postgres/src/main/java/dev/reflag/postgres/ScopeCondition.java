package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.RECORDED_PROJECTS;

import dev.reflag.application.store.Exposures;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Scope;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Confines a statement to a scope. */
final class ScopeCondition {
    private ScopeCondition() {}

    /** For {@code projects} joined with {@code namespaces}. */
    static Condition of(Scope scope) {
        return of(scope, PROJECTS.ID, NAMESPACES.TRAVERSAL_IDS);
    }

    static Condition placedProjects(Scope scope) {
        return of(scope, PLACED_PROJECTS.ID, PLACED_PROJECTS.TRAVERSAL_IDS);
    }

    static Condition recordedProjects(Scope scope) {
        return of(scope, RECORDED_PROJECTS.ID, RECORDED_PROJECTS.TRAVERSAL_IDS);
    }

    /** The projects, living or deleted, whose exposures the filter asks for. */
    static Condition recordedProjects(Exposures.Filter filter) {
        Condition inScope = recordedProjects(filter.scope());
        if (!filter.deleted() || filter.state() == Exposure.State.CURRENT) {
            return inScope.and(RECORDED_PROJECTS.DELETED_AT.isNull());
        }
        return filter.formerProjects().isEmpty() || filter.scope().equals(Scope.EVERYTHING)
                ? inScope
                : inScope.or(SqlArrays.isAny(RECORDED_PROJECTS.ID, filter.formerProjects()));
    }

    /** A project's scope holds no group. */
    static Condition namespaces(Scope scope) {
        return scope.projectId() != null ? DSL.falseCondition() : within(NAMESPACES.TRAVERSAL_IDS, scope.groupId());
    }

    /** For any table, or alias of one, that has a project's id and its group's traversal ids. */
    static Condition of(Scope scope, Field<Long> projectId, Field<Long[]> traversalIds) {
        return scope.projectId() != null ? projectId.eq(scope.projectId()) : within(traversalIds, scope.groupId());
    }

    private static Condition within(Field<Long[]> traversalIds, @Nullable Long groupId) {
        return groupId == null
                ? DSL.noCondition()
                : traversalIds.contains(SqlArrays.arrayOf(NAMESPACES.ID, List.of(groupId)));
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.CONTACTS;
import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.FORGE_REPOSITORIES;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECT_REDIRECTS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOKS;

import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.postgres.internal.schema.tables.Namespaces;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.impl.DSL;

/** Moves, archives and deletes groups and projects, for {@link PostgresTree}. */
record TreeEdits(DSLContext dsl) {
    void placeGroups(List<Group> groups) {
        List<Long> ids = groups.stream().map(Group::id).toList();
        Unnested<Group> rows = new Unnested<>("placed", groups);
        Field<Long> id = rows.column(NAMESPACES.ID, Group::id);
        redirecting(
                isAny(PLACED_PROJECTS.NAMESPACE_ID, ids),
                dsl.update(NAMESPACES)
                        .set(NAMESPACES.PARENT_ID, rows.column(NAMESPACES.PARENT_ID, Group::parentId))
                        .set(
                                NAMESPACES.NAME,
                                rows.column(
                                        NAMESPACES.NAME, group -> group.path().name()))
                        .set(
                                NAMESPACES.PATH,
                                rows.column(
                                        NAMESPACES.PATH, group -> group.path().toString()))
                        .set(
                                NAMESPACES.TRAVERSAL_IDS,
                                rows.arrayColumn(
                                        NAMESPACES.TRAVERSAL_IDS,
                                        group -> group.traversalIds().ids()))
                        .from(rows.table())
                        .where(NAMESPACES.ID.eq(id)));
        inheritArchived(isAny(NAMESPACES.ID, ids));
    }

    void placeProject(Project project, Group group, String name) {
        redirecting(
                PLACED_PROJECTS.ID.eq(project.id()),
                dsl.update(PROJECTS)
                        .set(PROJECTS.NAMESPACE_ID, group.id())
                        .set(PROJECTS.NAME, name)
                        .where(PROJECTS.ID.eq(project.id())));
    }

    /** The paths that the projects leave lead to them afterwards, and those that they take lead nowhere else. */
    private void redirecting(Condition projects, Query move) {
        dsl.insertInto(PROJECT_REDIRECTS, PROJECT_REDIRECTS.PATH, PROJECT_REDIRECTS.PROJECT_ID)
                .select(DSL.select(PLACED_PROJECTS.PATH, PLACED_PROJECTS.ID)
                        .from(PLACED_PROJECTS)
                        .where(projects))
                .execute();
        move.execute();
        dsl.deleteFrom(PROJECT_REDIRECTS)
                .using(PLACED_PROJECTS)
                .where(PROJECT_REDIRECTS.PATH.eq(PLACED_PROJECTS.PATH), projects)
                .execute();
    }

    boolean setArchived(Scope scope, boolean archived) {
        if (scope.projectId() != null) {
            return dsl.update(PROJECTS)
                            .set(PROJECTS.ARCHIVED, archived)
                            .where(PROJECTS.ID.eq(scope.projectId()), PROJECTS.ARCHIVED.ne(archived))
                            .execute()
                    > 0;
        }
        int changed = dsl.update(NAMESPACES)
                .set(NAMESPACES.ARCHIVED, archived)
                .where(NAMESPACES.ID.eq(scope.groupId()), NAMESPACES.ARCHIVED.ne(archived))
                .execute();
        inheritArchived(ScopeCondition.namespaces(scope));
        return changed > 0;
    }

    private void inheritArchived(Condition groups) {
        Namespaces above = NAMESPACES.as("above");
        Condition inherited = DSL.exists(DSL.selectOne()
                .from(above)
                .where(above.ID.eq(DSL.any(NAMESPACES.TRAVERSAL_IDS)), DSL.condition(above.ARCHIVED)));
        dsl.update(NAMESPACES)
                .set(NAMESPACES.WITHIN_ARCHIVE, DSL.not(NAMESPACES.WITHIN_ARCHIVE))
                .where(groups, NAMESPACES.WITHIN_ARCHIVE.ne(inherited))
                .execute();
    }

    void delete(Scope scope) {
        List<Long> projectIds = dsl.update(PROJECTS)
                .setNull(PROJECTS.NAMESPACE_ID)
                .from(PLACED_PROJECTS)
                .where(PROJECTS.ID.eq(PLACED_PROJECTS.ID), ScopeCondition.placedProjects(scope))
                .returningResult(PROJECTS.ID)
                .fetch(PROJECTS.ID);
        dsl.deleteFrom(PROJECT_REDIRECTS)
                .where(isAny(PROJECT_REDIRECTS.PROJECT_ID, projectIds))
                .execute();
        dsl.deleteFrom(FORGE_REPOSITORIES)
                .where(isAny(FORGE_REPOSITORIES.PROJECT_ID, projectIds))
                .execute();
        dsl.deleteFrom(EXEMPTIONS)
                .where(isAny(EXEMPTIONS.PROJECT_ID, projectIds))
                .execute();
        dsl.deleteFrom(CONTACTS).where(isAny(CONTACTS.PROJECT_ID, projectIds)).execute();
        dsl.deleteFrom(WEBHOOKS).where(isAny(WEBHOOKS.PROJECT_ID, projectIds)).execute();
        dsl.deleteFrom(NAMESPACES).where(ScopeCondition.namespaces(scope)).execute();
    }
}

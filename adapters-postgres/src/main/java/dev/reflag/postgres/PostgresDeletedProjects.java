package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;

import dev.reflag.application.store.DeletedProjects;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jooq.BatchBindStep;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The {@code deleted_} columns of {@code projects}. A path is stored below its group, so that it follows the group's moves. */
record PostgresDeletedProjects(DSLContext dsl) implements DeletedProjects {
    private static final Field<String> PATH = DSL.coalesce(NAMESPACES.PATH.concat(DSL.inline("/")), DSL.inline(""))
            .concat(PROJECTS.DELETED_PATH);

    @Override
    public void keep(List<Entry> projects, @Nullable Group group) {
        if (projects.isEmpty()) {
            return;
        }
        int above = group == null ? 0 : group.path().toString().length() + 1;
        BatchBindStep batch = dsl.batch(dsl.update(PROJECTS)
                .set(PROJECTS.DELETED_GROUP_ID, DSL.param(PROJECTS.DELETED_GROUP_ID))
                .set(PROJECTS.DELETED_PATH, DSL.param(PROJECTS.DELETED_PATH))
                .set(PROJECTS.DELETED_AT, DSL.param(PROJECTS.DELETED_AT))
                .where(PROJECTS.ID.eq(DSL.param(PROJECTS.ID))));
        for (Entry entry : projects) {
            batch = batch.bind(
                    group == null ? null : group.id(),
                    entry.path().toString().substring(above),
                    entry.deletedAt(),
                    entry.projectId());
        }
        batch.execute();
    }

    @Override
    public List<Entry> within(TreePath path, Scope scope) {
        return dsl.select(PROJECTS.ID, PATH, PROJECTS.DELETED_AT)
                .from(PROJECTS)
                .leftJoin(NAMESPACES)
                .on(NAMESPACES.ID.eq(PROJECTS.DELETED_GROUP_ID))
                .where(
                        PROJECTS.DELETED_AT.isNotNull(),
                        ScopeCondition.of(scope),
                        PATH.eq(path.toString()).or(PATH.startsWith(path + "/")))
                .fetch(row -> new Entry(row.value1(), TreePath.parse(row.value2()), row.value3()));
    }

    @Override
    public void purge(Collection<Long> projectIds) {
        dsl.update(PROJECTS)
                .setNull(PROJECTS.DELETED_AT)
                .setNull(PROJECTS.DELETED_GROUP_ID)
                .setNull(PROJECTS.DELETED_PATH)
                .where(isAny(PROJECTS.ID, projectIds))
                .execute();
    }

    @Override
    public Map<Long, List<Long>> groupsAbove(Collection<Long> projectIds) {
        return dsl.select(PROJECTS.ID, NAMESPACES.TRAVERSAL_IDS)
                .from(PROJECTS)
                .join(NAMESPACES)
                .on(NAMESPACES.ID.eq(PROJECTS.DELETED_GROUP_ID))
                .where(isAny(PROJECTS.ID, projectIds))
                .fetchMap(PROJECTS.ID, row -> List.of(row.value2()));
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECT_REDIRECTS;
import static dev.reflag.postgres.internal.schema.Tables.TREE_REVISION;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.Record;
import org.jooq.SelectConditionStep;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Each group stores its whole path and traversal ids; a project takes both from its group. */
record PostgresTree(Session session) implements Tree {
    @Override
    public void lockShared() {
        session.lock("tree", true);
    }

    @Override
    public void lockForChange() {
        session.lock("tree", false);
        session.dsl()
                .update(TREE_REVISION)
                .set(TREE_REVISION.REVISION, TREE_REVISION.REVISION.plus(1))
                .execute();
    }

    @Override
    public void lockPath(TreePath path) {
        session.lock("path " + path, false);
    }

    @Override
    public long revision() {
        return session.dsl().fetchSingle(TREE_REVISION).getRevision();
    }

    @Override
    public Optional<Group> group(TreePath path) {
        return groupsWhere(NAMESPACES.PATH.eq(path.toString())).fetchOptional(PostgresTree::group);
    }

    @Override
    public Optional<Group> group(long id) {
        return groupsWhere(NAMESPACES.ID.eq(id)).fetchOptional(PostgresTree::group);
    }

    private SelectConditionStep<? extends Record> groupsWhere(Condition condition) {
        return session.dsl()
                .select(NAMESPACES.PATH, NAMESPACES.TRAVERSAL_IDS, NAMESPACES.WITHIN_ARCHIVE)
                .from(NAMESPACES)
                .where(condition);
    }

    private static Group group(Record row) {
        return new Group(
                TreePath.parse(row.get(NAMESPACES.PATH)),
                new TraversalIds(List.of(row.get(NAMESPACES.TRAVERSAL_IDS))),
                row.get(NAMESPACES.WITHIN_ARCHIVE));
    }

    @Override
    public Optional<Project> project(TreePath path) {
        TreePath group = path.parent();
        if (group == null) {
            return Optional.empty();
        }
        return projectsWhere(PLACED_PROJECTS.GROUP_PATH.eq(group.toString()).and(PLACED_PROJECTS.NAME.eq(path.name())))
                .fetchOptional(PostgresTree::project);
    }

    @Override
    public Optional<Project> project(UUID uuid) {
        return projectsWhere(PLACED_PROJECTS.UUID.eq(uuid)).fetchOptional(PostgresTree::project);
    }

    private SelectConditionStep<? extends Record> projectsWhere(Condition condition) {
        return session.dsl()
                .select(
                        PLACED_PROJECTS.ID,
                        PLACED_PROJECTS.UUID,
                        PLACED_PROJECTS.PATH,
                        PLACED_PROJECTS.TRAVERSAL_IDS,
                        PLACED_PROJECTS.ARCHIVED,
                        PLACED_PROJECTS.DEFAULT_REF)
                .from(PLACED_PROJECTS)
                .where(condition);
    }

    private static Project project(Record row) {
        return new Project(
                row.get(PLACED_PROJECTS.ID),
                row.get(PLACED_PROJECTS.UUID),
                TreePath.parse(row.get(PLACED_PROJECTS.PATH)),
                new TraversalIds(List.of(row.get(PLACED_PROJECTS.TRAVERSAL_IDS))),
                row.get(PLACED_PROJECTS.ARCHIVED),
                row.get(PLACED_PROJECTS.DEFAULT_REF));
    }

    @Override
    public List<Project> projects(Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : projectsWhere(isAny(PLACED_PROJECTS.ID, ids)).fetch(PostgresTree::project);
    }

    @Override
    public List<Group> groups(Scope scope) {
        return groupsWhere(ScopeCondition.namespaces(scope))
                .orderBy(NAMESPACES.PATH.collate("C"))
                .fetch(PostgresTree::group);
    }

    @Override
    public List<Project> projectsIn(Scope scope) {
        return projectsWhere(ScopeCondition.placedProjects(scope))
                .orderBy(PLACED_PROJECTS.PATH.collate("C"))
                .fetch(PostgresTree::project);
    }

    @Override
    public List<Long> projectIds(long after, int limit) {
        return session.dsl()
                .select(PROJECTS.ID)
                .from(PROJECTS)
                .where(PROJECTS.ID.gt(after), PROJECTS.NAMESPACE_ID.isNotNull())
                .orderBy(PROJECTS.ID)
                .limit(limit)
                .fetch(PROJECTS.ID);
    }

    @Override
    public Optional<Project> formerlyAt(TreePath path) {
        return projectsWhere(PLACED_PROJECTS.ID.in(DSL.select(PROJECT_REDIRECTS.PROJECT_ID)
                        .from(PROJECT_REDIRECTS)
                        .where(PROJECT_REDIRECTS.PATH.eq(path.toString()))))
                .fetch(PostgresTree::project)
                .stream()
                .findFirst();
    }

    @Override
    public Set<TreePath> formerPaths(Collection<Long> projectIds) {
        return Set.copyOf(session.dsl()
                .select(PROJECT_REDIRECTS.PATH)
                .from(PROJECT_REDIRECTS)
                .where(isAny(PROJECT_REDIRECTS.PROJECT_ID, projectIds))
                .fetch(row -> TreePath.parse(row.value1())));
    }

    @Override
    public Group createGroup(@Nullable Group parent, String name) {
        long id = session.newIds(NAMESPACES, 1).get(0);
        List<Long> ids = new ArrayList<>(
                parent == null ? List.of() : parent.traversalIds().ids());
        ids.add(id);
        Group group = new Group(
                TreePath.of(parent == null ? null : parent.path(), name),
                new TraversalIds(ids),
                parent != null && parent.archived());
        session.dsl()
                .insertInto(NAMESPACES)
                .set(NAMESPACES.ID, id)
                .set(NAMESPACES.PARENT_ID, group.parentId())
                .set(NAMESPACES.NAME, name)
                .set(NAMESPACES.PATH, group.path().toString())
                .set(NAMESPACES.TRAVERSAL_IDS, ids.toArray(Long[]::new))
                .set(NAMESPACES.WITHIN_ARCHIVE, group.archived())
                .execute();
        return group;
    }

    @Override
    public Project createProject(Group group, String name) {
        UUID uuid = UUID.randomUUID();
        long id = session.dsl()
                .insertInto(PROJECTS)
                .set(PROJECTS.UUID, uuid)
                .set(PROJECTS.NAMESPACE_ID, group.id())
                .set(PROJECTS.NAME, name)
                .returningResult(PROJECTS.ID)
                .fetchSingle()
                .value1();
        TreePath path = TreePath.of(group.path(), name);
        session.dsl()
                .deleteFrom(PROJECT_REDIRECTS)
                .where(PROJECT_REDIRECTS.PATH.eq(path.toString()))
                .execute();
        return new Project(id, uuid, path, group.traversalIds(), group.archived(), Project.USUAL_REF);
    }

    @Override
    public void placeGroups(List<Group> groups) {
        new TreeEdits(session.dsl()).placeGroups(groups);
    }

    @Override
    public void placeProject(Project project, Group group, String name) {
        new TreeEdits(session.dsl()).placeProject(project, group, name);
    }

    @Override
    public boolean setArchived(Scope scope, boolean archived) {
        return new TreeEdits(session.dsl()).setArchived(scope, archived);
    }

    @Override
    public void delete(Scope scope) {
        new TreeEdits(session.dsl()).delete(scope);
    }

    @Override
    public void setDefaultRef(Project project, String ref) {
        session.dsl()
                .update(PROJECTS)
                .set(PROJECTS.DEFAULT_REF, ref)
                .where(PROJECTS.ID.eq(project.id()))
                .execute();
    }
}

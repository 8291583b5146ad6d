package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECT_REDIRECTS;
import static dev.reflag.postgres.internal.schema.Tables.TREE_REVISION;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Each group stores its whole path and traversal ids; a project takes both from its group. */
record PostgresTree(Session session) implements Tree {
    private static final String GROUPS = "SELECT n.path, n.traversal_ids, n.within_archive FROM namespaces n WHERE ";
    private static final String PLACED =
            "SELECT p.id, p.uuid, p.path, p.traversal_ids, p.archived FROM placed_projects p WHERE ";

    @Override
    public void holdStill() {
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
        return session.sql().first(GROUPS + "n.path = ?", PostgresTree::group, path.toString());
    }

    @Override
    public Optional<Group> group(long id) {
        return session.sql().first(GROUPS + "n.id = ?", PostgresTree::group, id);
    }

    private static Group group(ResultSet row) throws SQLException {
        return new Group(TreePath.parse(row.getString(1)), new TraversalIds(Sql.longs(row, 2)), row.getBoolean(3));
    }

    @Override
    public Optional<Project> project(TreePath path) {
        TreePath group = path.parent();
        if (group == null) {
            return Optional.empty();
        }
        return session.sql()
                .first(
                        PLACED + "p.group_path = ? AND p.name = ?",
                        PostgresTree::project,
                        group.toString(),
                        path.name());
    }

    @Override
    public Optional<Project> project(UUID uuid) {
        return session.sql().first(PLACED + "p.uuid = ?", PostgresTree::project, uuid);
    }

    private static Project project(ResultSet row) throws SQLException {
        return new Project(
                row.getLong(1),
                Sql.uuid(row, 2),
                TreePath.parse(row.getString(3)),
                new TraversalIds(Sql.longs(row, 4)),
                row.getBoolean(5));
    }

    @Override
    public List<Project> projects(Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : session.sql().list(PLACED + "p.id = ANY(?)", PostgresTree::project, Sql.longs(ids));
    }

    @Override
    public List<Group> groups(Scope scope) {
        return session.sql()
                .list(GROUPS + ScopeCondition.groups(scope) + " ORDER BY n.path COLLATE \"C\"", PostgresTree::group);
    }

    @Override
    public List<Project> projectsIn(Scope scope) {
        return session.sql()
                .list(
                        PLACED + ScopeCondition.projects(scope) + " ORDER BY p.path COLLATE \"C\"",
                        PostgresTree::project);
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
        return session.sql()
                .first(
                        PLACED + "p.id IN (SELECT project_id FROM project_redirects WHERE path = ?)",
                        PostgresTree::project,
                        path.toString());
    }

    @Override
    public Set<TreePath> formerPaths(Collection<Long> projectIds) {
        return Set.copyOf(session.dsl()
                .select(PROJECT_REDIRECTS.PATH)
                .from(PROJECT_REDIRECTS)
                .where(PROJECT_REDIRECTS.PROJECT_ID.eq(DSL.any(projectIds.toArray(Long[]::new))))
                .fetch(row -> TreePath.parse(row.value1())));
    }

    @Override
    public Group createGroup(@Nullable Group parent, String name) {
        long id = session.sql().newIds(NAMESPACES.getName(), 1).get(0);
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
        return new Project(id, uuid, path, group.traversalIds(), group.archived());
    }

    @Override
    public void placeGroups(List<Group> groups) {
        Sql.Elements ids = Sql.longs(groups.stream().map(Group::id).toList());
        redirecting(
                "p.namespace_id = ANY(?)",
                ids,
                () -> session.sql()
                        .execute(
                                """
                UPDATE namespaces n
                SET name = g.name, path = g.path, traversal_ids = g.ids::bigint[],
                    parent_id = (g.ids::bigint[])[cardinality(g.ids::bigint[]) - 1]
                FROM unnest(?, ?, ?, ?) g(id, name, path, ids) WHERE n.id = g.id
                """,
                                ids,
                                Sql.texts(groups.stream()
                                        .map(group -> group.path().name())
                                        .toList()),
                                Sql.texts(groups.stream()
                                        .map(group -> group.path().toString())
                                        .toList()),
                                Sql.texts(groups.stream()
                                        .map(group -> Copy.arrayLiteral(
                                                group.traversalIds().ids()))
                                        .toList())));
        inheritArchived("n.id = ANY(?)", ids);
    }

    @Override
    public void placeProject(Project project, Group group, String name) {
        redirecting(
                "p.id = ?",
                project.id(),
                () -> session.dsl()
                        .update(PROJECTS)
                        .set(PROJECTS.NAMESPACE_ID, group.id())
                        .set(PROJECTS.NAME, name)
                        .where(PROJECTS.ID.eq(project.id()))
                        .execute());
    }

    /** The paths that the projects leave lead to them afterwards, and those that they take lead nowhere else. */
    private void redirecting(String projects, Object value, Runnable move) {
        session.sql()
                .execute(
                        "INSERT INTO project_redirects SELECT p.path, p.id FROM placed_projects p WHERE " + projects,
                        value);
        move.run();
        session.sql()
                .execute(
                        "DELETE FROM project_redirects r USING placed_projects p WHERE r.path = p.path AND " + projects,
                        value);
    }

    @Override
    public boolean setArchived(Scope scope, boolean archived) {
        if (scope.projectId() != null) {
            return session.dsl()
                            .update(PROJECTS)
                            .set(PROJECTS.ARCHIVED, archived)
                            .where(PROJECTS.ID.eq(scope.projectId()), PROJECTS.ARCHIVED.ne(archived))
                            .execute()
                    > 0;
        }
        int changed = session.dsl()
                .update(NAMESPACES)
                .set(NAMESPACES.ARCHIVED, archived)
                .where(NAMESPACES.ID.eq(scope.groupId()), NAMESPACES.ARCHIVED.ne(archived))
                .execute();
        inheritArchived(ScopeCondition.groups(scope));
        return changed > 0;
    }

    private void inheritArchived(String groups, Object... values) {
        session.sql()
                .execute(
                        "UPDATE namespaces n SET within_archive = NOT within_archive WHERE " + groups
                                + " AND within_archive <> EXISTS (SELECT FROM namespaces a WHERE a.id = ANY(n.traversal_ids) AND a.archived)",
                        values);
    }

    @Override
    public void delete(Scope scope) {
        Long[] projectIds = session.sql()
                .ids("UPDATE projects d SET namespace_id = NULL FROM placed_projects p WHERE d.id = p.id AND "
                        + ScopeCondition.projects(scope) + " RETURNING d.id")
                .toArray(Long[]::new);
        session.dsl()
                .deleteFrom(PROJECT_REDIRECTS)
                .where(PROJECT_REDIRECTS.PROJECT_ID.eq(DSL.any(projectIds)))
                .execute();
        session.dsl()
                .deleteFrom(EXEMPTIONS)
                .where(EXEMPTIONS.PROJECT_ID.eq(DSL.any(projectIds)))
                .execute();
        session.sql().execute("DELETE FROM namespaces n WHERE " + ScopeCondition.groups(scope));
    }
}

package dev.reflag.application.testing;

import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Tree;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryTree(Tables tables) implements Tree {
    @Override
    public void lockShared() {
        // Writers take turns.
    }

    @Override
    public void lockForChange() {
        tables.revision++;
    }

    @Override
    public void lockPath(TreePath path) {
        // Writers take turns.
    }

    @Override
    public long revision() {
        return tables.revision;
    }

    @Override
    public Optional<Group> group(TreePath path) {
        return tables.groups.values().stream()
                .filter(row -> row.path().equals(path))
                .map(this::toGroup)
                .findAny();
    }

    @Override
    public Optional<Group> group(long id) {
        return Optional.ofNullable(tables.groups.get(id)).map(this::toGroup);
    }

    @Override
    public Optional<Project> project(TreePath path) {
        return allProjects().filter(project -> project.path().equals(path)).findAny();
    }

    @Override
    public Optional<Project> project(UUID uuid) {
        return allProjects().filter(project -> project.uuid().equals(uuid)).findAny();
    }

    Optional<Project> project(long id) {
        return Optional.ofNullable(tables.projects.get(id)).map(this::toProject);
    }

    @Override
    public List<Project> projects(Collection<Long> ids) {
        return allProjects().filter(project -> ids.contains(project.id())).toList();
    }

    @Override
    public List<Group> groups(Scope scope) {
        return tables.groups.values().stream()
                .map(this::toGroup)
                .filter(scope::covers)
                .sorted(Comparator.comparing(group -> group.path().toString()))
                .toList();
    }

    @Override
    public List<Project> projectsIn(Scope scope) {
        return allProjects()
                .filter(scope::covers)
                .sorted(Comparator.comparing(project -> project.path().toString()))
                .toList();
    }

    @Override
    public List<Long> projectIds(long after, int limit) {
        return tables.projects.keySet().stream()
                .filter(id -> id > after)
                .limit(limit)
                .toList();
    }

    @Override
    public Optional<Project> formerlyAt(TreePath path) {
        return Optional.ofNullable(tables.formerPaths.get(path)).flatMap(id -> project(id.longValue()));
    }

    @Override
    public Set<TreePath> formerPaths(Collection<Long> projectIds) {
        return tables.formerPaths.keySet().stream()
                .filter(path -> project(path).isEmpty() && projectIds.contains(tables.formerPaths.get(path)))
                .collect(Collectors.toSet());
    }

    @Override
    public Group createGroup(@Nullable Group parent, String name) {
        List<Long> ids = new ArrayList<>(
                parent == null ? List.of() : parent.traversalIds().ids());
        ids.add(tables.nextId());
        Tables.GroupRow row = new Tables.GroupRow(
                TreePath.of(parent == null ? null : parent.path(), name), new TraversalIds(ids), false);
        tables.groups.put(row.traversalIds().last(), row);
        tables.formerPaths.remove(row.path());
        return toGroup(row);
    }

    @Override
    public Project createProject(Group group, String name) {
        Tables.ProjectRow row = new Tables.ProjectRow(tables.nextId(), UUID.randomUUID(), group.id(), name, false);
        tables.projects.put(row.id(), row);
        tables.formerPaths.remove(TreePath.of(group.path(), name));
        return toProject(row);
    }

    @Override
    public void placeGroups(List<Group> groups) {
        Set<Long> ids = groups.stream().map(Group::id).collect(Collectors.toSet());
        allProjects()
                .filter(project -> ids.contains(project.groupId()))
                .forEach(project -> tables.formerPaths.put(project.path(), project.id()));
        for (Group group : groups) {
            tables.groups.compute(
                    group.id(), (id, row) -> new Tables.GroupRow(group.path(), group.traversalIds(), row.archived()));
        }
    }

    @Override
    public void placeProject(Project project, Group group, String name) {
        tables.formerPaths.put(project.path(), project.id());
        tables.projects.compute(
                project.id(), (id, row) -> new Tables.ProjectRow(id, row.uuid(), group.id(), name, row.archived()));
    }

    @Override
    public boolean setArchived(Scope scope, boolean archived) {
        if (scope.projectId() != null) {
            Tables.ProjectRow row = tables.projects.get(scope.projectId());
            tables.projects.put(
                    row.id(), new Tables.ProjectRow(row.id(), row.uuid(), row.groupId(), row.name(), archived));
            return row.archived() != archived;
        }
        Tables.GroupRow row = tables.groups.get(scope.groupId());
        tables.groups.put(scope.groupId(), new Tables.GroupRow(row.path(), row.traversalIds(), archived));
        return row.archived() != archived;
    }

    @Override
    public void delete(Scope scope) {
        Set<Long> projectIds = projectsIn(scope).stream().map(Project::id).collect(Collectors.toSet());
        Set<Long> groupIds = groups(scope).stream().map(Group::id).collect(Collectors.toSet());
        tables.projects.keySet().removeAll(projectIds);
        tables.deletedProjects.addAll(projectIds);
        tables.groups.keySet().removeAll(groupIds);
        Predicate<Scope> gone = each -> groupIds.contains(each.groupId()) || projectIds.contains(each.projectId());
        tables.contacts.keySet().removeIf(gone);
        tables.roleMappings.values().removeIf(mapping -> groupIds.contains(mapping.groupId()));
        Webhooks webhooks = new InMemoryWebhooks(tables);
        webhooks.all().stream().filter(each -> gone.test(each.scope())).forEach(each -> webhooks.remove(each.id()));
        tables.mirrors.removeIf(mirror -> projectIds.contains(mirror.projectId()));
        tables.groupLinks.removeIf(link -> groupIds.contains(link.groupId()));
        Forges forges = new InMemoryForges(tables);
        forges.all().stream()
                .filter(forge -> groupIds.contains(forge.groupId()))
                .forEach(forge -> forges.remove(forge.id()));
        tables.tokensByHash.values().removeIf(token -> groupIds.contains(token.groupId()));
        tables.exemptions.values().removeIf(exemption -> gone.test(exemption.scope()));
    }

    /** A deleted project is in the widest scope, and in its own. */
    boolean covers(Scope scope, long projectId) {
        return scope.equals(Scope.EVERYTHING)
                || scope.equals(Scope.project(projectId))
                || project(projectId).filter(scope::covers).isPresent();
    }

    private Stream<Project> allProjects() {
        return tables.projects.values().stream().map(this::toProject);
    }

    private Group toGroup(Tables.GroupRow row) {
        boolean archived = row.traversalIds().ids().stream()
                .anyMatch(id -> tables.groups.get(id).archived());
        return new Group(row.path(), row.traversalIds(), archived);
    }

    private Project toProject(Tables.ProjectRow row) {
        Group group = group(row.groupId()).orElseThrow();
        return new Project(
                row.id(),
                row.uuid(),
                TreePath.of(group.path(), row.name()),
                group.traversalIds(),
                row.archived() || group.archived(),
                tables.defaultRefs.getOrDefault(row.id(), Project.USUAL_REF));
    }

    @Override
    public void setDefaultRef(Project project, String ref) {
        tables.defaultRefs.put(project.id(), ref);
    }
}

package dev.reflag.application.testing;

import dev.reflag.application.store.DeletedProjects;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

record InMemoryDeletedProjects(Tables tables) implements DeletedProjects {
    @Override
    public void keep(List<Entry> projects, @Nullable Group group) {
        projects.forEach(entry -> tables.keptProjects.put(
                entry.projectId(),
                new Tables.KeptProject(
                        group == null ? null : group.id(),
                        entry.path()
                                .segments()
                                .subList(
                                        group == null ? 0 : group.path().depth(),
                                        entry.path().depth()),
                        entry.deletedAt())));
    }

    @Override
    public List<Entry> within(TreePath path, Scope scope) {
        return tables.keptProjects.keySet().stream()
                .map(id -> project(id).orElseThrow())
                .filter(project -> scope.covers(project) && project.path().isWithin(path))
                .map(project -> new Entry(
                        project.id(),
                        project.path(),
                        tables.keptProjects.get(project.id()).deletedAt()))
                .toList();
    }

    @Override
    public void purge(Collection<Long> projectIds) {
        tables.keptProjects.keySet().removeAll(projectIds);
    }

    /** A kept project where it would be now. One without a group is in a group that nobody has. */
    Optional<Project> project(long id) {
        return Optional.ofNullable(tables.keptProjects.get(id)).map(kept -> {
            Tables.GroupRow group = kept.groupId() == null ? null : tables.groups.get(kept.groupId());
            List<String> path =
                    new ArrayList<>(group == null ? List.of() : group.path().segments());
            path.addAll(kept.path());
            return new Project(
                    id,
                    UUID.randomUUID(),
                    new TreePath(path),
                    group == null ? new TraversalIds(List.of(0L)) : group.traversalIds(),
                    false,
                    tables.defaultRefs.getOrDefault(id, Project.USUAL_REF));
        });
    }

    @Override
    public Map<Long, List<Long>> groupsAbove(Collection<Long> projectIds) {
        return projectIds.stream()
                .filter(id -> tables.keptProjects.containsKey(id)
                        && tables.keptProjects.get(id).groupId() != null)
                .collect(Collectors.toMap(
                        id -> id, id -> project(id).orElseThrow().traversalIds().ids()));
    }
}

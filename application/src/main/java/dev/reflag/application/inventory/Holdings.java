package dev.reflag.application.inventory;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads a project's stored SBOMs. */
public final class Holdings {
    private final Store store;

    public Holdings(Store store) {
        this.store = store;
    }

    /** A snapshot and what is in it. */
    public record Contents(Inventory.Snapshot snapshot, List<Dependency> dependencies) {}

    /** A project, and the newest SBOM that it has. */
    public record Stale(Project project, Inventory.Snapshot snapshot) {}

    /** By ref and source. */
    public List<Inventory.Snapshot> snapshots(Caller caller, TreePath project) {
        return store.read(tx -> tx.inventory()
                .snapshots(
                        List.of(new Access(tx.tree(), caller).project(project).id())));
    }

    /** Every source of the ref. */
    public List<Contents> contents(Caller caller, TreePath project, String ref) {
        List<Contents> contents = store.read(tx -> snapshots(caller, project).stream()
                .filter(snapshot -> snapshot.ref().equals(ref))
                .map(snapshot -> new Contents(snapshot, tx.inventory().dependencies(snapshot.id())))
                .toList());
        if (contents.isEmpty()) {
            throw Refusal.notFound("project " + project + " has no ref " + ref);
        }
        return contents;
    }

    /** The projects that are not archived and whose last upload is older than {@code age}, oldest first. */
    public List<Stale> stale(Caller caller, Duration age) {
        return store.read(tx -> {
            List<Inventory.Snapshot> snapshots =
                    tx.inventory().staleSnapshots(caller.scope(), tx.now().minus(age));
            Map<Long, Project> projects = new HashMap<>();
            tx.tree()
                    .projects(snapshots.stream()
                            .map(Inventory.Snapshot::projectId)
                            .toList())
                    .forEach(project -> projects.put(project.id(), project));
            return snapshots.stream()
                    .map(snapshot -> new Stale(Objects.requireNonNull(projects.get(snapshot.projectId())), snapshot))
                    .filter(stale -> !stale.project().archived())
                    .toList();
        });
    }
}

package dev.reflag.application.inventory;

import dev.reflag.application.access.Access;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a project's stored SBOMs. */
public final class Holdings {
    static final int PAGE = 1_000;
    private static final int MOST_MERGED = 500_000;

    private final Store store;
    private final int page;
    private final int mostMerged;

    public Holdings(Store store) {
        this(store, PAGE, MOST_MERGED);
    }

    Holdings(Store store, int page, int mostMerged) {
        this.store = store;
        this.page = page;
        this.mostMerged = mostMerged;
    }

    /** Some SBOMs of a ref. Their dependencies are read as they are asked for, and each package version comes once. */
    public record Contents(List<Inventory.Snapshot> snapshots, Stream<Dependency> dependencies) {}

    /** By ref and source. */
    public List<Inventory.Snapshot> snapshots(Caller caller, TreePath project) {
        return store.read(tx -> tx.inventory()
                .snapshots(
                        List.of(new Access(tx.tree(), caller).project(project).id())));
    }

    /** Those of all the caller's projects, by project id. */
    public Map<Long, List<Inventory.Snapshot>> byProject(Caller caller) {
        return store
                .read(tx -> tx.inventory()
                        .snapshots(tx.tree().projectsIn(caller.scope()).stream()
                                .map(Project::id)
                                .toList()))
                .stream()
                .collect(Collectors.groupingBy(Inventory.Snapshot::projectId));
    }

    /**
     * Reads one source of the ref, or all of them, as they were at one moment.
     *
     * @param reader runs within a transaction, so it must not wait for a client
     */
    public <T> T read(
            Caller caller, TreePath project, String ref, @Nullable String source, Function<Contents, T> reader) {
        return store.read(tx -> {
            List<Inventory.Snapshot> ofRef = snapshots(caller, project).stream()
                    .filter(snapshot -> snapshot.ref().equals(ref))
                    .toList();
            List<Inventory.Snapshot> chosen = ofRef.stream()
                    .filter(snapshot -> source == null || snapshot.source().equals(source))
                    .toList();
            if (chosen.isEmpty()) {
                throw Refusal.notFound("project " + project + " has no "
                        + (ofRef.isEmpty() ? "" : "source " + source + " on ") + "ref " + ref);
            }
            return reader.apply(new Contents(chosen, dependencies(tx, chosen)));
        });
    }

    private Stream<Dependency> dependencies(Tx tx, List<Inventory.Snapshot> snapshots) {
        Set<Long> merged = new HashSet<>();
        Stream<Inventory.Held> all = snapshots.stream().flatMap(snapshot -> held(tx, snapshot.id(), page));
        return all.filter(each -> snapshots.size() == 1 || merge(merged, each)).map(Inventory.Held::dependency);
    }

    static Stream<Inventory.Held> held(Tx tx, long snapshotId, int wanted) {
        int page = MemoryBudget.rowsPerStep(tx, wanted);
        return Stream.iterate(
                        tx.inventory().dependencies(snapshotId, 0, page),
                        rows -> !rows.isEmpty(),
                        rows -> tx.inventory()
                                .dependencies(
                                        snapshotId, rows.get(rows.size() - 1).refId(), page))
                .flatMap(List::stream);
    }

    /** One SBOM is bounded when it is uploaded, but a ref can have any number of sources. */
    private boolean merge(Set<Long> versionIds, Inventory.Held next) {
        boolean added = versionIds.add(next.versionId());
        if (versionIds.size() > mostMerged) {
            throw Refusal.invalid("the ref's sources have more than " + mostMerged
                    + " components together; ask for one source at a time");
        }
        return added;
    }
}

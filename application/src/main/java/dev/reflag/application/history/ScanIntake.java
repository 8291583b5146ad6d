package dev.reflag.application.history;

import dev.reflag.application.access.Access;
import dev.reflag.application.inventory.Reindexing;
import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores what a {@link RepositoryScanner} has read, beside what uploads say of the same project. */
public final class ScanIntake {
    private final Store store;
    private final Reindexing reindexing;

    public ScanIntake(Store store, BatchPlanner planner) {
        this.store = store;
        this.reindexing = new Reindexing(planner);
    }

    /**
     * How much of a project's past is known.
     *
     * @param whole whether its default branch has been read from the first commit
     * @param since otherwise, from when on; none if nothing is known
     */
    public record Coverage(boolean whole, @Nullable Instant since, List<Scan.Gap> gaps) {}

    public static void authorise(Caller caller) {
        caller.require(Role.WRITE, "scanning a repository");
    }

    /** Of a project that need not exist yet. */
    public Scan.Known known(Caller caller, TreePath path) {
        authorise(caller);
        return store.read(tx -> find(tx, caller, path)
                .map(project -> new Scan.Known(
                        project.defaultRef(),
                        tx.scans().branches(project.id()),
                        tx.inventory().snapshots(List.of(project.id())).stream()
                                .map(snapshot -> new Scan.Source(
                                        snapshot.ref(), snapshot.source(), snapshot.commit(), snapshot.scanned()))
                                .toList()))
                .orElse(new Scan.Known(Project.USUAL_REF, List.of(), List.of())));
    }

    public Coverage coverage(Caller caller, TreePath path) {
        return store.read(tx -> {
            Project project = new Access(tx.tree(), caller).project(path);
            Optional<Scan.Branch> main = tx.scans().branches(project.id()).stream()
                    .filter(branch -> branch.ref().equals(project.defaultRef()))
                    .findAny();
            Optional<Instant> cut = main.map(Scan.Branch::cutAt);
            boolean whole = main.isPresent() && cut.isEmpty();
            Stream<Instant> read = Stream.concat(cut.stream(), tx.scans().uploadsSince(project.id()).stream())
                    .min(Comparator.naturalOrder())
                    .stream();
            Optional<Instant> kept = tx.scans().keptFrom(project.id());
            return new Coverage(
                    whole && kept.isEmpty(),
                    (whole && kept.isPresent() ? kept.stream() : Stream.concat(read, kept.stream()))
                            .max(Comparator.naturalOrder())
                            .orElse(null),
                    tx.scans().gaps(project.id()));
        });
    }

    /** Creates the project if it is missing. The change of a scan's last batch is done when all of the scan is searchable. */
    public Change store(Caller caller, TreePath path, Scan.Batch batch) {
        authorise(caller);
        return store.write(tx -> {
            tx.tree().lockShared();
            Project project = find(tx, caller, path).orElseGet(() -> Creation.project(tx.tree(), path));
            tx.inventory().hold(project);
            if (!project.defaultRef().equals(batch.defaultRef())) {
                tx.tree().setDefaultRef(project, batch.defaultRef());
            }
            Receipt receipt = new Receipt(tx, EventKind.SBOM_UPLOADED);
            ScanWriter writer = new ScanWriter(tx, project, batch, receipt.id());
            writer.write();
            new Matching(tx).ofNewVersions();
            if (!batch.files().isEmpty()) {
                Announcement.of(tx, () -> new Task.AnnounceUpload(project.id()));
            }
            if (batch.end() != null) {
                tx.changes()
                        .unsettledOn(List.of(project.id()), Set.of(EventKind.SBOM_UPLOADED, EventKind.REF_DELETED))
                        .forEach(receipt::after);
            }
            return reindexing.close(receipt, project, writer.touchedRefs(), writer.result());
        });
    }

    private static Optional<Project> find(Tx tx, Caller caller, TreePath path) {
        Optional<Project> found = tx.tree().project(path).or(() -> tx.tree().formerlyAt(path));
        if (!found.map(caller.scope()::covers).orElseGet(() -> new Access(tx.tree(), caller).covers(path))) {
            throw Access.unknown("project", path);
        }
        // Another repository may have taken the path, and its history must not be mixed into the one that left.
        found.filter(project -> !project.path().equals(path)).ifPresent(moved -> {
            throw Refusal.conflict("project " + path + " has moved to " + moved.path()
                    + "; scan into that. For another repository, first create a new project at the old path: reflag projects create --path "
                    + path);
        });
        return found;
    }
}

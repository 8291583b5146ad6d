package dev.reflag.application.inventory;

import dev.reflag.application.access.Access;
import dev.reflag.application.formats.SbomReader;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tree;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Replaces and removes what a project depends on at a ref. */
public final class Uploads {
    public static final String DEFAULT_REF = "main";
    private static final String DEFAULT_SOURCE = "default";
    private static final int MAX_REF_LENGTH = 255;
    private static final int MAX_SOURCE_LENGTH = 512;

    private final Store store;
    private final SbomReader reader;
    private final BatchPlanner planner;

    public Uploads(Store store, SbomReader reader, BatchPlanner planner) {
        this.store = store;
        this.reader = reader;
        this.planner = planner;
    }

    /**
     * @param ref {@code main} if none
     * @param source if none, the lock file that the SBOM names, else {@code default}
     */
    public record Request(
            TreePath project,
            @Nullable String ref,
            @Nullable String source,
            @Nullable String commit) {
        public Request {
            if (ref != null) {
                Text.identifier("the ref", ref, MAX_REF_LENGTH);
            }
            if (source != null) {
                Text.identifier("the source", source, MAX_SOURCE_LENGTH);
            }
            if (commit != null) {
                Text.identifier("the commit", commit, MAX_REF_LENGTH);
            }
        }
    }

    /** What an upload replaces. */
    public record Slot(Project project, String ref, String source) {}

    /** Creates the project if it is missing. The caller holds the tree still. */
    public static Slot slot(Tx tx, Caller caller, Request request, Sbom sbom) {
        return new Slot(
                destination(tx.tree(), caller, request.project()),
                Objects.requireNonNullElse(request.ref(), DEFAULT_REF),
                request.source() != null ? request.source() : sourceOf(sbom));
    }

    public Change upload(Caller caller, Request request, InputStream content) {
        caller.require(Role.WRITE, "uploading an SBOM");
        return upload(caller, request, reader.read(content));
    }

    public Change upload(Caller caller, Request request, Sbom sbom) {
        caller.require(Role.WRITE, "uploading an SBOM");
        return store.write(tx -> {
            tx.tree().holdStill();
            Slot slot = slot(tx, caller, request, sbom);
            Project project = slot.project();
            String ref = slot.ref();
            String source = slot.source();
            Receipt receipt = new Receipt(tx, EventKind.SBOM_UPLOADED);
            Inventory.Replacement replaced = tx.inventory()
                    .replace(new Inventory.Upload(project, ref, source, request.commit(), sbom, receipt.id()));
            if (replaced.added() > 0) {
                Announcement.of(tx, () -> new Task.AnnounceUpload(project.id()));
            }
            if (replaced.earlierChange() != null) {
                receipt.after(replaced.earlierChange());
            } else {
                pendingRemovals(tx, project, ref, source).forEach(receipt::after);
            }
            return close(
                    receipt,
                    project,
                    replaced.touchedRefs(),
                    new Result.Uploaded(
                            project.path().toString(),
                            project.uuid(),
                            ref,
                            source,
                            sbom.dependencies().size(),
                            replaced.added(),
                            replaced.removed(),
                            sbom.unmatchable(),
                            warnings(request, project, sbom)));
        });
    }

    /** Removes one source of the ref, or all of them. Their history stays. */
    public Change deleteRef(Caller caller, TreePath path, String ref, @Nullable String source) {
        caller.require(Role.WRITE, "deleting a ref");
        return store.write(tx -> {
            tx.tree().holdStill();
            Project project = new Access(tx.tree(), caller).project(path);
            List<Inventory.Snapshot> snapshots = tx.inventory().snapshots(List.of(project.id())).stream()
                    .filter(snapshot -> snapshot.ref().equals(ref)
                            && (source == null || snapshot.source().equals(source)))
                    .toList();
            if (snapshots.isEmpty()) {
                throw Refusal.notFound(
                        "project " + path + " has no ref " + ref + (source == null ? "" : " with source " + source));
            }
            Receipt receipt = new Receipt(tx, EventKind.REF_DELETED);
            snapshots.forEach(snapshot -> receipt.after(snapshot.changeId()));
            List<Long> refIds = tx.inventory().remove(project, ref, source);
            return close(receipt, project, refIds, new Result.RefDeleted(snapshots.size(), refIds.size()));
        });
    }

    private Change close(Receipt receipt, Project project, List<Long> refIds, Result result) {
        receipt.enqueue(
                planner.fitsOneBatch(refIds.size()) ? Priority.NORMAL : Priority.BULK,
                planner.batches(refIds).stream().map(Task.IndexRefs::new).toList());
        return receipt.close(Scope.project(project.id()), List.of(project.id()), refIds.size(), result);
    }

    /** A ref that looks new may have been emptied or deleted just before, with its documents still there. */
    private static Set<UUID> pendingRemovals(Tx tx, Project project, String ref, String source) {
        List<Long> projectIds = List.of(project.id());
        Set<UUID> changes = new HashSet<>(
                tx.changes().unsettledOn(projectIds, Set.of(EventKind.SBOM_UPLOADED, EventKind.REF_DELETED)));
        if (!changes.isEmpty()) {
            // In a burst of uploads nearly all are other snapshots' latest, and need not be read one by one.
            tx.inventory().snapshots(projectIds).forEach(snapshot -> changes.remove(snapshot.changeId()));
            changes.removeIf(id -> tx.changes().find(id).orElseThrow().result() instanceof Result.Uploaded other
                    && !(other.ref().equals(ref) && other.source().equals(source)));
        }
        return changes;
    }

    private static Project destination(Tree tree, Caller caller, TreePath path) {
        Optional<Project> existing = tree.project(path).or(() -> tree.formerlyAt(path));
        if (existing.isPresent()) {
            return existing.filter(caller.scope()::covers).orElseThrow(() -> Access.unknown("project", path));
        }
        if (!new Access(tree, caller).covers(path)) {
            throw Access.unknown("project", path);
        }
        return Creation.project(tree, path);
    }

    private static String sourceOf(Sbom sbom) {
        String named = sbom.source();
        if (named == null || named.isBlank()) {
            return DEFAULT_SOURCE;
        }
        // The end of a path tells lock files apart; what an SBOM calls itself never blocks its upload.
        String end = named.substring(Math.max(0, named.length() - MAX_SOURCE_LENGTH));
        return Text.storable(end, MAX_SOURCE_LENGTH).replaceAll("\\p{Cc}", "?");
    }

    private static List<String> warnings(Request request, Project project, Sbom sbom) {
        List<String> warnings = new ArrayList<>();
        if (!project.path().equals(request.project())) {
            warnings.add("project " + request.project() + " has moved to " + project.path()
                    + "; the SBOM went there. Use the new path in future");
        }
        warnings.addAll(sbom.warnings());
        if (sbom.dependencies().isEmpty()) {
            warnings.add("the SBOM is empty: it lists no components, so its verdict is unknown");
        }
        return warnings;
    }
}

package dev.reflag.application.inventory;

import dev.reflag.application.access.Access;
import dev.reflag.application.exposure.UnstoredSbom;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.verdict.Verdict;
import java.io.InputStream;
import java.time.Instant;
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

    private static final int MAX_REF_LENGTH = 255;

    private final Store store;
    private final DependencyFiles reader;
    private final Reindexing reindexing;
    private final Verdicts verdicts;

    public Uploads(Store store, DependencyFiles reader, BatchPlanner planner, Verdicts verdicts) {
        this.store = store;
        this.reader = reader;
        this.reindexing = new Reindexing(planner);
        this.verdicts = verdicts;
    }

    /**
     * @param ref the project's default if none
     * @param source if none, one is chosen so that only an earlier SBOM of the same thing is replaced
     * @param time the commit's
     * @param replace whether the branch was reset, so that an older commit is the current one
     * @param filename the file's path. It names a lock file's format and source, and tells apart SBOMs that have no root component
     * @param dryRun whether to give the verdict and store nothing
     */
    public record Request(
            TreePath project,
            @Nullable String ref,
            @Nullable String source,
            @Nullable String commit,
            @Nullable Instant time,
            boolean replace,
            @Nullable String filename,
            boolean dryRun) {
        public Request {
            if (ref != null) {
                Text.identifier("the ref", ref, MAX_REF_LENGTH);
            }
            if (source != null) {
                Text.identifier("the source", source, SourceNames.MAX_LENGTH);
            }
            if (commit != null) {
                Text.identifier("the commit", commit, MAX_REF_LENGTH);
            }
            if (time != null && time.isBefore(Instant.EPOCH)) {
                throw Refusal.invalid("the commit's time lies before 1970");
            }
            filename = filename == null || filename.isBlank() ? null : SourceNames.storable(filename);
        }

        public Request(TreePath project, @Nullable String ref, @Nullable String source, @Nullable String commit) {
            this(project, ref, source, commit, null, false, null, false);
        }

        public Request to(TreePath path) {
            return new Request(path, ref, source, commit, time, replace, filename, dryRun);
        }

        /** For a protocol in which a ref has one BOM, which each upload replaces whatever it describes. */
        public static Request forOnlyBom(TreePath project, @Nullable String ref) {
            return new Request(project, ref, null, null, null, false, SourceNames.ONLY_BOM, false);
        }

        /** A dry run stores nothing, so every token may make one. */
        public void authorise(Caller caller) {
            caller.require(dryRun ? Role.READ : Role.WRITE, "uploading an SBOM");
        }

        private Inventory.Upload into(Slot slot, Sbom sbom, UUID changeId, Instant now) {
            return new Inventory.Upload(
                    slot.project(),
                    slot.ref(),
                    slot.source(),
                    new Position.Claim(commit, time, replace).notAfter(now),
                    sbom,
                    filename,
                    changeId);
        }
    }

    public Change upload(Caller caller, Request request, InputStream content) {
        request.authorise(caller);
        return upload(
                caller,
                request,
                reader.read(SourceNames.ONLY_BOM.equals(request.filename()) ? null : request.filename(), content));
    }

    /** The result's verdict is that of the ref with this very SBOM in it, also if it is late or a dry run. */
    public Change upload(Caller caller, Request request, Sbom sbom) {
        request.authorise(caller);
        if (request.dryRun()) {
            return store.read(tx -> dryRun(tx, caller, request, sbom));
        }
        return store.write(tx -> {
            tx.tree().lockShared();
            Slot slot = Slot.take(tx, caller, request, sbom);
            if (request.replace()) {
                Audit.by(tx, caller)
                        .record(Action.REF_RESET, Scope.project(slot.project().id()), slot.ref(), slot.source());
            }
            Receipt receipt = new Receipt(tx, EventKind.SBOM_UPLOADED);
            Inventory.Upload upload =
                    new Timeline(tx, slot).keepingTheKnown(request.into(slot, sbom, receipt.id(), tx.now()));
            Timeline timeline = new Timeline(tx, slot);
            Optional<Instant> past = timeline.pastTimeOf(upload);
            if (past.isEmpty()) {
                timeline.recordGapBefore(upload);
                return replace(tx, receipt, slot, upload, timeline.advance(upload));
            }
            Verdict verdict = verdicts.with(tx, unstored(upload, past.get()));
            timeline.recordPast(upload, past.get());
            return reindexing.close(receipt, slot.project(), List.of(), result(slot, sbom, 0, 0, false, verdict));
        });
    }

    /** For an upload that is known to be late by other means than its commit. */
    public void recordPast(Tx tx, Slot slot, Request request, Sbom sbom, Instant at) {
        new Timeline(tx, slot).recordPast(request.into(slot, sbom, UUID.randomUUID(), tx.now()), at);
    }

    private Change replace(Tx tx, Receipt receipt, Slot slot, Inventory.Upload upload, Inventory.Replacement replaced) {
        Project project = slot.project();
        if (replaced.added() > 0) {
            Announcement.of(tx, () -> new Task.AnnounceUpload(project.id()));
        }
        if (replaced.earlierChange() != null) {
            receipt.after(replaced.earlierChange());
        } else {
            pendingRemovals(tx, project, slot.ref(), slot.source()).forEach(receipt::after);
        }
        List<Long> touched = new ArrayList<>(replaced.touchedRefs());
        if (slot.stored() == null
                && !reader.isWorkflow(slot.source())
                && tx.inventory()
                        .snapshot(project, slot.ref(), SourceNames.UNLOCKED)
                        .isPresent()) {
            touched.addAll(tx.inventory().remove(project, slot.ref(), SourceNames.UNLOCKED));
        }
        // The project is held, so no other upload can come between the write and its verdict.
        Verdict verdict = verdicts.of(tx, project, slot.ref());
        return reindexing.close(
                receipt,
                project,
                touched,
                result(slot, upload.sbom(), replaced.added(), replaced.removed(), true, verdict));
    }

    private Change dryRun(Tx tx, Caller caller, Request request, Sbom sbom) {
        Slot slot = Slot.look(tx, caller, request, sbom);
        Instant now = tx.now();
        Inventory.Upload upload =
                new Timeline(tx, slot).keepingTheKnown(request.into(slot, sbom, UUID.randomUUID(), now));
        boolean current = new Timeline(tx, slot).pastTimeOf(upload).isEmpty();
        Verdict verdict = verdicts.with(
                tx, unstored(upload, Objects.requireNonNullElse(upload.claim().time(), now)));
        return new Change(
                upload.changeId(),
                EventKind.SBOM_UPLOADED,
                caller.scope(),
                Change.State.DONE,
                Change.Progress.NONE,
                result(slot, sbom, 0, 0, current, verdict),
                null,
                now);
    }

    private static UnstoredSbom unstored(Inventory.Upload upload, Instant at) {
        return new UnstoredSbom(
                upload.project(), upload.ref(), upload.source(), new Moment(at, upload.commit()), upload.sbom());
    }

    private static Result.Uploaded result(
            Slot slot, Sbom sbom, int added, int removed, boolean current, Verdict verdict) {
        List<String> warnings = new ArrayList<>(slot.warnings());
        Inventory.Snapshot stored = slot.stored();
        if (!current && stored != null) {
            warnings.add(
                    slot.ref() + " is at a later commit" + (stored.commit() == null ? "" : ", " + stored.commit())
                            + ", so this SBOM goes to the history alone. If the branch was reset, send it with --replace (replace=true)");
        }
        warnings.addAll(sbom.warnings());
        if (sbom.form().gap() != null) {
            warnings.add(slot.source() + " could not be read in full, so its verdict is unknown: "
                    + sbom.form().gap());
        } else if (sbom.dependencies().isEmpty() && !sbom.form().lockFile()) {
            warnings.add("the SBOM is empty: it lists no components, so its verdict is unknown");
        }
        return new Result.Uploaded(
                slot.project().path().toString(),
                slot.project().uuid(),
                slot.ref(),
                slot.source(),
                sbom.dependencies().size(),
                added,
                removed,
                sbom.unmatchable(),
                warnings,
                current,
                verdict,
                sbom.form().gap());
    }

    /** Removes one source of the ref, or all of them. Their history stays. */
    public Change deleteRef(Caller caller, TreePath path, String ref, @Nullable String source) {
        caller.require(Role.WRITE, "deleting a ref");
        return store.write(tx -> {
            tx.tree().lockShared();
            Project project = new Access(tx.tree(), caller).project(path);
            List<Inventory.Snapshot> snapshots = tx.inventory().snapshots(List.of(project.id())).stream()
                    .filter(snapshot -> snapshot.ref().equals(ref)
                            && (source == null || snapshot.source().equals(source)))
                    .toList();
            if (snapshots.isEmpty()) {
                throw Refusal.notFound(
                        "project " + path + " has no ref " + ref + (source == null ? "" : " with source " + source));
            }
            Audit.by(tx, caller).record(Action.REF_DELETED, Scope.project(project.id()), ref, source);
            Receipt receipt = new Receipt(tx, EventKind.REF_DELETED);
            snapshots.forEach(snapshot -> receipt.after(snapshot.changeId()));
            List<Long> refIds = tx.inventory().remove(project, ref, source);
            Instant now = tx.now();
            snapshots.forEach(
                    snapshot -> new LatestTime(Slot.newestEventMark(project, ref, snapshot.source())).raise(tx, now));
            return reindexing.close(receipt, project, refIds, new Result.RefDeleted(snapshots.size(), refIds.size()));
        });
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
}

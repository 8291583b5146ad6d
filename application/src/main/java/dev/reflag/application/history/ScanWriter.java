package dev.reflag.application.history;

import dev.reflag.application.inventory.Slot;
import dev.reflag.application.inventory.SourceNames;
import dev.reflag.application.inventory.Timeline;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Scans;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Text;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one batch of a scan. The caller holds the tree still, and the project. */
final class ScanWriter {
    /** An unreadable source of this name keeps a ref from passing for clean while it has only some of its files. */
    static final String UNFINISHED = "(the rest of the repository)";

    private final Tx tx;
    private final Project project;
    private final Scan.Batch batch;
    private final UUID changeId;
    private final Map<PackageVersion, Long> versionIds;
    private final Set<Long> touched = new TreeSet<>();
    private int added;
    private int removed;
    private int past;

    ScanWriter(Tx tx, Project project, Scan.Batch batch, UUID changeId) {
        this.tx = tx;
        this.project = project;
        this.batch = batch;
        this.changeId = changeId;
        // All at once: writers that create versions in several rounds can deadlock.
        this.versionIds = tx.scans()
                .versionIds(batch.files().stream()
                        .flatMap(file -> file.lines().stream())
                        .flatMap(Scan.Line::dependencies)
                        .toList());
    }

    void write() {
        for (Scan.File file : batch.files()) {
            String source = Text.identifier("the source", SourceNames.storable(file.source()), Integer.MAX_VALUE);
            file.lines().stream().filter(line -> !line.side()).forEach(line -> writeBranch(source, line));
            writeSides(source, file.lines().stream().filter(Scan.Line::side).toList());
        }
        tx.scans()
                .addGaps(
                        project.id(),
                        batch.gaps().stream()
                                .map(gap -> new Scan.Gap(
                                        SourceNames.storable(gap.source()), gap.began(), gap.ended(), gap.reason()))
                                .toList());
        Optional.ofNullable(batch.end()).ifPresentOrElse(this::end, this::markUnfinished);
    }

    List<Long> touchedRefs() {
        return List.copyOf(touched);
    }

    Result.Scanned result() {
        return new Result.Scanned(project.path().toString(), added, removed, past);
    }

    private void writeBranch(String source, Scan.Line line) {
        Inventory.Snapshot stored =
                tx.inventory().snapshot(project, line.ref(), source).orElse(null);
        Set<Long> versions = versionsOf(List.of(line));
        Scan.Base base = line.base();
        // Before the tip is stored, which moves the rows that the line has inherited.
        Inheritance inheritance = new Inheritance(
                line,
                batch.defaultRef(),
                stored == null ? null : stored.commit(),
                base == null
                        ? List.of()
                        : tx.scans().rows(project.id(), source, refsBefore(line.ref(), base, stored), versions));
        Scan.Tip tip = line.tip();
        boolean current =
                tip != null && writeTip(new Slot(project, line.ref(), source, stored, List.of()), tip, base != null);
        StayMerge merge = new StayMerge(tx.scans().rows(project.id(), source, Set.of(line.ref()), versions));
        merge.addPast(line.past().stream()
                .map(stay -> past(line, stay, inheritance.startOf(stay, idOf(stay.dependency()))))
                .toList());
        if (tip != null) {
            for (Scan.Held held : tip.held()) {
                long version = idOf(held.dependency());
                merge.addHeld(version, inheritance.startOf(held, version, tip.moment()), tip.moment(), current);
            }
        }
        save(source, merge);
    }

    /** The refs that can have stored the stays at a line's base. None means all. */
    private @Nullable Set<String> refsBefore(String ref, Scan.Base base, Inventory.@Nullable Snapshot stored) {
        if (stored != null && Objects.equals(stored.commit(), base.moment().commit())) {
            return Set.of(ref);
        }
        return base.ref() == null ? null : Set.copyOf(List.of(ref, base.ref(), batch.defaultRef()));
    }

    /**
     * Tells whether it became current. It does not if a pipeline has uploaded a later commit.
     *
     * @param followed whether the scan has followed the file from a known commit, and so knows its last readable revision
     */
    private boolean writeTip(Slot slot, Scan.Tip tip, boolean followed) {
        Inventory.Snapshot stored = slot.stored();
        boolean overrules =
                stored != null && tip.overrules() != null && tip.overrules().equals(stored.commit());
        Sbom sbom = Sbom.of(
                slot.source(),
                new LockFile(tip.held().stream().map(Scan.Held::dependency).toList(), tip.gap(), List.of()));
        Inventory.Upload upload = new Inventory.Upload(
                project,
                slot.ref(),
                slot.source(),
                new Position.Claim(tip.moment().commit(), tip.moment().at(), overrules).notAfter(tx.now()),
                sbom,
                slot.source(),
                changeId);
        Timeline timeline = new Timeline(tx, slot);
        if (timeline.pastTimeOf(upload).isPresent()) {
            timeline.recordPast(upload, tip.moment().at());
            return false;
        }
        if (tip.gone()) {
            remove(slot.ref(), slot.source());
            return true;
        }
        Inventory.Replacement replaced = timeline.advance(followed ? upload : timeline.keepingTheKnown(upload));
        touched.addAll(replaced.touchedRefs());
        added += replaced.added();
        removed += replaced.removed();
        tx.scans()
                .place(
                        tx.inventory().snapshot(project, slot.ref(), slot.source()).map(Inventory.Snapshot::id).stream()
                                .toList(),
                        tip.moment());
        return true;
    }

    /** All together, since a repository can have tens of thousands of merged branches. */
    private void writeSides(String source, List<Scan.Line> lines) {
        if (lines.isEmpty()) {
            return;
        }
        StayMerge merge = new StayMerge(tx.scans().rows(project.id(), source, null, versionsOf(lines)));
        for (Scan.Line line : lines) {
            line.past()
                    .forEach(stay ->
                            merge.addSide(past(line, stay, Objects.requireNonNullElse(stay.first(), stay.last()))));
        }
        save(source, merge);
    }

    private void markUnfinished() {
        Sbom unread = Sbom.of(
                UNFINISHED,
                new LockFile(List.of(), "a scan is under way, or was cut off. Wait for it, or scan again", List.of()));
        batch.files().stream()
                .flatMap(file -> file.lines().stream())
                .filter(line -> line.tip() != null)
                .map(Scan.Line::ref)
                .distinct()
                .forEach(ref ->
                        tx.inventory().replace(new Inventory.Upload(project, ref, UNFINISHED, null, unread, changeId)));
    }

    private void end(Scan.End end) {
        // This scan says nothing of a branch that its clone lacks, which another scan may have left half read.
        Set<String> finished = Stream.of(
                        end.branches().stream()
                                .map(advance -> advance.to().ref())
                                .toList(),
                        end.ended(),
                        end.forgotten())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        tx.inventory().snapshots(List.of(project.id())).stream()
                .filter(snapshot -> snapshot.source().equals(UNFINISHED) && finished.contains(snapshot.ref()))
                .forEach(mark -> remove(mark.ref(), UNFINISHED));
        Map<String, List<Inventory.Snapshot>> scanned = tx.inventory().snapshots(List.of(project.id())).stream()
                .filter(Inventory.Snapshot::scanned)
                .collect(Collectors.groupingBy(Inventory.Snapshot::ref));
        Map<String, Scan.Branch> stored = tx.scans().branches(project.id()).stream()
                .collect(Collectors.toMap(Scan.Branch::ref, Function.identity()));
        Map<String, Scan.Branch> changed = new HashMap<>();
        for (Scan.Advance advance : end.branches()) {
            Scan.Branch to = advance.to();
            Scan.Branch from = stored.get(to.ref());
            // Otherwise another scan has ended meanwhile, and this one's view is not the newest.
            if (Objects.equals(advance.from(), from == null ? null : from.commit())) {
                List<Long> unchanged = scanned.getOrDefault(to.ref(), List.of()).stream()
                        .filter(snapshot -> to.commit().equals(snapshot.commit())
                                || (from != null && from.commit().equals(snapshot.commit())))
                        .map(Inventory.Snapshot::id)
                        .toList();
                if (!unchanged.isEmpty() && !end.ended().contains(to.ref())) {
                    tx.scans().place(unchanged, to.moment());
                }
                if (!to.equals(from)) {
                    changed.put(to.ref(), to);
                }
            }
        }
        for (String ref : end.ended()) {
            if (!ref.equals(batch.defaultRef())) {
                scanned.getOrDefault(ref, List.of()).forEach(snapshot -> remove(ref, snapshot.source()));
                tx.scans().dropInherited(project.id(), ref, batch.defaultRef());
            }
        }
        tx.scans().setBranches(project.id(), List.copyOf(changed.values()), end.forgotten());
    }

    private void remove(String ref, String source) {
        List<Long> refIds = tx.inventory().remove(project, ref, source);
        touched.addAll(refIds);
        removed += refIds.size();
    }

    private void save(String source, StayMerge merge) {
        Scans.Edits edits = merge.edits();
        past += (int) edits.written().stream().filter(stay -> stay.id() == null).count();
        tx.scans().edit(project.id(), source, edits);
    }

    private Scans.Past past(Scan.Line line, Scan.Stay stay, Moment first) {
        return new Scans.Past(
                null, line.ref(), idOf(stay.dependency()), stay.dependency(), first, stay.last(), stay.removed());
    }

    private Set<Long> versionsOf(List<Scan.Line> lines) {
        return lines.stream().flatMap(Scan.Line::dependencies).map(this::idOf).collect(Collectors.toSet());
    }

    private long idOf(Dependency dependency) {
        return Objects.requireNonNull(versionIds.get(dependency.packageVersion()));
    }
}

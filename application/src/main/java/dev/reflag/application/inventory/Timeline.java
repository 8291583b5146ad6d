package dev.reflag.application.inventory;

import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Task;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Places an upload among the earlier ones of its slot, by the rule of {@link Position}. */
public record Timeline(Tx tx, Slot slot) {
    /** When the upload belongs, if it is late. */
    public Optional<Instant> pastTimeOf(Inventory.Upload upload) {
        return Optional.ofNullable(slot.stored())
                .flatMap(stored -> stored.position()
                        .pastTimeOf(upload.claim(), commit -> tx.pastCommits().timeOf(stored.id(), commit)));
    }

    /** Makes the upload the current one. */
    public Inventory.Replacement advance(Inventory.Upload upload) {
        Inventory.Snapshot stored = slot.stored();
        Inventory.Replacement replaced = tx.inventory().replace(upload);
        String left = stored == null ? null : stored.commit();
        boolean changedWithoutCommit = upload.commit() == null && replaced.added() + replaced.removed() > 0;
        if (stored != null
                && left != null
                && (changedWithoutCommit || stored.position().isLeftFor(upload.commit()))) {
            tx.pastCommits().add(stored.id(), left, stored.position().moment().at());
        }
        new Matching(tx).ofNewVersions();
        return replaced;
    }

    /** The time for which the source could not be read stays a gap in its history when an upload at another commit follows. */
    void recordGapBefore(Inventory.Upload upload) {
        Inventory.Snapshot stored = slot.stored();
        String reason = stored == null ? null : stored.form().gap();
        if (stored == null || reason == null || !stored.position().isLeftFor(upload.commit())) {
            return;
        }
        Moment left = stored.position().moment();
        // A file that stays unreadable is one gap, and not one for each commit.
        Moment began = tx.scans().gaps(slot.project().id()).stream()
                .filter(gap -> gap.source().equals(slot.source()) && gap.ended().equals(left.at()))
                .map(Scan.Gap::began)
                .findFirst()
                .orElse(left);
        Instant ended =
                stored.position().next(upload.claim(), false, tx.now()).moment().at();
        tx.scans().addGaps(slot.project().id(), List.of(new Scan.Gap(slot.source(), began, ended, reason)));
    }

    /** What a late SBOM lists was there once, and an advisory may yet name it. */
    public void recordPast(Inventory.Upload upload, Instant at) {
        Inventory.Snapshot stored = slot.stored();
        Moment next = Optional.ofNullable(stored)
                .map(snapshot -> tx.pastCommits()
                        .firstAfter(snapshot.id(), at)
                        .orElse(snapshot.position().moment()))
                .filter(moment -> moment.at().isAfter(at))
                .orElseGet(() -> new Moment(tx.now(), null));
        if (tx.inventory().recordPast(upload, at, next) > 0) {
            Announcement.of(tx, () -> new Task.AnnounceUpload(slot.project().id()));
        }
        new Matching(tx).ofNewVersions();
        if (stored != null && stored.position().isLeftFor(upload.commit())) {
            tx.pastCommits().add(stored.id(), Objects.requireNonNull(upload.commit()), at);
        }
    }

    /** A file that cannot be read has removed nothing, so its source keeps what it held, malware included. */
    public Inventory.Upload keepingTheKnown(Inventory.Upload upload) {
        Inventory.Snapshot stored = slot.stored();
        if (stored == null
                || !upload.sbom().isUnreadable()
                || pastTimeOf(upload).isPresent()) {
            return upload;
        }
        List<Dependency> held = Holdings.held(tx, stored.id(), Holdings.PAGE)
                .map(Inventory.Held::dependency)
                .toList();
        return new Inventory.Upload(
                upload.project(),
                upload.ref(),
                upload.source(),
                upload.claim(),
                upload.sbom().withDependencies(held),
                upload.file(),
                upload.changeId());
    }
}

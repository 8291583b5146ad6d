package dev.reflag.application.inventory;

import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Task;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** Places an upload among the earlier ones of its slot, by the rule of {@link Position}. */
record Timeline(Tx tx, Slot slot) {
    /** When the upload belongs, if it is late. */
    Optional<Instant> pastTimeOf(Inventory.Upload upload) {
        return Optional.ofNullable(slot.stored())
                .flatMap(stored -> stored.position()
                        .pastTimeOf(upload.claim(), commit -> tx.pastCommits().timeOf(stored.id(), commit)));
    }

    /** Makes the upload the current one. */
    Inventory.Replacement advance(Inventory.Upload upload) {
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

    /** What a late SBOM lists was there once, and an advisory may yet name it. */
    void recordPast(Inventory.Upload upload, Instant at) {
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
}

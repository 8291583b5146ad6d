package dev.reflag.application.advisories;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the advisories that differ from their stored state, and queues the re-flagging and the webhooks for them. */
final class Revisions {
    private final Tx tx;
    private final Receipt receipt;
    private final Announcement announcement;

    Revisions(Tx tx) {
        this.tx = tx;
        this.receipt = new Receipt(tx, EventKind.ADVISORY_CHANGED);
        this.announcement = new Announcement(tx);
        tx.advisories().lockForChange();
    }

    Receipt receipt() {
        return receipt;
    }

    /** By id. The change will not be done before those that wrote them are. */
    Map<String, Advisory> stored(Collection<String> ids) {
        Map<String, Advisory> stored = new HashMap<>();
        for (Advisories.Stored found : tx.advisories().find(ids)) {
            stored.put(found.advisory().id(), found.advisory());
            receipt.after(found.changeId());
        }
        return stored;
    }

    void save(Map<String, Advisory> stored, Collection<Advisory> latest, Priority priority) {
        List<Advisories.Revision> revisions = new ArrayList<>();
        List<Task.ReflagAdvisories.Former> changed = new ArrayList<>();
        for (Advisory advisory : latest) {
            Advisory before = stored.get(advisory.id());
            if (advisory.equals(before)) {
                continue;
            }
            revisions.add(new Advisories.Revision(advisory, step(before, advisory)));
            if (!flagging(before).equals(advisory.flagging())) {
                changed.add(new Task.ReflagAdvisories.Former(advisory.id(), flagging(before)));
            }
        }
        tx.advisories().save(revisions, receipt.id());
        if (!changed.isEmpty()) {
            // Packages that nobody uses are dropped by the handler: an upload may be committing one right now.
            receipt.enqueue(priority, List.of(new Task.ReflagAdvisories(changed)));
            announcement.add(() -> new Task.AnnounceAdvisories(
                    changed.stream().map(Task.ReflagAdvisories.Former::id).toList()));
        }
    }

    void close() {
        announcement.close();
    }

    static List<AffectedPackage> flagging(@Nullable Advisory advisory) {
        return advisory == null ? List.of() : advisory.flagging();
    }

    private static Advisories.Step step(@Nullable Advisory before, Advisory after) {
        if (before == null) {
            return Advisories.Step.RECEIVED;
        }
        if ((before.withdrawn() == null) != (after.withdrawn() == null)) {
            return after.withdrawn() == null ? Advisories.Step.REINSTATED : Advisories.Step.WITHDRAWN;
        }
        return before.flagging().equals(after.flagging()) ? Advisories.Step.EDITED : Advisories.Step.CHANGED;
    }
}

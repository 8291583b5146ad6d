package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AdvisoryStateDiff;
import dev.reflag.domain.advisory.AffectedPackage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One import: diffs each batch against the stored state, writes what differs, and queues one event for the batch. */
final class ImportRun {
    private static final int BATCH_RECORDS = 5_000;
    private static final long BATCH_CHARACTERS = 16_000_000;
    private static final int REJECTIONS_KEPT = 10_000;

    private final Tx tx;
    private final boolean allMalware;
    private final Receipt receipt;
    private final Announcement announcement;
    private final List<Advisory> batch = new ArrayList<>();
    private final Map<AdvisoryStateDiff.Effect, Long> effects = new EnumMap<>(AdvisoryStateDiff.Effect.class);
    private final List<AdvisorySource.Rejected> rejected = new ArrayList<>();
    private long batchCharacters;
    private long stale;
    private long notMalware;
    private long rejectedTotal;

    ImportRun(Tx tx, boolean allMalware) {
        this.tx = tx;
        this.allMalware = allMalware;
        this.receipt = new Receipt(tx, EventKind.ADVISORY_CHANGED);
        this.announcement = new Announcement(tx);
        tx.advisories().lockForChange();
    }

    Receipt receipt() {
        return receipt;
    }

    void accept(Advisory advisory) {
        batch.add(advisory);
        batchCharacters += advisory.description().details().length();
        for (AffectedPackage affected : advisory.affected()) {
            batchCharacters +=
                    50L * (1 + affected.listed().size() + affected.ranges().size());
        }
        if (batch.size() >= BATCH_RECORDS || batchCharacters >= BATCH_CHARACTERS) {
            flush();
        }
    }

    void reject(AdvisorySource.Rejected rejection) {
        if (rejectedTotal++ < REJECTIONS_KEPT) {
            rejected.add(new AdvisorySource.Rejected(
                    Text.storable(rejection.id(), 500), Text.storable(rejection.reason(), 500)));
        }
    }

    Result.Imported finish() {
        flush();
        announcement.close();
        return new Result.Imported(
                effects.getOrDefault(AdvisoryStateDiff.Effect.STARTED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.STOPPED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.CHANGED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.UNCHANGED, 0L),
                stale,
                notMalware,
                rejected,
                rejectedTotal);
    }

    private void flush() {
        if (batch.isEmpty()) {
            return;
        }
        Map<String, Advisory> stored = new HashMap<>();
        for (Advisories.Stored found :
                tx.advisories().find(batch.stream().map(Advisory::id).toList())) {
            stored.put(found.advisory().id(), found.advisory());
            receipt.after(found.changeId());
        }
        Map<String, Advisory> latest = new LinkedHashMap<>();
        for (Advisory incoming : batch) {
            Advisory current = latest.getOrDefault(incoming.id(), stored.get(incoming.id()));
            if (current == null && !incoming.malware() && !allMalware) {
                notMalware++;
            } else if (current != null && incoming.isOlderThan(current)) {
                stale++;
            } else {
                effects.merge(
                        AdvisoryStateDiff.between(flagging(current), incoming.flagging())
                                .effect(),
                        1L,
                        Long::sum);
                latest.put(incoming.id(), current == null ? incoming : incoming.replacing(current));
            }
        }
        save(stored, latest.values());
        batch.clear();
        batchCharacters = 0;
    }

    private void save(Map<String, Advisory> stored, Collection<Advisory> latest) {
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
            receipt.enqueue(
                    batch.size() < BATCH_RECORDS ? Priority.URGENT : Priority.NORMAL,
                    List.of(new Task.ReflagAdvisories(changed)));
            announcement.add(() -> new Task.AnnounceAdvisories(
                    changed.stream().map(Task.ReflagAdvisories.Former::id).toList()));
        }
    }

    private static List<AffectedPackage> flagging(@Nullable Advisory advisory) {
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

package dev.reflag.application.advisories;

import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AdvisoryStateDiff;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.advisory.MarkSet;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One import: diffs each batch against the stored state, writes what differs, and counts over all batches. */
final class ImportRun {
    private final boolean allMalware;
    private final Remarks rejected = new Remarks();
    private final Remarks warnings = new Remarks();
    private final Map<AdvisoryStateDiff.Effect, Long> effects = new EnumMap<>(AdvisoryStateDiff.Effect.class);
    private final Set<String> ecosystems = new HashSet<>();
    private long stale;
    private long notMalware;

    ImportRun(boolean allMalware) {
        this.allMalware = allMalware;
    }

    /** For an import of one record. */
    Receipt write(Tx tx, Advisory advisory) {
        return write(tx, List.of(new Arrival.Read(advisory)), Priority.URGENT);
    }

    /** Holds the advisories until the transaction ends. The caller closes the receipt. */
    Receipt write(Tx tx, List<Arrival> batch, Priority priority) {
        Revisions revisions = new Revisions(tx);
        MarkSet marks = new MarkSet(tx.advisories().marks().all());
        Unreadables unreadables = new Unreadables(marks, allMalware);
        Instant now = tx.now();
        Map<String, Advisory> stored = revisions.stored(
                batch.stream().map(Arrival::id).filter(Objects::nonNull).toList());
        Map<String, Advisory> latest = new LinkedHashMap<>();
        for (Arrival arrival : batch) {
            Advisory current = latest.getOrDefault(arrival.id(), stored.get(arrival.id()));
            if (arrival instanceof Arrival.Read readable) {
                readable.advisory().purlTypes().forEach(ecosystems::add);
                take(readable.advisory(), current, now, marks, unreadables)
                        .ifPresent(next -> latest.put(next.id(), next));
            } else if (arrival instanceof Arrival.Rejection unreadable) {
                rejected.add(unreadable.rejection().id(), unreadable.rejection().reason());
                unreadables.rejected(unreadable.rejection(), current);
            }
        }
        unreadables.flush(tx);
        revisions.save(stored, latest.values(), priority);
        return revisions.receipt();
    }

    /** The purl types of the records that could be read, malware or not. */
    Set<String> ecosystems() {
        return ecosystems;
    }

    Result.Imported counts() {
        return new Result.Imported(
                effects.getOrDefault(AdvisoryStateDiff.Effect.STARTED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.STOPPED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.CHANGED, 0L),
                effects.getOrDefault(AdvisoryStateDiff.Effect.UNCHANGED, 0L),
                stale,
                notMalware,
                rejected.first(),
                rejected.total(),
                warnings.first(),
                warnings.total());
    }

    /** The advisory's next state, unless the record is left out. */
    private Optional<Advisory> take(
            Advisory record, @Nullable Advisory current, Instant now, MarkSet marks, Unreadables unreadables) {
        if (current != null && record.isOlderThan(current)) {
            stale++;
            return Optional.empty();
        }
        Advisory next = record;
        if (!record.isVendorsList()) {
            Mark mark = marks.of(record);
            boolean wanted = current != null || record.malware() || allMalware || (mark != null && mark.malware());
            next = record.asOf(now, mark);
            unreadables.readable(next, wanted && current == null);
            if (!wanted) {
                notMalware++;
                return Optional.empty();
            }
            next = new Inspection(warnings, unreadables).of(next, current);
        }
        effects.merge(
                AdvisoryStateDiff.between(Revisions.flagging(current), next.flagging())
                        .effect(),
                1L,
                Long::sum);
        return Optional.of(current == null ? next : next.replacing(current));
    }
}

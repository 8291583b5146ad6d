package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AdvisoryStateDiff;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.advisory.MarkSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One import: diffs each batch against the stored state, writes what differs, and queues one event for the batch. */
final class ImportRun {
    private static final int BATCH_RECORDS = 5_000;
    private static final long BATCH_CHARACTERS = 16_000_000;
    private static final long CHARACTERS_PER_ENTRY = 50;

    private final Tx tx;
    private final boolean allMalware;
    private final Revisions revisions;
    private final MarkSet marks;
    private final Unreadables unreadables;
    private final Remarks rejected = new Remarks();
    private final Remarks warnings = new Remarks();
    private final List<Arrival> batch = new ArrayList<>();
    private final Map<AdvisoryStateDiff.Effect, Long> effects = new EnumMap<>(AdvisoryStateDiff.Effect.class);
    private long batchCharacters;
    private long stale;
    private long notMalware;

    /** Both kinds wait in one list, since which came last decides whether a doubt stays. */
    private sealed interface Arrival {
        @Nullable
        String id();
    }

    private record Readable(String id, Advisory advisory) implements Arrival {}

    private record Unreadable(@Nullable String id, AdvisorySource.Rejected rejection) implements Arrival {}

    ImportRun(Tx tx, boolean allMalware) {
        this.tx = tx;
        this.allMalware = allMalware;
        this.revisions = new Revisions(tx);
        this.marks = new MarkSet(tx.advisories().marks().all());
        this.unreadables = new Unreadables(marks, allMalware);
    }

    Receipt receipt() {
        return revisions.receipt();
    }

    void accept(Advisory advisory) {
        long entries = 0;
        for (AffectedPackage affected : advisory.affected()) {
            entries += 1 + affected.listed().size() + affected.ranges().size();
        }
        add(
                new Readable(advisory.id(), advisory),
                advisory.description().details().length() + CHARACTERS_PER_ENTRY * entries);
    }

    void reject(AdvisorySource.Rejected rejection) {
        rejected.add(rejection.id(), rejection.reason());
        AdvisorySource.Legible legible = rejection.legible();
        add(
                new Unreadable(legible.id(), rejection),
                CHARACTERS_PER_ENTRY * legible.packages().size());
    }

    Result.Imported finish() {
        flush();
        revisions.close();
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

    private void add(Arrival arrival, long characters) {
        batch.add(arrival);
        batchCharacters += characters;
        if (batch.size() >= BATCH_RECORDS || batchCharacters >= BATCH_CHARACTERS) {
            flush();
        }
    }

    private void flush() {
        if (batch.isEmpty()) {
            return;
        }
        Instant now = tx.now();
        Map<String, Advisory> stored = revisions.stored(
                batch.stream().map(Arrival::id).filter(Objects::nonNull).toList());
        Map<String, Advisory> latest = new LinkedHashMap<>();
        for (Arrival arrival : batch) {
            Advisory current = latest.getOrDefault(arrival.id(), stored.get(arrival.id()));
            if (arrival instanceof Readable readable) {
                take(readable.advisory(), current, now).ifPresent(next -> latest.put(next.id(), next));
            } else {
                unreadables.rejected(((Unreadable) arrival).rejection(), current);
            }
        }
        revisions.save(stored, latest.values(), batch.size() < BATCH_RECORDS ? Priority.URGENT : Priority.NORMAL);
        unreadables.flush(tx);
        batch.clear();
        batchCharacters = 0;
    }

    /** The advisory's next state, unless the record is left out. */
    private Optional<Advisory> take(Advisory record, @Nullable Advisory current, Instant now) {
        if (current != null && record.isOlderThan(current)) {
            stale++;
            return Optional.empty();
        }
        Advisory next = record;
        if (!record.isVendorsList()) {
            Mark mark = marks.of(record);
            boolean wanted = current != null || record.malware() || allMalware || (mark != null && mark.malware());
            next = record.asOf(now, mark);
            unreadables.readable(next, wanted);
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

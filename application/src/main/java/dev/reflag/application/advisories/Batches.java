package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.domain.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Cuts a source of advisories into batches that fit in memory and in a short transaction. */
final class Batches {
    private static final int RECORDS = 5_000;
    private static final long CHARACTERS = 16_000_000;

    private final Consumer<List<Arrival>> full;
    private List<Arrival> batch = new ArrayList<>();
    private long characters;
    private long total;

    private Batches(Consumer<List<Arrival>> full) {
        this.full = full;
    }

    /**
     * Hands over every batch but the last, which it returns. Nothing is handed over before the source has been read to
     * its end, so one that is cut off yields no batch. For that, a source of more than one batch is read twice.
     */
    static List<Arrival> of(AdvisorySource source, Consumer<List<Arrival>> full) {
        Batches trial = new Batches(dropped -> {}).read(source);
        if (trial.total == trial.batch.size()) {
            return trial.batch;
        }
        trial.batch.clear();
        Batches second = ReadAhead.run(next -> new Batches(next).read(source), full);
        if (second.total != trial.total) {
            throw Refusal.conflict("the input changed while it was imported: it held " + trial.total
                    + " records, and then " + second.total + ". Some may be stored; import it again");
        }
        return second.batch;
    }

    private Batches read(AdvisorySource source) {
        source.read(advisory -> add(new Arrival.Read(advisory)), rejection -> add(new Arrival.Rejection(rejection)));
        return this;
    }

    private void add(Arrival arrival) {
        if ((batch.size() >= RECORDS || characters >= CHARACTERS) && !putsLastInDoubt(arrival)) {
            full.accept(batch);
            batch = new ArrayList<>();
            characters = 0;
        }
        batch.add(arrival);
        characters += arrival.characters();
        total++;
    }

    /** A commit between a record and the rejection of its newer revision would lift the doubt for a moment. */
    private boolean putsLastInDoubt(Arrival arrival) {
        return arrival instanceof Arrival.Rejection
                && batch.get(batch.size() - 1) instanceof Arrival.Read last
                && last.id().equals(arrival.id());
    }
}

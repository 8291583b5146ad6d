package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes advisories in. The input is read to its end before anything is written, so one that is cut off changes nothing.
 * A large one then commits batch by batch, and another advisory waits for one batch at most.
 */
public final class AdvisoryImports {
    private static final int IDS_AUDITED = 5;

    private final Store store;

    public AdvisoryImports(Store store) {
        this.store = store;
    }

    /** For intakes to call before they receive a large body. */
    public static void authorise(Caller caller) {
        caller.requireInstanceAdmin("changing advisories");
    }

    /**
     * The import covers the ecosystems of the records that could be read, malware or not.
     *
     * @param allMalware whether records that are not recognised as malware count too
     */
    public Change load(Caller caller, AdvisorySource source, boolean allMalware) {
        authorise(caller);
        ImportRun run = new ImportRun(allMalware);
        return load(run, source, caller.actor(), tx -> {}, tx -> tx.coverage().recordImport(run.ecosystems()));
    }

    /**
     * Covers nothing by itself: a feed covers its ecosystems only while it is fresh.
     *
     * @param guard runs at the end of each transaction, and throws to keep it from committing
     */
    public Change loadFromFeed(AdvisorySource source, Consumer<Tx> guard) {
        return load(new ImportRun(false), source, null, guard, guard);
    }

    /**
     * Each batch is a change. The last has the import's counts, and is done when all are.
     *
     * @param actor none for the feed, whose records are routine
     */
    private Change load(
            ImportRun run,
            AdvisorySource source,
            @Nullable Actor actor,
            Consumer<Tx> afterFull,
            Consumer<Tx> afterLast) {
        List<UUID> earlier = new ArrayList<>();
        List<Arrival> last = Batches.of(
                source,
                batch -> store.run(tx -> {
                    Receipt receipt = run.write(tx, batch, Priority.NORMAL);
                    earlier.add(receipt.close(Scope.EVERYTHING, new Result.Saved("part of an import"))
                            .id());
                    audit(tx, actor, batch);
                    afterFull.accept(tx);
                }));
        return store.write(tx -> {
            Receipt receipt = run.write(tx, last, earlier.isEmpty() ? Priority.URGENT : Priority.NORMAL);
            earlier.forEach(receipt::after);
            audit(tx, actor, last);
            afterLast.accept(tx);
            return receipt.close(Scope.EVERYTHING, run.counts());
        });
    }

    private static void audit(Tx tx, @Nullable Actor actor, List<Arrival> batch) {
        if (actor != null) {
            String ids = batch.stream()
                    .map(Arrival::id)
                    .filter(Objects::nonNull)
                    .limit(IDS_AUDITED)
                    .map(id -> Text.oneLine(id, Advisory.MAX_ID_LENGTH))
                    .collect(Collectors.joining(", ", "", batch.size() > IDS_AUDITED ? " and more" : ""));
            new Audit(tx, actor)
                    .record(Action.ADVISORIES_IMPORTED, ids.isEmpty() ? "advisories" : ids, "records: " + batch.size());
        }
    }
}

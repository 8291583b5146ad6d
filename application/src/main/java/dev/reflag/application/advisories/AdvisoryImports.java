package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Scope;
import java.util.HashSet;
import java.util.Set;

/** Takes advisories in. An import is one transaction, so input that turns out to be cut off changes nothing. */
public final class AdvisoryImports {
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
        Set<String> ecosystems = new HashSet<>();
        AdvisorySource watched = (records, rejections) ->
                source.read(records.andThen(advisory -> advisory.purlTypes().forEach(ecosystems::add)), rejections);
        return store.write(tx -> {
            Change change = run(tx, watched, allMalware);
            tx.coverage().recordImport(ecosystems);
            return change;
        });
    }

    /** Covers nothing by itself: a feed covers its ecosystems only while it is fresh. */
    public Change loadFromFeed(AdvisorySource source) {
        return store.write(tx -> run(tx, source, false));
    }

    private static Change run(Tx tx, AdvisorySource source, boolean allMalware) {
        ImportRun run = new ImportRun(tx, allMalware);
        source.read(run::accept, run::reject);
        Result.Imported counts = run.finish();
        return run.receipt().close(Scope.EVERYTHING, counts);
    }
}

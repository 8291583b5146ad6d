package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Scope;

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

    /** @param allMalware whether records without a malware mark count too */
    public Change load(Caller caller, AdvisorySource source, boolean allMalware) {
        authorise(caller);
        return store.write(tx -> {
            ImportRun run = new ImportRun(tx, allMalware);
            source.read(run::accept, run::reject);
            Result.Imported counts = run.finish();
            return run.receipt().close(Scope.EVERYTHING, counts);
        });
    }
}

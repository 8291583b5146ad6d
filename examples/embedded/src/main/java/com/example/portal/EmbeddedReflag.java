package com.example.portal;

import dev.reflag.application.Reflag;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.domain.access.Caller;
import dev.reflag.messaging.advisory.StandardAdvisoryReader;
import dev.reflag.messaging.list.VendorListReader;
import dev.reflag.messaging.sbom.StandardSbomReader;
import dev.reflag.postgres.PostgresStore;
import dev.reflag.postgres.PostgresWorkers;
import java.sql.Connection;
import java.util.UUID;
import java.util.function.Function;
import javax.sql.DataSource;

/** All the wiring: the store in the portal's database, the workers, and the timers. The pool and the index stay the portal's. */
public final class EmbeddedReflag implements AutoCloseable {
    /** The portal checks its own users' rights, and then calls Reflag as this. */
    public static final Caller PORTAL = Caller.instanceAdmin("portal");

    private final PostgresStore store;
    private final Reflag reflag;
    private final PostgresWorkers workers;

    public EmbeddedReflag(DataSource pool, OccurrenceIndex index) {
        store = PostgresStore.open(pool, "reflag_store");
        Reflag.Readers readers =
                new Reflag.Readers(new StandardSbomReader(), new StandardAdvisoryReader(), new VendorListReader());
        // Nobody signs in here, so the admin token is one that nobody knows.
        reflag = Reflag.assemble(
                store,
                index,
                readers,
                Reflag.Options.withAdminToken(UUID.randomUUID().toString()));
        workers = store.start(reflag, 2);
    }

    public Reflag useCases() {
        return reflag;
    }

    /** Runs use cases in the portal's own transaction. */
    public <T> T within(Connection transaction, Function<Reflag, T> useCases) {
        return store.join(transaction, () -> useCases.apply(reflag));
    }

    @Override
    public void close() {

        workers.close();
        store.close();
    }
}

package dev.reflag.postgres;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import dev.reflag.application.testing.StoreContracts;
import java.util.function.Consumer;

class PostgresStoreContractsTest extends StoreContracts {
    @Override
    protected Store newStore() {
        return TestDatabase.fresh().open();
    }

    @Override
    protected AutoCloseable startWorkers(Store store, Consumer<Claim> worker) {
        return ((PostgresStore) store).startWorkers(worker, 1);
    }
}

package dev.reflag.application.testing;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

class InMemoryStoreTest extends StoreContracts {
    @Override
    protected Store newStore() {
        return new InMemoryStore();
    }

    @Override
    protected AutoCloseable startWorkers(Store store, Consumer<Claim> worker) {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
        Runnable step =
                () -> ((InMemoryStore) store).dueClaims().stream().findFirst().ifPresent(worker);
        thread.scheduleWithFixedDelay(step, 0, 1, TimeUnit.MILLISECONDS);
        return thread::shutdownNow;
    }
}

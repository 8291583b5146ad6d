package dev.reflag.bootstrap.simulation;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs the clients side by side. It hands out operations in portions, so that every fault meets some. */
final class Workload implements AutoCloseable {
    private static final int CLIENTS = 6;
    private static final Duration PATIENCE = Duration.ofMinutes(6);

    private final ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    private final Semaphore permits = new Semaphore(0);
    private final Map<Client.Operation, Integer> acknowledged = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
    private int allowed;
    private volatile boolean uploading = true;

    Workload(Random seeds, Model model, Gateway gateway) {
        for (int i = 0; i < CLIENTS; i++) {
            Client client = new Client("client" + i, seeds.nextLong(), model, gateway);
            threads.execute(() -> run(client));
        }
    }

    void allowUpTo(int total) {
        if (total > allowed) {
            permits.release(total - allowed);
            allowed = total;
        }
    }

    /** Returns while the last operations are still under way. */
    void awaitBegun() {
        until(() -> permits.availablePermits() == 0);
    }

    void awaitAcknowledged() {
        until(() -> acknowledged.values().stream().mapToInt(Integer::intValue).sum() == allowed);
    }

    /** Makes so many more writes of the kinds that search shows at commit. Call it when all earlier ones are acknowledged. */
    void writeWithoutUploading(int operations) {
        uploading = false;
        allowUpTo(allowed + operations);
        awaitAcknowledged();
        uploading = true;
    }

    /** Keeps a trickle of operations going until the condition holds. */
    void continueUntil(BooleanSupplier condition) {
        until(() -> {
            if (permits.availablePermits() == 0) {
                allowUpTo(allowed + 1);
            }
            return condition.getAsBoolean();
        });
    }

    Map<Client.Operation, Integer> acknowledged() {
        return new TreeMap<>(acknowledged);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void until(BooleanSupplier condition) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .atMost(PATIENCE)
                .until(() -> {
                    RuntimeException failed = failure.get();
                    if (failed != null) {
                        throw failed;
                    }
                    return condition.getAsBoolean();
                });
    }

    private void run(Client client) {
        try {
            while (true) {
                permits.acquire();
                acknowledged.merge(uploading ? client.act() : client.actWithoutUploading(), 1, Integer::sum);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            failure.compareAndSet(null, e);
        }
    }
}

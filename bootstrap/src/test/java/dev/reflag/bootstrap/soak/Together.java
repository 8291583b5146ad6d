package dev.reflag.bootstrap.soak;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs clients at once, each on a thread that does not keep the JVM alive. */
final class Together {
    private Together() {}

    static CompletableFuture<Void> start(Runnable client) {
        return CompletableFuture.runAsync(client, work -> {
            Thread thread = new Thread(work, "soak-client");
            thread.setDaemon(true);
            thread.start();
        });
    }

    /** Returns when all have ended, or throws as soon as one has failed. */
    @SuppressWarnings("FutureReturnValueIgnored") // Every end completes the outcome.
    static void run(List<Runnable> clients) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        CompletableFuture.allOf(clients.stream()
                        .map(client -> start(client).exceptionally(failure -> {
                            outcome.completeExceptionally(failure);
                            return null;
                        }))
                        .toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> outcome.complete(true));
        outcome.join();
    }

    static void times(int count, IntFunction<Runnable> client) {
        run(IntStream.range(0, count).mapToObj(client).toList());
    }
}

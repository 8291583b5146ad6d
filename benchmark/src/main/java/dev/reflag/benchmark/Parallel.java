package dev.reflag.benchmark;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/** Work on other threads. */
final class Parallel {
    private Parallel() {}

    static <T> Future<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    /** Runs an action for each item on some threads, and passes the first failure on. */
    static <T> void each(List<T> items, int threads, Consumer<T> action)
            throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<?> result : items.stream()
                    .map(item -> pool.submit(() -> action.accept(item)))
                    .toList()) {
                result.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}

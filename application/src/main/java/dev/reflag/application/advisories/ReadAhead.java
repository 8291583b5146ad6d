package dev.reflag.application.advisories;

import dev.reflag.application.work.Threads;
import dev.reflag.domain.Unavailable;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lets another thread make the next item while the caller's thread, which may be in a transaction, uses one. */
final class ReadAhead {
    private static final long POLL_MILLIS = 10;

    private ReadAhead() {}

    /** Returns what the producer does, and throws what either throws. The producer has ended by then. */
    static <T, R> R run(Function<Consumer<T>, R> producer, Consumer<T> consumer) {
        BlockingQueue<T> items = new SynchronousQueue<>();
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try {
            CompletableFuture<R> result =
                    CompletableFuture.supplyAsync(() -> producer.apply(item -> put(items, item)), thread);
            while (!result.isDone()) {
                T item = items.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (item != null) {
                    consumer.accept(item);
                }
            }
            return Threads.join(result);
        } catch (InterruptedException e) {
            throw stopped(e);
        } finally {
            Threads.interruptAndAwait(thread);
        }
    }

    private static <T> void put(BlockingQueue<T> items, T item) {
        try {
            items.put(item);
        } catch (InterruptedException e) {
            throw stopped(e);
        }
    }

    private static Unavailable stopped(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new Unavailable("the import was stopped; send it again", cause);
    }
}

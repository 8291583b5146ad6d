package dev.reflag.application.memory;

import dev.reflag.domain.Unavailable;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** A share of the heap. Those who need more than is free wait, in the order in which they came. */
final class Pool {
    private static final int KILOBYTE = 1 << 10;

    private final long bytes;
    private final Semaphore kilobytes;

    Pool(long bytes) {
        this.bytes = bytes;
        this.kilobytes = new Semaphore(Math.toIntExact(bytes / KILOBYTE), true);
    }

    long bytes() {
        return bytes;
    }

    /** Work that needs more than the whole pool runs alone. */
    <T> T within(long needed, Supplier<T> work) {
        int taken = (int) (Math.min(needed, bytes) / KILOBYTE);
        try {
            kilobytes.acquire(taken);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("the service is stopping, and did nothing; send the request again", e);
        }
        try {
            return work.get();
        } finally {
            kilobytes.release(taken);
        }
    }
}

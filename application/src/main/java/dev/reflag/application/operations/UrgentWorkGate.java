package dev.reflag.application.operations;

import dev.reflag.application.work.Priority;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Lets this node's urgent work have the engines to itself. Priorities only order what is claimed; bulk work that is
 * running already would otherwise fill the engines' queues ahead of it.
 */
final class UrgentWorkGate {
    private final Duration longestWait;
    private int urgent;

    /** @param longestWait so that a stream of urgent work slows bulk work down and never stops it */
    UrgentWorkGate(Duration longestWait) {
        this.longestWait = longestWait;
    }

    void run(Priority priority, Runnable work) {
        int counted = priority == Priority.URGENT ? 1 : 0;
        count(counted);
        try {
            work.run();
        } finally {
            count(-counted);
        }
    }

    /** Waits, if the work is bulk work, while urgent work runs. */
    synchronized void waitForUrgentWork(Priority priority) {
        long deadline = System.nanoTime() + longestWait.toNanos();
        try {
            while (urgent > 0 && priority.compareTo(Priority.NORMAL) < 0 && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("the node is stopping", e);
        }
    }

    private synchronized void count(int change) {
        urgent += change;
        notifyAll();
    }
}

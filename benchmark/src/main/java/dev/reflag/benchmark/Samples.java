package dev.reflag.benchmark;

import java.util.ArrayList;
import java.util.List;

/** The times of one kind of run, in milliseconds. */
final class Samples {
    private final List<Double> millis = new ArrayList<>();

    /** Something to time. */
    @FunctionalInterface
    interface Action {
        void run() throws Exception;
    }

    static double time(Action action) throws Exception {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Rounds below zero are the warm-up, and are not kept. */
    void add(int round, double time) {
        if (round >= 0) {
            millis.add(time);
        }
    }

    List<Double> all() {
        return List.copyOf(millis);
    }

    double median() {
        return percentile(50);
    }

    double percentile(int percent) {
        return millis.stream().sorted().toList().get(Math.max(0, (int) Math.ceil(millis.size() * percent / 100.0) - 1));
    }
}

package dev.reflag.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The times of one kind of run, in milliseconds. */
final class Samples {
    private static final int LONGEST_REPEAT_MILLIS = 3_000;

    private final List<Double> millis = new ArrayList<>();

    /** Something to time. */
    @FunctionalInterface
    interface Action {
        void run() throws Exception;
    }

    static double time(Action action) throws Exception {
        long start = System.nanoTime();
        action.run();
        return since(start);
    }

    /** @param start from {@link System#nanoTime} */
    static double since(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    /** Times a read and checks its answer, so many times or for three seconds, and at least once. */
    <T> void repeat(int round, int times, Supplier<T> read, Consumer<T> check) {
        long first = System.nanoTime();
        for (int i = 0; i < times && since(first) < LONGEST_REPEAT_MILLIS; i++) {
            long start = System.nanoTime();
            T answer = read.get();
            add(round, since(start));
            check.accept(answer);
        }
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

    double min() {
        return percentile(0);
    }

    double max() {
        return percentile(100);
    }

    double median() {
        return percentile(50);
    }

    double percentile(int percent) {
        return millis.stream().sorted().toList().get(Math.max(0, (int) Math.ceil(millis.size() * percent / 100.0) - 1));
    }
}

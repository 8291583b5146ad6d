package dev.reflag.domain.batch;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts ids into batches of at most {@code batchSize}. Batches are of even size, so that workers finish together and
 * none pays a round trip for a handful of rows.
 */
public record BatchPlanner(int batchSize) {
    public BatchPlanner {
        if (batchSize < 1) {
            throw new IllegalArgumentException("a batch holds at least one row, not " + batchSize);
        }
    }

    /** The ids above {@code after}, up to and including {@code last}. */
    public record Window(long after, long last) {}

    public boolean fitsOneBatch(long rows) {
        return rows <= batchSize;
    }

    /** The fewest batches that hold every item once, in order. */
    public <T> List<List<T>> batches(List<T> items) {
        long size = items.size();
        long count = (size + batchSize - 1) / batchSize;
        List<List<T>> batches = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            batches.add(List.copyOf(items.subList((int) (size * i / count), (int) (size * (i + 1) / count))));
        }
        return batches;
    }

    /** Keyset windows that follow one another from {@code after}, one for each batch of the ascending ids. */
    public List<Window> windows(long after, List<Long> ascendingIds) {
        List<Window> windows = new ArrayList<>();
        long from = after;
        for (List<Long> batch : batches(ascendingIds)) {
            long last = batch.get(batch.size() - 1);
            windows.add(new Window(from, last));
            from = last;
        }
        return windows;
    }
}

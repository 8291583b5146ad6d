package dev.reflag.domain.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class BatchPlannerTest {
    @Property(seed = "1")
    void batchesHoldEveryItemInOrderAndAreFewAndEven(
            @ForAll @IntRange(max = 300) int count, @ForAll @IntRange(min = 1, max = 40) int size) {
        List<Integer> items = IntStream.range(0, count).boxed().toList();
        BatchPlanner planner = new BatchPlanner(size);

        List<List<Integer>> batches = planner.batches(items);

        assertThat(batches.stream().flatMap(List::stream)).isEqualTo(items);
        assertThat(batches)
                .hasSize((int) Math.ceil((double) count / size))
                .allSatisfy(batch -> assertThat(batch.size())
                        .isBetween(1, size)
                        .isBetween(count / batches.size(), count / batches.size() + 1));
        assertThat(planner.fitsOneBatch(count)).isEqualTo(batches.size() <= 1);
    }

    @Property(seed = "2", tries = 300)
    void windowsLeaveNoGapAndHoldOneBatchEach(
            @ForAll Set<@LongRange(min = 8, max = 1_000) Long> unordered,
            @ForAll @IntRange(min = 1, max = 10) int size) {
        List<Long> ids = unordered.stream().sorted().toList();
        BatchPlanner planner = new BatchPlanner(size);
        List<List<Long>> held = new ArrayList<>();

        long end = 7;
        for (BatchPlanner.Window window : planner.windows(7, ids)) {
            assertThat(window.after()).isEqualTo(end);
            held.add(ids.stream()
                    .filter(id -> id > window.after() && id <= window.last())
                    .toList());
            end = window.last();
        }

        assertThat(held).isEqualTo(planner.batches(ids));
    }

    @Test
    void oneRowTooManyMakesTwoHalves() {
        assertThat(new BatchPlanner(4).batches(List.of(1, 2, 3, 4, 5)))
                .containsExactly(List.of(1, 2), List.of(3, 4, 5));
    }

    @Test
    void theSizeIsAnyPositiveNumber() {
        assertThat(new BatchPlanner(Integer.MAX_VALUE).batches(List.of(1, 2))).containsExactly(List.of(1, 2));
        assertThatThrownBy(() -> new BatchPlanner(0)).isInstanceOf(IllegalArgumentException.class);
    }
}

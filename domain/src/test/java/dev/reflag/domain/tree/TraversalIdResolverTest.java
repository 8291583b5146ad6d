package dev.reflag.domain.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.domain.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TraversalIdResolverTest {
    private static final int GROUPS = 30;
    private static final int NONE = -1;

    @Property(seed = "1")
    void aMoveGivesWhatFollowingParentLinksGives(
            @ForAll long seed,
            @ForAll @IntRange(max = GROUPS - 1) int moved,
            @ForAll @IntRange(min = NONE, max = GROUPS - 1) int to) {
        int[] parents = forest(new Random(seed));
        Group top = group(parents, moved);
        Group parent = to == NONE ? null : group(parents, to);
        List<Integer> below = IntStream.range(0, GROUPS)
                .filter(id -> lineage(parents, id).contains((long) moved))
                .boxed()
                .toList();
        List<Group> subtree = below.stream().map(id -> group(parents, id)).toList();
        Supplier<List<Group>> move = () ->
                TraversalIdResolver.resolve(top, subtree, parent, top.path().name());

        parents[moved] = to;

        if (below.contains(to)) {
            assertThatThrownBy(move::get).isInstanceOf(Refusal.class).hasMessageContaining("cycle");
        } else if (below.stream().anyMatch(id -> lineage(parents, id).size() > TraversalIds.MAX_DEPTH)) {
            assertThatThrownBy(move::get).isInstanceOf(Refusal.class).hasMessageContaining("too deep");
        } else {
            assertThat(move.get())
                    .isEqualTo(below.stream().map(id -> group(parents, id)).toList());
        }
    }

    @Test
    void theDeepestGroupOfTheSubtreeDecidesWhetherItFits() {
        int[] parents =
                IntStream.range(0, 21).map(id -> id == 19 ? NONE : id - 1).toArray();
        Group top = group(parents, 19);
        List<Group> subtree = List.of(top, group(parents, 20));

        assertThat(TraversalIdResolver.resolve(top, subtree, group(parents, 17), "top")
                        .get(1)
                        .path()
                        .depth())
                .isEqualTo(20);
        assertThatThrownBy(() -> TraversalIdResolver.resolve(top, subtree, group(parents, 18), "top"))
                .hasMessageContaining("g19/g20 would nest too deep")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.CONFLICT));
    }

    @Test
    void aRenameChangesPathsAndNoIds() {
        int[] parents = {NONE, 0, 1};
        List<Group> subtree = List.of(group(parents, 2), group(parents, 1));

        assertThat(TraversalIdResolver.resolve(subtree.get(1), subtree, group(parents, 0), "shop"))
                .extracting(
                        group -> group.path().toString(),
                        group -> group.traversalIds().ids())
                .containsExactly(tuple("g0/shop/g2", List.of(0L, 1L, 2L)), tuple("g0/shop", List.of(0L, 1L)));
    }

    /** Mostly chains, so that the depth limit is within reach. */
    private static int[] forest(Random random) {
        int[] parents = new int[GROUPS];
        for (int id = 0; id < GROUPS; id++) {
            int parent = random.nextInt(8) > 0 ? id - 1 : random.nextInt(id + 1) - 1;
            parents[id] = lineage(parents, parent).size() < TraversalIds.MAX_DEPTH ? parent : NONE;
        }
        return parents;
    }

    private static List<Long> lineage(int[] parents, int id) {
        List<Long> ids = new ArrayList<>();
        for (int each = id; each != NONE; each = parents[each]) {
            ids.add(0, (long) each);
        }
        return ids;
    }

    private static Group group(int[] parents, int id) {
        List<Long> ids = lineage(parents, id);
        return new Group(new TreePath(ids.stream().map(each -> "g" + each).toList()), new TraversalIds(ids), false);
    }
}

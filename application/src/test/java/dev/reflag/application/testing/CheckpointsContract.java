package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What {@link Checkpoints} promises. */
public abstract class CheckpointsContract extends PortContract {
    private static final Instant NOON = Instant.parse("2025-09-16T12:00:00.000001Z");
    private static final Instant LATER = NOON.plusSeconds(60);

    @Test
    void aMarkMovesUnlessItIsPastTheGivenTimeAndOnlyOneOfTwoMovesIt() {
        boolean both = blockedBy(
                tx -> assertThat(tx.checkpoints().setIfNotAfter("verify", Instant.EPOCH, NOON))
                        .isTrue(),
                tx -> tx.checkpoints().setIfNotAfter("verify", Instant.EPOCH, LATER));

        assertThat(both).isFalse();
        assertThat(holds(tx -> tx.checkpoints().setIfNotAfter("verify", NOON.minusNanos(1_000), LATER)))
                .isFalse();
        assertThat(holds(tx -> tx.checkpoints().setIfNotAfter("verify", NOON, LATER)))
                .isTrue();
        assertThat(holds(tx -> tx.checkpoints().setIfNotAfter("verify", NOON, LATER)))
                .isFalse();
        assertThat(holds(tx -> tx.checkpoints().setIfNotAfter("purge", Instant.EPOCH, NOON)))
                .isTrue();
    }

    @Test
    void marksAreReadByNameAndPurgedByPrefixAndTime() {
        Map<String, Instant> marks = Map.of("a_/old", NOON, "a_/new", LATER, "ab/old", NOON);
        store.run(tx -> marks.forEach((name, time) -> tx.checkpoints().setIfNotAfter(name, time, time)));

        store.run(tx -> tx.checkpoints().purgeMarks("a_/", LATER));

        Map<String, Instant> left =
                store.read(tx -> tx.checkpoints().marks(List.of("a_/old", "a_/new", "ab/old", "unset")));
        assertThat(left).isEqualTo(Map.of("a_/new", LATER, "ab/old", NOON));
    }

    @Test
    void departuresComeFromThePathAndAboveInOrderOfTimeAndThenOfRevision() {
        Checkpoints.Departure deleted = new Checkpoints.Departure(TreePath.parse("acme/shop"), LATER, 1, null);
        Checkpoints.Departure above =
                new Checkpoints.Departure(TreePath.parse("acme"), LATER, 2, TreePath.parse("corp"));
        Checkpoints.Departure moved =
                new Checkpoints.Departure(TreePath.parse("acme/shop"), NOON, 3, TreePath.parse("acme/store"));
        Checkpoints.Departure beside = new Checkpoints.Departure(TreePath.parse("acme/sh"), NOON, 4, null);
        Checkpoints.Departure below = new Checkpoints.Departure(TreePath.parse("acme/shop/api"), NOON, 5, null);
        store.run(tx -> List.of(above, deleted, moved, beside, below).forEach(tx.checkpoints()::addDeparture));

        assertThat(list(tx -> tx.checkpoints().departures(TreePath.parse("acme/shop"))))
                .containsExactly(moved, deleted, above);
    }

    @Test
    void thereIsOneFeedOrNone() {
        assertThat(optional(tx -> tx.checkpoints().feed())).isEmpty();

        for (Checkpoints.Feed feed : Arrays.asList(
                new Checkpoints.Feed("https://one.example", null, null, NOON, "it timed out", List.of()),
                new Checkpoints.Feed(
                        "https://two.example", NOON, NOON.minusSeconds(1), LATER, null, List.of("npm", "pypi")),
                null)) {
            store.run(tx -> tx.checkpoints().setFeed(feed));
            assertThat(optional(tx -> tx.checkpoints().feed())).isEqualTo(Optional.ofNullable(feed));
        }
    }
}

package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Checkpoints;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What {@link Checkpoints} promises. */
public abstract class CheckpointsContract extends PortContract {
    private static final Instant NOON = Instant.parse("2025-09-16T12:00:00.000001Z");
    private static final Instant LATER = NOON.plusSeconds(60);

    @Test
    void aMarkMovesUnlessItIsPastTheGivenTimeAndOnlyOneOfTwoMovesIt() {
        boolean both = blockedBy(
                tx -> assertThat(tx.checkpoints().advance("verify", Instant.EPOCH, NOON))
                        .isTrue(),
                tx -> tx.checkpoints().advance("verify", Instant.EPOCH, LATER));

        assertThat(both).isFalse();
        assertThat(holds(tx -> tx.checkpoints().advance("verify", NOON.minusNanos(1_000), LATER)))
                .isFalse();
        assertThat(holds(tx -> tx.checkpoints().advance("verify", NOON, LATER))).isTrue();
        assertThat(holds(tx -> tx.checkpoints().advance("verify", NOON, LATER))).isFalse();
        assertThat(holds(tx -> tx.checkpoints().advance("purge", Instant.EPOCH, NOON)))
                .isTrue();
    }

    @Test
    void thereIsOneFeedOrNone() {
        assertThat(optional(tx -> tx.checkpoints().feed())).isEmpty();

        for (Checkpoints.Feed feed : Arrays.asList(
                new Checkpoints.Feed("https://one.example", null, null, NOON, "it timed out"),
                new Checkpoints.Feed("https://two.example", NOON, NOON.minusSeconds(1), LATER, null),
                null)) {
            store.run(tx -> tx.checkpoints().setFeed(feed));
            assertThat(optional(tx -> tx.checkpoints().feed())).isEqualTo(Optional.ofNullable(feed));
        }
    }
}

package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Generations;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.tree.Scope;
import org.junit.jupiter.api.Test;

/** What {@link Generations} promises. */
public abstract class GenerationsContract extends PortContract {
    @Test
    void versionsOnlyRiseAndComeWithTheGenerationsToWriteTo() {
        Generations.State empty = state();
        assertThat(empty.installation()).matches("[a-z0-9][a-z0-9_-]*");
        assertThat(empty.writable()).isEmpty();
        Generations.Build build =
                new Generations.Build("new", Generations.Phase.FILLING, pending(EventKind.REINDEX, Scope.EVERYTHING));
        store.run(tx -> tx.generations().save("old", build));

        long first = number(tx -> tx.generations().nextVersion(0).version());
        long raised = number(tx -> tx.generations().nextVersion(1L << 40).version());
        Generations.State last = store.write(tx -> tx.generations().nextVersion(5));

        assertThat(first).isGreaterThan(empty.version());
        assertThat(raised).isGreaterThan(1L << 40).isLessThan(last.version());
        assertThat(last)
                .isEqualTo(state())
                .isEqualTo(new Generations.State(empty.installation(), last.version(), "old", build));
        store.run(tx -> tx.generations().save(null, null));
        assertThat(state()).isEqualTo(new Generations.State(empty.installation(), last.version(), null, null));
    }

    @Test
    void aVersionHandedOutAfterASwapComesWithTheNewGeneration() {
        Generations.State seen = blockedBy(
                tx -> {
                    tx.generations().lock();
                    tx.generations().save("new", null);
                },
                tx -> tx.generations().nextVersion(0));
        Generations.State locked =
                blockedBy(tx -> tx.generations().lock(), tx -> tx.generations().lock());

        assertThat(seen.live()).isEqualTo("new");
        assertThat(locked).isEqualTo(seen);
    }

    private Generations.State state() {
        return store.read(tx -> tx.generations().state());
    }
}

package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Work;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Work that ends the process is never reported as failed: all that is known is that its node went silent. */
class DyingNodeTest extends UseCases {
    @Test
    void workIsParkedUnrunAfterItsFourthDeathAndCanBeReplayed() {
        Change change = upload("acme/api", "a@1.0.0");

        reflag.worker().run(revived(change, 4));

        assertThat(state(change)).isEqualTo(Change.State.FAILED);
        assertThat(latest(change).error()).contains("died again and again");
        assertThat(found()).isEmpty();

        done(reflag.operations().replay(ADMIN, change.id()));
        assertThat(found()).containsExactly("acme/api a@1.0.0");
    }

    @Test
    void aBystanderOfTwoDeathsIsKeptFromTheThirdAndFinishes() {
        Change guilty = upload("acme/api", "a@1.0.0");
        Change bystander = upload("acme/web", "b@1.0.0");
        AtomicBoolean ranBeside = new AtomicBoolean();
        before("write", () -> {
            before("write", () -> ranBeside.set(true));
            reflag.worker().run(revived(bystander, 2));
            throw new Death();
        });

        assertThatThrownBy(() -> reflag.worker().run(revived(guilty, 2))).isInstanceOf(Death.class);
        assertThat(ranBeside).isFalse();

        reflag.worker().run(revived(guilty, 4));
        workAfterBackOff();
        assertThat(state(bystander)).isEqualTo(Change.State.DONE);
        assertThat(reflag.operations().parked(ADMIN))
                .extracting(WorkQueue.Parked::changeId)
                .containsExactly(guilty.id());
    }

    @Test
    void deathsAreRememberedWhenTheWorkIsPutBack() {
        Change change = upload("acme/api", "a@1.0.0");
        index.setDown(true);
        reflag.worker().run(revived(change, 3));
        index.setDown(false);
        assertThat(state(change)).isEqualTo(Change.State.PENDING);

        reflag.worker().run(revived(change, 1));

        assertThat(state(change)).isEqualTo(Change.State.FAILED);
    }

    private Claim revived(Change change, int deaths) {
        return new Revived(
                store.allClaims().stream()
                        .filter(claim -> claim.work().changeId().equals(change.id()))
                        .findFirst()
                        .orElseThrow(),
                deaths);
    }

    private record Revived(Claim claim, int deaths) implements Claim {
        @Override
        public Work work() {
            return claim.work();
        }

        @Override
        public boolean complete(Consumer<Tx> effects) {
            return claim.complete(effects);
        }
    }

    /** The worker does not catch this, so the work stays claimed as it does when the process ends. */
    private static final class Death extends Error {
        private static final long serialVersionUID = 1L;
    }
}

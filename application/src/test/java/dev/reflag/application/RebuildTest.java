package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.testing.PlainReaders;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Role;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RebuildTest extends UseCases {
    @BeforeEach
    void uploadThreeBatches() {
        done(upload("acme/api", "a@1.0.0", "b@1.0.0", "c@1.0.0", "d@1.0.0", "e@1.0.0"));
    }

    @Test
    void aNewIndexIsBuiltBesideTheLiveOneAndTakesItsPlace() {
        String old = liveIndex();
        Change change = reflag.rebuild().request(ADMIN);
        assertThat(reflag.rebuild().request(ADMIN).id()).isEqualTo(change.id());

        while (state(change) == Change.State.PENDING) {
            assertThat(reflag.operations().indexHealth()).isEqualTo(Operations.IndexHealth.REBUILDING);
            reflag.housekeeping().keepIndex();
            step();
            assertThat(found()).hasSize(5);
        }
        reflag.housekeeping().keepIndex();

        assertThat(latest(change).result()).isEqualTo(new Result.Reindexed(5));
        assertThat(index.generations(""))
                .containsExactly(liveIndex())
                .isEqualTo(index.exposed())
                .doesNotContain(old);
    }

    @Test
    void aWriteThatOvertakesASlowBatchOfTheRebuildIsInTheNewIndex() {
        Change change = reflag.rebuild().request(ADMIN);
        before("write", () -> {
            upload("acme/api", "b@1.0.0", "f@1.0.0");
            publish(advisory("MAL-1", listed("b", "1.0.0")));
            workOn(kind -> kind != EventKind.REINDEX);
        });

        done(change);

        assertThat(found()).containsExactly("acme/api b@1.0.0 MAL-1", "acme/api f@1.0.0");
    }

    @Test
    void aWriteThatIsDoneJustBeforeTheSwapStaysSearchable() {
        Change change = reflag.rebuild().request(ADMIN);
        before("expose", () -> {
            upload("acme/api", "f@1.0.0");
            workOn(EventKind.SBOM_UPLOADED::equals);
        });

        done(change);

        assertThat(found()).containsExactly("acme/api f@1.0.0");
    }

    @Test
    void aSearchWhoseIndexIsReplacedMeanwhileAsksTheNewOne() {
        before("search", () -> {
            done(reflag.rebuild().request(ADMIN));
            reflag.housekeeping().keepIndex();
        });

        assertThat(found()).hasSize(5);
    }

    @Test
    void aLostIndexSaysIncompleteUntilItHasRebuiltItself() {
        index.drop(liveIndex());
        Change meanwhile = upload("acme/web", "f@1.0.0");
        work();

        assertIncomplete();
        reflag.housekeeping().keepIndex();
        step();
        assertIncomplete();
        assertThat(state(meanwhile)).isEqualTo(Change.State.PENDING);

        done(meanwhile);
        assertThat(found()).hasSize(6);
    }

    @Test
    void aRejectedDocumentIsParkedApartAndTheRestOfALostIndexComesBack() {
        done(upload("globex/web", "f@1.0.0"));
        index.reject(document -> document.name().equals("c"));
        index.drop(liveIndex());
        reflag.housekeeping().keepIndex();
        work();

        assertThat(found()).hasSize(5).doesNotContain("acme/api c@1.0.0");
        assertThat(search(token("acme", Role.READ), null, null).pending()).isOne();
        assertThat(search(token("globex", Role.READ), null, null).pending()).isZero();
        List<WorkQueue.Parked> parked = store.read(tx -> tx.queue().parked(10));
        assertThat(parked).extracting(WorkQueue.Parked::kind).containsExactly("left-out");
        done(upload("acme/api", "next", null, Samples.sbom("g@1.0.0")));

        index.reject(document -> false);
        store.run(tx -> tx.queue().replay(parked.get(0).changeId()));
        work();

        assertThat(found()).hasSize(7).contains("acme/api c@1.0.0");
        assertThat(search(ADMIN, null, null).pending()).isZero();
    }

    @Test
    void aBuildThatLosesItsIndexStartsAgainUnderTheSameChange() {
        Change change = reflag.rebuild().request(ADMIN);
        IntStream.range(0, 3).forEach(i -> step());
        index.generations("").stream()
                .filter(generation -> !generation.equals(liveIndex()))
                .forEach(index::drop);

        reflag.housekeeping().keepIndex();

        assertThat(done(change).result()).isEqualTo(new Result.Reindexed(5));
    }

    @Test
    void anIndexThatIsAheadOfARestoredDatabaseIsReplaced() {
        List<String> backedUp = found();
        Runnable restore = store.backup();
        done(upload("acme/api", "later@1.0.0"));
        restore.run();

        reflag.housekeeping().keepIndex();

        assertIncomplete();
        work();
        assertThat(found()).isEqualTo(backedUp);
    }

    @Test
    void aRestoreIsNoticedByANodeWhoseFirstActIsToWrite() {
        Runnable restore = store.backup();
        done(upload("acme/api", "later@1.0.0"));
        restore.run();
        upload("acme/other", "since@1.0.0");

        Reflag restarted = Reflag.assemble(store, index, PlainReaders.ALL, Reflag.Options.withAdminToken("restarted"));
        restarted.worker().run(store.dueClaims().get(0));

        assertIncomplete();
    }

    private void assertIncomplete() {
        assertThatThrownBy(this::found).isInstanceOf(Unavailable.class).hasMessageContaining("incomplete");
        assertThat(reflag.operations().indexHealth()).isEqualTo(Operations.IndexHealth.INCOMPLETE);
    }
}

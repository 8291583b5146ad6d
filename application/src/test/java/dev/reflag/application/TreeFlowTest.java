package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TreeFlowTest extends UseCases {
    @BeforeEach
    void plantTwoTrees() {
        upload("acme/shop/eu/api", "a@1.0.0");
        upload("acme/shop/web", "b@1.0.0");
        upload("acme/tool", "c@1.0.0");
        done(create(group("globex")));
    }

    @Test
    void aGroupsMoveTakesEffectAtCommitAndTheCopiesFollow() {
        Change change = move(group("acme/shop"), "globex");
        Runnable moved = () -> {
            assertThat(found("acme")).containsExactly("acme/tool c@1.0.0");
            assertThat(found("globex")).containsExactly("globex/shop/eu/api a@1.0.0", "globex/shop/web b@1.0.0");
        };

        assertThat(change.result()).isEqualTo(new Result.Placed("globex/shop", 2, 0));
        moved.run();
        done(change);
        moved.run();
        assertThat(verify(false)).isEqualTo(new Result.Verified(3, 0, 0, 0, 0, 0, 0, false));
    }

    @Test
    void aGroupCanBecomeARootAndMovesCanBeHandledInAnyOrder() {
        Change first = move(group("acme/shop"), null);
        Change second = move(project("shop/web"), "globex");
        reflag.worker().run(store.dueClaims().get(1));

        assertThat(state(second)).isEqualTo(Change.State.PENDING);
        done(first);
        assertThat(found("shop")).containsExactly("shop/eu/api a@1.0.0");
        assertThat(found("globex")).containsExactly("globex/web b@1.0.0");
        assertThat(verify(false).drift()).isZero();
    }

    @Test
    void aMoveDuringASearchIsNotMissed() {
        before("search", () -> move(project("acme/tool"), "globex"));

        assertThat(found("globex")).containsExactly("globex/tool c@1.0.0");
    }

    @Test
    void aRowWhoseRemovalIsPendingIsNotCountedUnderTheOldGroupOnceTheMoveIsDone() {
        upload("acme/tool");
        Change change = move(project("acme/tool"), "globex");

        workOn(EventKind.TRANSFERRED::equals);

        assertThat(state(change)).isEqualTo(Change.State.DONE);
        assertThat(search(ADMIN, "acme", null).total()).isEqualTo(2);
    }

    @Test
    void aRenameOrAMoveToThePresentParentWritesNoDocument() {
        List<Change> changes = List.of(
                move(group("acme/shop"), "acme"),
                move(project("acme/tool"), "acme"),
                reflag.transfers().rename(ADMIN, project("acme/tool"), "kit"),
                reflag.transfers().rename(ADMIN, group("acme"), "emca"));

        assertThat(changes).extracting(Change::state).containsOnly(Change.State.DONE);
        assertThat(found("emca"))
                .containsExactly("emca/kit c@1.0.0", "emca/shop/eu/api a@1.0.0", "emca/shop/web b@1.0.0");
    }

    @Test
    void aRepeatedMoveWaitsForTheFirst() {
        move(project("acme/tool"), "globex");

        Change repeat = move(project("globex/tool"), "globex");

        assertThat(repeat.state()).isEqualTo(Change.State.PENDING);
        assertThat(done(repeat).progress()).isEqualTo(Change.Progress.NONE);
    }

    @Test
    void anImpossibleMoveIsRefusedWithItsCause() {
        create(project("globex/shop"));
        create(group("globex/tool"));
        String deep = "d/".repeat(19);
        create(group(deep));

        assertRefused(Refusal.Reason.CONFLICT, "cycle", () -> move(group("acme"), "acme/shop/eu"));
        assertRefused(Refusal.Reason.CONFLICT, "cycle", () -> move(group("acme"), "acme"));
        assertRefused(Refusal.Reason.CONFLICT, "a project exists", () -> move(group("acme/shop"), "globex"));
        assertRefused(Refusal.Reason.CONFLICT, "a group exists", () -> move(project("acme/tool"), "globex"));
        assertRefused(Refusal.Reason.CONFLICT, "too deep", () -> move(group("acme/shop"), deep));
        assertRefused(
                Refusal.Reason.CONFLICT, "taken", () -> reflag.transfers().rename(ADMIN, group("acme"), "globex"));
        assertRefused(Refusal.Reason.CONFLICT, "taken", () -> create(project("acme/tool")));
        assertRefused(Refusal.Reason.NOT_FOUND, "group nowhere", () -> move(project("acme/tool"), "nowhere"));
        assertRefused(Refusal.Reason.NOT_FOUND, "project acme/shop", () -> move(project("acme/shop"), "globex"));
        assertRefused(Refusal.Reason.INVALID, "lives in a group", () -> move(project("acme/tool"), null));
        assertRefused(
                Refusal.Reason.INVALID, "cannot name", () -> reflag.transfers().rename(ADMIN, group("acme"), "a/b"));
    }

    @Test
    void anUploadToAFormerPathFollowsTheMoveUntilThePathIsCreatedOnPurpose() {
        move(group("acme/shop"), "globex");

        Result.Uploaded followed =
                (Result.Uploaded) done(upload("acme/shop/web", "b@2.0.0")).result();

        assertThat(followed.project()).isEqualTo("globex/shop/web");
        assertThat(followed.warnings()).singleElement().asString().contains("has moved to globex/shop/web");
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "acme/shop/web",
                () -> reflag.verdicts().of(ADMIN, path("acme/shop/web"), null));

        create(project("acme/shop/web"));
        done(upload("acme/shop/web", "b@3.0.0"));
        assertThat(found()).contains("globex/shop/web b@2.0.0", "acme/shop/web b@3.0.0");
    }

    @Test
    void archivingTakesEffectAtCommitAndUnarchivingAGroupLeavesAProjectsOwnFlag() {
        reflag.lifecycle().setArchived(ADMIN, project("acme/shop/web"), true);
        Change archived = reflag.lifecycle().setArchived(ADMIN, group("acme/shop"), true);

        assertThat(rows(search(ADMIN, "acme", false))).containsExactly("acme/tool c@1.0.0");
        done(archived);
        assertThat(rows(search(ADMIN, "acme", true)))
                .containsExactly("acme/shop/eu/api a@1.0.0", "acme/shop/web b@1.0.0");
        assertThat(found()).hasSize(3);

        done(reflag.lifecycle().setArchived(ADMIN, group("acme/shop"), false));
        assertThat(rows(search(ADMIN, "acme", true))).containsExactly("acme/shop/web b@1.0.0");
    }

    @Test
    void aDeletedGroupIsGoneAtCommitAndIsPurgedOnlyAfterItsDocuments() {
        publish(advisory("MAL-1", listed("a", "1.0.0")));
        Change deleted = reflag.lifecycle().delete(ADMIN, group("acme/shop"));
        reflag.housekeeping().runScheduled();

        assertThat(found()).containsExactly("acme/tool c@1.0.0");
        assertThat(exposures(ADMIN))
                .isNotEmpty()
                .allMatch(exposure -> exposure.deleted() && exposure.state() == Exposure.State.PAST);
        assertThat(done(deleted).result()).isEqualTo(new Result.Placed("acme/shop", 2, 0));

        store.advanceClock(Duration.ofHours(1));
        reflag.housekeeping().runScheduled();
        List<Long> refs = store.read(tx -> tx.refs().ids(0, 10));
        assertThat(refs).hasSize(1);
        assertThat(verify(false)).isEqualTo(new Result.Verified(1, 0, 0, 0, 0, 0, 0, false));
    }
}

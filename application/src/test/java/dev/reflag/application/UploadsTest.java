package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class UploadsTest extends UseCases {
    @Test
    void aFirstUploadCreatesItsGroupsAndIsDoneOnceSearchable() {
        Change change = reflag.uploads()
                .upload(
                        ADMIN,
                        new Uploads.Request(path("acme/shop/api"), null, null, "c1"),
                        lines("a@1.0.0", "a@1.0.0", "b@1.0.0", "c@1.0.0"));
        assertThat(change.state()).isEqualTo(Change.State.PENDING);
        assertThat(found()).isEmpty();

        Project api = reflag.directory().project(ADMIN, path("acme/shop/api"));
        assertThat(done(change).result())
                .isEqualTo(new Result.Uploaded(
                        "acme/shop/api",
                        api.uuid(),
                        "main",
                        "default",
                        3,
                        3,
                        0,
                        0,
                        List.of(),
                        true,
                        reflag.verdicts().of(ADMIN, api.path(), null),
                        null));
        assertThat(latest(change).progress()).isEqualTo(new Change.Progress(3, 3));
        assertThat(search(ADMIN, "acme", null).items())
                .hasSize(3)
                .allMatch(item -> item.traversalIds().equals(api.traversalIds().ids()));
        assertThat(settled).containsExactly(EventKind.SBOM_UPLOADED);
    }

    @Test
    void anUploadReplacesOnlyItsOwnRefAndSource() {
        upload("acme/api", "a@1.0.0", "b@1.0.0");
        upload("acme/api", "next", null, sbom("a@1.0.0"));
        done(upload("acme/api", null, "image", sbom("a@1.0.0")));

        Result.Uploaded bump = uploaded(upload("acme/api", "a@2.0.0", "b@1.0.0"));

        assertThat(List.of(bump.components(), bump.added(), bump.removed())).containsExactly(2, 1, 1);
        assertThat(search(ADMIN, null, null).items())
                .extracting(item -> item.ref() + " " + item.source() + " " + item.purl())
                .containsOnly(
                        "main default pkg:npm/a@2.0.0",
                        "main default pkg:npm/b@1.0.0",
                        "next default pkg:npm/a@1.0.0",
                        "main image pkg:npm/a@1.0.0");
    }

    @Test
    void aRetryWritesNothingYetWaitsForTheFirst() {
        upload("acme/api", "a@1.0.0");

        Change retry = upload("acme/api", "a@1.0.0");

        assertThat(retry.state()).isEqualTo(Change.State.PENDING);
        assertThat(done(retry).progress()).isEqualTo(Change.Progress.NONE);
        assertThat(upload("acme/api", "a@1.0.0").state()).isEqualTo(Change.State.DONE);
    }

    @Test
    void theSourceDefaultsToTheLockFileThatTheSbomNames() {
        Sbom named = new Sbom("web/yarn\n.lock", List.of(), List.of("a reader's warning"));

        assertThat(uploaded(upload("acme/api", null, null, named)).source()).isEqualTo("web/yarn?.lock");
        Result.Uploaded explicit = uploaded(upload("acme/api", null, "mine", named));
        assertThat(explicit.source()).isEqualTo("mine");
        assertThat(explicit.warnings())
                .hasSize(2)
                .contains("a reader's warning")
                .anyMatch(warning -> warning.contains("empty"));
    }

    @Test
    void aPathThatCannotHoldAProjectIsRefused() {
        done(upload("acme/shop/api"));

        assertRefused(Refusal.Reason.INVALID, "lives in a group", () -> upload("api"));
        assertRefused(Refusal.Reason.CONFLICT, "a group exists", () -> upload("acme/shop"));
        assertRefused(Refusal.Reason.CONFLICT, "a project exists", () -> upload("acme/shop/api/sub/tool"));
        assertRefused(Refusal.Reason.INVALID, "at most 20", () -> upload("g/".repeat(21) + "api"));
        assertRefused(Refusal.Reason.INVALID, "the ref", () -> upload("acme/new", "a\0", null, sbom()));
    }

    @Test
    void aDeletedRefLeavesSearchAndKeepsItsHistory() {
        publish(advisory("MAL-1", listed("a", "1.0.0")));
        upload("acme/api", "b@1.0.0");
        upload("acme/api", "next", "one", sbom("a@1.0.0", "b@1.0.0"));
        done(upload("acme/api", "next", "two", sbom("c@1.0.0")));

        assertThat(done(deleteRef("next", "two")).result()).isEqualTo(new Result.RefDeleted(1, 1));
        List<Dependency> left = reflag.holdings()
                .read(
                        ADMIN,
                        path("acme/api"),
                        "next",
                        null,
                        contents -> contents.dependencies().toList());
        assertThat(left).isEqualTo(sbom("a@1.0.0", "b@1.0.0").dependencies());
        assertThat(done(deleteRef("next", null)).result()).isEqualTo(new Result.RefDeleted(1, 2));

        assertThat(found()).containsExactly("acme/api b@1.0.0");
        assertThat(exposures(ADMIN))
                .extracting(Exposure::ref, Exposure::state)
                .containsExactly(tuple("next", Exposure.State.PAST));
        assertRefused(Refusal.Reason.NOT_FOUND, "no ref next", () -> deleteRef("next", null));
    }

    @Test
    void aSlowWorkerDoesNotBringADeletedRefBack() {
        Change uploaded = upload("acme/api", "a@1.0.0");
        before("write", () -> {
            deleteRef("main", null);
            workOn(EventKind.REF_DELETED::equals);
        });

        done(uploaded);

        assertThat(found()).isEmpty();
    }

    @Test
    void anUploadToARefThatWasJustDeletedWaitsForTheOldDocumentsToGo() {
        done(upload("acme/api", "a@1.0.0"));
        deleteRef("main", null);

        Change again = upload("acme/api", "b@1.0.0");
        workOn(EventKind.SBOM_UPLOADED::equals);

        assertThat(state(again)).isEqualTo(Change.State.PENDING);
        done(again);
        assertThat(found()).containsExactly("acme/api b@1.0.0");
    }

    @Test
    void anUploadWaitsAlsoWhenTheDeletedRefHadJustBeenEmptied() {
        done(upload("acme/api", "a@1.0.0"));
        upload("acme/api");
        deleteRef("main", null);

        Change again = upload("acme/api");

        assertThat(again.state()).isEqualTo(Change.State.PENDING);
        done(again);
        assertThat(found()).isEmpty();
    }

    @Test
    void aNewBranchWaitsForNoOtherBranch() {
        upload("acme/api", "a@1.0.0");
        upload("acme/api", "a@2.0.0");

        assertThat(upload("acme/api", "next", null, sbom()).state()).isEqualTo(Change.State.DONE);
    }

    private Change deleteRef(String ref, @Nullable String source) {
        return reflag.uploads().deleteRef(ADMIN, path("acme/api"), ref, source);
    }

    private Result.Uploaded uploaded(Change change) {
        return (Result.Uploaded) done(change).result();
    }
}

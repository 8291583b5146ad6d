package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.intake.Event;
import dev.reflag.application.intake.EventIntake;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Exposure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeletionTest extends UseCases {
    DeletionTest() {
        publish(advisory("MAL-1", listed("bad", "1.0.0")));
        upload("acme/shop/api", "bad@1.0.0", "later@1.0.0");
        done(upload("globex/tool", "fine@1.0.0"));
    }

    @Test
    void aDeletedProjectsExposuresStayAsPastOnesAndLaterAdvisoriesFindIt() {
        done(reflag.lifecycle().delete(ADMIN, project("acme/shop/api")));
        List<Exposure> atCommit = exposures(ADMIN);
        store.advanceClock(Duration.ofHours(1));
        reflag.housekeeping().runScheduled();

        assertThat(exposures(ADMIN))
                .isEqualTo(atCommit)
                .extracting(Exposure::project, Exposure::state, Exposure::deleted)
                .containsExactly(tuple("acme/shop/api", Exposure.State.PAST, true));
        publish(advisory("MAL-2", listed("later", "1.0.0")));
        assertThat(total(ADMIN, null, "acme/shop/api")).isEqualTo(2);
        assertThat(total(token("acme/shop", Role.READ), null, null)).isEqualTo(2);
        Caller outsider = token("globex", Role.ADMIN);
        assertThat(total(outsider, null, null)).isZero();
        assertRefused(Refusal.Reason.NOT_FOUND, "does not exist", () -> total(outsider, null, "acme/shop/api"));
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "does not exist",
                () -> reflag.lifecycle().delete(outsider, project("acme/shop/api"), true));
    }

    @Test
    void theHistoryOutlivesEveryGroupAboveItAndANewProjectAtItsPath() {
        reflag.lifecycle().delete(ADMIN, project("acme/shop/api"));
        reflag.lifecycle().delete(ADMIN, group("acme"));
        assertThat(total(ADMIN, "acme/shop", null)).isOne();

        upload("acme/shop/api", "bad@1.0.0");
        assertThat(total(ADMIN, null, "acme/shop/api")).isEqualTo(2);
        assertThat(total(token("acme", Role.READ), "acme", null))
                .as("a new group's token")
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPurgeErasesTheHistoryAtOnceOrAfterTheDeletion(boolean deletedBefore) {
        if (deletedBefore) {
            reflag.lifecycle().delete(ADMIN, group("acme/shop"));
        }

        done(reflag.lifecycle().delete(ADMIN, group("acme/shop"), true));

        assertThat(exposures(ADMIN)).isEmpty();
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "does not exist",
                () -> reflag.lifecycle().delete(ADMIN, group("acme/shop"), true));
    }

    @Test
    void aLateEventRevivesNeitherAProjectAtAnyOfItsPathsNorARef() {
        Instant earlier = store.now();
        store.advanceClock(Duration.ofMinutes(1));
        reflag.transfers().rename(ADMIN, project("acme/shop/api"), "gateway");
        reflag.lifecycle().delete(ADMIN, project("acme/shop/gateway"));
        reflag.uploads().deleteRef(ADMIN, path("globex/tool"), "main", null);

        assertThat(Stream.of("acme/shop/api", "acme/shop/gateway", "globex/tool")
                        .map(project -> event(project, earlier)))
                .containsOnly(EventIntake.Outcome.SUPERSEDED);
        work();
        assertThat(found()).isEmpty();

        store.advanceClock(Duration.ofMinutes(1));
        assertThat(event("acme/shop/gateway", store.now())).isEqualTo(EventIntake.Outcome.APPLIED);
    }

    private EventIntake.Outcome event(String project, Instant time) {
        return reflag.events()
                .apply(new Event(
                        "ci",
                        project,
                        time,
                        new Event.SbomUploaded(
                                new Uploads.Request(path(project), null, null, null), sbom("bad@1.0.0"))));
    }

    private long total(Caller caller, @Nullable String group, @Nullable String project) {
        return reflag.exposures()
                .find(
                        caller,
                        new ExposureReport.Query(
                                group == null ? null : path(group),
                                project == null ? null : path(project),
                                null,
                                null,
                                null,
                                false),
                        null,
                        10)
                .total();
    }
}

package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.intake.Event;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which upload is the current one, and what becomes of the others. */
class UploadOrderTest extends UseCases {
    private final Instant start = store.now().minus(Duration.ofDays(1)).truncatedTo(ChronoUnit.SECONDS);

    UploadOrderTest() {
        publish(advisory("MAL-1", listed("bad", "1.0.0")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPipelineThatIsRunAgainForgetsNothingAndJudgesItsOwnFile(boolean withTimes) {
        send("a", withTimes ? 1 : null, "fine@1.0.0");
        send("b", withTimes ? 2 : null, "bad@1.0.0");

        Result.Uploaded rerun = send("a", withTimes ? 1 : null, "fine@1.0.0");

        assertThat(rerun.current()).isFalse();
        assertThat(rerun.warnings()).singleElement().asString().contains("later commit, b", "--replace");
        assertThat(rerun.verdict().verdict()).isEqualTo(Verdict.Answer.CLEAN);
        assertThat(verdict()).isEqualTo(Verdict.Answer.EXPOSED);
    }

    @Test
    void everyOrderOfArrivalGivesTheSameWindow() {
        List<List<Integer>> orders = List.of(
                List.of(1, 2, 3),
                List.of(1, 3, 2),
                List.of(2, 1, 3),
                List.of(2, 3, 1),
                List.of(3, 1, 2),
                List.of(3, 2, 1));
        for (List<Integer> order : orders) {
            for (int hour : order) {
                Result.Uploaded sent =
                        send(order.toString(), "c" + hour, hour, false, hour == 2 ? "bad@1.0.0" : "bad@2.0.0");
                assertThat(sent.verdict().verdict())
                        .isEqualTo(hour == 2 ? Verdict.Answer.EXPOSED : Verdict.Answer.CLEAN);
            }
        }

        assertThat(exposures(ADMIN))
                .hasSize(orders.size())
                .extracting(
                        Exposure::state,
                        Exposure::firstSeen,
                        Exposure::firstCommit,
                        Exposure::removedAt,
                        Exposure::removedCommit)
                .containsOnly(tuple(Exposure.State.PAST, hour(2), "c2", hour(3), "c3"));
    }

    @Test
    void aResetMakesAnOlderCommitCurrentAndEndsTheExposureNow() {
        send("a", 1, "fine@1.0.0");
        send("b", 2, "bad@1.0.0");
        Instant before = store.now();

        assertThat(send("main", "a", 1, true, "fine@1.0.0").current()).isTrue();

        assertThat(verdict()).isEqualTo(Verdict.Answer.CLEAN);
        assertThat(exposures(ADMIN))
                .singleElement()
                .satisfies(exposure -> assertThat(exposure.removedAt()).isAfterOrEqualTo(before));
        assertThat(send("b", 2, "bad@1.0.0").current())
                .as("the commit that was reset away")
                .isFalse();
    }

    @Test
    void aRerunDoesNotUndoAnUploadThatNamedNoCommit() {
        send("a", 1, "fine@1.0.0");
        upload("acme/api", "bad@1.0.0");

        assertThat(send("a", 1, "fine@1.0.0").current()).isFalse();
        assertThat(verdict()).isEqualTo(Verdict.Answer.EXPOSED);
    }

    @Test
    void anEventOfALaterCommitThatLagsOutranksARerunMadeMeanwhile() {
        send("a", 1, "fine@1.0.0");
        Uploads.Request later = new Uploads.Request(path("acme/api"), "main", null, "b", hour(2), false, null, false);

        reflag.events().apply(new Event("ci", "1", hour(2), new Event.SbomUploaded(later, sbom("bad@1.0.0"))));

        assertThat(verdict()).isEqualTo(Verdict.Answer.EXPOSED);
    }

    @Test
    void aVerdictNamesTheRemoval() {
        send("a", 1, "bad@1.0.0");

        assertThat(send("b", 2, "fine@1.0.0").verdict().reasons().get(0).message())
                .contains("from " + hour(1), "removal at " + hour(2), "by commit b");
    }

    @Test
    void aDryRunJudgesTheFileBesideTheOtherSourcesAndStoresNothing() {
        create(group("acme"));
        Caller reader = token("acme", Role.READ);
        assertThat(dryRun(reader, "bad@1.0.0")).isEqualTo(Verdict.Answer.EXPOSED);
        assertThat(reflag.directory().projects(ADMIN, null)).isEmpty();

        send("a", 1, "bad@1.0.0");
        assertThat(dryRun(reader, "fine@1.0.0")).isEqualTo(Verdict.Answer.CLEAN);
        assertThat(verdict()).isEqualTo(Verdict.Answer.EXPOSED);

        upload("acme/api", null, "other", sbom("bad@1.0.0"));
        assertThat(dryRun(reader, "fine@1.0.0")).isEqualTo(Verdict.Answer.EXPOSED);
        except(group("acme"), "MAL-1", null, null);
        assertThat(dryRun(reader, "bad@1.0.0")).isEqualTo(Verdict.Answer.CLEAN);
    }

    private Verdict.Answer dryRun(Caller caller, String release) {
        Uploads.Request request = new Uploads.Request(path("acme/api"), null, null, null, null, false, null, true);
        return ((Result.Uploaded)
                        reflag.uploads().upload(caller, request, sbom(release)).result())
                .verdict()
                .verdict();
    }

    private Result.Uploaded send(String commit, @Nullable Integer hour, String release) {
        return send("main", commit, hour, false, release);
    }

    private Result.Uploaded send(String ref, String commit, @Nullable Integer hour, boolean replace, String release) {
        Uploads.Request request = new Uploads.Request(
                path("acme/api"), ref, null, commit, hour == null ? null : hour(hour), replace, null, false);
        return (Result.Uploaded)
                reflag.uploads().upload(ADMIN, request, sbom(release)).result();
    }

    private Instant hour(int hour) {
        return start.plus(Duration.ofHours(hour));
    }

    private Verdict.Answer verdict() {
        return reflag.verdicts().of(ADMIN, path("acme/api"), null).verdict();
    }
}

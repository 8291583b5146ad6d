package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.range;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.sbomOf;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class VerdictsTest extends UseCases {
    private static final Advisory BAD = advisory("MAL-1", listed("a", "1.0.0"), range("a", "1.0.0", "1.5.0"));

    @Test
    void nothingIsCleanWithoutAdvisoriesAndAnSbomThatListsSomething() {
        upload("acme/api", "a@2.0.0");
        assertVerdict(
                Verdict.Answer.UNKNOWN,
                Verdict.Code.NO_ADVISORIES,
                Verdict.Code.UNCOVERED_ECOSYSTEM,
                Verdict.Code.NOTHING_CHECKED);

        publish(BAD);
        assertVerdict(Verdict.Answer.CLEAN);
        assertThat(reflag.verdicts().of(ADMIN, path("acme/api"), "next").verdict())
                .isEqualTo(Verdict.Answer.UNKNOWN);

        upload("acme/api", null, "image", sbom());
        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.EMPTY_SBOM);
        reflag.uploads().deleteRef(ADMIN, path("acme/api"), "main", null);
        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.NO_SBOM);
    }

    @Test
    void recordsThatArriveWithdrawnLoadNothingButAWithdrawalClears() {
        upload("acme/api", "a@1.0.0");
        publish(withdrawn(BAD));
        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.NO_ADVISORIES);

        publish(BAD);
        assertVerdict(Verdict.Answer.EXPOSED, Verdict.Code.EXPOSED);

        publish(withdrawn(BAD));
        assertVerdict(Verdict.Answer.CLEAN);
    }

    @Test
    void exposureIsKnownAtCommitWithTheIndexDownAndNamesThePath() {
        index.setDown(true);
        upload(
                "acme/api",
                null,
                null,
                sbomOf(
                        new Dependency(npm("a"), "a", "1.0.0", null, List.of(), List.of("app@1", "lib@2")),
                        dependency("a@1.2.0")));
        publish(BAD);

        assertThat(assertVerdict(Verdict.Answer.EXPOSED, Verdict.Code.EXPOSED, Verdict.Code.EXPOSED))
                .startsWith(
                        "a 1.0.0 in default (through app@1 > lib@2) is listed by MAL-1",
                        "a 1.2.0 in default is in a range of MAL-1");
    }

    @Test
    void anAdvisedPackageAtAVersionThatCannotBeComparedIsUnknownUnlessAnotherIsExposed() {
        publish(BAD);
        done(upload("acme/api", "a@", "a@latest", "b@"));

        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.UNVERSIONED, Verdict.Code.UNVERSIONED);
        assertThat(search(ADMIN, null, null).items()).hasSize(3).noneMatch(DependencySearch.Item::malware);

        upload("acme/api", "a@", "a@latest", "a@1.0.0");
        assertVerdict(Verdict.Answer.EXPOSED, Verdict.Code.EXPOSED, Verdict.Code.UNVERSIONED, Verdict.Code.UNVERSIONED);
    }

    @Test
    void aFeedThatWasNeverReadOrHasGoneSilentMakesItUnknown() {
        publish(BAD);
        upload("acme/api", "a@2.0.0");

        follow(null);
        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.STALE_FEED);
        follow(store.now());
        assertVerdict(Verdict.Answer.CLEAN);
        store.advanceClock(Duration.ofHours(1));
        assertVerdict(Verdict.Answer.UNKNOWN, Verdict.Code.STALE_FEED);
    }

    @Test
    void otherRefsAndUnmatchableComponentsLeaveItClean() {
        publish(BAD);
        upload("acme/api", "next", null, sbom("a@1.0.0"));
        Dependency blob =
                new Dependency(PackageId.of(PackageId.UNKNOWN_TYPE, "a"), "a", "3.0.0", null, List.of(), List.of());
        upload("acme/api", null, null, sbomOf(blob, dependency("a@2.0.0")));

        assertThat(assertVerdict(Verdict.Answer.CLEAN))
                .singleElement()
                .asString()
                .startsWith("1 of 2 components are unmatchable");
    }

    @Test
    void anAdvisoryThatComesAfterTheBadVersionLeftFindsItInThePastUntilHistoryExpires() {
        uploadAt("c1", "a@1.0.0");
        uploadAt("c2", "a@1.0.0");
        uploadAt("c3", "a@2.0.0");
        done(publish(BAD));

        assertThat(found()).containsExactly("acme/api a@2.0.0");
        assertThat(exposures(ADMIN))
                .extracting(Exposure::state, Exposure::match, Exposure::firstCommit, Exposure::lastCommit)
                .containsExactly(tuple(Exposure.State.PAST, Match.LISTED, "c1", "c2"));
        reflag.housekeeping().runScheduled();
        assertVerdict(Verdict.Answer.CLEAN, Verdict.Code.PAST_EXPOSURE);

        store.advanceClock(HISTORY);
        reflag.housekeeping().runScheduled();
        publish(BAD);
        uploadAt("c4", "a@2.0.0");
        assertVerdict(Verdict.Answer.CLEAN);
    }

    private void uploadAt(String commit, String release) {
        reflag.uploads().upload(ADMIN, new Uploads.Request(path("acme/api"), null, null, commit), sbom(release));
    }

    private void follow(@Nullable Instant checked) {
        store.run(tx -> tx.checkpoints()
                .setFeed(new Checkpoints.Feed(
                        "https://feed.example",
                        checked,
                        checked,
                        tx.now().plus(Duration.ofHours(1)),
                        null,
                        List.of("npm"))));
    }

    /** The number of unmatchable components is always the last reason. Returns the messages. */
    private List<String> assertVerdict(Verdict.Answer answer, Verdict.Code... codes) {
        Verdict verdict = reflag.verdicts().of(ADMIN, path("acme/api"), null);
        assertThat(verdict.verdict()).isEqualTo(answer);
        assertThat(verdict.reasons())
                .extracting(Verdict.Reason::code)
                .isEqualTo(Stream.concat(Stream.of(codes), Stream.of(Verdict.Code.UNMATCHABLE))
                        .toList());
        return verdict.reasons().stream().map(Verdict.Reason::message).toList();
    }
}

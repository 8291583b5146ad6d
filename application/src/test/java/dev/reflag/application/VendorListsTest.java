package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VendorListsTest extends WebhookUseCases {
    @BeforeEach
    void uploadTwice() {
        upload("acme/api", "gone@1.0.0", "near@0.1.0");
        done(upload("acme/api", "a@1.0.0", "near@2.0.0"));
    }

    @Test
    void aDryRunAccountsForEveryRowLooksAtThePastAndStoresNothing() {
        Change change = reflag.lists()
                .dryRun(ADMIN, null, null, lines("a@1.0.0", "a@1.0.1", "evil.example", "gone@1.0.0", "near@1.0.0"));

        Result.Listed report = (Result.Listed) change.result();
        assertThat(List.of(report.rows(), report.packages())).containsExactly(4, 3);
        assertThat(report.rejected()).extracting(IndicatorList.Line::line).containsExactly(3);
        assertThat(report.matches())
                .extracting(Exposure::name, Exposure::state)
                .containsOnly(tuple("a", Exposure.State.CURRENT), tuple("gone", Exposure.State.PAST));
        assertThat(report.nearMisses())
                .containsExactly(new Result.Listed.NearMiss("acme/api", "main", "default", "npm", "near", "2.0.0"));
        assertThat(reflag.catalogue().list("", 0, 10)).isEmpty();
        assertThat(store.allClaims()).isEmpty();
    }

    @Test
    void theSameNameReplacesAListAndItCanBeWithdrawnAndPostedAgain() {
        done(post("a@1.0.0"));
        assertThat(found()).containsExactly("acme/api a@1.0.0 LIST-vendor", "acme/api near@2.0.0");

        done(post("near@2.0.0"));
        assertThat(found()).containsExactly("acme/api a@1.0.0", "acme/api near@2.0.0 LIST-vendor");

        assertThat(((Result.Imported)
                                done(reflag.lists().withdraw(ADMIN, "vendor")).result())
                        .stopped())
                .isOne();
        assertThat(((Result.Imported) reflag.lists().withdraw(ADMIN, "vendor").result()).unchanged())
                .isOne();
        assertThat(found()).noneMatch(row -> row.contains("LIST"));

        done(post("near@2.0.0"));
        assertThat(found()).contains("acme/api near@2.0.0 LIST-vendor");
    }

    @Test
    void aListWithNoUsableRowClearsNothing() {
        done(post("a@1.0.0"));

        assertRefused(Refusal.Reason.INVALID, "line 1: no version", () -> post("evil.example"));
        assertRefused(Refusal.Reason.NOT_FOUND, "other", () -> reflag.lists().withdraw(ADMIN, "other"));
        assertThat(exposures(ADMIN)).hasSize(1);
    }

    @Test
    void theReportSaysWhatWasReadFromTheFirstThousandRows() {
        Result.Listed report = report(
                post(IntStream.range(0, 1_001).mapToObj(i -> "p@1.0." + i).toArray(String[]::new)));

        assertThat(report.rows()).isEqualTo(1_001);
        assertThat(report.read()).hasSize(1_000).startsWith(new Result.Listed.Read(1, "npm", "p", "1.0.0"));
    }

    @Test
    void aListWithMoreRejectedThanReadIsRefused() {
        done(post("a@1.0.0"));
        UUID acme = subscribe("acme");
        heard(acme);

        assertRefused(Refusal.Reason.INVALID, "rejected (2) than read (1)", () -> post("b@1.0.0", "c", "d"));

        assertThat(exposures(ADMIN)).hasSize(1);
        assertThat(heard(acme)).isEmpty();
    }

    @Test
    void aRejectedRowKeepsItsPackageAndOnlyItsPackage() {
        UUID acme = subscribe("acme");
        done(post("a@1.0.0", "near@2.0.0"));
        heard(acme);

        Result.Listed report = report(post("other@1.0.0", "a"));

        assertThat(report.kept()).containsExactly(new Result.Listed.Kept("npm", "a", "1.0.0"));
        assertThat(heard(acme)).containsExactly("LIST-vendor: NARROWED acme/api near@2.0.0");
        assertThat(found()).containsExactly("acme/api a@1.0.0 LIST-vendor", "acme/api near@2.0.0");
    }

    @Test
    void aRejectedLineWhosePackageCannotBeToldClearsNothing() {
        UUID acme = subscribe("acme");
        done(post("a@1.0.0", "near@2.0.0", "other@1.0.0"));
        heard(acme);

        Result.Listed report = report(post("other@1.0.0", "near@3.0.0", "some words"));

        assertThat(report.kept()).extracting(Result.Listed.Kept::name).containsExactly("a", "near");
        assertThat(heard(acme)).isEmpty();
        assertThat(exposures(ADMIN)).hasSize(2);

        done(post("near@2.0.0"));
        assertThat(heard(acme)).containsExactly("LIST-vendor: NARROWED acme/api a@1.0.0");
    }

    @Test
    void aRejectedRowBringsNothingBackFromAWithdrawnList() {
        done(post("a@1.0.0"));
        done(reflag.lists().withdraw(ADMIN, "Vendor"));

        assertThat(report(post("other@1.0.0", "a")).kept()).isEmpty();
    }

    @Test
    void aRejectedRowLeavesItsPackageInDoubtUntilTheListIsMendedOrWithdrawn() {
        publish(Samples.advisory("MAL-1", Samples.listed("unused", "1.0.0")));
        assertThat(report(reflag.lists().dryRun(ADMIN, null, null, lines("b@1.0.0", "a")))
                        .doubts())
                .extracting(Doubt::code)
                .containsExactly(Verdict.Code.POSSIBLE_MATCH);
        assertThat(reasons()).doesNotContain(Verdict.Code.POSSIBLE_MATCH);

        done(post("b@1.0.0", "A"));
        assertThat(reasons()).contains(Verdict.Code.POSSIBLE_MATCH);

        assertThat(report(post("b@1.0.0")).doubts()).isEmpty();
        assertThat(reasons()).doesNotContain(Verdict.Code.POSSIBLE_MATCH);

        done(post("b@1.0.0", "a"));
        done(reflag.lists().withdraw(ADMIN, "vendor"));
        assertThat(reasons()).doesNotContain(Verdict.Code.POSSIBLE_MATCH);
    }

    @Test
    void aListCoversNoEcosystem() {
        assertThat(report(post("b@1.0.0")).doubts()).extracting(Doubt::code).contains(Verdict.Code.UNCOVERED_ECOSYSTEM);
        assertThat(reasons()).contains(Verdict.Code.UNCOVERED_ECOSYSTEM);
    }

    @Test
    void anNpmNameWithCapitalsFindsTheLowerCasePackageToo() {
        upload("acme/old", "Near@2.0.0");

        Result.Listed report = report(post("Near@2.0.0"));

        assertThat(report.packages()).isOne();
        assertThat(report.matches()).extracting(Exposure::project).containsExactlyInAnyOrder("acme/api", "acme/old");
    }

    private List<Verdict.Code> reasons() {
        return reflag.verdicts().of(ADMIN, Samples.path("acme/api"), "main").reasons().stream()
                .map(Verdict.Reason::code)
                .toList();
    }

    private Result.Listed report(Change change) {
        work();
        return (Result.Listed) change.result();
    }

    private Change post(String... lines) {
        return reflag.lists().post(ADMIN, "vendor", null, lines(lines));
    }
}

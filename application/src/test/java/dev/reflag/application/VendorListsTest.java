package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VendorListsTest extends UseCases {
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

    private Change post(String... lines) {
        return reflag.lists().post(ADMIN, "vendor", null, lines(lines));
    }
}

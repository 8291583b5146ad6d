package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.range;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExceptionsTest extends UseCases {
    @BeforeEach
    void flagTwoGroups() {
        upload("acme/api", "a@1.0.0");
        upload("globex/web", "a@1.0.0");
        done(publish(advisory("MAL-1", range("a", "0", "9.0.0"))));
    }

    @Test
    void anExceptionClearsItsScopeAloneUntilItIsRevoked() {
        Change made = except(group("acme"), "MAL-1", null, null);

        Verdict verdict = reflag.verdicts().of(ADMIN, path("acme/api"), null);
        assertThat(verdict.verdict()).isEqualTo(Verdict.Answer.CLEAN);
        assertThat(verdict.reasons()).extracting(Verdict.Reason::code).contains(Verdict.Code.EXCEPTED);
        assertThat(exposures(ADMIN)).extracting(Exposure::project).containsExactly("globex/web");
        assertThat(done(made).progress().total()).isOne();
        assertThat(found()).containsExactly("acme/api a@1.0.0", "globex/web a@1.0.0 MAL-1");

        done(reflag.exemptions().revoke(ADMIN, savedId(made)));
        assertThat(found("acme")).containsExactly("acme/api a@1.0.0 MAL-1");
        assertThat(reflag.exemptions().list(ADMIN))
                .extracting(
                        ExemptionDesk.Listing::group,
                        ExemptionDesk.Listing::active,
                        listing -> listing.exemption().author())
                .containsExactly(tuple("acme", false, "admin"));
    }

    @Test
    void itExcusesOnlyTheAdvisoryOrVersionThatItNames() {
        upload("acme/api", "a@1.0.0", "a@2.0.0");
        publish(advisory("MAL-2", range("a", "0", "9.0.0")));

        except(project("acme/api"), null, "a", "v2.0.0");
        done(except(project("acme/api"), "MAL-1", "a", null));

        assertThat(found("acme")).containsExactly("acme/api a@1.0.0 MAL-2", "acme/api a@2.0.0");
    }

    @Test
    void itsExpiryFlagsAgainOnce() {
        done(except(group("acme"), null, "a", null));
        reflag.housekeeping().expireExemptions();
        assertThat(store.allClaims()).isEmpty();

        store.advanceClock(Duration.ofDays(1));
        assertThat(reflag.verdicts().of(ADMIN, path("acme/api"), null).verdict())
                .isEqualTo(Verdict.Answer.EXPOSED);
        reflag.housekeeping().expireExemptions();
        reflag.housekeeping().expireExemptions();

        assertThat(store.allClaims()).hasSize(1);
        work();
        assertThat(found("acme")).containsExactly("acme/api a@1.0.0 MAL-1");
    }

    @Test
    void aProjectGainsAndLosesAGroupsExceptionAsItMovesAndKeepsItsOwn() {
        done(except(group("acme"), "MAL-1", null, null));

        move(project("acme/api"), "globex");
        done(move(project("globex/web"), "acme"));
        assertThat(found()).containsExactly("acme/web a@1.0.0", "globex/api a@1.0.0 MAL-1");

        except(project("acme/web"), "MAL-1", null, null);
        done(move(project("acme/web"), "globex"));
        assertThat(found()).containsExactly("globex/api a@1.0.0 MAL-1", "globex/web a@1.0.0");
    }

    @Test
    void aSenselessExceptionIsRefused() {
        assertRefused(
                Refusal.Reason.INVALID,
                "an advisory, a package or both",
                () -> except(group("acme"), null, null, null));
        assertRefused(
                Refusal.Reason.INVALID, "also names the package", () -> except(group("acme"), "MAL-1", null, "1.0.0"));
        assertRefused(Refusal.Reason.NOT_FOUND, "MAL-9", () -> except(group("acme"), "MAL-9", null, null));
        assertRefused(
                Refusal.Reason.INVALID,
                "future",
                () -> reflag.exemptions().make(ADMIN, exception(group("acme"), "MAL-1", null, null, Duration.ZERO)));
    }
}

package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.store.Advisories;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Mark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AdvisoryStandingTest extends UseCases {
    private static final Advisory MALWARE = advisory("MAL-1", listed("a", "1.0.0"));
    private static final String CLEAN = "acme/api a@1.0.0";

    @BeforeEach
    void uploadOnePackage() {
        done(upload("acme/api", "a@1.0.0"));
    }

    @Test
    void unmarkingClearsOutlastsLaterRevisionsAndIsUndoneByMarking() {
        done(publish(MALWARE));

        done(reflag.standing().mark(ADMIN, "mal-1", false));
        assertThat(found()).containsExactly(CLEAN);
        done(publish(advisory("MAL-1", listed("a", "1.0.0", "2.0.0"))));
        assertThat(found()).containsExactly(CLEAN);
        assertThat(exposures(ADMIN)).isEmpty();

        done(reflag.standing().mark(ADMIN, "MAL-1", true));
        assertThat(found()).containsExactly(CLEAN + " MAL-1");
        assertThat(reflag.standing().marks()).extracting(Mark::malware).containsExactly(true);
    }

    @Test
    void markingDoesNotUndoTheRecordsOwnWithdrawal() {
        done(publish(withdrawn(MALWARE)));

        done(reflag.standing().mark(ADMIN, "MAL-1", true));

        assertThat(found()).containsExactly(CLEAN);
    }

    @Test
    void aRecordThatWasLeftOutIsTakenByTheNextImportOnceItsAliasIsMarked() {
        Advisory.Description text = new Advisory.Description("", "", List.of("CVE-1"), List.of(), null);
        Advisory plain = new Advisory("GHSA-a", "osv", text, null, null, false, MALWARE.affected());
        done(publish(plain));
        done(reflag.standing().mark(ADMIN, "cve-1", true));
        assertThat(found()).containsExactly(CLEAN);

        done(publish(plain));

        assertThat(found()).containsExactly(CLEAN + " GHSA-a");
    }

    @Test
    void aListTakesNoMark() {
        assertRefused(
                Refusal.Reason.INVALID, "withdraw it", () -> reflag.standing().mark(ADMIN, "LIST-wiz", false));
    }

    @Test
    void anAdvisoryFlagsUntilItsDateOfWithdrawalAndThenStopsByItself() {
        Instant tomorrow = store.now().plus(Duration.ofDays(1));
        done(publish(new Advisory("MAL-1", "osv", MALWARE.description(), null, tomorrow, true, MALWARE.affected())));
        reflag.housekeeping().applyDueWithdrawals();
        work();
        assertThat(found()).containsExactly(CLEAN + " MAL-1");

        store.advanceClock(Duration.ofDays(1));
        reflag.housekeeping().applyDueWithdrawals();
        work();

        assertThat(found()).containsExactly(CLEAN);
        Catalogue.Details details = reflag.catalogue().get(ADMIN, "MAL-1");
        assertThat(details.advisory().withdrawn()).isEqualTo(tomorrow);
        assertThat(details.timeline())
                .extracting(Catalogue.Event::step)
                .containsExactly(Advisories.Step.RECEIVED, Advisories.Step.WITHDRAWN);
    }
}

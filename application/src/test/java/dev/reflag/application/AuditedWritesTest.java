package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.access.AuditLog;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.intake.Event;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Role;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The writes that come by no route of their own, and the ends of tokens. */
class AuditedWritesTest extends UseCases {
    @Test
    void uploadsAndFeedRecordsAreRoutineButAResetIsNot() {
        upload("acme/api", "a@1.0.0");
        reflag.advisories().loadFromFeed(AdvisorySource.of(List.of(advisory("MAL-1", listed("a", "1.0.0")))), tx -> {});
        assertThat(trail()).isEmpty();

        reflag.uploads()
                .upload(
                        ADMIN,
                        new Uploads.Request(path("acme/api"), null, null, "c0", null, true, null, false),
                        sbom("a@0.9.0"));

        assertThat(trail()).containsExactly("embedded:admin ref.reset main in acme/api");
    }

    @Test
    void anEventActsAsKafkaWhateverSourceItClaims() {
        upload("acme/api", "a@1.0.0");

        reflag.events()
                .apply(new Event("admin-token", "1", store.now(), new Event.Archived(project("acme/api"), true)));
        reflag.events()
                .apply(new Event(
                        "admin-token",
                        "2",
                        store.now(),
                        new Event.AdvisoriesChanged(
                                List.of(advisory("MAL-1", listed("a", "1.0.0"))), List.of(), false)));
        reflag.events().apply(new Event("admin-token", "3", store.now(), new Event.Deleted(project("acme/api"))));

        assertThat(trail())
                .containsExactly(
                        "kafka project.deleted acme/api",
                        "kafka advisories.imported MAL-1",
                        "kafka project.archived acme/api");
    }

    @Test
    void anExceptionExpiresBySchedule() {
        upload("acme/api", "a@1.0.0");
        except(group("acme"), null, "a", null);
        store.advanceClock(Duration.ofDays(2));

        reflag.housekeeping().expireExemptions();

        assertThat(trail())
                .containsExactly(
                        "schedule exception.expired npm a in acme", "embedded:admin exception.made npm a in acme");
    }

    @Test
    void aTokenAndItsSessionsEndWhenItExpires() {
        String secret = reflag.tokens()
                .issue(ADMIN, "ci", null, Role.READ, store.now().plusSeconds(600))
                .secret();
        String session = reflag.signIns().start(secret);
        store.advanceClock(Duration.ofSeconds(300));
        assertThat(reflag.signIns().grantsOf(session)).hasSize(1);
        assertThat(reflag.tokens().list(ADMIN).get(0).lastUsed())
                .isAfter(store.now().minusSeconds(1));

        store.advanceClock(Duration.ofSeconds(300));

        assertThat(reflag.signIns().grantsOf(session)).isEmpty();
        assertRefused(
                Refusal.Reason.UNAUTHENTICATED, "expired", () -> reflag.tokens().authenticate(secret));
        assertRefused(
                Refusal.Reason.INVALID,
                "future",
                () -> reflag.tokens().issue(ADMIN, "ci", null, Role.READ, store.now()));
        assertThat(reflag.tokens().list(ADMIN).get(0).expired()).isTrue();
    }

    private List<String> trail() {
        return reflag.audit().find(ADMIN, new AuditLog.Query(null, null, null, null), null, 100).items().stream()
                .map(entry -> entry.actor().id() + " " + entry.action() + " " + entry.subject())
                .toList();
    }
}

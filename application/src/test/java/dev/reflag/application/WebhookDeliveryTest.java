package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.application.webhooks.WebhookSender.Kind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebhookDeliveryTest extends WebhookUseCases {
    private static final Advisory BAD = advisory("MAL-1", listed("a", "1.0.0"));
    private static final String FOUND = "MAL-1: CURRENT acme/api a@1.0.0";
    private static final String CLEARED = "MAL-1: WITHDRAWN acme/api a@1.0.0";

    private final UUID acme = subscribe("acme");

    @BeforeEach
    void uploadTwoPackages() {
        done(upload("acme/api", "a@1.0.0", "b@1.0.0"));
    }

    @Test
    void aMessageIsTriedForOverADayUnderOneIdThenParkedAndReplayed() {
        sender.answer = delivery -> Kind.FAILED;
        done(publish(BAD));
        Instant start = store.now();
        for (int i = 0; i < 3_000 && !store.allClaims().isEmpty(); i++) {
            workAfterBackOff();
        }

        assertThat(Duration.between(start, store.now())).isBetween(Duration.ofHours(24), Duration.ofHours(30));
        assertThat(sender.attempts)
                .hasSize(36)
                .extracting(Deliveries.Delivery::id)
                .containsOnly(deliveries().get(0).id());
        assertThat(reflag.webhooks().list(ADMIN))
                .extracting(Subscriptions.Listing::parked)
                .containsExactly(1L);
        assertThat(reflag.operations().parked(ADMIN))
                .singleElement()
                .asString()
                .contains("receiver.invalid")
                .doesNotContain("hush");

        sender.answer = delivery -> Kind.DELIVERED;
        assertThat(reflag.webhooks().replay(token("acme", Role.ADMIN), acme).result())
                .isEqualTo(new Result.Replayed(1));
        assertThat(heard(acme)).containsExactly(FOUND);
        assertThat(deliveries()).extracting(Deliveries.Delivery::state).containsExactly(Deliveries.State.DELIVERED);
    }

    @Test
    void earlyRetriesDoNotParkAMessageWithinItsDay() {
        sender.answer = delivery -> Kind.FAILED;
        done(publish(BAD));
        for (int i = 0; i < 50; i++) {
            store.run(tx -> tx.queue().makeDue(null));
            work();
        }

        assertThat(deliveries())
                .extracting(Deliveries.Delivery::state, Deliveries.Delivery::attempts)
                .containsExactly(tuple(Deliveries.State.PENDING, 51));
    }

    @Test
    void aFailingMessageHoldsBackItsOwnAdvisoryOnly() {
        sender.answer = delivery -> Kind.FAILED;
        done(publish(BAD));
        sender.answer = delivery -> Kind.DELIVERED;

        publish(withdrawn(BAD), advisory("MAL-2", listed("b", "1.0.0")));
        assertThat(heard(acme)).containsExactly("MAL-2: CURRENT acme/api b@1.0.0");

        workAfterBackOff();
        assertThat(heard(acme)).containsExactly(FOUND, CLEARED);
    }

    @Test
    void laterNewsReplaysTheParkedMessageBeforeIt() {
        sender.answer = delivery -> Kind.GONE;
        done(publish(BAD));
        assertThat(deliveries()).extracting(Deliveries.Delivery::state).containsExactly(Deliveries.State.PARKED);
        sender.answer = delivery -> Kind.DELIVERED;

        publish(withdrawn(BAD));

        assertThat(heard(acme)).containsExactly(FOUND, CLEARED);
    }

    @Test
    void laterNewsReplaysAMessageThatAFaultOfTheSenderParked() {
        sender.answer = delivery -> {
            throw new IllegalStateException("the sender is broken");
        };
        done(publish(BAD));
        for (int i = 0; i < 4; i++) {
            workAfterBackOff();
        }
        assertThat(reflag.operations().parked(ADMIN)).hasSize(1);

        sender.answer = delivery -> Kind.DELIVERED;
        publish(withdrawn(BAD));

        assertThat(heard(acme)).containsExactly(FOUND, CLEARED);
    }

    @Test
    void aReplayReachesAMessageThatAFaultOfTheSenderParked() {
        sender.answer = delivery -> {
            throw new IllegalStateException("the sender is broken");
        };
        done(publish(BAD));
        IntStream.range(0, 4).forEach(attempt -> workAfterBackOff());
        sender.answer = delivery -> Kind.DELIVERED;

        reflag.webhooks().replay(ADMIN, acme);

        assertThat(heard(acme)).containsExactly(FOUND);
    }

    @Test
    void aPostponementIsNoAttempt() {
        sender.answer = delivery -> Kind.POSTPONED;
        done(publish(BAD));
        sender.answer = delivery -> Kind.DELIVERED;

        workAfterBackOff();

        assertThat(deliveries())
                .extracting(Deliveries.Delivery::state, Deliveries.Delivery::attempts)
                .containsExactly(tuple(Deliveries.State.DELIVERED, 1));
    }

    @Test
    void removingAWebhookEndsItsParkedAndWaitingWork() {
        sender.answer = delivery -> "MAL-1".equals(delivery.message().advisory()) ? Kind.GONE : Kind.FAILED;
        done(publish(BAD, advisory("MAL-2", listed("b", "1.0.0"))));

        reflag.webhooks().unsubscribe(ADMIN, acme);
        workAfterBackOff();

        assertThat(sender.attempts).hasSize(2);
        assertThat(store.allClaims()).isEmpty();
        assertThat(reflag.operations().parked(ADMIN)).isEmpty();
    }

    @Test
    void deletingAGroupEndsTheParkedWorkOfItsWebhooks() {
        sender.answer = delivery -> Kind.GONE;
        done(publish(BAD));
        assertThat(reflag.operations().parked(ADMIN)).hasSize(1);

        done(reflag.lifecycle().delete(ADMIN, group("acme")));

        assertThat(sender.attempts).hasSize(1);
        assertThat(reflag.operations().parked(ADMIN)).isEmpty();
    }

    @Test
    void aWebhookThatIsRemovedDuringItsLastAttemptLeavesNothingParked() {
        sender.answer = delivery -> {
            reflag.webhooks().unsubscribe(ADMIN, acme);
            return Kind.GONE;
        };

        done(publish(BAD));

        assertThat(sender.attempts).hasSize(1);
        assertThat(store.allClaims()).isEmpty();
        assertThat(reflag.operations().parked(ADMIN)).isEmpty();
    }

    @Test
    void aPingIsTriedOnce() {
        sender.answer = delivery -> Kind.FAILED;

        done(reflag.webhooks().ping(ADMIN, acme));

        assertThat(deliveries()).extracting(Deliveries.Delivery::state).containsExactly(Deliveries.State.FAILED);
    }

    @Test
    void webhooksAreForTheAdminsOfTheirGroup() {
        Subscriptions webhooks = reflag.webhooks();
        Caller writer = token("acme", Role.WRITE);
        create(group("acme/shop"));
        Caller below = token("acme/shop", Role.ADMIN);

        assertRefused(
                Refusal.Reason.FORBIDDEN, "admin role", () -> webhooks.subscribe(writer, subscription("acme", false)));
        assertRefused(Refusal.Reason.FORBIDDEN, "admin role", () -> webhooks.list(writer));
        assertRefused(
                Refusal.Reason.FORBIDDEN,
                "without a group",
                () -> webhooks.subscribe(below, subscription(null, false)));
        assertRefused(
                Refusal.Reason.FORBIDDEN, "private", () -> webhooks.subscribe(below, subscription("acme/shop", true)));
        assertRefused(Refusal.Reason.NOT_FOUND, "acme", () -> webhooks.subscribe(below, subscription("acme", false)));
        assertRefused(Refusal.Reason.NOT_FOUND, "webhook", () -> webhooks.unsubscribe(below, acme));
        assertRefused(Refusal.Reason.NOT_FOUND, "webhook", () -> webhooks.ping(below, acme));
        assertRefused(Refusal.Reason.NOT_FOUND, "webhook", () -> webhooks.replay(below, acme));
        assertRefused(Refusal.Reason.NOT_FOUND, "webhook", () -> webhooks.deliveries(below, acme, null, 0, 10));

        UUID own = webhooks.subscribe(below, subscription("acme/shop", false)).id();
        assertThat(webhooks.list(below))
                .extracting(Subscriptions.Listing::id, Subscriptions.Listing::url)
                .containsExactly(tuple(own, "https://receiver.invalid/..."));
    }

    private List<Deliveries.Delivery> deliveries() {
        return reflag.webhooks().deliveries(ADMIN, acme, null, 0, 10).items();
    }
}

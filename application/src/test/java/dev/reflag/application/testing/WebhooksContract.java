package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What {@link Webhooks} and {@link Deliveries} promise. */
public abstract class WebhooksContract extends PortContract {
    @Test
    void aSubscriptionGoesWithItsGroupAndTakesItsRecordsAlong() {
        assertThat(holds(tx -> tx.webhooks().isEmpty())).isTrue();
        Subscription instance = subscribe(null);
        Subscription europe = subscribe(group("acme/shop/eu").id());
        UUID delivery = post(europe, "MAL-1");
        store.run(tx -> tx.webhooks().remember(List.of(told(europe, "MAL-1", 1, 10, Match.LISTED))));
        assertThat(list(tx -> tx.webhooks().all())).containsExactly(instance, europe);

        delete(Scope.group(group("acme/shop").id()));

        assertThat(list(tx -> tx.webhooks().all())).containsExactly(instance);
        assertThat(list(tx -> tx.webhooks().topics(List.of("MAL-1")))).isEmpty();
        assertThat(optional(tx -> tx.deliveries().find(delivery))).isEmpty();
        assertThat(holds(tx -> tx.webhooks().isEmpty())).isFalse();
    }

    @Test
    void aHolderMakesOthersWait() {
        Subscription held = subscribe(null);
        Webhooks.NotifiedExposure told = told(held, "MAL-1", 1, 10, Match.LISTED);

        List<Webhooks.NotifiedExposure> seen = blockedBy(
                tx -> tx.webhooks()
                        .hold(held.id())
                        .ifPresent(found -> tx.webhooks().remember(List.of(told))),
                tx -> {
                    tx.webhooks().awaitHolders();
                    return tx.webhooks().notified(told.topic());
                });
        Optional<Subscription> afterRemoval = blockedBy(
                tx -> tx.webhooks()
                        .hold(held.id())
                        .ifPresent(found -> tx.webhooks().remove(found.id())),
                tx -> tx.webhooks().hold(held.id()));

        assertThat(seen).containsExactly(told);
        assertThat(afterRemoval).isEmpty();
    }

    @Test
    void whatIsToldIsKeptBySubscriberAdvisoryAndRef() {
        Subscription one = subscribe(null);
        Subscription other = subscribe(null);
        Webhooks.NotifiedExposure certain = told(one, "MAL-1", 1, 10, Match.RANGE);
        Webhooks.NotifiedExposure otherAdvisory = told(one, "MAL-2", 2, 20, Match.LISTED);
        Webhooks.NotifiedExposure otherSubscriber = told(other, "MAL-1", 2, 20, Match.LISTED);
        store.run(tx -> tx.webhooks()
                .remember(List.of(
                        told(one, "MAL-1", 1, 10, Match.UNVERSIONED),
                        told(one, "MAL-1", 2, 20, Match.LISTED),
                        otherAdvisory,
                        otherSubscriber)));

        store.run(tx -> tx.webhooks().remember(List.of(certain)));
        store.run(tx -> tx.webhooks().forget(certain.topic(), List.of(20L)));

        assertThat(list(tx -> tx.webhooks().notified(certain.topic()))).containsExactly(certain);
        assertThat(list(tx -> tx.webhooks().notifiedOfProjects(List.of(2L))))
                .containsExactlyInAnyOrder(otherAdvisory, otherSubscriber);
        assertThat(list(tx -> tx.webhooks().topics(List.of("MAL-1", "MAL-9"))))
                .containsExactlyInAnyOrder(certain.topic(), otherSubscriber.topic());
    }

    @Test
    void theNextMessageOfATopicIsTheOldestThatIsOwed() {
        Subscription subscription = subscribe(null);
        Webhooks.Topic topic = new Webhooks.Topic(subscription.id(), "MAL-1");
        UUID delivered = post(subscription, "MAL-1");
        UUID elsewhere = post(subscription, "MAL-2");
        UUID parked = post(subscription, "MAL-1");
        UUID waiting = post(subscription, "MAL-1");
        UUID changeId = UUID.randomUUID();
        Deliveries.Attempt attempt = new Deliveries.Attempt(now(), "HTTP 500");
        store.run(tx -> {
            tx.deliveries().recordAttempt(delivered, attempt, Deliveries.State.DELIVERED);
            tx.deliveries().setChange(parked, changeId);
            tx.deliveries().recordAttempt(parked, attempt, Deliveries.State.PENDING);
            tx.deliveries().recordAttempt(parked, attempt, Deliveries.State.PARKED);
        });

        assertThat(optional(tx -> tx.deliveries().next(topic)).stream())
                .extracting(Deliveries.Delivery::id, Deliveries.Delivery::attempts, Deliveries.Delivery::lastAttempt)
                .containsExactly(tuple(parked, 2, attempt));
        assertThat(list(tx -> tx.deliveries().unfinishedChanges(subscription.id())))
                .containsExactly(changeId);
        assertThat(list(tx -> tx.deliveries().count(Deliveries.State.PENDING).entrySet()))
                .containsExactly(Map.entry(subscription.id(), 2L));
        assertThat(list(tx -> tx.deliveries()
                        .list(subscription.id(), List.of("MAL-1"), 1, 1)
                        .items()))
                .extracting(Deliveries.Delivery::id)
                .containsExactly(parked);
        assertThat(number(tx -> tx.deliveries()
                        .list(subscription.id(), List.of("MAL-1"), 1, 1)
                        .total()))
                .isEqualTo(3);

        assertThat(number(tx -> tx.deliveries().purge(attempt.at(), 10))).isZero();
        assertThat(number(tx -> tx.deliveries().purge(attempt.at().plusSeconds(1), 10)))
                .isOne();
        assertThat(list(tx ->
                        tx.deliveries().list(subscription.id(), null, 0, 10).items()))
                .extracting(Deliveries.Delivery::id)
                .containsExactly(waiting, parked, elsewhere);
    }

    @Test
    void aMessageComesBackAsItWasStored() {
        UUID id = post(subscribe(null), "MAL-1");

        assertThat(optional(tx -> tx.deliveries().find(id)).map(Deliveries.Delivery::message))
                .contains(Messages.everything("MAL-1", "it's \"bad\""));
    }

    @Test
    void secretsAndPaceAreKeptForEachSubscription() {
        UUID changed = subscribe(null).id();
        Subscription other = subscribe(null);
        Subscription.Secrets rotated = new Subscription.Secrets("sealed:url", "sealed:new", "sealed:old", now());
        Pace busy = Pace.FREE.sending(now()).booked(now(), Subscription.Format.SLACK);

        store.run(tx -> {
            tx.webhooks().setSecrets(changed, rotated);
            tx.webhooks().setPace(changed, busy);
        });

        assertThat(optional(tx -> tx.webhooks().find(changed).map(Subscription::secrets)))
                .contains(rotated);
        assertThat(optional(tx -> tx.webhooks().find(other.id()))).contains(other);
        assertThat(store.<List<Pace>>read(
                        tx -> List.of(tx.webhooks().pace(changed), tx.webhooks().pace(other.id()))))
                .containsExactly(busy, Pace.FREE);
    }

    private Subscription subscribe(@Nullable Long groupId) {
        Subscription subscription = new Subscription(
                UUID.randomUUID(),
                Scope.group(groupId),
                "https://receiver.invalid/...",
                Subscription.Format.SLACK,
                new Subscription.Secrets("https://receiver.invalid/a?b=c", "whsec_AAAA", null, null),
                true,
                "ada",
                now());
        store.run(tx -> tx.webhooks().add(subscription));
        return subscription;
    }

    private UUID post(Subscription subscription, String advisory) {
        UUID id = UUID.randomUUID();
        store.run(tx -> tx.deliveries().add(id, subscription.id(), Messages.everything(advisory, "it's \"bad\"")));
        return id;
    }

    private static Webhooks.NotifiedExposure told(
            Subscription subscription, String advisory, long projectId, long refId, Match match) {
        return new Webhooks.NotifiedExposure(
                subscription.id(), new Exposures.Hit(advisory, 7, match), projectId, refId, "acme/p" + projectId);
    }
}

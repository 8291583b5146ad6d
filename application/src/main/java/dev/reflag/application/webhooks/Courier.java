package dev.reflag.application.webhooks;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Task;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Sends a message until it is taken, and parks it when a day of trying has not helped. */
final class Courier {
    private static final int ATTEMPTS = 36;
    private static final Duration PATIENCE = Duration.ofDays(1);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(2);
    private static final Duration LONGEST_RETRY = Duration.ofHours(1);
    private static final Duration FIRST_POSTPONEMENT = Duration.ofMillis(100);
    private static final Duration LONGEST_POSTPONEMENT = Duration.ofSeconds(20);

    private final Store store;
    private final WebhookSender sender;

    Courier(Store store, WebhookSender sender) {
        this.store = store;
        this.sender = sender;
    }

    private record Parcel(Subscription subscription, Deliveries.Delivery delivery, Instant now) {}

    void deliver(Step step, Task.Deliver task) {
        Optional<Parcel> parcel = store.read(tx -> tx.deliveries()
                .find(task.deliveryId())
                .flatMap(delivery -> tx.webhooks()
                        .find(delivery.webhookId())
                        .map(subscription -> new Parcel(subscription, delivery, tx.now()))));
        parcel.ifPresent(found -> attempt(step, task, found));
    }

    private void attempt(Step step, Task.Deliver task, Parcel parcel) {
        WebhookSender.Outcome outcome = sender.send(parcel.subscription(), parcel.delivery());
        if (outcome.kind() == WebhookSender.Kind.POSTPONED) {
            step.later(
                    backOff(FIRST_POSTPONEMENT, LONGEST_POSTPONEMENT, task.postponements()),
                    new Task.Deliver(task.deliveryId(), task.failures(), task.postponements() + 1));
            return;
        }
        Deliveries.State state = outcome.kind() == WebhookSender.Kind.DELIVERED
                ? Deliveries.State.DELIVERED
                : failed(step, task, parcel, outcome);
        step.onCommit(tx -> {
            Subscription subscription =
                    tx.webhooks().hold(parcel.subscription().id()).orElse(null);
            if (subscription == null) {
                // It was removed during the attempt, so nobody is left to replay what has just been parked.
                tx.queue().replay(step.work().changeId());
                return;
            }
            tx.deliveries().recordAttempt(task.deliveryId(), new Deliveries.Attempt(tx.now(), outcome.detail()), state);
            String advisory = parcel.delivery().message().advisory();
            if (state == Deliveries.State.DELIVERED && advisory != null) {
                Outbox.advance(tx, subscription, advisory);
            }
        });
    }

    private static Deliveries.State failed(Step step, Task.Deliver task, Parcel parcel, WebhookSender.Outcome outcome) {
        Message message = parcel.delivery().message();
        if (message.type() == Message.Type.PING) {
            return Deliveries.State.FAILED;
        }
        // Making work due at once uses attempts up early, so their number alone does not show that a day has passed.
        boolean exhausted = task.failures() + 1 >= ATTEMPTS
                && parcel.now().isAfter(message.at().plus(PATIENCE));
        if (exhausted || outcome.kind() == WebhookSender.Kind.GONE) {
            step.park(
                    new Task.Deliver(task.deliveryId(), 0, 0),
                    parcel.subscription() + " did not take a message: " + outcome.detail());
            return Deliveries.State.PARKED;
        }
        step.later(
                backOff(FIRST_RETRY, LONGEST_RETRY, task.failures()),
                new Task.Deliver(task.deliveryId(), task.failures() + 1, 0));
        return Deliveries.State.PENDING;
    }

    /** Doubles, and adds up to a tenth, so that messages that failed together do not come back together. */
    private static Duration backOff(Duration first, Duration longest, int times) {
        long millis = Math.min(first.toMillis() << Math.min(times, 20), longest.toMillis());
        return Duration.ofMillis(millis + ThreadLocalRandom.current().nextLong(millis / 10));
    }
}

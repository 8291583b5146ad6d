package dev.reflag.application.webhooks;

import dev.reflag.application.access.Vault;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Task;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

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

    private final @Nullable Mailer mailer;
    private final Vault vault;

    Courier(Store store, WebhookSender sender, @Nullable Mailer mailer, Vault vault) {
        this.mailer = mailer;
        this.vault = vault;
        this.store = store;
        this.sender = sender;
    }

    /** @param delay until its turn; zero if the receiver's turn has been taken for it */
    private record Parcel(Subscription subscription, Deliveries.Delivery delivery, Instant now, Duration delay) {}

    void deliver(Step step, Task.Deliver task) {
        Optional<Parcel> parcel = store.write(tx -> tx.deliveries()
                .find(task.deliveryId())
                .flatMap(delivery -> tx.webhooks()
                        .hold(delivery.webhookId())
                        .map(subscription -> takeTurn(tx, subscription, delivery))));
        parcel.ifPresent(found -> {
            if (found.delay().isZero()) {
                attempt(step, task, found);
            } else {
                step.later(found.delay(), task);
            }
        });
    }

    private static Parcel takeTurn(Tx tx, Subscription subscription, Deliveries.Delivery delivery) {
        Instant now = tx.now();
        Pace pace = tx.webhooks().pace(subscription.id());
        Pace next = pace.allows(now) ? pace.sending(now) : pace.booked(now, subscription.format());
        tx.webhooks().setPace(subscription.id(), next);
        return new Parcel(
                subscription,
                delivery,
                now,
                pace.allows(now) ? Duration.ZERO : Duration.between(now, next.bookedUntil()));
    }

    private WebhookSender.Outcome send(Parcel parcel) {
        if (parcel.subscription().isMailbox()) {
            return mailer == null
                    ? new WebhookSender.Outcome(
                            WebhookSender.Kind.FAILED, "this node has no mail server; set REFLAG_SMTP_URL")
                    : mailer.send(parcel.subscription().shownUrl(), parcel.delivery());
        }
        Subscription.Secrets secrets = parcel.subscription().secrets();
        List<String> sealed = secrets.signingAt(parcel.now());
        List<String> signing =
                sealed.stream().flatMap(secret -> vault.open(secret).stream()).toList();
        return vault.open(secrets.url())
                .filter(url -> signing.size() == sealed.size())
                .map(url -> sender.send(
                        new WebhookSender.Receiver(parcel.subscription(), WebhookUrl.parse(url), signing),
                        parcel.delivery()))
                .orElseGet(() -> new WebhookSender.Outcome(WebhookSender.Kind.FAILED, Subscriptions.NO_KEY));
    }

    private void attempt(Step step, Task.Deliver task, Parcel parcel) {
        WebhookSender.Outcome outcome = send(parcel);
        step.onCommit(tx -> tx.webhooks()
                .hold(parcel.subscription().id())
                .ifPresent(held -> tx.webhooks()
                        .setPace(
                                held.id(),
                                tx.webhooks().pace(held.id()).sent(tx.now(), held.format(), outcome.quiet()))));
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

package dev.reflag.application.webhooks;

import dev.reflag.application.store.Deliveries;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.time.Duration;
import java.util.List;

/** Carries messages to receivers. */
public interface WebhookSender {
    /** For a node that must not call out. It takes no subscriptions, and leaves messages to other nodes. */
    WebhookSender NONE = new WebhookSender() {
        @Override
        public void vet(WebhookUrl url, boolean allowPrivate) {
            throw Refusal.conflict("this service is set up without webhooks");
        }

        @Override
        public Outcome send(Receiver receiver, Deliveries.Delivery delivery) {
            return Outcome.POSTPONED;
        }
    };

    /** What became of an attempt. */
    enum Kind {
        DELIVERED,
        FAILED,
        /** The receiver says that it is gone for good. */
        GONE,
        /** Nothing was tried, for the sake of other work. */
        POSTPONED
    }

    /** A subscription with its secrets decrypted. */
    record Receiver(Subscription subscription, WebhookUrl url, List<String> signingSecrets) {
        @Override
        public String toString() {
            return subscription.toString();
        }
    }

    /**
     * @param detail shown to the subscriber's admins, so it holds nothing of the URL's path or the answer's body
     * @param quiet how long the receiver is to be left alone
     */
    record Outcome(Kind kind, String detail, Duration quiet) {
        public Outcome(Kind kind, String detail) {
            this(kind, detail, Duration.ZERO);
        }

        public static final Outcome POSTPONED = new Outcome(Kind.POSTPONED, "postponed");
    }

    /** @throws Refusal if the URL leads to an address that messages may not go to */
    void vet(WebhookUrl url, boolean allowPrivate);

    /** Makes one attempt, on a worker's thread: it returns within ten seconds. */
    Outcome send(Receiver receiver, Deliveries.Delivery delivery);
}

package dev.reflag.application.webhooks;

import dev.reflag.application.store.Deliveries;

/** Carries messages to owners' mailboxes. */
@FunctionalInterface
public interface Mailer {
    /** Makes one attempt, on a worker's thread. It waits a minute at most for each answer of the server. */
    WebhookSender.Outcome send(String address, Deliveries.Delivery delivery);
}

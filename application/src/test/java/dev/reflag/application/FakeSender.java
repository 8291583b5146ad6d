package dev.reflag.application;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.webhook.WebhookUrl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Keeps what it is given, and answers as it is told to. */
final class FakeSender implements WebhookSender {
    final List<Deliveries.Delivery> attempts = new ArrayList<>();
    final List<Receiver> receivers = new ArrayList<>();
    Duration quiet = Duration.ZERO;
    final List<Deliveries.Delivery> delivered = new ArrayList<>();
    Function<Deliveries.Delivery, Kind> answer = delivery -> Kind.DELIVERED;

    @Override
    public void vet(WebhookUrl url, boolean allowPrivate) {
        // Addresses are the adapter's matter.
    }

    @Override
    public Outcome send(Receiver receiver, Deliveries.Delivery delivery) {
        Kind kind = answer.apply(delivery);
        attempts.add(delivery);
        receivers.add(receiver);
        if (kind == Kind.DELIVERED) {
            delivered.add(delivery);
        }
        return new Outcome(kind, kind.name(), quiet);
    }
}

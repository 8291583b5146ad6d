package dev.reflag.application;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.Mailer;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.WebhookUrl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps what it is given, and answers as it is told to. */
final class FakeSender implements WebhookSender, Mailer {
    /** Each as its address, its advisory and the projects that it names. */
    final List<String> mails = new ArrayList<>();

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

    @Override
    public Outcome send(String address, Deliveries.Delivery delivery) {
        Kind kind = answer.apply(delivery);
        Message.News news = delivery.message().news();
        if (kind == Kind.DELIVERED) {
            mails.add(address + " " + news.advisory() + " "
                    + Stream.concat(
                                    news.found().items().stream().map(Exposure::project),
                                    news.cleared().items().stream()
                                            .map(cleared -> "cleared "
                                                    + cleared.exposure().project()))
                            .distinct()
                            .sorted()
                            .toList());
        }
        return new Outcome(kind, kind.name());
    }
}

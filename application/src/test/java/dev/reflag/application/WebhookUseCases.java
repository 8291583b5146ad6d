package dev.reflag.application;

import static dev.reflag.application.testing.Samples.path;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Short ways to subscribe, and to read what subscribers heard. */
abstract class WebhookUseCases extends UseCases {
    final UUID subscribe(@Nullable String group) {
        if (group != null && store.read(tx -> tx.tree().group(path(group))).isEmpty()) {
            create(group(group));
        }
        return reflag.webhooks().subscribe(ADMIN, subscription(group, false)).id();
    }

    static Subscriptions.Request subscription(@Nullable String group, boolean allowPrivate) {
        return new Subscriptions.Request(
                group == null ? null : path(group),
                null,
                WebhookUrl.parse("https://receiver.invalid/hush?key=hush"),
                Subscription.Format.STANDARD,
                allowPrivate);
    }

    /** Does the work, and takes the messages that this subscriber got since it was last asked. */
    final List<Message.News> news(UUID webhookId) {
        work();
        List<Deliveries.Delivery> got = sender.delivered.stream()
                .filter(each -> each.webhookId().equals(webhookId))
                .toList();
        sender.delivered.removeAll(got);
        return got.stream()
                .map(each -> Objects.requireNonNull(each.message().news()))
                .toList();
    }

    /** As {@link #news}, one line a message. */
    final List<String> heard(UUID webhookId) {
        return news(webhookId).stream().map(WebhookUseCases::line).toList();
    }

    private static String line(Message.News news) {
        StringJoiner line = new StringJoiner(", ", news.advisory() + ": ", "");
        news.found().items().forEach(found -> line.add(found.state() + " " + place(found)));
        news.cleared().items().forEach(cleared -> line.add(cleared.reason() + " " + place(cleared.exposure())));
        news.left().items().forEach(project -> line.add("LEFT " + project));
        return line.toString();
    }

    private static String place(Exposure exposure) {
        return exposure.project() + " " + exposure.name() + "@" + exposure.version();
    }
}

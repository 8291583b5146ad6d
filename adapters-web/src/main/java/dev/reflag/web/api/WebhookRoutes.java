package dev.reflag.web.api;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.application.work.Change;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Webhooks, and what each has been sent. */
final class WebhookRoutes {
    private final Subscriptions webhooks;

    WebhookRoutes(Subscriptions webhooks) {
        this.webhooks = webhooks;
    }

    /** The stored change has the id alone. */
    record MadeWebhook(UUID id, String secret) {}

    record DeliveryPage(long total, List<DeliveryView> items) {}

    /** @param projects those that the message names */
    record DeliveryView(
            UUID id,
            long sequence,
            String type,
            @Nullable String advisory,
            long found,
            long cleared,
            long left,
            List<String> projects,
            Instant created,
            Deliveries.State state,
            int attempts,
            Deliveries.@Nullable Attempt lastAttempt,
            @Nullable UUID change) {
        static DeliveryView of(Deliveries.Delivery delivery) {
            Message message = delivery.message();
            Optional<Message.News> news = Optional.ofNullable(message.news());
            return new DeliveryView(
                    delivery.id(),
                    delivery.sequence(),
                    message.type().label(),
                    message.advisory(),
                    news.map(each -> each.found().total()).orElse(0L),
                    news.map(each -> each.cleared().total()).orElse(0L),
                    news.map(each -> each.left().total()).orElse(0L),
                    news.map(DeliveryView::projectsIn).orElse(List.of()),
                    message.at(),
                    delivery.state(),
                    delivery.attempts(),
                    delivery.lastAttempt(),
                    delivery.changeId());
        }

        private static List<String> projectsIn(Message.News news) {
            Set<String> projects = new TreeSet<>(news.left().items());
            news.found().items().forEach(exposure -> projects.add(exposure.project()));
            news.cleared()
                    .items()
                    .forEach(cleared -> projects.add(cleared.exposure().project()));
            return List.copyOf(projects);
        }
    }

    void addTo(RouteTable table) {
        table.change(
                HandlerType.POST,
                "webhooks",
                List.of(),
                this::subscribe,
                Subscriptions.Made::change,
                WebhookRoutes::view);
        table.change(
                HandlerType.POST,
                "webhooks/{id}/rotate",
                List.of("at_once"),
                call -> webhooks.rotate(
                        call.caller(),
                        call.id("webhook"),
                        !call.parameters().refuseEmpty("at_once").flag("at_once")),
                Subscriptions.Made::change,
                WebhookRoutes::view);
        table.read("webhooks", List.of(), call -> Items.of(webhooks.list(call.caller())));
        table.delete("webhooks/{id}", List.of(), call -> webhooks.unsubscribe(call.caller(), call.id("webhook")));
        table.read("webhooks/{id}/deliveries", List.of("advisory", "offset", "limit"), this::deliveries);
        table.post("webhooks/{id}/ping", List.of(), call -> webhooks.ping(call.caller(), call.id("webhook")));
        table.post("webhooks/{id}/replay", List.of(), call -> webhooks.replay(call.caller(), call.id("webhook")));
    }

    private static ChangeView<?> view(Subscriptions.Made made, Change latest) {
        return ChangeView.of(latest, new MadeWebhook(made.id(), made.secret()));
    }

    private Subscriptions.Made subscribe(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "group", "project", "url", "format", "allow_private");
        Subscription.Format format =
                body.choice("format", Subscription.Format.OF_WEBHOOKS, Subscription.Format.STANDARD);
        return webhooks.subscribe(
                call.caller(),
                new Subscriptions.Request(
                        body.path("group"),
                        body.path("project"),
                        WebhookUrl.parse(body.required("url")),
                        format,
                        body.truth("allow_private", false)));
    }

    private DeliveryPage deliveries(Call call) {
        Parameters parameters = call.parameters();
        Deliveries.Page page = webhooks.deliveries(
                call.caller(),
                call.id("webhook"),
                parameters.text("advisory"),
                parameters.number("offset", 0, Integer.MAX_VALUE, 0),
                parameters.number("limit", 1, Subscriptions.MAX_PAGE, Subscriptions.MAX_PAGE));
        return new DeliveryPage(
                page.total(), page.items().stream().map(DeliveryView::of).toList());
    }
}

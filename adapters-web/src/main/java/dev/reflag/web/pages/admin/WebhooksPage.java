package dev.reflag.web.pages.admin;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Target;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The webhooks, and the form for another.
 *
 * @param deliveries the latest of the webhook that was chosen, if one was
 */
public record WebhooksPage(List<Subscriptions.Listing> webhooks, Deliveries.@Nullable Page deliveries, Form form)
        implements Page {
    /** A URL often is a password, so it is not shown again. */
    private static final List<String> FIELDS = List.of("path", "format", "allow_private");

    @Override
    public String template() {
        return "admin/webhooks.jte";
    }

    public static Link link(UUID id) {
        return Link.to("/webhooks").with("id", id);
    }

    /** Answers the requests for this page. */
    public record Controller(Directory directory, Subscriptions webhooks) {
        public void show(Visit visit) {
            visit.show(new WebhooksPage(
                    webhooks.list(visit.caller()),
                    visit.text("id") == null
                            ? null
                            : webhooks.deliveries(visit.caller(), visit.id("id"), null, 0, Paging.ROWS),
                    Form.of(visit, FIELDS)));
        }

        public void add(Visit visit) {
            issue(visit, () -> webhooks.subscribe(visit.caller(), request(visit)));
        }

        public void rotate(Visit visit) {
            issue(
                    visit,
                    () -> webhooks.rotate(
                            visit.caller(), visit.id("id"), !visit.given().flag("at_once")));
        }

        public void ping(Visit visit) {
            visit.proceed(() -> webhooks.ping(visit.caller(), visit.id("id")), link(visit.id("id")));
        }

        public void replay(Visit visit) {
            visit.proceed(() -> webhooks.replay(visit.caller(), visit.id("id")), link(visit.id("id")));
        }

        public void remove(Visit visit) {
            visit.proceed(() -> webhooks.unsubscribe(visit.caller(), visit.id("id")), Link.to("/webhooks"));
        }

        private void issue(Visit visit, Supplier<Subscriptions.Made> write) {
            visit.attempt(
                    () -> {
                        Optional<String> secret =
                                visit.issue(write, Subscriptions.Made::change).map(Subscriptions.Made::secret);
                        visit.show(new WebhooksPage(webhooks.list(visit.caller()), null, Form.showing(secret)));
                    },
                    error -> new WebhooksPage(
                            webhooks.list(visit.caller()),
                            null,
                            Form.of(visit, FIELDS).refused(error)));
        }

        private Subscriptions.Request request(Visit visit) {
            Target target = visit.text("path") == null ? null : visit.target(directory, "path");
            boolean project = target != null && target.kind() == Target.Kind.PROJECT;
            TreePath path = target == null ? visit.frame().home() : target.path();
            return new Subscriptions.Request(
                    project ? null : path,
                    project ? path : null,
                    WebhookUrl.parse(visit.entered("url")),
                    Objects.requireNonNullElse(
                            visit.given().choice("format", Subscription.Format.class), Subscription.Format.STANDARD),
                    visit.given().flag("allow_private"));
        }
    }
}

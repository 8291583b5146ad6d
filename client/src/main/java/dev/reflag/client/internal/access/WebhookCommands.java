package dev.reflag.client.internal.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Page;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "webhooks",
        description = "Manage the addresses that are told of exposures, and see what they were told.",
        subcommands = {
            WebhookCommands.Listing.class,
            WebhookCommands.Add.class,
            WebhookCommands.Rotate.class,
            WebhookCommands.Remove.class,
            WebhookCommands.Deliveries.class,
            WebhookCommands.Ping.class,
            WebhookCommands.Replay.class
        },
        footer = "  reflag webhooks add https://hooks.example.com/reflag --group acme")
public final class WebhookCommands extends CommandGroup {
    private static final String ID = "As 'reflag webhooks list' shows it.";

    record Attempt(Instant at, String outcome) {}

    record Delivery(
            String id,
            long sequence,
            String type,
            @Nullable String advisory,
            long found,
            long cleared,
            Instant created,
            String state,
            int attempts,
            @Nullable Attempt lastAttempt) {
        @Nullable
        String answer() {
            return lastAttempt == null ? null : lastAttempt.outcome();
        }
    }

    abstract static class OnWebhook extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";
    }

    @Command(name = "list", description = "List the webhooks.", footer = "  reflag webhooks list")
    static final class Listing extends ClientCommand {
        record Webhook(
                String id,
                @Nullable String group,
                @Nullable String project,
                String url,
                String format,
                boolean allowPrivate) {
            String place() {
                return Objects.requireNonNullElse(
                        project != null ? project : group, format.equals("email") ? "(what it owns)" : "(all)");
            }
        }

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("webhooks"),
                    Webhook.class,
                    new Table<Webhook>()
                            .column("ID", Webhook::id)
                            .column("HEARS OF", Webhook::place)
                            .column("FORMAT", Webhook::format)
                            .column("ALLOW PRIVATE", Webhook::allowPrivate)
                            .column("URL", Webhook::url));
        }
    }

    @Command(
            name = "add",
            description = "Add a webhook, and print its signing secret alone on standard output.",
            footer = {
                "  reflag webhooks add https://hooks.example.com/reflag --group acme",
                "  reflag webhooks add \"$SLACK_WEBHOOK_URL\" --group acme/shop --format slack"
            })
    static final class Add extends ClientCommand {
        @Parameters(paramLabel = "TARGET", description = "The address to call. (--url names the Reflag service.)")
        String target = "";

        @Option(
                names = "--group",
                paramLabel = "PATH",
                description = "This group and those below it. Default: the whole instance.")
        @Nullable
        String group;

        @Option(names = "--project", paramLabel = "PATH", description = "This one project.")
        @Nullable
        String project;

        @Option(names = "--format", paramLabel = "FORMAT", description = "standard (the default) or slack.")
        String format = "standard";

        @Option(
                names = "--allow-private",
                description = "Allow a private or loopback target. For instance admins only.")
        boolean allowPrivate;

        record Wanted(
                @JsonInclude @Nullable String group,
                @Nullable String project,
                String url,
                String format,
                boolean allowPrivate) {}

        record Added(String id, String secret) {}

        @Override
        protected void run(Session session) {
            Added added = session.issue(
                    Request.post("webhooks").json(new Wanted(group, project, target, format, allowPrivate)),
                    Added.class);
            session.terminal().line(added.secret());
            session.terminal().note("added webhook " + added.id() + "; its secret will not be shown again");
        }
    }

    @Command(
            name = "rotate",
            description = "Give a webhook a new secret, and print it. The old one signs too for a day.",
            footer = "  reflag webhooks rotate 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Rotate extends ClientCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Option(names = "--at-once", description = "Stop signing with the old secret now, as after a leak.")
        boolean atOnce;

        @Override
        protected void run(Session session) {
            Add.Added rotated =
                    session.issue(Request.post("webhooks", id, "rotate").with("at_once", atOnce), Add.Added.class);
            session.terminal().line(rotated.secret());
            session.terminal().note("rotated webhook " + id + "; its secret will not be shown again");
        }
    }

    @Command(
            name = "remove",
            description = "Remove a webhook.",
            footer = "  reflag webhooks remove 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Remove extends OnWebhook {

        @Override
        protected void run(Session session) {
            write(session, Request.delete("webhooks", id), "Removed webhook " + id);
        }
    }

    @Command(
            name = "deliveries",
            description = "List a webhook's messages, newest first.",
            footer = "  reflag webhooks deliveries 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44 --advisory MAL-2025-1")
    static final class Deliveries extends ClientCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Option(names = "--advisory", paramLabel = "ADVISORY", description = "Only the messages about this advisory.")
        @Nullable
        String advisory;

        @Option(names = "--offset", paramLabel = "N", description = "Skip this many messages.")
        @Nullable
        Integer offset;

        @Option(names = "--limit", paramLabel = "N", description = "Print this many at most: up to 100, the default.")
        @Nullable
        Integer limit;

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("webhooks", id, "deliveries")
                            .with("advisory", advisory)
                            .with("offset", offset)
                            .with("limit", limit),
                    Delivery.class,
                    new Table<Delivery>()
                            .column("SEQUENCE", Delivery::sequence)
                            .column("CREATED", Delivery::created)
                            .column("TYPE", Delivery::type)
                            .column("ADVISORY", Delivery::advisory)
                            .column("FOUND", Delivery::found)
                            .column("CLEARED", Delivery::cleared)
                            .column("STATE", Delivery::state)
                            .column("ATTEMPTS", Delivery::attempts)
                            .column("LAST ANSWER", Delivery::answer));
        }
    }

    @Command(
            name = "ping",
            description = "Send one test message, and exit 2 unless the receiver takes it.",
            footer = "  reflag webhooks ping 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Ping extends OnWebhook {
        record Sent(String id) {}

        @Override
        protected void run(Session session) {
            complete(session, Request.post("webhooks", id, "ping"), Sent.class)
                    .ifPresent(sent -> report(session, sent));
        }

        /** The change is done after the attempt, however that went. */
        private void report(Session session, Sent sent) {
            Reply<Page<Delivery>> newest = session.page(Request.get("webhooks", id, "deliveries"), Delivery.class);
            Delivery ping = newest.value().items().stream()
                    .filter(delivery -> delivery.id().equals(sent.id()))
                    .findAny()
                    .orElseThrow(
                            () -> new Failure("the ping was sent; 'reflag webhooks deliveries' shows how it went"));
            if (!ping.state().equals("delivered")) {
                throw new Failure("the ping was not delivered: " + ping.answer());
            }
            session.terminal().line("Delivered: " + ping.answer());
        }
    }

    @Command(
            name = "replay",
            description = "Try a webhook's parked messages again.",
            footer = "  reflag webhooks replay 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Replay extends OnWebhook {
        record Replayed(long tasks) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post("webhooks", id, "replay"),
                    Replayed.class,
                    replayed -> session.terminal().line("Replaying " + Terminal.count(replayed.tasks(), "message")));
        }
    }
}

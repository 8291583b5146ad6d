package dev.reflag.client.internal.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "webhooks",
        description = "List, add or remove the addresses that are told of exposures.",
        subcommands = {WebhookCommands.Listing.class, WebhookCommands.Add.class, WebhookCommands.Remove.class},
        footer = "  reflag webhooks add https://hooks.example.com/reflag --group acme")
public final class WebhookCommands extends CommandGroup {
    @Command(name = "list", description = "List the webhooks.", footer = "  reflag webhooks list")
    static final class Listing extends ClientCommand {
        record Webhook(String id, @Nullable String group, String url, String format, boolean allowPrivate) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("webhooks"),
                    Webhook.class,
                    new Table<Webhook>()
                            .column("ID", Webhook::id)
                            .column("GROUP", webhook -> Objects.requireNonNullElse(webhook.group(), "(all)"))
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

        @Option(names = "--format", paramLabel = "FORMAT", description = "standard (the default) or slack.")
        String format = "standard";

        @Option(
                names = "--allow-private",
                description = "Allow a private or loopback target. For instance admins only.")
        boolean allowPrivate;

        record Wanted(@JsonInclude @Nullable String group, String url, String format, boolean allowPrivate) {}

        record Added(String id, String secret) {}

        @Override
        protected void run(Session session) {
            Added added = session.issue(
                    Request.post("webhooks").json(new Wanted(group, target, format, allowPrivate)), Added.class);
            session.terminal().line(added.secret());
            session.terminal().note("added webhook " + added.id() + "; its secret will not be shown again");
        }
    }

    @Command(
            name = "remove",
            description = "Remove a webhook.",
            footer = "  reflag webhooks remove 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Remove extends WriteCommand {
        @Parameters(paramLabel = "ID", description = "As 'reflag webhooks list' shows it.")
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("webhooks", id), "Removed webhook " + id);
        }
    }
}

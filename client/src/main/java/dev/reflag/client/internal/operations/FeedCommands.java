package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import picocli.CommandLine.Command;

@Command(
        name = "feed",
        description = "Forget an advisory feed that is no longer followed.",
        subcommands = FeedCommands.Forget.class,
        footer = "  reflag feed forget")
public final class FeedCommands extends CommandGroup {
    @Command(
            name = "forget",
            description = {
                "Forget the feed, so that its age no longer makes verdicts unknown. Its advisories stay.",
                "Remove its setting from every node first: this is refused while one follows it."
            },
            footer = "  reflag feed forget")
    static final class Forget extends WriteCommand {
        @Override
        protected void run(Session session) {
            write(session, Request.delete("feed"), "Forgot the feed");
        }
    }
}

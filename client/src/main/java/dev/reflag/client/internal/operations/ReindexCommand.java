package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Terminal;
import picocli.CommandLine.Command;

@Command(
        name = "reindex",
        description = "Build a new search index beside the live one, then switch to it.",
        footer = {"  reflag reindex", "  reflag reindex --no-wait"})
public final class ReindexCommand extends WriteCommand {
    record Reindexed(long documents) {}

    @Override
    protected void run(Session session) {
        complete(session, Request.post("reindex"), Reindexed.class)
                .ifPresent(reindexed -> session.terminal()
                        .line("The new index is live, with " + Terminal.count(reindexed.documents(), "document")));
    }
}

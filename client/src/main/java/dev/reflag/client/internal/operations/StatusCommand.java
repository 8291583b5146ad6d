package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import picocli.CommandLine.Command;

@Command(
        name = "status",
        description = "Show the engines' health, pending and parked work, and the feed's age.",
        footer = {"  reflag status", "  reflag status --json | jq .pending"})
public final class StatusCommand extends ClientCommand {
    @Override
    protected void run(Session session) {
        session.read(Request.get("status"), Status.class).print(session.terminal());
    }
}

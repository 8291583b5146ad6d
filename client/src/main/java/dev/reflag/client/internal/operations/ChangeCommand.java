package dev.reflag.client.internal.operations;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "change",
        description = "Wait for an earlier change, and show its result.",
        footer = "  reflag change 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44 --timeout 5m")
public final class ChangeCommand extends WriteCommand {
    @Parameters(paramLabel = "ID", description = "As a write with --no-wait printed it.")
    String id = "";

    /** The change may be of any kind, so its result is shown field by field. */
    @Override
    protected void run(Session session) {
        complete(session, Request.get("changes", id), JsonNode.class).ifPresent(result -> {
            session.terminal().line("Change " + id + " is done");
            result.properties()
                    .forEach(field -> session.terminal().line("  " + field.getKey() + ": " + field.getValue()));
        });
    }
}

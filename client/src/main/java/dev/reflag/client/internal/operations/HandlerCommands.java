package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "handlers",
        description = "Pause or resume the work on one kind of event.",
        subcommands = {HandlerCommands.Pause.class, HandlerCommands.Resume.class},
        footer = "  reflag handlers pause transferred")
public final class HandlerCommands extends CommandGroup {
    private static final String KIND = "Such as sbom-uploaded, advisory-changed or transferred.";

    @Command(
            name = "pause",
            description = "Pause a handler. Its events keep.",
            footer = "  reflag handlers pause transferred")
    static final class Pause extends WriteCommand {
        @Parameters(paramLabel = "KIND", description = KIND)
        String kind = "";

        @Override
        protected void run(Session session) {
            write(session, Request.post("handlers", kind, "pause"), "Paused " + kind);
        }
    }

    @Command(name = "resume", description = "Resume a paused handler.", footer = "  reflag handlers resume transferred")
    static final class Resume extends WriteCommand {
        @Parameters(paramLabel = "KIND", description = KIND)
        String kind = "";

        @Override
        protected void run(Session session) {
            write(session, Request.post("handlers", kind, "resume"), "Resumed " + kind);
        }
    }
}

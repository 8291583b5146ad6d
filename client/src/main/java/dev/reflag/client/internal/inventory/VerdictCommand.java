package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "verdict",
        description = "Judge what is already stored. The exit codes are those of check.",
        footer = "  reflag verdict --project acme/shop/api --ref v2.1.0")
public final class VerdictCommand extends ClientCommand {
    @Mixin
    RefOptions place = new RefOptions();

    @Override
    protected void run(Session session) {
        exitWith(Verdict.print(
                session.terminal(), Verdict.ask(session, place.project, place.ref), place.project, place.ref));
    }
}

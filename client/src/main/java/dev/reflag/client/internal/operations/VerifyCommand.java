package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = {
            "Compare the search index with the database.",
            "Exits 1 if it finds drift and does not repair it."
        },
        footer = {"  reflag verify", "  reflag verify --repair"})
public final class VerifyCommand extends WriteCommand {
    @Option(names = "--repair", description = "Mend what is found.")
    boolean repair;

    @Override
    protected void run(Session session) {
        complete(session, Request.post("verify").flag("repair", repair), Verified.class)
                .ifPresent(found -> report(session.terminal(), found));
    }

    private void report(Terminal terminal, Verified found) {
        terminal.line(found.describe());
        if (found.drift() == 0) {
            terminal.line("No drift.");
        } else if (repair) {
            terminal.line("Repaired " + Terminal.count(found.drift(), "difference") + ".");
        } else {
            terminal.warn("the index has drifted; 'reflag verify --repair' mends it");
            exitWith(ExitCodes.FINDING);
        }
    }
}

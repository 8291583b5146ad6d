package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Input;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "indicators",
        description = "Import or withdraw a vendor's list of malicious packages.",
        subcommands = {IndicatorCommands.Import.class, IndicatorCommands.Withdraw.class},
        footer = "  reflag indicators import worm.csv --name npm-worm --dry-run")
public final class IndicatorCommands extends CommandGroup {
    @Command(
            name = "import",
            description = {
                "Import a list, and show what it hits.",
                "The same name again replaces the list. Exits 2 if any line is rejected."
            },
            footer = {
                "  reflag indicators import worm.csv --name npm-worm --ecosystem npm",
                "  echo '@ctrl/tinycolor@4.1.1' | reflag indicators import - --dry-run"
            })
    static final class Import extends WriteCommand {
        private static final Duration PATIENCE = Duration.ofMinutes(5);

        @Parameters(paramLabel = "FILE", description = "CSV, JSON, Markdown or plain text; - is standard input.")
        String file = "";

        @Option(
                names = "--name",
                paramLabel = "NAME",
                description = "The list becomes the advisory LIST-<name>. A dry run needs none.")
        @Nullable
        String name;

        @Option(names = "--ecosystem", paramLabel = "TYPE", description = "For rows that name none. Default: npm.")
        @Nullable
        String ecosystem;

        @Option(names = "--dry-run", description = "Show the hits, and store nothing.")
        boolean dryRun;

        @Override
        protected void run(Session session) {
            if (name == null && !dryRun) {
                throw misuse("give the list a --name");
            }
            Batch<Listed> batch = new Batch<>(session, Listed.class);
            Request request = Request.post("indicator-lists")
                    .with("name", name)
                    .with("ecosystem", ecosystem)
                    .flag("dry_run", dryRun);
            Listed report = Input.files(List.of(file), session.standardInput())
                    .get(0)
                    .send(session.terminal(), PATIENCE, request, batch::store);
            report.print(session.terminal());
            batch.finish();
            if (!report.rejected().isEmpty()) {
                throw new Failure(Terminal.count(report.rejected().size(), "line") + " rejected, and not checked"
                        + (dryRun ? "" : "; the rest is stored") + ". Mend the list, and import it again");
            }
        }
    }

    @Command(
            name = "withdraw",
            description = "Withdraw a list, which clears what only it flagged.",
            footer = "  reflag indicators withdraw --name npm-worm")
    static final class Withdraw extends WriteCommand {
        @Option(names = "--name", paramLabel = "NAME", required = true, description = "The name it was imported under.")
        String name = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("indicator-lists").with("name", name), "Withdrew the list " + name);
        }
    }
}

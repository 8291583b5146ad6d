package dev.reflag.client.internal.operations;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "parked",
        description = "List or replay work that failed for good.",
        subcommands = {ParkedCommands.Listing.class, ParkedCommands.Replay.class},
        footer = "  reflag parked list")
public final class ParkedCommands extends CommandGroup {
    @Command(name = "list", description = "List parked work, oldest first.", footer = "  reflag parked list")
    static final class Listing extends ClientCommand {
        record Parked(String change, String kind, String task, String reason, Instant at) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("parked"),
                    Parked.class,
                    new Table<Parked>()
                            .column("CHANGE", Parked::change)
                            .column("KIND", Parked::kind)
                            .column("TASK", Parked::task)
                            .column("PARKED", Parked::at)
                            .column("REASON", Parked::reason));
        }
    }

    @Command(
            name = "replay",
            description = "Try parked work again.",
            footer = {"  reflag parked replay", "  reflag parked replay --change 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44"})
    static final class Replay extends WriteCommand {
        @Option(names = "--change", paramLabel = "ID", description = "Only this change's work. Default: all.")
        @Nullable
        String change;

        record Replayed(long tasks) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post("parked", "replay").with("change", change),
                    Replayed.class,
                    replayed -> session.terminal().line("Replaying " + Terminal.count(replayed.tasks(), "task")));
        }
    }
}

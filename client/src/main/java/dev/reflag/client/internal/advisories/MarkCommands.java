package dev.reflag.client.internal.advisories;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** An admin's word on whether an advisory is about malware. */
final class MarkCommands {
    private static final String ID = "An advisory's id or alias, in any letter case.";

    private MarkCommands() {}

    @Command(
            name = "mark",
            description = "Count an advisory as malware, whatever its record says.",
            footer = "  reflag advisories mark GHSA-8gr3-2gjw-jj7g")
    static final class Mark extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.post("advisories", id, "mark"), Imported.class, result -> {
                session.terminal().line("Marked " + id + " as malware");
                if (result.started() + result.unchanged() == 0) {
                    session.terminal()
                            .warn(
                                    "no record of it is stored, so it flags nothing yet; import the record, or wait for the feed to fetch it");
                }
            });
        }
    }

    @Command(
            name = "unmark",
            description = "Stop counting an advisory as malware, whatever its record says.",
            footer = "  reflag advisories unmark MAL-2025-47141")
    static final class Unmark extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.post("advisories", id, "unmark"), Imported.class, result -> {
                session.terminal().line("Unmarked " + id + "; it flags nothing");
                if (result.stopped() + result.unchanged() == 0) {
                    session.terminal().note("no record of it is stored; the mark holds for any that arrives");
                }
            });
        }
    }

    @Command(
            name = "marks",
            description = "List the advisories that were marked or unmarked, the latest first.",
            footer = "  reflag advisories marks")
    static final class Listing extends ClientCommand {
        record Item(String advisory, boolean malware, String author, Instant at) {}

        record Marks(@JsonProperty(required = true) List<Item> items) {}

        @Override
        protected void run(Session session) {
            List<Item> marks =
                    session.read(Request.get("advisory-marks"), Marks.class).items();
            new Table<Item>()
                    .column("ID", Item::advisory)
                    .column("MARK", mark -> mark.malware() ? "malware" : "not malware")
                    .column("BY", Item::author)
                    .column("AT", Item::at)
                    .print(session.terminal(), marks);
            if (marks.isEmpty()) {
                session.terminal().line("None.");
            }
        }
    }
}

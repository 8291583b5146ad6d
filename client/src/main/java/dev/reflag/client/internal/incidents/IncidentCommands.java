package dev.reflag.client.internal.incidents;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.PagedCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Download;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "incidents",
        description = "List the incidents, or write the report on one.",
        subcommands = {IncidentCommands.Listing.class, IncidentCommands.Report.class},
        footer = {"  reflag incidents list --group acme", "  reflag incidents report MAL-2025-47141 > report.csv"})
public final class IncidentCommands extends CommandGroup {
    static final String ADVISORY = "The incident: any id or alias of its advisories, or LIST-<name>.";

    @Command(
            name = "list",
            description = "List the incidents, the most pressing first.",
            footer = "  reflag incidents list --group acme")
    static final class Listing extends PagedCommand {
        @Option(names = "--group", paramLabel = "PATH", description = "A group, with its subgroups.")
        @Nullable
        String group;

        @Option(names = "--advisory", paramLabel = "ID", description = ADVISORY)
        @Nullable
        String advisory;

        record Projects(int open, int investigating, int resolved, int notAffected) {}

        record Incident(String id, String summary, Projects projects, int exposedNow) {}

        @Override
        protected void run(Session session) {
            page(
                    session,
                    Request.get("incidents").with("group", group).with("advisory", advisory),
                    Incident.class,
                    new Table<Incident>()
                            .column("INCIDENT", Incident::id)
                            .column("OPEN", incident -> incident.projects().open())
                            .column(
                                    "INVESTIGATING",
                                    incident -> incident.projects().investigating())
                            .column("RESOLVED", incident -> incident.projects().resolved())
                            .column(
                                    "NOT AFFECTED",
                                    incident -> incident.projects().notAffected())
                            .column("EXPOSED NOW", Incident::exposedNow)
                            .column("SUMMARY", Incident::summary),
                    "incidents");
        }
    }

    @Command(
            name = "report",
            description = "Print an incident's report as CSV, or with --json as JSON lines.",
            footer = "  reflag incidents report MAL-2025-47141 --group acme/shop > report.csv")
    static final class Report extends ClientCommand {
        @Parameters(paramLabel = "ID", description = ADVISORY)
        String advisory = "";

        @Option(names = "--group", paramLabel = "PATH", description = "Only this group, with its subgroups.")
        @Nullable
        String group;

        @Override
        protected void run(Session session) {
            Download report = session.api()
                    .download(
                            Request.get("incidents", "report")
                                    .with("advisory", advisory)
                                    .with("group", group)
                                    .with("format", wantsJson() ? "ndjson" : "csv"),
                            session.terminal().export());
            if (!report.doubts().isEmpty()) {
                session.terminal()
                        .warn("not everything could be checked; the report's 'unchecked' rows say what ("
                                + String.join(", ", report.doubts()) + ")");
            }
        }
    }
}

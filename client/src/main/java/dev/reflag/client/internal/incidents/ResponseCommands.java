package dev.reflag.client.internal.incidents;

import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.PagedCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "responses",
        description = "See and record what has been done about an incident in each project.",
        subcommands = {ResponseCommands.Listing.class, ResponseCommands.Setting.class},
        footer = {
            "  reflag responses list --advisory MAL-2025-47141 --state open",
            "  reflag responses set MAL-2025-47141 --project acme/shop/api --state resolved --note 'keys rotated'"
        })
public final class ResponseCommands extends CommandGroup {
    private static final String STATES = "open, investigating, resolved or not_affected.";

    /** As the pages show it, or with a hyphen, it is the same state. */
    private static @Nullable String spelled(@Nullable String state) {
        return state == null
                ? null
                : state.toLowerCase(Locale.ROOT).replace('-', '_').replace(' ', '_');
    }

    @Command(
            name = "list",
            description = "List the projects that incidents have reached, with their responses.",
            footer = "  reflag responses list --advisory MAL-2025-47141 --state open")
    static final class Listing extends PagedCommand {
        @Option(names = "--advisory", paramLabel = "ID", description = IncidentCommands.ADVISORY)
        @Nullable
        String advisory;

        @Option(names = "--group", paramLabel = "PATH", description = "A group, with its subgroups.")
        @Nullable
        String group;

        @Option(names = "--project", paramLabel = "PATH", description = "One project.")
        @Nullable
        String project;

        @Option(names = "--state", paramLabel = "STATE", description = STATES)
        @Nullable
        String state;

        @Option(names = "--assignee", paramLabel = "NAME", description = "Only those of this assignee.")
        @Nullable
        String assignee;

        record Response(
                String incident,
                String project,
                String state,
                boolean reopened,
                String exposure,
                boolean deleted,
                @Nullable String owner,
                @Nullable String assignee,
                @Nullable String note) {}

        @Override
        protected void run(Session session) {
            page(
                    session,
                    Request.get("responses")
                            .with("advisory", advisory)
                            .with("group", group)
                            .with("project", project)
                            .with("state", spelled(state))
                            .with("assignee", assignee),
                    Response.class,
                    new Table<Response>()
                            .column("INCIDENT", Response::incident)
                            .column("PROJECT", row -> row.project() + (row.deleted() ? " (deleted)" : ""))
                            .column("EXPOSURE", Response::exposure)
                            .column("STATE", row -> row.state() + (row.reopened() ? " (reopened)" : ""))
                            .column("OWNER", Response::owner)
                            .column("ASSIGNEE", Response::assignee)
                            .column("NOTE", Response::note),
                    "responses");
        }
    }

    @Command(
            name = "set",
            description = {
                "Record a response for some projects, or for a whole group.",
                "What is left out stays as it is. No verdict changes."
            },
            footer = {
                "  reflag responses set MAL-2025-47141 --project acme/shop/api --state resolved --note 'keys rotated'",
                "  reflag responses set MAL-2025-47141 --group acme --only open --state investigating --assignee ada"
            })
    static final class Setting extends WriteCommand {
        @Parameters(paramLabel = "ID", description = IncidentCommands.ADVISORY)
        String advisory = "";

        @Option(names = "--project", paramLabel = "PATH", description = "A project. Repeat it for several.")
        @Nullable
        List<String> projects;

        @Option(
                names = "--group",
                paramLabel = "PATH",
                description = "All of the incident's projects in this group and below it.")
        @Nullable
        String group;

        @Option(names = "--only", paramLabel = "STATE", description = "Only those that are in this state now.")
        @Nullable
        String only;

        @Option(names = "--state", paramLabel = "STATE", description = STATES)
        @Nullable
        String state;

        @Option(names = "--assignee", paramLabel = "NAME", description = "Who works on it.")
        @Nullable
        String assignee;

        @Option(names = "--note", paramLabel = "TEXT", description = "What was found or done.")
        @Nullable
        String note;

        @Option(names = "--link", paramLabel = "URL", description = "A ticket or the like.")
        @Nullable
        String link;

        enum Field {
            ASSIGNEE,
            NOTE,
            LINK
        }

        @Option(names = "--clear", paramLabel = "FIELD", split = ",", description = "Empty the assignee, note or link.")
        List<Field> cleared = new ArrayList<>();

        record Wanted(
                String advisory,
                @Nullable List<String> projects,
                @Nullable String group,
                @Nullable String only,
                @Nullable String state,
                @Nullable String assignee,
                @Nullable String note,
                @Nullable String link) {}

        record Responded(String incident, int projects) {}

        private @Nullable String edit(Field field, @Nullable String given) {
            return given == null && cleared.contains(field) ? "" : given;
        }

        @Override
        protected void run(Session session) {
            if ((projects == null) == (group == null)) {
                throw misuse("give either --project or --group");
            }
            write(
                    session,
                    Request.post("responses")
                            .json(new Wanted(
                                    advisory,
                                    projects,
                                    group,
                                    spelled(only),
                                    spelled(state),
                                    edit(Field.ASSIGNEE, assignee),
                                    edit(Field.NOTE, note),
                                    edit(Field.LINK, link))),
                    Responded.class,
                    done -> session.terminal()
                            .line("Recorded for " + Terminal.count(done.projects(), "project") + " in incident "
                                    + done.incident()));
        }
    }
}

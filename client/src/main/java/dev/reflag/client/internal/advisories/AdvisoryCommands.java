package dev.reflag.client.internal.advisories;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Input;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "advisories",
        description = "Import, list, show or mark malware advisories.",
        subcommands = {
            AdvisoryCommands.Import.class,
            AdvisoryCommands.Listing.class,
            AdvisoryCommands.Show.class,
            MarkCommands.Mark.class,
            MarkCommands.Unmark.class,
            MarkCommands.Listing.class
        },
        footer = "  reflag advisories import all.zip")
public final class AdvisoryCommands extends CommandGroup {
    @Command(
            name = "import",
            description = {
                "Import OSV, GitHub or GitLab advisories.",
                "Each argument is one change, stored in the order given. If a record is rejected, the rest is stored and the exit code is 2."
            },
            footer = {
                "  reflag advisories import all.zip",
                "  reflag advisories import malicious-packages/osv ours.json"
            })
    static final class Import extends WriteCommand {
        /** The service answers once it has stored every record, which takes minutes for a whole feed. */
        private static final Duration PATIENCE = Duration.ofHours(1);

        @Parameters(
                arity = "1..*",
                paramLabel = "FILE_OR_DIR",
                description = "A record, an array, NDJSON, an archive or a folder; - is standard input.")
        List<String> files = new ArrayList<>();

        @Option(names = "--all-malware", description = "Take every record as malware, recognised or not.")
        boolean allMalware;

        @Override
        protected void run(Session session) {
            Batch<Imported> batch = new Batch<>(session, Imported.class);
            for (Input input : Input.filesOrFolders(files, session.standardInput())) {
                Imported result = ExportPart.withItsDate(input)
                        .send(
                                session.terminal(),
                                PATIENCE,
                                Request.post("advisories").flag("all_malware", allMalware),
                                batch::store);
                result.print(session.terminal(), input.name());
                if (result.rejections() > 0) {
                    exitWith(ExitCodes.ERROR);
                }
            }
            batch.finish();
        }
    }

    @Command(
            name = "list",
            description = "List advisories, the most recently received first.",
            footer = "  reflag advisories list --q MAL-2025 --limit 20")
    static final class Listing extends ClientCommand {
        @Option(
                names = {"-q", "--q"},
                paramLabel = "TEXT",
                description = "Part of an id or alias.")
        @Nullable
        String part;

        @Option(names = "--offset", paramLabel = "N", description = "Skip this many.")
        @Nullable
        Integer offset;

        @Option(names = "--limit", paramLabel = "N", description = "Up to 1000. Default: 100.")
        @Nullable
        Integer limit;

        /** @param next the offset of the following page, if this one is full */
        record Advisories(
                @JsonProperty(required = true) List<Advisory> items,
                @Nullable Long next) {}

        @Override
        protected void run(Session session) {
            Advisories found = session.read(
                    Request.get("advisories")
                            .with("q", part)
                            .with("offset", offset)
                            .with("limit", limit),
                    Advisories.class);
            Advisory.table().print(session.terminal(), found.items());
            if (found.items().isEmpty()) {
                session.terminal().line("None.");
            }
            if (found.next() != null) {
                session.terminal().note("there may be more; go on with --offset " + found.next());
            }
        }
    }

    @Command(
            name = "show",
            description = "Show an advisory, what it affects, and its timeline.",
            footer = "  reflag advisories show MAL-2025-47141")
    static final class Show extends ClientCommand {
        @Parameters(paramLabel = "ID", description = "An advisory's id, or LIST-<name> for a vendor's list.")
        String id = "";

        @Override
        protected void run(Session session) {
            session.read(Request.get("advisories", id), Advisory.class).print(session.terminal());
        }
    }
}

package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "refs",
        description = "List, export or delete a project's branches and tags.",
        subcommands = {RefCommands.Listing.class, RefCommands.Export.class, RefCommands.Delete.class},
        footer = "  reflag refs list --project acme/shop/api")
public final class RefCommands extends CommandGroup {
    @Command(
            name = "list",
            description = "List the stored SBOMs by ref and source.",
            footer = "  reflag refs list --project acme/shop/api")
    static final class Listing extends ClientCommand {
        @Option(names = "--project", paramLabel = "PATH", required = true, description = "The project.")
        String project = "";

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("refs").with("project", project),
                    Snapshot.class,
                    new Table<Snapshot>()
                            .column("REF", Snapshot::ref)
                            .column("SOURCE", Snapshot::source)
                            .column("COMPONENTS", Snapshot::components)
                            .column("UNMATCHABLE", Snapshot::unmatchable)
                            .column("SEEN", Snapshot::seen)
                            .column("COMMIT", Snapshot::commit));
        }
    }

    @Command(
            name = "export",
            description = "Print a ref's dependencies as CycloneDX JSON.",
            footer = "  reflag refs export --project acme/shop/api --ref main > api.cdx.json")
    static final class Export extends ClientCommand {
        @Option(names = "--project", paramLabel = "PATH", required = true, description = "The project.")
        String project = "";

        @Option(names = "--ref", paramLabel = "REF", description = "The branch or tag. Default: the project's.")
        @Nullable
        String ref;

        @Option(names = "--source", paramLabel = "SOURCE", description = "Only this source. Default: all.")
        @Nullable
        String source;

        @Override
        protected void run(Session session) {
            session.api()
                    .download(
                            Request.get("sboms")
                                    .with("project", project)
                                    .with("ref", ref)
                                    .with("source", source),
                            session.terminal().export());
        }
    }

    @Command(
            name = "delete",
            description = "Delete a ref, or one of its sources. Its history is kept.",
            footer = "  reflag refs delete --project acme/shop/api --ref feature/cart")
    static final class Delete extends WriteCommand {
        @Option(names = "--project", paramLabel = "PATH", required = true, description = "The project.")
        String project = "";

        @Option(names = "--ref", paramLabel = "REF", required = true, description = "The branch or tag.")
        String ref = "";

        @Option(names = "--source", paramLabel = "SOURCE", description = "Only this source. Default: all.")
        @Nullable
        String source;

        record Deleted(long sources, long removed) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.delete("refs")
                            .with("project", project)
                            .with("ref", ref)
                            .with("source", source),
                    Deleted.class,
                    deleted -> session.terminal()
                            .line("Deleted " + Terminal.count(deleted.sources(), "source") + " of " + project + " at "
                                    + ref + ", with " + Terminal.count(deleted.removed(), "component")));
        }
    }
}

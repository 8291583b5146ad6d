package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.TimeSpan;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "exceptions",
        description = "List, create or revoke exceptions: matches that are no malware.",
        subcommands = {ExceptionCommands.Listing.class, ExceptionCommands.Create.class, ExceptionCommands.Revoke.class},
        footer = "  reflag exceptions list")
public final class ExceptionCommands extends CommandGroup {
    @Command(name = "list", description = "List the exceptions, newest first.", footer = "  reflag exceptions list")
    static final class Listing extends ClientCommand {
        record Exemption(
                String id,
                @Nullable String group,
                @Nullable String project,
                @Nullable String advisory,
                @Nullable String ecosystem,
                @Nullable String name,
                @Nullable String version,
                String reason,
                String author,
                Instant expires,
                boolean active) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("exceptions"),
                    Exemption.class,
                    new Table<Exemption>()
                            .column("ID", Exemption::id)
                            .column(
                                    "SCOPE",
                                    each -> each.group() != null
                                            ? "group " + each.group()
                                            : "project " + each.project())
                            .column("ADVISORY", Exemption::advisory)
                            .column("ECOSYSTEM", Exemption::ecosystem)
                            .column("NAME", Exemption::name)
                            .column("VERSION", Exemption::version)
                            .column("ACTIVE", Exemption::active)
                            .column("EXPIRES", Exemption::expires)
                            .column("AUTHOR", Exemption::author)
                            .column("REASON", Exemption::reason));
        }
    }

    @Command(
            name = "create",
            description = "Except an advisory, a package, or both, in a group or a project.",
            footer = {
                "  reflag exceptions create --group acme --ecosystem npm --name acme-auth \\",
                "      --reason 'our private package' --expires 90d",
                "  reflag exceptions create --group acme --ecosystem npm --name '@acme/*' --version '*' \\",
                "      --reason 'our private scope' --expires 2030-01-31"
            })
    static final class Create extends WriteCommand {
        @Option(names = "--group", paramLabel = "PATH", description = "It holds in this group and below it.")
        @Nullable
        String group;

        @Option(names = "--project", paramLabel = "PATH", description = "It holds in this project.")
        @Nullable
        String project;

        @Option(names = "--advisory", paramLabel = "ID", description = "Only the advisory with this id or alias.")
        @Nullable
        String advisory;

        @Option(
                names = "--ecosystem",
                paramLabel = "TYPE",
                description = "The package's purl type, such as npm, pypi or maven.")
        @Nullable
        String ecosystem;

        @Option(
                names = "--name",
                paramLabel = "NAME",
                description = "Only this package, or with '@scope/*' every package of a scope.")
        @Nullable
        String name;

        @Option(
                names = "--version",
                paramLabel = "VERSION",
                description = "Only this version of the package. Default: '*', which is every version.")
        @Nullable
        String version;

        @Option(names = "--reason", paramLabel = "TEXT", required = true, description = "Why it is no malware.")
        String reason = "";

        @Option(
                names = "--expires",
                paramLabel = "WHEN",
                required = true,
                description = "A date (2030-01-31), a time (2030-01-31T12:00:00Z), or a span from now (90d, 12h).")
        String expires = "";

        record Wanted(
                @Nullable String group,
                @Nullable String project,
                @Nullable String advisory,
                @Nullable String ecosystem,
                @Nullable String name,
                @Nullable String version,
                String reason,
                String expires) {}

        record Saved(String id) {}

        @Override
        protected void run(Session session) {
            String until = TimeSpan.expiry(expires);
            write(
                    session,
                    Request.post("exceptions")
                            .json(new Wanted(group, project, advisory, ecosystem, name, version, reason, until)),
                    Saved.class,
                    saved -> session.terminal().line("Created exception " + saved.id()));
        }
    }

    @Command(
            name = "revoke",
            description = "End an exception now, so that what it covered is flagged again.",
            footer = "  reflag exceptions revoke 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Revoke extends WriteCommand {
        @Parameters(paramLabel = "ID", description = "As 'reflag exceptions list' shows it.")
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("exceptions", id), "Revoked exception " + id);
        }
    }
}

package dev.reflag.client.internal.incidents;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "owners",
        description = "Say whom to tell about a group or project. The nearest contact above a project is its owner.",
        subcommands = {OwnerCommands.Listing.class, OwnerCommands.Setting.class, OwnerCommands.Remove.class},
        footer = "  reflag owners set shop-team@example.com --group acme/shop --name 'Shop team'")
public final class OwnerCommands extends CommandGroup {
    abstract static class OnPlace extends WriteCommand {
        @Option(
                names = "--group",
                paramLabel = "PATH",
                description = "A group, with all below it that has no contact of its own.")
        @Nullable
        String group;

        @Option(names = "--project", paramLabel = "PATH", description = "One project.")
        @Nullable
        String project;

        final String place() {
            if ((group == null) == (project == null)) {
                throw misuse("give either --group or --project");
            }
            return Objects.requireNonNullElse(group, Objects.toString(project));
        }
    }

    @Command(name = "list", description = "List the contacts.", footer = "  reflag owners list")
    static final class Listing extends ClientCommand {
        record Owner(
                @Nullable String group,
                @Nullable String project,
                String email,
                @Nullable String name,
                boolean mailed,
                boolean undelivered) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("owners"),
                    Owner.class,
                    new Table<Owner>()
                            .column(
                                    "GROUP OR PROJECT",
                                    owner -> owner.group() != null ? owner.group() : owner.project())
                            .column("E-MAIL", Owner::email)
                            .column("NAME", Owner::name)
                            .column(
                                    "GETS MAIL",
                                    owner -> owner.undelivered() ? "no: it is not getting through" : owner.mailed()));
        }
    }

    @Command(
            name = "set",
            description = "Set the contact of a group or project.",
            footer = "  reflag owners set shop-team@example.com --group acme/shop --name 'Shop team'")
    static final class Setting extends OnPlace {
        @Parameters(paramLabel = "ADDRESS", description = "One e-mail address.")
        String email = "";

        @Option(names = "--name", paramLabel = "NAME", description = "The team's or person's.")
        @Nullable
        String name;

        record Wanted(
                @Nullable String group,
                @Nullable String project,
                String email,
                @Nullable String name) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post("owners").json(new Wanted(group, project, email, name)),
                    "The contact of " + place() + " is " + email);
        }
    }

    @Command(
            name = "remove",
            description = "Remove a contact. The one above takes over.",
            footer = "  reflag owners remove --group acme/shop")
    static final class Remove extends OnPlace {
        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.delete("owners").with("group", group).with("project", project),
                    "Removed the contact of " + place());
        }
    }
}

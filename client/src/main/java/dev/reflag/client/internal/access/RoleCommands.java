package dev.reflag.client.internal.access;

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
        name = "roles",
        description = "Give roles to the groups of your identity provider.",
        subcommands = {RoleCommands.Listing.class, RoleCommands.Add.class, RoleCommands.Remove.class},
        footer = "  reflag roles add shop-developers --role write --group acme/shop")
public final class RoleCommands extends CommandGroup {
    @Command(name = "list", description = "List the mappings.", footer = "  reflag roles list")
    static final class Listing extends ClientCommand {
        record Mapping(
                String id,
                String providerGroup,
                String role,
                @Nullable String group) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("roles"),
                    Mapping.class,
                    new Table<Mapping>()
                            .column("ID", Mapping::id)
                            .column("PROVIDER'S GROUP", Mapping::providerGroup)
                            .column("ROLE", Mapping::role)
                            .column("GROUP", mapping -> Objects.requireNonNullElse(mapping.group(), "(all)")));
        }
    }

    @Command(
            name = "add",
            description = "Give the members of a provider's group a role.",
            footer = "  reflag roles add shop-developers --role write --group acme/shop")
    static final class Add extends WriteCommand {
        @Parameters(paramLabel = "PROVIDER_GROUP", description = "Exactly as the provider names it.")
        String providerGroup = "";

        @Option(names = "--role", paramLabel = "ROLE", required = true, description = "read, write or admin.")
        String role = "";

        @Option(names = "--group", paramLabel = "PATH", description = "In this group. Default: the whole instance.")
        @Nullable
        String group;

        record Wanted(
                String providerGroup, String role, @Nullable String group) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post("roles").json(new Wanted(providerGroup, role, group)),
                    providerGroup + " has the " + role + " role in " + Objects.requireNonNullElse(group, "all groups"));
        }
    }

    @Command(
            name = "remove",
            description = "Take a role away at once.",
            footer = "  reflag roles remove 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Remove extends WriteCommand {
        @Parameters(paramLabel = "ID", description = "As 'reflag roles list' shows it.")
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("roles", id), "Removed role mapping " + id);
        }
    }
}

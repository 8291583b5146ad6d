package dev.reflag.client.internal.tree;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands under {@code groups} and {@code projects}, which are the same for both. */
public final class TreeCommands {
    private static final String EXAMPLE = "  reflag ${PARENT-COMMAND-NAME} ${COMMAND-NAME}";

    private TreeCommands() {}

    public static CommandLine groups() {
        return assemble(new Groups(), Subject.Group::new);
    }

    public static CommandLine projects() {
        return assemble(new Projects(), Subject.Project::new);
    }

    private static CommandLine assemble(CommandGroup parent, Supplier<Subject> subject) {
        return new CommandLine(parent)
                .addSubcommand(new Listing(subject.get().route()))
                .addSubcommand(new Create(subject.get()))
                .addSubcommand(new Rename(subject.get()))
                .addSubcommand(new Archive(subject.get()))
                .addSubcommand(new Unarchive(subject.get()))
                .addSubcommand(new Delete(subject.get()));
    }

    @Command(
            name = "groups",
            description = "List, create, rename, archive or delete groups.",
            footer = "  reflag groups create --path acme/shop")
    static final class Groups extends CommandGroup {}

    @Command(
            name = "projects",
            description = "List, create, rename, archive or delete projects.",
            footer = "  reflag projects list --group acme")
    static final class Projects extends CommandGroup {}

    @Command(name = "list", description = "List them by path.", footer = EXAMPLE + " --group acme")
    static final class Listing extends ClientCommand {
        @Option(names = "--group", paramLabel = "PATH", description = "Only those in this group and below it.")
        @Nullable
        String group;

        private final String route;

        Listing(String route) {
            this.route = route;
        }

        record Entry(String path, boolean archived) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get(route).with("group", group),
                    Entry.class,
                    new Table<Entry>().column("PATH", Entry::path).column("ARCHIVED", Entry::archived));
        }
    }

    abstract static class Action extends WriteCommand {
        @Mixin
        Subject subject;

        Action(Subject subject) {
            this.subject = subject;
        }

        /** The body of a rename or an archiving. */
        record Edit(
                @Nullable String group,
                @Nullable String project,
                @Nullable String name,
                @Nullable Boolean archived) {}

        final Edit edit(@Nullable String name, @Nullable Boolean archived) {
            return new Edit(subject.pathOf("group"), subject.pathOf("project"), name, archived);
        }

        final void place(Session session, Request request, String verb) {
            write(session, request, Placed.class, placed -> session.terminal().line(verb + " " + placed.describe()));
        }
    }

    @Command(
            name = "create",
            description = "Create one, with any groups above it that are missing.",
            footer = EXAMPLE + " --path acme/shop")
    static final class Create extends Action {
        Create(Subject subject) {
            super(subject);
        }

        record Creation(String path) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post(subject.route()).json(new Creation(subject.path())),
                    "Created " + subject.kind() + " " + subject.path());
        }
    }

    @Command(
            name = "rename",
            description = "Change the last part of its path.",
            footer = EXAMPLE + " --path acme/shop --name store")
    static final class Rename extends Action {
        @Option(names = "--name", paramLabel = "NAME", required = true, description = "The new name.")
        String name = "";

        Rename(Subject subject) {
            super(subject);
        }

        @Override
        protected void run(Session session) {
            place(session, Request.post("renames").json(edit(name, null)), "Renamed to");
        }
    }

    @Command(
            name = "archive",
            description = "Mark it as archived. Searches still include it unless told otherwise.",
            footer = EXAMPLE + " --path acme/shop")
    static final class Archive extends Action {
        Archive(Subject subject) {
            super(subject);
        }

        @Override
        protected void run(Session session) {
            place(session, Request.post("archives").json(edit(null, true)), "Archived");
        }
    }

    @Command(name = "unarchive", description = "Take the archived mark off.", footer = EXAMPLE + " --path acme/shop")
    static final class Unarchive extends Action {
        Unarchive(Subject subject) {
            super(subject);
        }

        @Override
        protected void run(Session session) {
            place(session, Request.post("archives").json(edit(null, false)), "Unarchived");
        }
    }

    @Command(
            name = "delete",
            description = {
                "Delete it, with all that is in it. This cannot be undone.",
                "Its exposures stay as past ones, unless it is purged."
            },
            footer = EXAMPLE + " --path acme/shop")
    static final class Delete extends Action {
        @Option(names = "--purge", description = "Erase its history too.")
        boolean purge;

        Delete(Subject subject) {
            super(subject);
        }

        @Override
        protected void run(Session session) {
            place(
                    session,
                    Request.delete(subject.route())
                            .with(subject.kind(), subject.path())
                            .flag("purge", purge),
                    purge ? "Purged" : "Deleted");
        }
    }
}

package dev.reflag.client.internal.forges;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.CommandGroup;
import dev.reflag.client.internal.command.Page;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "forges",
        description = "Follow all the repositories of a GitLab, GitHub or Gitea organisation.",
        subcommands = {
            ForgeCommands.Add.class,
            ForgeCommands.Listing.class,
            ForgeCommands.Repositories.class,
            ForgeCommands.Sync.class,
            ForgeCommands.Secrets.class,
            ForgeCommands.Remove.class
        },
        footer = "  reflag forges add gitlab https://gitlab.com --root acme --token-file token.txt")
public final class ForgeCommands extends CommandGroup {
    private static final String ID = "As 'reflag forges list' shows it.";

    record Saved(String id) {}

    record Counts(long read, long noLockFile, long unreadable, long waiting) {}

    record Forge(
            String id,
            String kind,
            String url,
            @Nullable String root,
            @Nullable String group,
            @Nullable Instant listedAt,
            boolean stale,
            @Nullable String error,
            Counts repositories) {}

    private static void printCoverage(Session session, String id) {
        session.page(Request.get("forges"), Forge.class).value().items().stream()
                .filter(forge -> forge.id().equalsIgnoreCase(id))
                .map(Forge::repositories)
                .forEach(counts -> {
                    session.terminal()
                            .line("Repositories: " + counts.read() + " read, " + counts.noLockFile()
                                    + " without a lock file, " + counts.unreadable() + " unreadable, "
                                    + counts.waiting() + " waiting");
                    if (counts.unreadable() > 0) {
                        session.terminal()
                                .warn("see why with: reflag forges repositories " + id + " --state unreadable");
                    }
                    if (counts.equals(new Counts(0, 0, 0, 0))) {
                        session.terminal().warn("the token sees no repository there");
                    }
                });
    }

    @Command(
            name = "add",
            description = "Connect a forge, and read all its repositories.",
            footer = {
                "  reflag forges add gitlab https://gitlab.com --root acme --token-file token.txt",
                "  reflag forges add github https://github.com --root acme --app-id 12345 --token-file app.pem"
            })
    static final class Add extends WriteCommand {
        @Parameters(index = "0", paramLabel = "KIND", description = "gitlab, github or gitea.")
        String kind = "";

        @Parameters(
                index = "1",
                paramLabel = "ADDRESS",
                description = "Where people open the forge. (--url names the Reflag service.)")
        String address = "";

        @Option(
                names = "--root",
                paramLabel = "NAME",
                description = "A group or organisation there. Default: all that the token lists.")
        @Nullable
        String root;

        @Option(names = "--group", paramLabel = "PATH", description = "Put the forge's paths below this group.")
        @Nullable
        String group;

        @Option(
                names = "--app-id",
                paramLabel = "ID",
                description = "Connect as this GitHub App, with its private key as the token.")
        @Nullable
        String appId;

        @Option(names = "--allow-private", description = "Allow a private or loopback address, and http://.")
        boolean allowPrivate;

        @Mixin
        SecretOptions secrets = new SecretOptions();

        record Wanted(
                String kind,
                String url,
                String token,
                @Nullable String root,
                @Nullable String group,
                boolean allowPrivate,
                @Nullable String appId,
                @Nullable String hookSecret) {}

        @Override
        protected void run(Session session) {
            String forgeToken = secrets.token(session);
            if (forgeToken == null) {
                throw misuse("give the forge's token with --token-file, or in REFLAG_FORGE_TOKEN");
            }
            Batch<Saved> sync = new Batch<>(session, Saved.class);
            String id = sync.store(Request.post("forges")
                            .json(new Wanted(
                                    kind.toLowerCase(Locale.ROOT),
                                    address,
                                    forgeToken,
                                    root,
                                    group,
                                    allowPrivate,
                                    appId,
                                    secrets.hookSecret(session))))
                    .id();
            session.terminal().line("Added forge " + id);
            if (sync.finish()) {
                printCoverage(session, id);
            }
        }
    }

    @Command(
            name = "list",
            description = "List the forges, and how many of their repositories are read.",
            footer = "  reflag forges list")
    static final class Listing extends ClientCommand {
        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("forges"),
                    Forge.class,
                    new Table<Forge>()
                            .column("ID", Forge::id)
                            .column("KIND", Forge::kind)
                            .column("URL", Forge::url)
                            .column("ROOT", Forge::root)
                            .column("GROUP", Forge::group)
                            .column("READ", forge -> forge.repositories().read())
                            .column(
                                    "NO LOCK FILE",
                                    forge -> forge.repositories().noLockFile())
                            .column("UNREADABLE", forge -> forge.repositories().unreadable())
                            .column("WAITING", forge -> forge.repositories().waiting())
                            .column("LISTED", Forge::listedAt)
                            .column("STALE", Forge::stale)
                            .column("ERROR", Forge::error));
        }
    }

    @Command(
            name = "repositories",
            description = "List how far each of a forge's repositories has been read.",
            footer = "  reflag forges repositories 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44 --state unreadable")
    static final class Repositories extends ClientCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Option(names = "--state", paramLabel = "STATE", description = "read, no_lock_file, unreadable or waiting.")
        @Nullable
        String state;

        record Entry(
                String project,
                String state,
                @Nullable String reason,
                @Nullable Instant readAt) {}

        @Override
        protected void run(Session session) {
            Table<Entry> table = new Table<Entry>()
                    .column("PROJECT", Entry::project)
                    .column("STATE", Entry::state)
                    .column("READ AT", Entry::readAt)
                    .column("REASON", Entry::reason);
            Request request = Request.get("forges", id, "repositories")
                    .with("state", state)
                    .with("limit", 1_000);
            Page<Entry> page;
            do {
                Reply<Page<Entry>> reply = session.page(request, Entry.class);
                page = reply.value();
                session.terminal().json(reply.text());
                table.print(session.terminal(), page.items());
                request.with("cursor", page.next());
            } while (page.next() != null);
            session.terminal().line("Total repositories: " + page.total());
        }
    }

    @Command(
            name = "sync",
            description = "List a forge and look at all its repositories now.",
            footer = "  reflag forges sync 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Sync extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Override
        protected void run(Session session) {
            complete(session, Request.post("forges", id, "sync"), Saved.class)
                    .ifPresent(done -> printCoverage(session, id));
        }
    }

    @Command(
            name = "secrets",
            description = "Replace a forge's token, or the secret of its hooks.",
            footer = "  reflag forges secrets 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44 --token-file token.txt")
    static final class Secrets extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Mixin
        SecretOptions secrets = new SecretOptions();

        record Replacement(@Nullable String token, @Nullable String hookSecret) {}

        @Override
        protected void run(Session session) {
            write(
                    session,
                    Request.post("forges", id, "secrets")
                            .json(new Replacement(secrets.token(session), secrets.hookSecret(session))),
                    "Changed the secrets of forge " + id);
        }
    }

    @Command(
            name = "remove",
            description = "Stop following a forge. Its projects stay.",
            footer = "  reflag forges remove 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Remove extends WriteCommand {
        @Parameters(paramLabel = "ID", description = ID)
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("forges", id), "Removed forge " + id);
        }
    }
}

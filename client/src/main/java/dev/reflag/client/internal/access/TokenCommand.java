package dev.reflag.client.internal.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.TimeSpan;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "token",
        description = {"Create, list or revoke tokens.", "Without a subcommand, it creates one."},
        subcommands = {TokenCommand.Create.class, TokenCommand.Listing.class, TokenCommand.Revoke.class},
        commandListHeading = "%nCommands:%n",
        footer = {"  reflag token --name shop-ci --role write --group acme/shop", "  reflag token list"})
public final class TokenCommand extends ClientCommand {
    @Mixin
    Grant grant = new Grant();

    @Override
    protected void run(Session session) {
        grant.issue(session);
    }

    /** Its options are not declared as required, or {@code token list} would need them too. */
    static final class Grant {
        @Option(names = "--name", paramLabel = "NAME", description = "Who or what will use it.")
        @Nullable
        String name;

        @Option(names = "--role", paramLabel = "ROLE", description = "read, write or admin.")
        @Nullable
        String role;

        @Option(
                names = "--group",
                paramLabel = "PATH",
                description = "Confine it to this group. Default: the whole instance.")
        @Nullable
        String group;

        @Option(
                names = "--expires",
                paramLabel = "WHEN",
                description =
                        "A date (2030-01-31), a time (2030-01-31T12:00:00Z), or a span from now (90d, 12h). Default: never.")
        @Nullable
        String expires;

        record Wanted(
                String name,
                String role,
                @JsonInclude @Nullable String group,
                @Nullable String expires) {}

        record Issued(
                @Nullable String id,
                @JsonProperty(required = true) String token) {}

        void issue(Session session) {
            if (name == null || role == null) {
                throw new Failure("a new token needs --name and --role. See 'reflag token --help'.");
            }
            Issued issued = session.issue(
                    Request.post("tokens")
                            .json(new Wanted(name, role, group, expires == null ? null : TimeSpan.expiry(expires))),
                    Issued.class);
            session.terminal().line(issued.token());
            session.terminal().note("created token " + issued.id() + "; it will not be shown again");
        }
    }

    @Command(
            name = "create",
            description = "Create a token, and print it alone on standard output.",
            footer = "  TOKEN=$(reflag token create --name shop-ci --role write --group acme/shop)")
    static final class Create extends ClientCommand {
        @Mixin
        Grant grant = new Grant();

        @Override
        protected void run(Session session) {
            grant.issue(session);
        }
    }

    @Command(name = "list", description = "List the tokens, without their secrets.", footer = "  reflag token list")
    static final class Listing extends ClientCommand {
        record Token(
                String id,
                String name,
                String role,
                @Nullable String group,
                Instant created,
                @Nullable Instant lastUsed,
                @Nullable Instant expires,
                boolean expired) {}

        @Override
        protected void run(Session session) {
            session.list(
                    Request.get("tokens"),
                    Token.class,
                    new Table<Token>()
                            .column("ID", Token::id)
                            .column("NAME", Token::name)
                            .column("ROLE", Token::role)
                            .column("GROUP", token -> Objects.requireNonNullElse(token.group(), "(all)"))
                            .column("CREATED", Token::created)
                            .column("LAST USED", Token::lastUsed)
                            .column("EXPIRES", token -> token.expired() ? "expired" : token.expires()));
        }
    }

    @Command(
            name = "revoke",
            description = "Revoke a token at once.",
            footer = "  reflag token revoke 0b6f1c1e-7a55-4c0e-9d52-3f1b7e0a9c44")
    static final class Revoke extends WriteCommand {
        @Parameters(paramLabel = "ID", description = "As 'reflag token list' shows it.")
        String id = "";

        @Override
        protected void run(Session session) {
            write(session, Request.delete("tokens", id), "Revoked token " + id);
        }
    }
}

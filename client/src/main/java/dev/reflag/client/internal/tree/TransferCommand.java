package dev.reflag.client.internal.tree;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "transfer",
        description = "Move a project or a group into another group.",
        footer = {
            "  reflag transfer --project acme/shop/api --to acme/platform",
            "  reflag transfer --group acme/shop --to globex",
            "  reflag transfer --group acme/shop --to-root"
        })
public final class TransferCommand extends WriteCommand {
    @Option(names = "--project", paramLabel = "PATH", description = "The project to move.")
    @Nullable
    String project;

    @Option(names = "--group", paramLabel = "PATH", description = "The group to move, with all that is in it.")
    @Nullable
    String group;

    @Option(names = "--to", paramLabel = "GROUP", description = "The new parent, which must exist.")
    @Nullable
    String to;

    @Option(names = "--to-root", description = "Make the group a root group.")
    boolean toRoot;

    /** @param to sent as null for the root, which a forgotten field must not mean */
    record Transfer(
            @Nullable String project,
            @Nullable String group,
            @JsonInclude @Nullable String to) {}

    @Override
    protected void run(Session session) {
        if ((project == null) == (group == null)) {
            throw misuse("give either --project or --group");
        }
        if ((to != null) == toRoot) {
            throw misuse("give either --to or --to-root");
        }
        write(
                session,
                Request.post("transfers").json(new Transfer(project, group, to)),
                Placed.class,
                placed -> session.terminal()
                        .line("Moved to " + placed.describe()
                                + (placed.archived() == 0 ? "" : "; archived there: " + placed.archived())));
    }
}

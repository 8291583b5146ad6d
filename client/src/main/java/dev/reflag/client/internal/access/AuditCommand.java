package dev.reflag.client.internal.access;

import dev.reflag.client.internal.command.PagedCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "List who changed what, newest first.",
        footer = {"  reflag audit --group acme/shop", "  reflag audit --format csv > audit.csv"})
public final class AuditCommand extends PagedCommand {
    @Option(names = "--group", paramLabel = "PATH", description = "A group, with its subgroups.")
    @Nullable
    String group;

    @Option(names = "--project", paramLabel = "PATH", description = "One project, also from before its moves.")
    @Nullable
    String project;

    @Option(names = "--from", paramLabel = "TIME", description = "On or after this date or time.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "TIME", description = "On or before this date or time.")
    @Nullable
    String to;

    record Who(String id, String name) {}

    record Entry(
            Instant at,
            Who actor,
            String action,
            String subject,
            @Nullable String detail) {}

    @Override
    protected void run(Session session) {
        page(
                session,
                Request.get("audit")
                        .with("group", group)
                        .with("project", project)
                        .with("from", from)
                        .with("to", to),
                Entry.class,
                new Table<Entry>()
                        .column("AT", Entry::at)
                        .column("ACTOR", entry -> entry.actor().id())
                        .column("NAME", entry -> entry.actor().name())
                        .column("ACTION", Entry::action)
                        .column("SUBJECT", Entry::subject)
                        .column("DETAIL", Entry::detail),
                "rows");
    }
}

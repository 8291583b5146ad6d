package dev.reflag.client.internal.inventory;

import dev.reflag.application.history.RepositoryScanner;
import dev.reflag.client.internal.command.DayOrTime;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import dev.reflag.client.internal.http.Json;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Progress;
import dev.reflag.client.internal.terminal.Terminal;
import dev.reflag.domain.history.Scan;
import dev.reflag.git.GitRepository;
import dev.reflag.lockfiles.StandardLockFileReader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "scan",
        description = {
            "Read a git repository's lock files, on all its branches and through its whole history.",
            "A second scan reads only what is new. Nothing in the repository is executed."
        },
        footer = {
            "  reflag scan . --project acme/shop/api",
            "  reflag scan git@git.example.com:acme/api.git --project acme/shop/api --since 2024-01-01"
        })
public final class ScanCommand extends WriteCommand {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    @Parameters(paramLabel = "REPOSITORY", description = "A working tree, a bare repository or a URL.")
    String place = "";

    @Option(
            names = "--project",
            paramLabel = "PATH",
            required = true,
            description = "Such as acme/shop/api. It is created, with its groups, if it is missing.")
    String project = "";

    @Option(
            names = "--since",
            paramLabel = "DATE",
            converter = DayOrTime.class,
            description = "Read the history back to this date only.")
    @Nullable
    Instant since;

    @Option(names = "--no-history", description = "Read only what the living branches hold now.")
    boolean noHistory;

    @Option(
            names = "--default-branch",
            paramLabel = "BRANCH",
            description = "Default: the one that the repository or its origin names.")
    @Nullable
    String defaultBranch;

    record Stored(long added, long removed, long past) {
        Stored plus(Stored more) {
            return new Stored(added + more.added, removed + more.removed, past + more.past);
        }
    }

    @Override
    protected void run(Session session) {
        if (noHistory && since != null) {
            throw misuse("give either --since or --no-history");
        }
        Scan.Known known = session.api()
                .<Scan.Known>call(Request.get("scans").with("project", project), Json.type(Scan.Known.class))
                .value();
        Batch<Stored> last = new Batch<>(session, Stored.class);
        List<Stored> parts = new ArrayList<>();
        RepositoryScanner.Report report;
        try (Progress progress = session.terminal().progress("opening the repository");
                GitRepository repository = GitRepository.open(
                        place, session.workingFolder(), session.surroundings().environment())) {
            report = new RepositoryScanner(repository, new StandardLockFileReader(), known, progress::update)
                    .scan(new RepositoryScanner.Options(noHistory ? Instant.MAX : since, defaultBranch), batch -> {
                        Request request = Request.post("scans")
                                .with("project", project)
                                .file(out -> Json.write(batch, out), PATIENCE);
                        parts.add(
                                batch.end() == null
                                        ? session.change(request, Stored.class)
                                                .value()
                                                .result()
                                        : last.store(request));
                    });
        }
        print(session.terminal(), report, parts.stream().reduce(new Stored(0, 0, 0), Stored::plus));
        last.finish();
    }

    private void print(Terminal terminal, RepositoryScanner.Report report, Stored stored) {
        terminal.line(project + ": " + Terminal.count(report.commits(), "new commit") + ", "
                + Terminal.count(report.revisions(), "revision") + " of "
                + Terminal.count(report.files(), "lock file"));
        terminal.line("Branches: " + report.livingBranches() + " living, " + report.deadBranches()
                + " in the history alone; the default is " + report.defaultRef());
        terminal.line("Dependencies: " + stored.added() + " added, " + stored.removed() + " removed, " + stored.past()
                + " found in the past");
        if (report.knownSince() != null) {
            terminal.line("The history is known from " + report.knownSince()
                    + ", and not before. Scan a full clone, without --since or --no-history, for the rest");
        }
        report.warnings().forEach(terminal::warn);
        terminal.note("see what it holds or ever held with: reflag exposures --project " + project);
    }
}

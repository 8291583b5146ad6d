package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = {
            "Upload lock files or SBOMs, then exit 0 if clean, 1 if exposed, 2 if unknown or on any error.",
            "The verdict covers this very file and the ref's other sources. It does not wait for the search index."
        },
        footer = {
            "  reflag check . --project acme/shop/api",
            "  reflag check . --project acme/shop/api --format sarif > reflag.sarif",
            "  reflag check bom.json --project acme/shop/api",
            "  reflag check web.cdx.json server.cdx.json --project acme/shop/site --dry-run"
        })
public final class CheckCommand extends ClientCommand {
    @Mixin
    SbomOptions sboms = new SbomOptions();

    @Option(names = "--dry-run", description = "Give the verdict, but store nothing and tell no webhook.")
    boolean dryRun;

    enum Format {
        TEXT,
        SARIF,
        GITLAB
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text (the default), sarif for GitHub's code scanning, or gitlab for its dependency scanning report.")
    Format format = Format.TEXT;

    @Override
    protected void run(Session given) {
        Instant started = Instant.now();
        Session session = format == Format.TEXT
                ? given
                : new Session(given.api(), given.terminal().forJson(), given.surroundings());
        List<Upload> uploads = sboms.prepare(session);
        List<Uploaded> results = new ArrayList<>();
        try {
            for (Upload upload : uploads) {
                Uploaded result = send(session, upload, dryRun);
                result.print(session.terminal(), dryRun);
                results.add(result);
            }
            if (!dryRun) {
                if (sboms.removeLostSources(
                        session,
                        uploads.get(0).revision(),
                        results,
                        request -> session.change(request, RefCommands.Delete.Deleted.class))) {
                    for (int i = 0; i < uploads.size(); i++) {
                        results.set(i, send(session, uploads.get(i), true));
                    }
                } else {
                    judgeEarlierFilesAgain(session, uploads, results);
                }
            }
        } catch (Failure failure) {
            // A pipeline may let exit code 2 pass, so one file's error must not hide another's malware.
            if (results.isEmpty() || new JointVerdict(results).verdict().exitCode() != ExitCodes.FINDING) {
                throw failure;
            }
            session.terminal().warn("not every file was checked: " + failure.getMessage());
        }
        Verdict verdict = new JointVerdict(results).verdict();
        session.terminal()
                .json(Json.text(
                        switch (format) {
                            case TEXT -> verdict;
                            case SARIF -> SarifLog.of(Alert.allOf(verdict, uploads, results));
                            case GITLAB -> GitLabReport.of(Alert.allOf(verdict, uploads, results), started);
                        }));
        if (format != Format.TEXT) {
            session.terminal().note(verdict.headline());
        }
        verdict.print(session.terminal());
        exitWith(verdict.exitCode());
    }

    /** A doubt names no source, so only the service can say whether the later files have ended it. */
    private static void judgeEarlierFilesAgain(Session session, List<Upload> uploads, List<Uploaded> results) {
        for (int i = 0; i < results.size() - 1; i++) {
            if (JointVerdict.verdictOf(results.get(i)).reasons().stream()
                    .anyMatch(reason ->
                            reason.source().isEmpty() && !reason.answer().equals(Verdict.CLEAN))) {
                results.set(i, send(session, uploads.get(i), true));
            }
        }
    }

    private static Uploaded send(Session session, Upload upload, boolean dryRun) {
        return upload.send(
                session.terminal(),
                request -> session.change(request.flag("dry_run", dryRun), Uploaded.class)
                        .value()
                        .result());
    }
}

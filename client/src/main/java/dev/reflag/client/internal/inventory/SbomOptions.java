package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.revision.CommitTime;
import dev.reflag.client.internal.revision.Revision;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which SBOMs to upload, and where to. */
final class SbomOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "CycloneDX (JSON or XML) or SPDX (JSON), plain or gzip; - is standard input.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--project",
            paramLabel = "PATH",
            required = true,
            description = "Such as acme/shop/api. It is created, with its groups, if it is missing.")
    String project = "";

    @Option(
            names = "--ref",
            paramLabel = "REF",
            description = "The branch or tag. Default: the CI job's, else that of the git checkout which holds the"
                    + " file, else main.")
    @Nullable
    String ref;

    @Option(
            names = "--source",
            paramLabel = "SOURCE",
            description = "The lock file or image described. Default: the source that holds an earlier SBOM of the"
                    + " same thing, else a new one; with several files, each file's own path.")
    @Nullable
    String source;

    @Option(names = "--commit", paramLabel = "SHA", description = "The commit. Default: the CI job's, else git's.")
    @Nullable
    String commit;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = CommitTime.class,
            description = "The commit's time, such as 2030-01-31T12:00:00Z. An upload at an older commit goes to the"
                    + " history alone. Default: the CI job's, else git's.")
    @Nullable
    Instant time;

    @Option(names = "--replace", description = "The branch was reset: make this current although its commit is older.")
    boolean replace;

    /** Opens every file and settles where it goes, so that a mistake is found before anything is stored. */
    List<Upload> prepare(Session session) {
        if (files.size() > 1 && source != null) {
            throw new Failure("several files under one --source would replace each other; upload them one at a time,"
                    + " or leave --source out");
        }
        List<SbomFile> opened = SbomFile.open(files, session);
        Map<Optional<Path>, Revision> revisions = new LinkedHashMap<>();
        List<Upload> uploads = new ArrayList<>();
        for (SbomFile file : opened) {
            Revision revision = revisions.computeIfAbsent(file.checkout(), root -> revisionIn(root, opened, session));
            // Left to the service, two files with one root component would replace each other.
            uploads.add(new Upload(file, project, opened.size() > 1 ? file.name() : source, revision, replace));
        }
        if (revisions.values().stream().map(Revision::refOrMain).distinct().count() > 1) {
            throw new Failure("the files are of different branches; upload them one at a time, or name one with --ref");
        }
        return uploads;
    }

    private Revision revisionIn(Optional<Path> root, List<SbomFile> opened, Session session) {
        List<Path> held = opened.stream()
                .filter(file -> file.checkout().equals(root))
                .map(SbomFile::path)
                .filter(Objects::nonNull)
                .toList();
        return session.revisions().complete(Revision.given(ref, commit, Objects.toString(time, null)), root, held);
    }
}

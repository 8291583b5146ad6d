package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.revision.CommitTime;
import dev.reflag.client.internal.revision.Revision;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which files to upload, and where to. */
final class SbomOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "A lock file, a folder in which to find them, or an SBOM (CycloneDX or SPDX); - is standard input.")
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
                    + " file, else the project's default.")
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
        List<SbomFile> opened = new ArrayList<>(SbomFile.open(
                files.stream().filter(file -> !isFolder(file, session)).toList(), session));
        boolean onlyFolders = opened.isEmpty();
        List<String> paths = new ArrayList<>();
        for (LockFolder folder : folders(session)) {
            LockFolder.Found found = folder.find(session.terminal());
            opened.addAll(found.files());
            found.files().forEach(file -> paths.add(file.name()));
            paths.addAll(found.manifests());
        }
        LockFolder.READER.unlockedAmong(paths).filter(manifest -> onlyFolders).ifPresent(manifest -> {
            throw new Failure(
                    manifest
                            + " has no lock file, so its packages cannot be checked. Commit one, or name an SBOM beside the folder. To check the workflows alone, name .github");
        });
        if (opened.size() > 1 && source != null) {
            throw new Failure("several files under one --source would replace each other; upload them one at a time,"
                    + " or leave --source out");
        }

        Map<Optional<Path>, Revision> revisions = new LinkedHashMap<>();
        List<Upload> uploads = new ArrayList<>();
        for (SbomFile file : opened) {
            Revision revision = revisions.computeIfAbsent(file.checkout(), root -> revisionIn(root, opened, session));
            // Left to the service, two files with one root component would replace each other.
            uploads.add(new Upload(
                    file, project, opened.size() > 1 && !file.isLockFile() ? file.name() : source, revision, replace));
        }
        if (revisions.values().stream().map(Revision::refOrMain).distinct().count() > 1) {
            throw new Failure("the files are of different branches; upload them one at a time, or name one with --ref");
        }
        return uploads;
    }

    /**
     * Removes the sources whose lock file has gone from a folder that was named, and tells whether there were any. They
     * would otherwise keep their dependencies for ever.
     */
    boolean removeLostSources(Session session, Revision revision, List<Uploaded> results, Consumer<Request> write) {
        List<LockFolder> folders = folders(session);
        if (folders.isEmpty() || results.stream().anyMatch(Uploaded::isLate)) {
            return false;
        }
        Uploaded sent = results.get(0);
        Map<String, String> environment = session.surroundings().environment();
        List<Snapshot> lost =
                session
                        .page(Request.get("refs").with("project", sent.project()), Snapshot.class)
                        .value()
                        .items()
                        .stream()
                        .filter(stored -> stored.ref().equals(sent.ref())
                                && stored.lockFile()
                                && stored.isBefore(revision)
                                && folders.stream().anyMatch(folder -> folder.lacks(stored.source(), environment)))
                        .toList();
        for (Snapshot stored : lost) {
            write.accept(Request.delete("refs")
                    .with("project", sent.project())
                    .with("ref", sent.ref())
                    .with("source", stored.source()));
            session.terminal()
                    .line(sent.project() + " at " + sent.ref() + ", source " + stored.source()
                            + ": removed, since the file is gone");
        }
        return !lost.isEmpty();
    }

    private List<LockFolder> folders(Session session) {
        Path here = session.workingFolder();
        return files.stream()
                .filter(file -> isFolder(file, session))
                .map(file -> LockFolder.of(here.resolve(file), here))
                .toList();
    }

    private static boolean isFolder(String file, Session session) {
        return Files.isDirectory(session.workingFolder().resolve(file));
    }

    private Revision revisionIn(Optional<Path> root, List<SbomFile> opened, Session session) {
        List<Path> held = opened.stream()
                .filter(file -> file.checkout().equals(root))
                .flatMap(file -> Stream.concat(Stream.ofNullable(file.path()), file.included().stream()))
                .toList();
        return session.revisions().complete(Revision.given(ref, commit, Objects.toString(time, null)), root, held);
    }
}

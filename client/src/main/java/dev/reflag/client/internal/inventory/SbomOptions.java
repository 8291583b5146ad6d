package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Input;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which SBOMs to upload, and where to. */
final class SbomOptions {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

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

    @Option(names = "--ref", paramLabel = "REF", description = "The branch or tag. Default: main.")
    @Nullable
    String ref;

    @Option(
            names = "--source",
            paramLabel = "SOURCE",
            description = "The lock file or image described. Default: the lock file that the SBOM names, else"
                    + " 'default'; with several files, each file's own path.")
    @Nullable
    String source;

    @Option(names = "--commit", paramLabel = "SHA", description = "The commit, which the history of exposures names.")
    @Nullable
    String commit;

    /** Uploads the files in turn and prints each result. It stops at the first that fails. */
    List<Uploaded> uploadEach(Session session, Function<Request, Uploaded> call) {
        List<String> sources = files.size() == 1 ? List.of() : ownSources();
        List<Uploaded> uploads = new ArrayList<>();
        for (Input input : Input.files(files, session.standardInput())) {
            Request request = Request.post("sboms")
                    .with("project", project)
                    .with("ref", ref)
                    .with("source", sources.isEmpty() ? source : sources.get(uploads.size()))
                    .with("commit", commit);
            Uploaded uploaded = input.send(session.terminal(), PATIENCE, request, call);
            uploaded.print(session.terminal());
            uploads.add(uploaded);
        }
        return uploads;
    }

    /** An upload replaces the one before it with the same source, and two SBOMs may well name the same lock file. */
    private List<String> ownSources() {
        if (source != null) {
            throw new Failure("several files under one --source would replace each other; upload them one at a time,"
                    + " or leave --source out");
        }
        Path here = Path.of("").toAbsolutePath();
        List<Path> paths =
                files.stream().map(file -> here.resolve(file).normalize()).toList();
        if (Set.copyOf(paths).size() < paths.size()) {
            throw new Failure("the same file is named twice");
        }
        // A folder elsewhere is often a temporary one, whose name would make a new source on every run.
        List<Path> brief = paths.stream()
                .map(path -> path.startsWith(here)
                        ? here.relativize(path)
                        : Objects.requireNonNullElse(path.getFileName(), path))
                .toList();
        return IntStream.range(0, paths.size())
                .mapToObj(i -> Collections.frequency(brief, brief.get(i)) == 1 ? brief.get(i) : paths.get(i))
                .map(path -> path.toString().replace(File.separatorChar, '/'))
                .toList();
    }
}

package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Input;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.revision.Locations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that a command names, and what the service is told of its place.
 *
 * @param name its source when it is one of several
 * @param path none for standard input or a pipe, whose name says nothing
 * @param checkout the root of the checkout that holds it
 * @param included the files that are sent with it
 */
record SbomFile(Input input, String name, @Nullable Path path, Optional<Path> checkout, List<Path> included) {
    private static final String STANDARD_INPUT = "-";

    SbomFile(Input input, String name, @Nullable Path path, Optional<Path> checkout) {
        this(input, name, path, checkout, List.of());
    }

    static List<SbomFile> open(List<String> arguments, Session session) {
        Path folder = session.workingFolder();
        List<Input> inputs = Input.files(
                arguments.stream()
                        .map(file -> file.equals(STANDARD_INPUT)
                                ? file
                                : folder.resolve(file).toString())
                        .toList(),
                session.standardInput());
        List<String> names = names(arguments, folder.toAbsolutePath());
        return IntStream.range(0, inputs.size())
                .mapToObj(i -> {
                    String argument = arguments.get(i);
                    Path file = folder.resolve(argument).toAbsolutePath();
                    // A shell's redirection makes /dev/stdin a regular file.
                    boolean piped = argument.equals(STANDARD_INPUT)
                            || !Files.isRegularFile(file)
                            || file.startsWith("/dev/fd")
                            || file.startsWith("/dev/stdin");
                    Path holder = piped ? folder : Objects.requireNonNull(file.getParent());
                    Path path = piped ? null : Locations.real(holder).resolve(file.getFileName());
                    return new SbomFile(inputs.get(i), names.get(i), path, Locations.checkoutOf(holder)).withIncludes();
                })
                .toList();
    }

    /** In a checkout it is the path from the root, so that each folder's {@code bom.json} is told from the others. */
    @Nullable
    String filename() {
        Path file = path;
        return file == null
                ? null
                : checkout.map(root -> Locations.slashed(root.relativize(file))).orElse(name);
    }

    boolean isLockFile() {
        String filename = filename();
        return filename != null && LockFolder.READER.isLockFile(filename);
    }

    SbomFile withIncludes() {
        String filename = filename();
        return path == null || filename == null || !isLockFile() || !filename.endsWith(".txt")
                ? this
                : Includes.of(path, filename)
                        .map(all ->
                                new SbomFile(new Input(input.name(), all::zipTo), name, path, checkout, all.included()))
                        .orElse(this);
    }

    private static List<String> names(List<String> arguments, Path here) {
        List<Path> paths =
                arguments.stream().map(file -> here.resolve(file).normalize()).toList();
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
                .map(Locations::slashed)
                .toList();
    }
}

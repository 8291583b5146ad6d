package dev.reflag.engines;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and runs the system's small programs. */
final class Programs {
    private Programs() {}

    /** The folders on the PATH, then the standard ones, which a service manager may have left out. */
    static List<Path> searchPath() {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Stream.concat(
                        Pattern.compile(File.pathSeparator).splitAsStream(path),
                        Stream.of("/usr/bin", "/bin", "/usr/sbin", "/sbin"))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .distinct()
                .toList();
    }

    static Optional<String> find(String name) {
        return searchPath().stream()
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }

    /** What the command printed, or nothing if it could not be run or failed. */
    static Optional<String> output(List<String> command) {
        try {
            Process process = new ProcessBuilder(detached(command))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.onExit().join().exitValue() == 0 ? Optional.of(output.strip()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Puts the command in a session of its own, where the terminal's Ctrl-C and hang-up do not reach it. */
    static List<String> detached(List<String> command) {
        List<String> prefix = find("setsid")
                .map(List::of)
                .or(() ->
                        find("perl").map(perl -> List.of(perl, "-MPOSIX", "-e", "setsid; exec {$ARGV[0]} @ARGV", "--")))
                .orElse(List.of());
        return join(prefix, command);
    }

    static List<String> join(List<String> prefix, List<String> command) {
        return Stream.concat(prefix.stream(), command.stream()).toList();
    }
}

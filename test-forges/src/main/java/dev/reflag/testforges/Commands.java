package dev.reflag.testforges;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** Runs programs. */
public final class Commands {
    private Commands() {}

    /** Without the user's configuration. */
    public static String git(Path folder, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                                Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"),
                                Stream.of(arguments))
                        .toList())
                .directory(folder.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        return output(builder);
    }

    static String output(ProcessBuilder builder) {
        try {
            Process process = builder.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(builder.command() + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

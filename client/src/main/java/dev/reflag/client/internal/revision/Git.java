package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs the installed {@code git} in one checkout. A Java implementation would swell the download. */
record Git(Path root, Variables variables) {
    /** Git sets these for its hooks, and they would point it at another checkout than the one that holds the file. */
    private static final List<String> REDIRECTIONS =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

    /**
     * The output, or nothing for exit code 1, which is git's "no".
     *
     * @throws Failure if git is missing or refuses, as it does in another user's checkout
     */
    Optional<String> ask(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks", "-C", root.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().putAll(variables.all());
        REDIRECTIONS.forEach(builder.environment()::remove);
        try {
            Process process = builder.start();
            CompletableFuture<String> complaint = CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
            String output = text(process.getInputStream());
            return switch (process.waitFor()) {
                case 0 -> Optional.of(output.strip());
                case 1 -> Optional.empty();
                default ->
                    throw new Failure("git cannot read " + root + " ("
                            + complaint.join().lines().findFirst().orElse("it gave no reason") + ")");
            };
        } catch (IOException e) {
            throw new Failure("git is not installed, or cannot be run, to read " + root);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        }
    }

    private static String text(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

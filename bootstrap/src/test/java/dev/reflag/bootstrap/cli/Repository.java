package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real git repository whose tracked files are SBOMs. */
record Repository(Path folder) {
    static Repository create(Path folder) throws IOException, InterruptedException {
        Repository repository = new Repository(Files.createDirectories(folder));
        repository.git("init", "-q", "-b", "main");
        return repository;
    }

    /** @param root its root component, as {@code name@version} */
    Repository write(String file, @Nullable String root, String... npmPackages) throws IOException {
        ObjectNode sbom = Samples.sbom(
                Stream.of(npmPackages).map(name -> "pkg:npm/" + name).toList());
        if (root != null) {
            String[] parts = root.split("@");
            sbom.putObject("metadata")
                    .putObject("component")
                    .put("type", "application")
                    .put("name", parts[0])
                    .put("version", parts[1]);
        }
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), sbom.toString());
        return this;
    }

    /** Commits everything at noon of that day, and returns the id. */
    String commit(String day) throws IOException, InterruptedException {
        git("add", "-A");
        ProcessBuilder commit = command("commit", "-q", "--allow-empty", "-m", day);
        commit.environment().put("GIT_COMMITTER_DATE", day + "T12:00:00Z");
        output(commit);
        return git("rev-parse", "HEAD");
    }

    String git(String... arguments) throws IOException, InterruptedException {
        return output(command(arguments));
    }

    private ProcessBuilder command(String... arguments) {
        List<String> words =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().clear();
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static String output(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).as("%s", builder.command()).isZero();
        return new String(output, StandardCharsets.UTF_8).strip();
    }
}

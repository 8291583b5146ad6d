package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real git repository whose tracked files are SBOMs or lock files. Without git, making one skips the test. */
public record Repository(Path folder) {
    public static Repository create(Path folder) throws IOException, InterruptedException {
        Repository repository = new Repository(Files.createDirectories(folder));
        try {
            repository.git("init", "-q", "-b", "main");
        } catch (IOException missing) {
            abort("this test needs git on the PATH");
        }
        return repository;
    }

    /** @param root its root component, as {@code name@version} */
    public Repository write(String file, @Nullable String root, String... npmPackages) throws IOException {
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
        return put(file, sbom.toString());
    }

    /** An npm lock file with one package a line. Each is {@code name@version}, and then perhaps more fields of its entry. */
    public static String npmLock(String... packages) {
        return Stream.of(packages)
                .map(each -> each.split("[@ ]", 3))
                .map(parts -> ",\n'node_modules/%s': {'version': '%s'%s}"
                        .formatted(parts[0], parts[1], parts.length > 2 ? ", " + parts[2] : ""))
                .collect(Collectors.joining("", "{'name': 'app', 'lockfileVersion': 3, 'packages': {'': {}", "\n}}\n"))
                .replace('\'', '"');
    }

    public Repository lock(String... packages) throws IOException {
        return put("package-lock.json", npmLock(packages));
    }

    public Repository put(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
        return this;
    }

    public Repository remove(String file) throws IOException {
        Files.delete(folder.resolve(file));
        return this;
    }

    public String url() {
        return "file://" + folder;
    }

    /** A clone beside this repository. */
    public Repository cloned(String name, String... options) throws IOException, InterruptedException {
        Path target = folder.resolveSibling(name);
        git(Stream.concat(Stream.of("clone", "-q", url(), target.toString()), Stream.of(options))
                .toArray(String[]::new));
        return new Repository(target);
    }

    public void fastImport(String stream) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolveSibling("stream"), stream);
        output(command("fast-import", "--quiet").redirectInput(file.toFile()));
    }

    /** Commits everything at noon of that day, and returns the id. */
    public String commit(String day) throws IOException, InterruptedException {
        git("add", "-A");
        ProcessBuilder commit = command("commit", "-q", "--allow-empty", "-m", day);
        commit.environment().put("GIT_COMMITTER_DATE", day + "T12:00:00Z");
        output(commit);
        return git("rev-parse", "HEAD");
    }

    public String git(String... arguments) throws IOException, InterruptedException {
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

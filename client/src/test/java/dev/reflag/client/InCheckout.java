package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.reflag.client.MockService.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real repository with two commits on {@code main} and a generated SBOM, and what an upload from it sends. */
abstract class InCheckout {
    static final String EARLIER = "2024-01-01T10:00:00Z";
    static final String LATER = "2024-02-02T10:00:00Z";

    @AutoClose
    final MockService service = new MockService();

    @TempDir
    Path outside;

    Path repository = Path.of("");
    String first = "";
    String second = "";

    /** What the last command printed to standard error. */
    String remarks = "";

    @BeforeEach
    void makeRepository() throws Exception {
        repository = Files.createDirectory(outside.resolve("my repository"));
        try {
            git("init -q -b main");
        } catch (IOException missing) {
            abort("this test needs git on the PATH");
        }
        first = commit(EARLIER);
        second = commit(LATER);
        write("bom.json");
        Files.writeString(outside.resolve("bom.json"), "{}");
    }

    String commit(String time) throws Exception {
        Files.writeString(repository.resolve("package-lock.json"), time);
        git("add package-lock.json");
        git("commit -q -m change --date 2001-01-01T00:00:00Z", time);
        return git("rev-parse HEAD");
    }

    void write(String name) throws IOException {
        Path file = repository.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, Files.exists(file) ? Files.readString(file) + " edited" : "{}");
    }

    String git(String command) throws Exception {
        return git(command, LATER);
    }

    private String git(String command, String time) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(("git -c user.name=T -c user.email=t@example.com " + command).split(" "));
        builder.environment().clear();
        builder.environment().put("GIT_COMMITTER_DATE", time);
        Process process =
                builder.directory(repository.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.strip();
    }

    /** The ref, commit and time that an upload sends, those that it has. Variables are given as "A=1 B=2". */
    List<String> sent(String variables, String arguments) {
        service.change("done", "{'project':'a/b','ref':'any'}");
        assertThat(run(variables, "upload --project a/b " + arguments).code())
                .as(remarks)
                .isZero();
        String line = service.lines().get(service.asked.size() - 1);
        return Stream.of(line.split("[?&]"))
                .filter(parameter -> parameter.matches("(ref|commit|time)=.*"))
                .map(parameter -> URLDecoder.decode(parameter.split("=")[1], StandardCharsets.UTF_8))
                .toList();
    }

    void assertStops(String variables, String arguments, String cause) {
        int before = service.asked.size();
        assertThat(run(variables, "upload --project a/b " + arguments).code()).isEqualTo(2);
        assertThat(remarks).contains(cause, "--ref");
        assertThat(service.asked).hasSize(before);
    }

    Outcome run(String variables, String command) {
        Map<String, String> environment = new HashMap<>();
        Stream.of(variables.split(" (?=\\w+=)"))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> environment.put(pair[0], pair[1]));
        Outcome outcome = service.runIn(repository, environment, InputStream.nullInputStream(), command.split(" "));
        remarks = outcome.err();
        return outcome;
    }
}

package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.client.ReflagCommand;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs client commands in this JVM. A command is split at spaces, and may be given a standard input. It sees neither the
 * variables nor the checkout of the CI job in which the tests may run.
 */
public record Shell(URI url, String token, Path folder, Map<String, String> variables) {
    public Shell(URI url, String token) {
        this(url, token, Path.of(System.getProperty("java.io.tmpdir"), "reflag-no-checkout"), Map.of());
    }

    public record Outcome(int code, String out, String err) {}

    public static Shell adminOf(TestService service) {
        return new Shell(service.url(), service.adminToken());
    }

    public Shell in(Path otherFolder) {
        return new Shell(url, token, otherFolder, variables);
    }

    public Shell with(Map<String, String> otherVariables) {
        return new Shell(url, token, folder, otherVariables);
    }

    public Outcome run(String command) {
        return run(command, "");
    }

    public Outcome run(String command, Object input) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of("REFLAG_URL", url.toString(), "REFLAG_TOKEN", token));
        int code = ReflagCommand.commandLine(
                        environment,
                        new ByteArrayInputStream(input.toString().getBytes(StandardCharsets.UTF_8)),
                        folder)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(command.split(" "));
        return new Outcome(code, out.toString(), err.toString());
    }

    /** The output of a command that has to succeed, with each gap between columns as one space. */
    public String ok(String command) {
        return ok(command, "");
    }

    public String ok(String command, Object input) {
        Outcome outcome = run(command, input);
        assertThat(outcome.code()).as("%s: %s", command, outcome).isZero();
        return outcome.out().replaceAll(" +", " ").strip();
    }

    /** The output of a check or verdict that has to find malware. */
    public String exposed(String command) {
        Outcome outcome = run(command);
        assertThat(outcome.code()).as("%s: %s", command, outcome).isOne();
        return outcome.out();
    }

    /** The message of a command that has to fail. */
    public String refused(String command, Object input) {
        Outcome outcome = run(command, input);
        assertThat(outcome.code()).as("%s: %s", command, outcome).isEqualTo(2);
        return outcome.err();
    }
}

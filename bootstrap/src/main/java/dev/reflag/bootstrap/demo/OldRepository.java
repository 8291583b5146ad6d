package dev.reflag.bootstrap.demo;

import dev.reflag.client.ReflagCommand;
import dev.reflag.git.Git;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** An invented repository, in which a bad release came as a development dependency and went again long ago. */
record OldRepository(Path folder) {
    private static final List<Revision> REVISIONS =
            List.of(new Revision(900, "4.0.2"), new Revision(700, "4.1.1"), new Revision(688, "4.2.0"));

    private record Revision(int daysAgo, String version) {}

    /** @throws Refusal if git is not installed */
    static OldRepository create(Path folder) {
        Git git = new Git(folder, "the demo's repository", environment());
        git.tell("", "init", "--quiet", "--bare");
        git.tell(REVISIONS.stream().map(OldRepository::commit).collect(Collectors.joining()), "fast-import", "--quiet");
        git.tell("", "symbolic-ref", "HEAD", "refs/heads/master");
        return new OldRepository(folder);
    }

    /** Runs the command that a user would. */
    void scan(String project, URI url, String token, PrintWriter out) throws IOException {
        Map<String, String> environment = new HashMap<>(environment());
        environment.putAll(Map.of("REFLAG_URL", url.toString(), "REFLAG_TOKEN", token));
        StringWriter printed = new StringWriter();
        StringWriter complaints = new StringWriter();
        int status = ReflagCommand.commandLine(environment, InputStream.nullInputStream())
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(complaints))
                .execute("scan", folder.toString(), "--project", project);
        if (status != 0) {
            throw new IOException(complaints.toString().strip());
        }
        out.print(printed.toString().indent(3));
    }

    /** Without a home, git reads none of the user's settings. */
    private static Map<String, String> environment() {
        return Map.of("PATH", Objects.requireNonNullElse(System.getenv("PATH"), ""));
    }

    private static String commit(Revision revision) {
        return """
                commit refs/heads/master
                committer Demo <demo@larkspur.example> %s +0000
                data <<END
                Update the dependencies
                END
                M 100644 inline package-lock.json
                data <<END
                {"lockfileVersion": 3, "packages": {
                  "": {"devDependencies": {"@wrenfield/chromatint": "^4.0.0"}},
                  "node_modules/@wrenfield/chromatint": {"version": "%s", "dev": true}}}
                END
                """.formatted(
                        Instant.now().minus(Duration.ofDays(revision.daysAgo())).getEpochSecond(), revision.version());
    }
}

package dev.reflag.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.reflag.bootstrap.testing.Processes;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The archive as a user has it: unpacked under a path with spaces, called through a link, with no Maven repository. */
class ArchiveTest {
    private static final String VERSION = System.getProperty("reflag.version");
    private static final Scratch SCRATCH = Scratch.create();
    private static final Path HOME = SCRATCH.path().resolve("my tools/reflag-" + VERSION);
    private static final Path LINK = SCRATCH.path().resolve("reflag");

    @BeforeAll
    static void unpack() throws Exception {
        Path tools = Files.createDirectory(HOME.getParent());
        run(Map.of(), "tar", "-xzf", System.getProperty("reflag.archive"), "-C", tools.toString());
        Files.createSymbolicLink(LINK, SCRATCH.path().relativize(HOME.resolve("bin/reflag")));
    }

    @AfterAll
    static void removeScratch() {
        SCRATCH.close();
    }

    @Test
    void theDemoRunsBothFlowsAndLeavesNothingBehind() throws Exception {
        Path temporary = Files.createDirectory(SCRATCH.path().resolve("tmp"));
        Path user = Files.createDirectory(SCRATCH.path().resolve("user"));
        Map<String, String> environment = Map.of(
                "HOME",
                user.toString(),
                "XDG_CACHE_HOME",
                SCRATCH.path().resolve("cache").toString(),
                "REFLAG_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Duser.home=" + user + " -Djava.io.tmpdir=" + temporary,
                "REFLAG_POSTGRES_URL",
                "the demo does not read this");

        String output = run(environment, LINK.toString(), "demo");

        assertThat(Pattern.compile("GET /api/v1/(\\S+): (\\d+) found")
                        .matcher(output)
                        .results())
                .extracting(search -> search.group(1) + " " + search.group(2))
                .containsExactly(
                        "dependencies?malware=true 0",
                        "dependencies?malware=true 8",
                        "exposures?state=past 3",
                        "dependencies?malware=true 4",
                        "dependencies?malware=true&group=larkspur/labs 0",
                        "dependencies?malware=true&group=larkspur/commerce 3",
                        "exposures?project=larkspur/commerce/old-shop 1",
                        "dependencies?malware=true 0");
        assertThat(output).contains("larkspur/commerce/assistant/chat").doesNotContain("WARN", "ERROR");
        assertThat(output).containsPattern("\\d investigating, 1 not_affected, \\d open, \\d resolved");
        assertThat(Processes.naming(temporary)).isEmpty();
        assertThat(temporary).isEmptyDirectory();
        assertThat(user).isEmptyDirectory();
    }

    @Test
    void itsOwnSbomUploadsAndNamesEveryFileThatItShips() throws Exception {
        assumeFalse(
                "offline=true".equals(System.getProperty("reflag.mode")),
                "Maven skips the CycloneDX plugin when it is offline");
        try (TestService service = TestService.start();
                Stream<Path> libraries = Files.list(HOME.resolve("lib"))) {
            run(
                    Map.of("REFLAG_URL", service.url().toString(), "REFLAG_TOKEN", service.adminToken()),
                    LINK.toString(),
                    "upload",
                    HOME.resolve("reflag.cdx.json").toString(),
                    "--project",
                    "tools/reflag");

            List<String> shipped = Stream.concat(libraries, Stream.of(only(HOME.resolve("engines"))))
                    .map(file -> file.getFileName().toString().replaceFirst("\\.(jar|zip)$", ""))
                    .toList();
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(
                            () -> assertThat(service.api().search("limit=1000").column("purl"))
                                    .map(purl -> purl.replaceFirst(".*/(.*)@([^?]*).*", "$1-$2"))
                                    .containsExactlyInAnyOrderElementsOf(shipped));
        }
    }

    @Test
    void itKnowsItsVersionAndCarriesTheLicences() throws Exception {
        assertThat(run(Map.of(), LINK.toString(), "--version")).contains(VERSION);
        assertThat(HOME.resolve("LICENSE")).content().contains("Apache License");
        assertThat(HOME.resolve("NOTICE")).content().contains("Elasticsearch");
        assertThat(HOME.resolve("licenses/THIRD-PARTY.txt"))
                .content()
                .contains("org.jooq:jooq")
                .doesNotContain("junit");
        assertThat(HOME.resolve("licenses"))
                .isDirectoryRecursivelyContaining("glob:**/elasticsearch-*/LICENSE.txt")
                .isDirectoryRecursivelyContaining("glob:**/elasticsearch-*/NOTICE.txt");
    }

    private static Path only(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return assertThat(files).singleElement().actual();
        }
    }

    /** Returns what the command printed, having checked that it succeeded. */
    private static String run(Map<String, String> environment, String... command) throws Exception {
        Path output = SCRATCH.path().resolve("output");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            boolean succeeded = process.waitFor(6, TimeUnit.MINUTES) && process.exitValue() == 0;
            String printed = Files.readString(output);
            assertThat(succeeded)
                    .as("%s succeeds:%n%s", List.of(command), printed)
                    .isTrue();
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }
}

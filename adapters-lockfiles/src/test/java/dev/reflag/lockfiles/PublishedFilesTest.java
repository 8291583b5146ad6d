package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.read;
import static dev.reflag.lockfiles.Reading.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Provenance.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Other people's lock files with their answers, from the folder that the property {@code reflag.data} names. */
class PublishedFilesTest {
    /** The others are whole. Most of these are parser fixtures from which entries were taken out. */
    private static final Set<String> WITH_GAP = Set.of(
            "berry-file",
            "berry-git",
            "go-replace-exclude",
            "npm-v2-commits",
            "pnpm5-git",
            "pnpm5-peers",
            "pnpm9-git-tarball",
            "yarn1-git",
            "requirements-prose",
            "requirements-ranges",
            "workflow-edges");

    @TestFactory
    Stream<DynamicTest> givesItsAnswer() throws IOException {
        String data = System.getProperty("reflag.data", "");
        assumeFalse(data.isBlank(), "reflag.data names no folder of published files");
        try (Stream<Path> folders = Files.list(Path.of(data, "lockfiles"))) {
            return folders.filter(Files::isDirectory).sorted().toList().stream()
                    .map(folder -> dynamicTest(folder.getFileName().toString(), () -> check(folder)));
        }
    }

    private static void check(Path folder) throws IOException {
        String path = lockFileIn(folder);
        String text = Files.readString(folder.resolve(path));
        LockFile file = read(path, text);
        Set<String> expected = new TreeSet<>();
        for (String line : Files.readAllLines(folder.resolve("answer.tsv"))) {
            String[] words = line.split("\\s", -1);
            if (!words[0].equals("local")) {
                expected.add(answer(words[0], PackageId.of(Ecosystem.purlTypeOf(words[1]), words[2]), words[3]));
            }
        }
        Set<String> found = new TreeSet<>();
        for (Dependency one : file.dependencies()) {
            String kind = Objects.requireNonNullElse(one.provenance().origin(), Origin.REGISTRY)
                    .name();
            String answer = answer(kind.toLowerCase(Locale.ROOT), one.id(), one.version());
            // The answers have no entry without a version, and only some of those from outside a registry.
            if (!one.version().isEmpty() && (!one.provenance().isOutsideRegistry() || expected.contains(answer))) {
                found.add(answer);
            }
        }

        assertThat(found).as(path).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(file.gap() != null)
                .as("%s: %s", folder.getFileName(), file.gap())
                .isEqualTo(WITH_GAP.contains(folder.getFileName().toString()));
        assertThat(file.toString()).doesNotContain("user:", ":password", "dummy-token");
        for (byte[] saved : Reading.savedForms(text)) {
            assertThat(Reading.READER.read(path, saved, Neighbours.NONE)).isEqualTo(file);
        }
        Format format = FileNames.formatOf(path).orElseThrow();
        assertThat(new StandardLockFileReader()
                        .read(format, new Content(path, utf8(text)), Neighbours.NONE, YamlCursor::new))
                .isEqualTo(file);
    }

    private static String answer(String kind, PackageId id, String version) {
        return kind + " " + id.type() + " " + id.name() + " " + id.ecosystem().canonicalVersion(version);
    }

    private static String lockFileIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(Reading.READER::isLockFile)
                    .findFirst()
                    .orElseThrow();
        }
    }
}

package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.assertRefused;
import static dev.reflag.lockfiles.Reading.read;
import static dev.reflag.lockfiles.Reading.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    /** Any first lines of these are a whole file too. */
    private static final Set<String> OPEN_ENDED = Set.of("pip", "action", "pylock", "go");

    /** Without roots, a cut shows only where a package that is left needs one that is lost. */
    private static final Set<String> WITHOUT_ROOTS = Set.of("yarn1", "pdm");

    private static final String MARKS = "\"'{}[]():,@#/\\-=&*!|>%. \n\t0a";

    @TestFactory
    Stream<DynamicTest> damageGivesAResultOrARefusalAndNoCredential() throws IOException {
        return Sample.each(sample -> {
            Random random = new Random(sample.folder().hashCode());
            for (int round = 0; round < 600; round++) {
                byte[] damaged = damaged(sample.text(), random);
                try {
                    LockFile file = Reading.READER.read(sample.path(), damaged, Neighbours.NONE);
                    assertThat(file.gap() + file.warnings()).doesNotContain("secret");
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage()).doesNotContain("secret");
                }
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aReaderThatRemembersOtherRevisionsGivesTheSameResults() throws IOException {
        LockFileReader remembering = Reading.READER.forRevisions();
        return Sample.each(sample -> {
            Random random = new Random(1);
            for (int round = 0; round < 50; round++) {
                byte[] damaged = damaged(sample.text(), random);
                assertThat(outcome(remembering, sample, damaged)).isEqualTo(outcome(Reading.READER, sample, damaged));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"berry", "pnpm5", "pnpm6", "pnpm9"})
    void whatThePlainYamlReaderTakesItReadsAsTheFullParserDoes(String folder) throws IOException {
        Sample sample = Sample.named(folder);
        assertThat(readWith(sample, utf8(sample.text()), PlainYamlCursor::new)).isPresent();
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            byte[] damaged = damaged(sample.text(), random);
            Optional<List<Dependency>> plain = readWith(sample, damaged, PlainYamlCursor::new);
            Optional<List<Dependency>> full = readWith(sample, damaged, YamlCursor::new);
            if (plain.isPresent() && full.isPresent()) {
                assertThat(plain)
                        .as(new String(damaged, StandardCharsets.UTF_8))
                        .isEqualTo(full);
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> aCutThatLosesPackagesDoesNotPassSilently() throws IOException {
        return Sample.each(sample -> {
            if (OPEN_ENDED.contains(sample.folder())) {
                return;
            }
            List<Integer> silent = new ArrayList<>();
            for (int length = 0; length < sample.text().length(); length++) {
                String start = sample.text().substring(0, length);
                try {
                    LockFile file = read(sample.path(), start);
                    if (file.gap() == null
                            && file.dependencies().size() < sample.expected().size()
                            && !isWholeToo(sample, start, file)) {
                        silent.add(length);
                    }
                } catch (Refusal expected) {
                    assertThat(expected.reason()).isEqualTo(Refusal.Reason.INVALID);
                }
            }
            assertThat(silent).as(sample.folder()).isEmpty();
        });
    }

    /** Whether the package manager could have written just this much. */
    private static boolean isWholeToo(Sample sample, String start, LockFile file) {
        String last = start.substring(Math.max(0, start.lastIndexOf("[[package]]")));
        return switch (sample.folder()) {
            case "pnpm5", "pnpm6" -> !start.contains("dependencies:");
            // The first document alone is a lock file.
            case "pnpm9" -> start.lastIndexOf("lockfileVersion") < 10;
            // A crate that has lost its source looks like one of the workspace.
            case "cargo" -> !last.contains("source");
            case "yarn1" -> !start.stripTrailing().contains("\n    ");
            default ->
                WITHOUT_ROOTS.contains(sample.folder())
                        && !start.contains("dependencies")
                        && file.dependencies().size() <= 1;
        };
    }

    @TestFactory
    Stream<DynamicTest> aMergeConflictIsRefusedWithItsLine() throws IOException {
        return Sample.each(sample -> {
            List<String> whole = sample.text().lines().toList();
            for (int at = 0; at < whole.size(); at++) {
                List<String> merged = new ArrayList<>(whole);
                merged.addAll(at + 1, List.of("=======", whole.get(at), ">>>>>>> topic"));
                merged.add(at, "<<<<<<< HEAD");
                assertRefused(sample.path(), String.join("\n", merged), "line " + (at + 1) + ": a merge conflict");
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> whatIsNotTheFileIsRefused() throws IOException {
        return Sample.each(sample -> {
            assertRefused(
                    sample.path(), "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 1\n", "Git LFS");
            assertRefused(sample.path(), "\n<!DOCTYPE html>\n<html>Not Found</html>\n", "line 2: the file is an HTML");
            assertRefused(sample.path(), "\0\1\2", "binary");
            if (!sample.folder().equals("pip")) {
                assertRefused(sample.path(), "", "empty");
            }
        });
    }

    private static String outcome(LockFileReader reader, Sample sample, byte[] bytes) {
        try {
            return reader.read(sample.path(), bytes, Neighbours.NONE).toString();
        } catch (Refusal refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    private static Optional<List<Dependency>> readWith(Sample sample, byte[] bytes, Function<Content, Cursor> yaml) {
        Format format = FileNames.formatOf(sample.path()).orElseThrow();
        try {
            return Optional.of(new StandardLockFileReader()
                    .read(format, new Content(sample.path(), bytes), Neighbours.NONE, yaml)
                    .dependencies());
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    private static byte[] damaged(String text, Random random) {
        byte[] bytes = utf8(text);
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(5)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            case 2 -> bytes[at] = (byte) MARKS.charAt(random.nextInt(MARKS.length()));
            case 3 ->
                bytes = utf8(new StringBuilder(text)
                        .insert(random.nextInt(text.length()), MARKS.charAt(random.nextInt(MARKS.length())))
                        .toString());
            default -> {
                List<String> left = new ArrayList<>(text.lines().toList());
                left.remove(random.nextInt(left.size()));
                bytes = utf8(String.join("\n", left));
            }
        }
        return bytes;
    }
}

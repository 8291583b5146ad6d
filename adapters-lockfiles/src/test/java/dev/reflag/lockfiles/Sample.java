package dev.reflag.lockfiles;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * A file under {@code samples/}. Its folder also holds {@code expected.txt}, with a line for each dependency. Every
 * credential in a sample is the word "secret".
 */
record Sample(String folder, String path, String text, List<String> expected) {
    /** Keeps dependency scanners from taking the samples for this project's own lock files. */
    private static final String SUFFIX = ".sample";

    static List<Sample> all() throws IOException {
        Path root = Path.of("src/test/resources/samples");
        List<Sample> samples = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(one -> one.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList()) {
                samples.add(new Sample(
                        file.getParent().getFileName().toString(),
                        file.getFileName().toString().replace(SUFFIX, ""),
                        Files.readString(file),
                        Files.readAllLines(file.resolveSibling("expected.txt"))));
            }
        }
        return samples;
    }

    static Sample named(String folder) throws IOException {
        return all().stream()
                .filter(sample -> sample.folder.equals(folder))
                .findFirst()
                .orElseThrow();
    }

    static Stream<DynamicTest> each(Consumer<Sample> test) throws IOException {
        return all().stream().map(sample -> dynamicTest(sample.folder, () -> test.accept(sample)));
    }
}

package dev.reflag.bootstrap.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.IntFunction;

/** Writes the large files to disk, a piece at a time. */
record Inputs(Path folder) {
    private static final String SBOM_START = "{\"bomFormat\":\"CycloneDX\",\"specVersion\":\"1.6\",\"components\":[";

    /** A name of exactly this length, which no other number gives. */
    static String name(String prefix, int number, int length) {
        String start = prefix + number + "-";
        return start + "x".repeat(length - start.length());
    }

    static String component(String name) {
        return "{\"name\":\"" + name + "\",\"purl\":\"pkg:npm/" + name + "@1.0.0\"}";
    }

    Path sbom(int count, IntFunction<String> component) {
        return sbom(count, component, "");
    }

    /** @param graph the elements of {@code dependencies} */
    Path sbom(int count, IntFunction<String> component, String graph) {
        return file(SBOM_START, count, component, ",", "],\"dependencies\":[" + graph + "]}");
    }

    Path file(String start, int count, IntFunction<String> piece, String separator, String end) {
        Path file = folder.resolve(UUID.randomUUID().toString());
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(start);
            for (int number = 0; number < count; number++) {
                out.write(number == 0 ? "" : separator);
                out.write(piece.apply(number));
            }
            out.write(end);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.reflag.lockfiles;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Provenance;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads samples, and shows a dependency as one line: {@code name@version origin registry dev|prod < path}. */
final class Reading {
    static final LockFileReader READER = new StandardLockFileReader();

    private Reading() {}

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static LockFile read(String path, String text) {
        return READER.read(path, utf8(text), Neighbours.NONE);
    }

    static List<String> lines(LockFile file) {
        return file.dependencies().stream().map(Reading::line).toList();
    }

    static void assertRefused(String path, String text, String cause) {
        assertThatThrownBy(() -> read(path, text)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    /** The same text as editors and shells save it. */
    static List<byte[]> savedForms(String text) {
        String windows = text.replace("\r\n", "\n").replace("\n", "\r\n");
        return List.of(
                utf8(windows),
                utf8("\uFEFF" + text),
                utf8(text.stripTrailing()),
                ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_16LE),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16BE));
    }

    private static String line(Dependency found) {
        Provenance from = found.provenance();
        return found.name() + "@" + found.version()
                + (from.origin() == null ? "" : " " + from.origin())
                + (from.registry() == null ? "" : " " + from.registry())
                + (from.dev() == null ? "" : from.dev() ? " dev" : " prod")
                + (found.path().isEmpty() ? "" : " < " + String.join(" ", found.path()));
    }
}

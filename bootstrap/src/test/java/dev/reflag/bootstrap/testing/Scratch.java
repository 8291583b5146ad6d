package dev.reflag.bootstrap.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder that a local engine can enter under its own account. */
public record Scratch(Path path) implements AutoCloseable {
    public static Scratch create() {
        try {
            Path path = Files.createTempDirectory("reflag-test").toRealPath();
            return new Scratch(Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx--x--x")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            if (Files.exists(path)) {
                PathUtils.deleteDirectory(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

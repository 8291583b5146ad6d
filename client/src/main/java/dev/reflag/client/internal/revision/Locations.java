package dev.reflag.client.internal.revision;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a file lies. */
public final class Locations {
    private Locations() {}

    /**
     * The root of the checkout that holds a file or folder. It needs no git, so that "git does not work" is never taken
     * for "no checkout". In a linked worktree or a submodule, {@code .git} is a file.
     */
    public static Optional<Path> checkoutOf(Path path) {
        return Stream.iterate(real(path), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst();
    }

    /** With links followed, as git has it. A path that does not exist stays as it is. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** The same on every operating system. */
    public static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}

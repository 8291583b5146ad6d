package dev.reflag.engines;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** Files and folders whose modes do not depend on the umask. */
final class PrivateFiles {
    private static final SecureRandom RANDOM = new SecureRandom();

    private PrivateFiles() {}

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** Replaces the file atomically and durably, at mode 600. */
    static void write(Path file, String content) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        Path draft = Files.createTempFile(folder, ".draft", "");
        Files.writeString(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        moveDurably(draft, file);
    }

    static void moveDurably(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(to.getParent()))) {
            folder.force(true);
        }
    }

    /** Gives the mode to the folders it has to create, and leaves existing ones as they are. */
    static void createFolders(Path folder, String mode) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        createFolders(Objects.requireNonNull(folder.getParent()), mode);
        try {
            setMode(Files.createDirectory(folder), mode);
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(folder)) {
                throw new IOException(folder + " is not a folder", e);
            }
        }
    }

    static Path emptyFolder(Path folder, String mode) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
        createFolders(folder, mode);
        return folder;
    }

    static void setMode(Path path, String mode) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }
}

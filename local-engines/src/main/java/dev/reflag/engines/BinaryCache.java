package dev.reflag.engines;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Unpacks an engine's programs once per user, for every data folder and process to share. */
final class BinaryCache {
    // A file lock keeps out other processes, but not other threads.
    private static final Map<String, Object> MONITORS = new ConcurrentHashMap<>();
    private static final String SHARED = "rwxr-xr-x";

    /** Fills an empty folder. */
    interface Unpacker {
        void unpackInto(Path folder) throws IOException;
    }

    private BinaryCache() {}

    /** The unpacked folder of that name: in the user's cache or, where that cannot be written, in the fallback. */
    static Path unpacked(String name, Path fallback, Unpacker unpacker) throws IOException {
        Path cache = userCache().orElse(fallback);
        Path target = cache.resolve(name);
        synchronized (MONITORS.computeIfAbsent(name, unused -> new Object())) {
            try (FileChannel lock = FileChannel.open(
                    cache.resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.isDirectory(target)) {
                    Path partial = PrivateFiles.emptyFolder(cache.resolve(name + ".partial"), SHARED);
                    unpacker.unpackInto(partial);
                    PrivateFiles.moveDurably(partial, target);
                }
            }
        }
        return target;
    }

    /** Writes one archive entry so that an engine under another account can use it. */
    static void extract(Path folder, String entry, boolean directory, InputStream content) throws IOException {
        Path target = place(folder, entry);
        if (directory) {
            PrivateFiles.createFolders(target, SHARED);
        } else {
            Files.copy(content, target);
            PrivateFiles.setMode(target, SHARED);
        }
    }

    /** Where an archive entry goes, with its parents created. */
    static Path place(Path folder, String entry) throws IOException {
        Path target = folder.resolve(entry).normalize();
        if (!target.startsWith(folder)) {
            throw new IOException("the archive entry " + entry + " lies outside the archive's folder");
        }
        PrivateFiles.createFolders(Objects.requireNonNull(target.getParent()), SHARED);
        return target;
    }

    private static Optional<Path> userCache() {
        Path cache = cacheRoot().resolve("reflag");
        if (!cache.isAbsolute()) {
            return Optional.empty();
        }
        try {
            PrivateFiles.createFolders(cache, SHARED);
            return Optional.of(cache.toRealPath()).filter(Files::isWritable);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Path cacheRoot() {
        String configured = System.getenv("XDG_CACHE_HOME");
        if (configured != null && !configured.isBlank()) {
            return Path.of(configured);
        }
        // Root's engines run under another account, which root's home folder keeps out.
        return EngineAccount.callerIsRoot()
                ? Path.of("/var/cache")
                : Path.of(System.getProperty("user.home"), ".cache");
    }
}

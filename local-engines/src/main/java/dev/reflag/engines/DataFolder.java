package dev.reflag.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** A folder that one running instance owns. The operating system frees it when that instance dies. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FolderLock lock;

    private DataFolder(Path path, FolderLock lock) {
        this.path = path;
        this.lock = lock;
    }

    /**
     * Creates the folder if it is missing, and takes it.
     *
     * @throws EngineException if another instance holds it, or it cannot be written
     */
    public static DataFolder lock(Path folder) {
        return lock(folder, "reflag");
    }

    static DataFolder lock(Path folder, String holder) {
        try {
            // Enterable, so that an engine under another account reaches its own files; not listable.
            PrivateFiles.createFolders(folder.toAbsolutePath(), "rwx--x--x");
            Path path = folder.toRealPath();
            return new DataFolder(path, FolderLock.take(path.resolve(holder + ".lock")));
        } catch (IOException e) {
            throw new EngineException("Cannot use " + folder + " as a data folder", e);
        }
    }

    /** The folder's absolute path. */
    public Path path() {
        return path;
    }

    /** Reads the file of that name, first filling it with a random secret, at mode 600, if it is missing or blank. */
    public synchronized String secret(String name) {
        Path file = path.resolve(name);
        try {
            String stored = Files.exists(file) ? Files.readString(file).strip() : "";
            if (!stored.isEmpty()) {
                return stored;
            }
            String secret = HexFormat.of().formatHex(PrivateFiles.randomBytes(24));
            PrivateFiles.write(file, secret + "\n");
            return secret;
        } catch (IOException e) {
            throw new EngineException("Cannot read or create the secret " + file, e);
        }
    }

    @Override
    public void close() {
        lock.release();
    }
}

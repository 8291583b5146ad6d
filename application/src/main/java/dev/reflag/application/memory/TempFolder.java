package dev.reflag.application.memory;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A private folder among the JVM's temporary files, which is gone on close. While it is open it holds a file lock, so
 * that the folders of a process that died can be told from those of one that runs.
 */
public final class TempFolder implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(TempFolder.class.getName());
    private static final String PREFIX = "reflag-spool-";
    private static final String LOCK = ".lock";

    /** Closing any channel to a file frees the whole process's lock on it, so a sweep must not look into these. */
    private static final Set<Path> OPEN = new HashSet<>();

    private final Path path;
    private final FileChannel lock;

    public TempFolder() throws IOException {
        synchronized (OPEN) {
            path = Files.createTempDirectory(PREFIX);
            OPEN.add(path);
        }
        // It gets its name once it is locked, or another process could take it for abandoned.
        Path draft = path.resolve(LOCK + ".new");
        lock = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        Files.move(draft, path.resolve(LOCK));
    }

    /** Removes what dead processes have left. */
    public static void sweep() {
        sweep(Path.of(System.getProperty("java.io.tmpdir")));
    }

    static void sweep(Path parent) {
        synchronized (OPEN) {
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
                for (Path folder : folders) {
                    if (!OPEN.contains(folder) && isAbandoned(folder)) {
                        remove(folder);
                    }
                }
            } catch (IOException e) {
                LOG.log(System.Logger.Level.WARNING, "could not look for leftover temporary files", e);
            }
        }
    }

    public Path file(String name) {
        return path.resolve(name);
    }

    public Path path() {
        return path;
    }

    /** Never throws: by now a write may have been committed, and has to be acknowledged. */
    @Override
    public void close() {
        try (lock) {
            remove(path);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "could not unlock " + path, e);
        }
        synchronized (OPEN) {
            OPEN.remove(path);
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return channel.tryLock() != null;
        } catch (IOException notOursOrJustMade) {
            return false;
        }
    }

    /** With all that it holds. It never throws. */
    public static void remove(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            LOG.log(System.Logger.Level.WARNING, "could not remove " + folder, e);
        }
    }
}

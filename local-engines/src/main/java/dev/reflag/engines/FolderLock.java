package dev.reflag.engines;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** An exclusive lock on a file that names the process holding it. */
final class FolderLock {
    // Closing any descriptor of a file drops the process's POSIX lock on it, so a held file is never opened twice.
    private static final Map<Path, FileChannel> HELD = new HashMap<>();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static FolderLock take(Path file) throws IOException {
        String self = Long.toString(ProcessHandle.current().pid());
        synchronized (HELD) {
            if (HELD.containsKey(file)) {
                throw inUse(file, self);
            }
            FileChannel channel = FileChannel.open(file, CREATE, WRITE);
            try {
                if (channel.tryLock() == null) {
                    throw inUse(file, Files.readString(file).strip());
                }
                channel.truncate(0).write(StandardCharsets.UTF_8.encode(self));
            } catch (IOException | RuntimeException e) {
                channel.close();
                throw e;
            }
            HELD.put(file, channel);
            return new FolderLock(file, channel);
        }
    }

    void release() {
        synchronized (HELD) {
            HELD.remove(file, channel);
            try {
                channel.close();
            } catch (IOException e) {
                throw new EngineException("Cannot release " + file, e);
            }
        }
    }

    private static EngineException inUse(Path file, String holder) {
        return new EngineException(
                "The data folder " + file.getParent() + " is already in use by another instance (process " + holder
                        + "). Stop it, or choose another folder.");
    }
}

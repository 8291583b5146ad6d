package dev.reflag.messaging.feed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A copy of the bucket on disk. Reading it again costs little, so a file is never reported unchanged. */
record FolderBucket(Path folder) implements Bucket {
    FolderBucket {
        folder = folder.toAbsolutePath().normalize();
    }

    @Override
    public String address() {
        // Path.toUri() ends in a slash only while the folder exists.
        return folder.toUri().toString().replaceFirst("/$", "");
    }

    @Override
    public Answer open(String path, Edition known) throws IOException {
        try {
            return new Found(Files.newInputStream(folder.resolve(path)), Edition.UNKNOWN);
        } catch (NoSuchFileException missing) {
            return Nothing.MISSING;
        }
    }
}

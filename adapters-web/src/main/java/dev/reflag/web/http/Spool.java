package dev.reflag.web.http;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request's or a reply's body on disk, in a private folder that is gone on close. */
public final class Spool implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);

    private final Path folder;

    public Spool() throws IOException {
        folder = Files.createTempDirectory("reflag-upload-");
    }

    public Path body() {
        return folder.resolve("body");
    }

    /** For what is unpacked from the body. */
    public Path folder() {
        return folder;
    }

    /** Never throws: by now the write may have been committed, and has to be acknowledged. */
    @Override
    public void close() {
        try {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.deleteIfExists(file);
                }
            }
            Files.delete(folder);
        } catch (IOException e) {
            LOG.warn("could not remove {}", folder, e);
        }
    }
}

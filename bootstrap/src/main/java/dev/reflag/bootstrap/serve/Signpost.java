package dev.reflag.bootstrap.serve;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells client commands on this machine where the service is: {@code url} in its data folder, and that folder's path
 * in {@code current} in the user's state folder. The service runs just as well if they cannot be written.
 */
public final class Signpost implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Signpost.class);

    private final Map<Path, String> written = new LinkedHashMap<>();

    private Signpost() {}

    public static Signpost put(URI url, Path dataFolder, Path stateFolder) {
        Signpost signpost = new Signpost();
        signpost.write(dataFolder.resolve("url"), url + "\n");
        signpost.write(stateFolder.resolve("current"), dataFolder + "\n");
        return signpost;
    }

    /** Leaves a file that a later service has taken over. */
    @Override
    public void close() {
        written.forEach((file, content) -> {
            try {
                if (Files.readString(file).equals(content)) {
                    Files.delete(file);
                }
            } catch (IOException e) {
                LOG.debug("{} was not removed", file, e);
            }
        });
    }

    private void write(Path file, String content) {
        try {
            Path folder = Files.createDirectories(
                    Objects.requireNonNull(file.toAbsolutePath().getParent()));
            // Moved into place, so that a client never reads half of it.
            Path draft = Files.writeString(Files.createTempFile(folder, "signpost", null), content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            written.put(file, content);
        } catch (IOException e) {
            LOG.info("cannot write {} ({}); client commands will need REFLAG_URL and REFLAG_TOKEN", file, e.toString());
        }
    }
}

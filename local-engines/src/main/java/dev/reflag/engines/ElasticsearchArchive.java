package dev.reflag.engines;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.tukaani.xz.XZ;

/** Elastic's zip: in the folder that the system property {@code reflag.engines} names, or where Maven put it. */
final class ElasticsearchArchive {
    private static final String VERSION = "8.19.21";
    private static final String NAME = "elasticsearch-" + VERSION;
    private static final String IN_REPOSITORY =
            "org/elasticsearch/distribution/integ-test-zip/elasticsearch/" + VERSION;

    private ElasticsearchArchive() {}

    /** The unpacked server's home folder, which is shared and never written to. */
    static Path home(Path fallbackCache) throws IOException {
        return BinaryCache.unpacked(NAME, fallbackCache, ElasticsearchArchive::unpack)
                .resolve(NAME);
    }

    private static void unpack(Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(locate().toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    BinaryCache.extract(folder, entry.getName(), entry.isDirectory(), content);
                }
            }
        }
    }

    static Path locate() {
        List<Path> folders = new ArrayList<>();
        String configured = System.getProperty("reflag.engines", "");
        if (!configured.isBlank()) {
            folders.add(Path.of(configured));
        }
        repositoryOfClassPath().ifPresent(repository -> folders.add(repository.resolve(IN_REPOSITORY)));
        folders.add(Path.of(System.getProperty("user.home"), ".m2", "repository", IN_REPOSITORY));
        return folders.stream()
                .map(folder -> folder.resolve(NAME + ".zip"))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new EngineException(NAME + ".zip is in none of " + folders
                        + ". Build with Maven, or name its folder in the system property reflag.engines."));
    }

    /** Wherever the local repository is, the zip lies in the same one as this module's other dependencies. */
    private static Optional<Path> repositoryOfClassPath() {
        CodeSource source = XZ.class.getProtectionDomain().getCodeSource();
        if (source == null || !source.getLocation().getProtocol().equals("file")) {
            return Optional.empty();
        }
        try {
            // <repository>/org/tukaani/xz/<version>/<jar>
            return Optional.of(Path.of(source.getLocation().toURI())
                    .resolve("../../../../..")
                    .normalize());
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}

package dev.reflag.engines;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** The folder that holds {@code postgres} and {@code initdb} of one major version. */
record PostgresBinaries(Path folder, int major) {
    private static final int OLDEST_MAJOR = 15;
    private static final int BUNDLED_MAJOR = 17;
    private static final String BUNDLED_VERSION = BUNDLED_MAJOR + ".12.0";
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    /** The servers that packages of Debian, Red Hat, Alpine or Homebrew installed, or that are on the PATH. */
    static List<PostgresBinaries> installed() {
        Stream<Path> packaged = Stream.of(
                        "/usr/lib/postgresql", "/usr", "/usr/libexec", "/opt/homebrew/opt", "/usr/local/opt")
                .flatMap(parent -> children(Path.of(parent)).stream())
                .filter(child -> child.toString().contains("postgresql")
                        || child.toString().contains("pgsql"))
                .flatMap(child -> Stream.of(child, child.resolve("bin")));
        return Stream.concat(packaged, Programs.searchPath().stream())
                .filter(folder ->
                        Files.isExecutable(folder.resolve("postgres")) && Files.isExecutable(folder.resolve("initdb")))
                .flatMap(folder -> identify(folder).stream())
                .filter(binaries -> binaries.major >= OLDEST_MAJOR)
                .toList();
    }

    /** The version that wrote the data; for no data yet, the newest installed one. The bundled one comes last. */
    static PostgresBinaries choose(List<PostgresBinaries> installed, Path data, Path fallbackCache) throws IOException {
        Path versionFile = data.resolve("PG_VERSION");
        Optional<String> required = Files.exists(versionFile)
                ? Optional.of(Files.readString(versionFile).strip())
                : Optional.empty();
        Predicate<Integer> fits =
                major -> required.map(major.toString()::equals).orElse(true);
        Optional<PostgresBinaries> preferred = installed.stream()
                .filter(binaries -> fits.test(binaries.major))
                .max(Comparator.comparingInt(PostgresBinaries::major));
        if (preferred.isPresent()) {
            return preferred.get();
        }
        URL archive = PostgresBinaries.class.getResource("/" + bundledName() + ".txz");
        if (archive != null && fits.test(BUNDLED_MAJOR)) {
            Path home = BinaryCache.unpacked(
                    bundledName() + "-" + BUNDLED_VERSION, fallbackCache, folder -> unpack(archive, folder));
            return new PostgresBinaries(home.resolve("bin"), BUNDLED_MAJOR);
        }
        throw new EngineException(required.map(major -> data + " was written by PostgreSQL " + major
                        + ", which is not installed. Install that version's server again, or move the data to a"
                        + " newer one with pg_upgrade.")
                .orElse("No PostgreSQL server is installed, and none is bundled for this platform (" + bundledName()
                        + "). Install version " + OLDEST_MAJOR + " or newer."));
    }

    Path program(String name) {
        return folder.resolve(name);
    }

    private static Optional<PostgresBinaries> identify(Path folder) {
        return Programs.output(List.of(folder.resolve("postgres").toString(), "--version"))
                .flatMap(output -> VERSION.matcher(output).results().findFirst())
                .map(version -> new PostgresBinaries(folder, Integer.parseInt(version.group(1))));
    }

    private static List<Path> children(Path parent) {
        try (Stream<Path> children = Files.list(parent)) {
            return children.toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static String bundledName() {
        String architecture =
                System.getProperty("os.arch").replace("amd64", "x86_64").replace("aarch64", "arm_64");
        return "postgres-" + System.getProperty("os.name").toLowerCase(Locale.ROOT) + "-" + architecture;
    }

    private static void unpack(URL archive, Path folder) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive.openStream())))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(BinaryCache.place(folder, entry.getName()), Path.of(entry.getLinkName()));
                } else if (entry.isLink()) {
                    Files.createLink(
                            BinaryCache.place(folder, entry.getName()), BinaryCache.place(folder, entry.getLinkName()));
                } else {
                    BinaryCache.extract(folder, entry.getName(), entry.isDirectory(), tar);
                }
            }
        }
    }
}

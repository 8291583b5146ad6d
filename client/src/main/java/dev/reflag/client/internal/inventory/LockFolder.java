package dev.reflag.client.internal.inventory;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Input;
import dev.reflag.client.internal.revision.Locations;
import dev.reflag.client.internal.terminal.Terminal;
import dev.reflag.domain.Refusal;
import dev.reflag.git.Git;
import dev.reflag.lockfiles.StandardLockFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder whose lock files a command takes.
 *
 * @param base what the files' names start from: their checkout's root, else the working folder, else this one
 */
record LockFolder(Path path, Path base, Optional<Path> checkout) {
    static final LockFileReader READER = new StandardLockFileReader();

    static LockFolder of(Path given, Path here) {
        Path path = Locations.real(given);
        Optional<Path> checkout = Locations.checkoutOf(path);
        return new LockFolder(
                path, checkout.orElse(path.startsWith(Locations.real(here)) ? Locations.real(here) : path), checkout);
    }

    /**
     * @param files the lock files, in the order of their paths
     * @param manifests the names of the files that declare packages
     */
    record Found(List<SbomFile> files, List<String> manifests) {}

    Found find(Terminal terminal) {
        Found found = new Found(new ArrayList<>(), new ArrayList<>());
        collect(path, found, terminal);
        if (found.files().isEmpty()) {
            throw new Failure("there is no lock file in " + path + ", so nothing can be checked; name an SBOM instead");
        }
        return found;
    }

    /** Whether a source of this name would be a lock file in here, and is not. Outside a checkout, names have no common root. */
    boolean lacks(String source, Map<String, String> environment) {
        Path file = base.resolve(source).normalize();
        return checkout.isPresent()
                && file.startsWith(path)
                && READER.isLockFile(source)
                && !isUsed(file)
                && !isLeftOut(source, environment);
    }

    /** A sparse checkout lacks files that its commit has. */
    private boolean isLeftOut(String source, Map<String, String> environment) {
        try {
            return checkout.flatMap(root -> new Git(root, root.toString(), environment)
                            .ask("--literal-pathspecs", "ls-files", "-t", "--", source))
                    .filter(line -> line.startsWith("S "))
                    .isPresent();
        } catch (Refusal withoutGit) {
            // Nobody can tell, and a source that stays hides nothing.
            return true;
        }
    }

    private void collect(Path folder, Found found, Terminal terminal) {
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path entry : listing.sorted().toList()) {
                String name = nameOf(entry);
                if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    if (READER.isLockFile(name) && isUsed(entry)) {
                        if (!Locations.real(entry).startsWith(base)) {
                            throw new Failure(name + " is a link to a file outside " + base
                                    + ", which is not the project's to send; name that file if it is");
                        }
                        found.files()
                                .add(new SbomFile(new Input(name, out -> Files.copy(entry, out)), name, entry, checkout)
                                        .withIncludes());
                    } else if (READER.isManifest(name)) {
                        found.manifests().add(name);
                    }
                } else if (Files.exists(entry.resolve(".git"))) {
                    terminal.warn(name + " is another repository, and is not checked; give it a project of its own");
                } else if (!entry.endsWith(".git") && READER.isLockFile(name + "/package-lock.json")) {
                    // A folder in which no lock file counts holds installed packages, by the thousand.
                    collect(entry, found, terminal);
                }
            }
        } catch (IOException e) {
            throw new Failure("cannot read " + folder, e);
        }
    }

    private boolean isUsed(Path file) {
        return Files.isRegularFile(file)
                && READER.overriddenBy(nameOf(file))
                        .filter(other -> Files.exists(base.resolve(other)))
                        .isEmpty();
    }

    private String nameOf(Path file) {
        return Locations.slashed(base.relativize(file));
    }
}

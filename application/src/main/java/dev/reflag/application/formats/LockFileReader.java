package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.LockFile;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads package managers' lock files and GitHub workflows. It installs and executes nothing. Paths have forward slashes. */
public interface LockFileReader {
    /** The other files of the same commit or folder, which a requirements file can include. */
    @FunctionalInterface
    interface Neighbours {
        Neighbours NONE = path -> Optional.empty();

        /** @param path from the same root as the lock file's, without {@code .} or {@code ..} */
        Optional<byte[]> read(String path);
    }

    /** For a service that takes SBOMs alone. */
    LockFileReader NONE = new LockFileReader() {
        @Override
        public boolean isLockFile(String path) {
            return false;
        }

        @Override
        public Optional<String> overriddenBy(String path) {
            return Optional.empty();
        }

        @Override
        public Optional<String> usualName(byte[] start) {
            return Optional.empty();
        }

        @Override
        public LockFile read(String path, byte[] content, Neighbours neighbours) {
            throw Refusal.invalid("this service is set up without a reader for lock files");
        }
    };

    /** The largest file that is read. */
    int MAX_BYTES = 32 << 20;

    /** A reader with the same results that may keep some memory, to be faster on many revisions of one file. */
    default LockFileReader forRevisions() {
        return this;
    }

    /** Whether a file at this path in a repository is one of the project's lock files, by its name alone. */
    boolean isLockFile(String path);

    /** Whether a lock file is a workflow, which says nothing of the packages that the project itself uses. */
    default boolean isWorkflow(String path) {
        return false;
    }

    /** Whether a file declares packages without locking them, as {@code pom.xml} does. */
    default boolean isManifest(String path) {
        return false;
    }

    /** The first manifest among a tree's files, if its only lock files are workflows. Those must not pass for the whole. */
    default Optional<String> unlockedAmong(Collection<String> paths) {
        List<String> lockFiles = paths.stream().filter(this::isLockFile).toList();
        return !lockFiles.isEmpty() && lockFiles.stream().allMatch(this::isWorkflow)
                ? paths.stream()
                        .filter(this::isManifest)
                        .min(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                : Optional.empty();
    }

    /** The lock file beside this one that the package manager reads in its place, if both exist. */
    Optional<String> overriddenBy(String path);

    /**
     * Tells the format from the first bytes of a file whose name does not, where they settle it.
     *
     * @return the usual name of such a file; empty for an SBOM, and for anything else
     */
    Optional<String> usualName(byte[] start);

    /**
     * @param path settles the format; one for which {@link #isLockFile} holds
     * @throws Refusal naming the cause: a merge conflict, a cut-off file, an unknown version of the format, a limit
     */
    LockFile read(String path, byte[] content, Neighbours neighbours);
}

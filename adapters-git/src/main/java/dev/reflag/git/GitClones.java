package dev.reflag.git;

import dev.reflag.application.forges.Clones;
import dev.reflag.application.forges.ForgeFailure;
import dev.reflag.application.history.Repository;
import dev.reflag.application.memory.TempFolder;
import dev.reflag.domain.Refusal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bare clones in a temporary folder. Whole ones are kept while there is room, and the least recently used goes first. */
public final class GitClones implements Clones, AutoCloseable {
    private static final String BRANCHES = "+refs/heads/*:refs/heads/*";
    private static final String WITHOUT_FILES = "--filter=blob:none";
    private static final int MAX_HEADS = 100_000;

    /** Git does not pass on how long a server asks it to wait. */
    private static final Duration USUAL_QUIET = Duration.ofMinutes(1);

    private final Limits limits;
    private final AtomicLong names = new AtomicLong();

    /** One that is in use is not in here. */
    private final Map<String, Kept> kept = new LinkedHashMap<>();

    private @Nullable TempFolder root;
    private long keptBytes;

    /** @param time for one git command */
    public record Limits(long cloneBytes, long keptBytes, Duration time) {
        public static final Limits DEFAULT = new Limits(2L << 30, 2L << 30, Duration.ofMinutes(30));
    }

    private record Clone(Path folder, boolean partial) {}

    private record Kept(Clone stored, URI url, long bytes) {
        Path folder() {
            return stored.folder();
        }
    }

    public GitClones(Limits limits) {
        this.limits = limits;
    }

    @Override
    public SortedMap<String, String> heads(Remote remote) {
        Watchdog watchdog = new Watchdog(newFolder(), limits);
        return guarded(
                watchdog,
                () -> git(root(), remote, watchdog)
                        .read(
                                "",
                                output -> {
                                    SortedMap<String, String> heads = new TreeMap<>();
                                    for (Optional<String> line = Fields.next(output, '\n');
                                            line.isPresent();
                                            line = Fields.next(output, '\n')) {
                                        String[] parts = line.get().split("\trefs/heads/", 2);
                                        heads.put(parts[parts.length - 1], parts[0]);
                                        if (heads.size() > MAX_HEADS) {
                                            throw Refusal.tooLarge(
                                                    "it has more than the limit of " + MAX_HEADS + " branches");
                                        }
                                    }
                                    return heads;
                                },
                                "ls-remote",
                                "--heads",
                                remote.url().toASCIIString()));
    }

    @Override
    public Repository tip(Remote remote) {
        return open(
                remote,
                new Clone(newFolder(), true),
                true,
                false,
                git -> clone(git, remote, "--depth=1", WITHOUT_FILES));
    }

    @Override
    public Repository whole(Remote remote, boolean withFiles) {
        return take(remote)
                .map(clone -> open(
                        remote,
                        clone,
                        true,
                        true,
                        git -> git.tell(
                                "",
                                "fetch",
                                "--quiet",
                                "--prune",
                                "--no-tags",
                                "--no-write-fetch-head",
                                "origin",
                                BRANCHES)))
                .orElseGet(() -> open(
                        remote,
                        new Clone(newFolder(), !withFiles),
                        true,
                        true,
                        git -> clone(git, remote, withFiles ? "--no-filter" : WITHOUT_FILES)));
    }

    @Override
    public Optional<Repository> kept(Remote remote) {
        return take(remote).map(clone -> open(remote, clone, false, true, git -> {}));
    }

    @Override
    public synchronized void close() {
        if (root != null) {
            root.close();
        }
    }

    private void clone(Git git, Remote remote, String... options) {
        git.in(root())
                .tell(
                        "",
                        Stream.of(
                                        List.of("clone", "--quiet", "--bare", "--no-tags", "--template="),
                                        List.of(options),
                                        List.of(
                                                "--",
                                                remote.url().toASCIIString(),
                                                git.folder().toString()))
                                .flatMap(List::stream)
                                .toArray(String[]::new));
    }

    private Repository open(Remote remote, Clone clone, boolean fresh, boolean keep, Consumer<Git> fetch) {
        Path folder = clone.folder();
        Watchdog watchdog = new Watchdog(folder, limits);
        Git git = git(folder, remote, watchdog);
        try {
            return guarded(watchdog, () -> {
                fetch.accept(git);
                watchdog.check();
                return GitRepository.of(
                        git,
                        new GitRepository.Mirrored(
                                fresh,
                                clone.partial(),
                                failure -> explained(watchdog, failure),
                                () -> release(remote, clone, keep, watchdog)));
            });
        } catch (RuntimeException failure) {
            TempFolder.remove(folder);
            throw failure;
        }
    }

    private static Git git(Path folder, Remote remote, Watchdog watchdog) {
        return new Git(folder, remote.url().toString(), RemoteAccess.environment(remote), watchdog);
    }

    private static <T> T guarded(Watchdog watchdog, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw explained(watchdog, refusal);
        }
    }

    private static RuntimeException explained(Watchdog watchdog, RuntimeException failure) {
        watchdog.check();
        return String.valueOf(failure.getMessage()).contains("returned error: 429")
                ? new ForgeFailure("its rate limit for git is used up", USUAL_QUIET)
                : failure;
    }

    /** A clone of a repository that has moved is not used: its remote, and perhaps its content, is another. */
    private synchronized Optional<Clone> take(Remote remote) {
        Kept found = kept.remove(remote.key());
        if (found == null) {
            return Optional.empty();
        }
        keptBytes -= found.bytes();
        if (found.url().equals(remote.url()) && Files.isDirectory(found.folder())) {
            return Optional.of(found.stored());
        }
        TempFolder.remove(found.folder());
        return Optional.empty();
    }

    private void release(Remote remote, Clone clone, boolean keep, Watchdog watchdog) {
        long bytes = watchdog.bytes();
        if (!keep || bytes > Math.min(limits.cloneBytes(), limits.keptBytes())) {
            TempFolder.remove(clone.folder());
        } else {
            keep(remote, new Kept(clone, remote.url(), bytes));
        }
    }

    private synchronized void keep(Remote remote, Kept clone) {
        take(remote).map(Clone::folder).ifPresent(TempFolder::remove);
        kept.put(remote.key(), clone);
        keptBytes += clone.bytes();
        for (Iterator<Kept> oldest = kept.values().iterator(); keptBytes > limits.keptBytes(); ) {
            Kept leaving = oldest.next();
            oldest.remove();
            keptBytes -= leaving.bytes();
            TempFolder.remove(leaving.folder());
        }
    }

    private Path newFolder() {
        return root().resolve(names.incrementAndGet() + ".git");
    }

    private synchronized Path root() {
        if (root == null) {
            TempFolder.sweep();
            root = GitRepository.temporaryFolder();
        }
        return root.path();
    }
}

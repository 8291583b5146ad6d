package dev.reflag.git;

import dev.reflag.application.history.Repository;
import dev.reflag.application.memory.TempFolder;
import dev.reflag.domain.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A working tree, a bare repository, or a temporary clone of a URL. Only that clone, and a partial one, are written to. */
public final class GitRepository implements Repository {
    private static final int MAX_COMMITS = 2_000_000;
    private static final long LAST_SECOND =
            Instant.parse("9998-12-31T00:00:00Z").getEpochSecond();
    private static final Pattern COMMIT_ID = Pattern.compile("\\p{XDigit}{7,64}");

    /** With a scheme, or as {@code host:path}. */
    private static final Pattern URL = Pattern.compile("\\w[\\w+.-]*://.+|[\\w.@-]{2,}:[^:].*");

    private final Git git;
    private final @Nullable Mirrored mirrored;
    private final Path shallowFile;
    private final BranchList branches;
    private @Nullable ObjectReader objects;
    private @Nullable List<Branch> listed;
    private @Nullable Long commitCount;

    private GitRepository(Git git, Path shallowFile, BranchList branches, @Nullable Mirrored mirrored) {
        this.git = git;
        this.shallowFile = shallowFile;
        this.branches = branches;
        this.mirrored = mirrored;
    }

    /**
     * A bare clone that Reflag has made itself.
     *
     * @param partial whether it lacks files
     * @param explanation gives the true cause of a fetch that has failed
     */
    record Mirrored(boolean fresh, boolean partial, UnaryOperator<RuntimeException> explanation, Runnable onClose) {}

    static GitRepository of(Git git, Mirrored mirrored) {
        return new GitRepository(git, git.folder().resolve("shallow"), BranchList.ofMirror(git), mirrored);
    }

    private static GitRepository at(Git somewhere) {
        List<String> facts = somewhere
                .tell("", "rev-parse", "--is-bare-repository", "--git-path", "shallow", "--show-cdup")
                .lines()
                .toList();
        // In a subfolder, git would compare that alone.
        Git git = somewhere.in(somewhere.folder().resolve(facts.size() > 2 ? facts.get(2) : ""));
        return new GitRepository(
                git,
                somewhere.folder().resolve(facts.get(1)),
                BranchList.of(git, Boolean.parseBoolean(facts.get(0))),
                null);
    }

    /**
     * A URL is cloned without its blobs, of which only the lock files are fetched later.
     *
     * @param place a folder or a URL
     * @param here what a relative folder starts from
     */
    public static GitRepository open(String place, Path here, Map<String, String> environment) {
        String name = Git.withoutCredentials(place);
        if (Files.isDirectory(here.resolve(place))) {
            return at(new Git(here.resolve(place).toAbsolutePath(), name, environment));
        }
        if (!URL.matcher(place).matches()) {
            throw Refusal.invalid("there is no folder " + name + ", and it is no URL");
        }
        TempFolder.sweep();
        TempFolder folder = temporaryFolder();
        try {
            Path bare = folder.file("repository.git");
            new Git(folder.path(), name, environment)
                    .tell(
                            "",
                            "clone",
                            "--quiet",
                            "--bare",
                            "--no-tags",
                            "--filter=blob:none",
                            "--",
                            place,
                            bare.toString());
            return of(new Git(bare, name, environment), new Mirrored(true, true, failure -> failure, folder::close));
        } catch (RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    /** Git takes any time, and some commits have none. */
    static Instant timeOf(String seconds) {
        return Instant.ofEpochSecond(seconds.matches("\\d{1,18}") ? Math.min(Long.parseLong(seconds), LAST_SECOND) : 0);
    }

    @Override
    public List<Branch> branches() {
        listed = Objects.requireNonNullElseGet(listed, branches::all);
        return listed;
    }

    @Override
    public long commitCount() {
        commitCount = Objects.requireNonNullElseGet(
                commitCount,
                () -> Long.valueOf(git.tell("", "rev-list", "--count", "--branches", "--remotes")
                        .strip()));
        return commitCount;
    }

    @Override
    public Optional<String> defaultBranch() {
        return branches.defaultBranch();
    }

    @Override
    public boolean hasAllBranches() {
        return branches.isWhole();
    }

    @Override
    public boolean isFresh() {
        return mirrored != null && mirrored.fresh();
    }

    @Override
    public Set<String> existing(Collection<String> commits) {
        List<String> ids = commits.stream().filter(COMMIT_ID.asMatchPredicate()).toList();
        NavigableSet<String> found = present(ids, "--no-walk");
        // A pipeline may have named a commit by the start of its id.
        return ids.stream()
                .filter(id -> Objects.requireNonNullElse(found.ceiling(id), "").startsWith(id))
                .collect(Collectors.toSet());
    }

    @Override
    public Map<String, Commit> history(Collection<String> commits) {
        Set<String> shallow = shallowCommits();
        return git.read(
                lines(commits),
                output -> {
                    Map<String, Commit> all = new HashMap<>();
                    // Each commit has a line of git's own, and then one in this format.
                    while (Fields.next(output, '\n').isPresent()) {
                        String[] fields = Fields.next(output, '\n')
                                .orElseThrow(EOFException::new)
                                .split("\t", 4);
                        List<String> parents = fields[2].isEmpty() ? List.of() : List.of(fields[2].split(" ", -1));
                        all.put(
                                fields[0],
                                new Commit(
                                        fields[0],
                                        timeOf(fields[1]),
                                        parents,
                                        shallow.contains(fields[0]),
                                        parents.size() > 1 ? fields[3] : ""));
                        if (all.size() > MAX_COMMITS) {
                            throw Refusal.tooLarge(
                                    "the repository has more than the limit of " + MAX_COMMITS + " commits");
                        }
                    }
                    return all;
                },
                "rev-list",
                "--stdin",
                "--encoding=UTF-8",
                "--format=%H%x09%ct%x09%P%x09%s");
    }

    @Override
    public List<List<Difference>> differences(List<Step> steps, Predicate<String> wanted) {
        return new TreeDifferences(git, wanted).of(steps);
    }

    @Override
    public void prefetch(Set<String> blobs) {
        try {
            fetch(blobs);
        } catch (Refusal failure) {
            throw mirrored == null ? failure : mirrored.explanation().apply(failure);
        }
    }

    private void fetch(Set<String> blobs) {
        branches.remote()
                .filter(remote -> !blobs.isEmpty()
                        && (mirrored == null
                                ? git.ask("config", "--get", "remote." + remote + ".promisor")
                                        .isPresent()
                                : mirrored.partial()))
                .ifPresent(remote -> {
                    Set<String> missing = new HashSet<>(blobs);
                    missing.removeAll(present(blobs, "--objects"));
                    if (!missing.isEmpty()) {
                        // What git itself runs for one missing object.
                        git.tell(
                                lines(missing),
                                "-c",
                                "fetch.negotiationAlgorithm=noop",
                                "fetch",
                                "--quiet",
                                "--no-tags",
                                "--no-write-fetch-head",
                                "--no-auto-gc",
                                "--recurse-submodules=no",
                                "--filter=blob:none",
                                "--stdin",
                                "--",
                                remote);
                    }
                });
    }

    @Override
    public Optional<String> blobAt(String commit, String path) {
        return objects().blobAt(commit, path);
    }

    @Override
    public Optional<String> linkAt(String commit, String path) {
        return objects().linkAt(commit, path);
    }

    @Override
    public Optional<byte[]> content(String blob, int limit) {
        return objects().content(blob, limit);
    }

    @Override
    public void close() {
        if (objects != null) {
            objects.close();
        }
        if (mirrored != null) {
            mirrored.onClose().run();
        }
    }

    private ObjectReader objects() {
        objects = Objects.requireNonNullElseGet(objects, () -> new ObjectReader(git));
        return objects;
    }

    /** {@code --missing} keeps a partial clone from fetching each object that it is asked about. */
    private NavigableSet<String> present(Collection<String> ids, String kind) {
        return ids.isEmpty()
                ? new TreeSet<>()
                : git.tell(lines(ids), "rev-list", kind, "--ignore-missing", "--missing=allow-any", "--stdin")
                        .lines()
                        .map(String::strip)
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    private Set<String> shallowCommits() {
        try {
            return Files.exists(shallowFile) ? Set.copyOf(Files.readAllLines(shallowFile)) : Set.of();
        } catch (IOException e) {
            throw Refusal.invalid("cannot read " + shallowFile + ": " + e.getMessage());
        }
    }

    static TempFolder temporaryFolder() {
        try {
            return new TempFolder();
        } catch (IOException e) {
            throw Refusal.invalid("cannot make a temporary folder for the clone: " + e.getMessage());
        }
    }

    private static String lines(Collection<String> lines) {
        return String.join("\n", lines) + "\n";
    }
}

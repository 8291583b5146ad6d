package dev.reflag.application.testing;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.application.history.Repository;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Spelling;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository in memory. A file's content is its own blob id. */
public final class FakeRepository implements Repository {
    /** Files named {@code *.lock}, with a {@code name@version} for each word. An exclamation mark makes one unreadable. */
    public static final LockFileReader READER = new LockFileReader() {
        @Override
        public boolean isLockFile(String path) {
            return path.endsWith(".lock");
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
            String text = new String(content, StandardCharsets.UTF_8);
            if (text.contains("!")) {
                throw Refusal.invalid("it has a conflict");
            }
            return new LockFile(
                    words(text).stream()
                            .map(word -> word.split("@"))
                            .map(parts -> new Spelling("npm", parts[0], parts[1]).dependency(null, List.of()))
                            .toList(),
                    null,
                    List.of());
        }
    };

    final Map<String, Commit> commits = new LinkedHashMap<>();
    final Map<String, Map<String, String>> trees = new HashMap<>();
    final Map<String, String> tips = new TreeMap<>();
    final List<String> blobsRead = new ArrayList<>();

    static Set<String> words(@Nullable String text) {
        return text == null || text.isBlank()
                ? Set.of()
                : new TreeSet<>(List.of(text.strip().split(" +")));
    }

    /** On top of the branch. Returns its id, which counts the commits. */
    String commit(String branch, Instant time, Map<String, String> files, String... merged) {
        String id = "c" + (commits.size() + 1);
        List<String> parents = Stream.concat(
                        Stream.ofNullable(tips.get(branch)), Stream.of(merged).map(tips::get))
                .toList();
        commits.put(
                id, new Commit(id, time, parents, false, merged.length == 0 ? "" : "Merge branch '" + merged[0] + "'"));
        trees.put(id, Map.copyOf(files));
        tips.put(branch, id);
        return id;
    }

    @Override
    public List<Branch> branches() {
        return tips.entrySet().stream()
                .map(tip -> new Branch(
                        tip.getKey(),
                        tip.getValue(),
                        commits.get(tip.getValue()).time()))
                .toList();
    }

    @Override
    public Optional<String> defaultBranch() {
        return Optional.of("master");
    }

    @Override
    public boolean hasAllBranches() {
        return true;
    }

    @Override
    public boolean isFresh() {
        return false;
    }

    @Override
    public Set<String> existing(Collection<String> ids) {
        return ids.stream().filter(commits::containsKey).collect(Collectors.toSet());
    }

    @Override
    public Map<String, Commit> history(Collection<String> ids) {
        Map<String, Commit> reached = new HashMap<>();
        Deque<String> open = new ArrayDeque<>(ids);
        while (!open.isEmpty()) {
            Commit commit = commits.get(open.pop());
            if (reached.put(commit.id(), commit) == null) {
                open.addAll(commit.parents());
            }
        }
        return reached;
    }

    @Override
    public List<List<Difference>> differences(List<Step> steps, Predicate<String> wanted) {
        return steps.stream()
                .map(step -> {
                    Map<String, String> before = step.from() == null ? Map.of() : trees.get(step.from());
                    Map<String, String> after = trees.get(step.to());
                    return Stream.concat(before.keySet().stream(), after.keySet().stream())
                            .distinct()
                            .filter(path -> wanted.test(path) && !Objects.equals(before.get(path), after.get(path)))
                            .map(path -> new Difference(path, before.get(path), after.get(path)))
                            .toList();
                })
                .toList();
    }

    @Override
    public void prefetch(Set<String> blobs) {
        // It has them all.
    }

    @Override
    public Optional<String> blobAt(String commit, String path) {
        return Optional.ofNullable(trees.get(commit).get(path));
    }

    @Override
    public Optional<String> linkAt(String commit, String path) {
        return Optional.empty();
    }

    @Override
    public Optional<byte[]> content(String blob, int limit) {
        blobsRead.add(blob);
        return Optional.of(blob.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public long commitCount() {
        return commits.size();
    }

    @Override
    public void close() {
        // It holds nothing.
    }
}

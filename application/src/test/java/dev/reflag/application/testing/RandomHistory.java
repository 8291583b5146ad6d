package dev.reflag.application.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Grows a repository by seeded chance, and says by the plainest means what its history holds. */
final class RandomHistory {
    private static final List<String> PATHS = List.of("a.lock", "web/a.lock", "moved/a.lock");

    final FakeRepository repository = new FakeRepository();

    private final Random random;
    private final boolean skewed;
    private Instant clock = Instant.parse("2018-01-01T00:00:00Z");

    /** @param skewed whether commit times may repeat and run backwards */
    RandomHistory(long seed, boolean skewed) {
        this.random = new Random(seed);
        this.skewed = skewed;
        repository.commit("master", tick(), Map.of(PATHS.get(0), "a@1.0.0 b@1.0.0"));
    }

    /** One edit, revert, rename, removal, conflict, fork, merge or fast-forward. */
    void step() {
        List<String> branches = List.copyOf(repository.tips.keySet());
        String branch = random.nextBoolean() ? "master" : any(branches);
        String other = any(branches);
        Map<String, String> files = new TreeMap<>(treeOf(branch));
        List<String> existing = PATHS.stream().filter(files::containsKey).toList();
        String path = any(existing.isEmpty() ? PATHS : existing);
        int choice = random.nextInt(20);
        if (choice < 3) {
            repository.tips.put(
                    "topic" + repository.commits.size() + "-" + random.nextInt(100), repository.tips.get(branch));
            return;
        }
        if (choice < 7 && !other.equals(branch)) {
            merge(branch, other, files);
            return;
        }
        switch (choice) {
            case 7 -> Optional.ofNullable(files.remove(path)).ifPresent(content -> files.put(any(PATHS), content));
            case 8 -> files.remove(path);
            case 9 -> files.put(path, "!" + random.nextInt(100));
            case 10 -> {
                files.clear();
                files.putAll(repository.trees.get(any(List.copyOf(repository.commits.keySet()))));
            }
            case 11 -> files.put("README", "text " + random.nextInt(100));
            default -> files.put(path, edited(files.get(path)));
        }
        repository.commit(branch, tick(), files);
    }

    /** The intervals of the branch's first-parent line, each as "path version first last removed". */
    Set<String> intervalsOf(String branch) {
        Set<String> intervals = new TreeSet<>();
        List<String> line = firstParents(repository.tips.get(branch));
        for (String path : PATHS) {
            Map<String, String> since = new HashMap<>();
            String previous = null;
            for (String commit : line) {
                Set<String> held = heldAt(commit, path);
                for (String gone : List.copyOf(since.keySet())) {
                    if (!held.contains(gone)) {
                        intervals.add(String.join(" ", path, gone, since.remove(gone), previous, commit));
                    }
                }
                held.forEach(version -> since.putIfAbsent(version, commit));
                previous = commit;
            }
            since.forEach((version, first) ->
                    intervals.add(String.join(" ", path, version, first, line.get(line.size() - 1), "null")));
        }
        return intervals;
    }

    /** Every "path version" that any commit of any branch holds. */
    Set<String> everHeld() {
        return repository.history(repository.tips.values()).keySet().stream()
                .flatMap(commit -> PATHS.stream()
                        .flatMap(path -> heldAt(commit, path).stream().map(version -> path + " " + version)))
                .collect(Collectors.toSet());
    }

    /** A revision that cannot be read holds what the one before it held. */
    private Set<String> heldAt(String commit, String path) {
        List<String> line = firstParents(commit);
        Collections.reverse(line);
        return line.stream()
                .map(id -> repository.trees.get(id).getOrDefault(path, ""))
                .filter(content -> !content.contains("!"))
                .findFirst()
                .map(FakeRepository::words)
                .orElse(Set.of());
    }

    private void merge(String branch, String other, Map<String, String> files) {
        if (firstParents(repository.tips.get(other)).contains(repository.tips.get(branch)) && random.nextBoolean()) {
            repository.tips.put(branch, repository.tips.get(other));
        } else {
            treeOf(other).entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .filter(file -> random.nextBoolean())
                    .forEach(file -> files.put(file.getKey(), file.getValue()));
            repository.commit(branch, tick(), files, other);
        }
        if (!other.equals("master") && random.nextBoolean()) {
            repository.tips.remove(other);
        }
    }

    private String edited(@Nullable String content) {
        Set<String> words =
                new TreeSet<>(content == null || content.contains("!") ? Set.of() : FakeRepository.words(content));
        String word = any(List.of("a", "b", "c")) + "@" + (1 + random.nextInt(3)) + ".0.0";
        if (!words.remove(word)) {
            words.add(word);
        }
        return String.join(" ", words);
    }

    /** Oldest first. */
    private List<String> firstParents(String tip) {
        List<String> line = new ArrayList<>();
        for (String id = tip;
                id != null;
                id = repository.commits.get(id).parents().stream().findFirst().orElse(null)) {
            line.add(0, id);
        }
        return line;
    }

    private Map<String, String> treeOf(String branch) {
        return repository.trees.get(repository.tips.get(branch));
    }

    private Instant tick() {
        clock = clock.plus(Duration.ofHours(skewed ? random.nextInt(7) - 3 : 1));
        return clock;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

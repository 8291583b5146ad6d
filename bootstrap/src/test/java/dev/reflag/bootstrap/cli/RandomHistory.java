package dev.reflag.bootstrap.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Grows a repository with merges, reverts, renames and wrong clocks, and reads it back with {@code git grep} alone. */
final class RandomHistory {
    static final String PACKAGE = "rot";

    private static final List<String> BRANCHES = List.of("main", "main", "left", "right");
    private static final List<String> FILES =
            List.of("package-lock.json", "web/package-lock.json", "tools/cli/package-lock.json");
    private static final Pattern FOUND = Pattern.compile("(\\w+):([^:]+):.*\"version\": \"(.*)\".*");

    private final Repository repository;
    private final Random random;
    private final Set<String> started = new HashSet<>();
    private final Map<String, Map<String, String>> trees = new HashMap<>();
    private final List<Map<String, String>> earlier = new ArrayList<>();

    RandomHistory(Repository repository, long seed) {
        this.repository = repository;
        this.random = new Random(seed);
    }

    record Held(String source, String version) {}

    void grow(int commits) throws IOException, InterruptedException {
        StringBuilder stream = new StringBuilder();
        started.forEach(branch -> stream.append("reset refs/heads/%1$s\nfrom refs/heads/%1$s^0\n".formatted(branch)));
        for (int i = 0; i < commits; i++) {
            commit(earlier.isEmpty() ? "main" : any(BRANCHES), stream);
        }
        repository.fastImport(stream.toString());
    }

    List<Stay> staysOnMain() throws IOException, InterruptedException {
        List<String> commits = commits("--first-parent", "main");
        Map<String, Set<Held>> held = heldAt(commits);
        List<Stay> stays = new ArrayList<>();
        for (Held each : union(held.values())) {
            String first = null;
            for (int i = 0; i <= commits.size(); i++) {
                String commit = i < commits.size() ? commits.get(i) : null;
                boolean holds = held.getOrDefault(commit, Set.of()).contains(each);
                if (holds && first == null) {
                    first = commit;
                } else if (!holds && first != null) {
                    stays.add(new Stay("main", each.source(), each.version(), first, commits.get(i - 1), commit));
                    first = null;
                }
            }
        }
        return stays;
    }

    Set<Held> everHeld() throws IOException, InterruptedException {
        return union(heldAt(commits("--topo-order", "--all")).values());
    }

    private void commit(String branch, StringBuilder stream) {
        long time = 1_600_000_000L + 3_600L * earlier.size() + (random.nextInt(6) == 0 ? -20_000 : 0);
        stream.append("commit refs/heads/%s\ncommitter T <t@example.com> %s +0000\ndata 0\n".formatted(branch, time));
        Map<String, String> tree = new HashMap<>(trees.getOrDefault(branch, trees.getOrDefault("main", Map.of())));
        if (started.add(branch) && !earlier.isEmpty()) {
            stream.append("from refs/heads/main\n");
        }
        String other = any(BRANCHES);
        String file = any(FILES);
        switch (earlier.isEmpty() ? -1 : random.nextInt(9)) {
            case 0, 1 -> {
                if (!other.equals(branch) && started.contains(other)) {
                    stream.append("merge refs/heads/").append(other).append('\n');
                    tree.putAll(trees.getOrDefault(other, Map.of()));
                }
            }
            case 2 -> tree = any(earlier);
            case 3 -> tree.remove(file);
            case 4 -> {
                String moved = tree.remove(file);
                if (moved != null) {
                    tree.put(any(FILES), moved);
                }
            }
            default -> tree.put(file, Repository.npmLock(InRepository.FINE, PACKAGE + "@2.0." + random.nextInt(8)));
        }
        stream.append("deleteall\n");
        tree.forEach((path, text) -> stream.append("M 100644 inline %s\ndata <<END\n%sEND\n".formatted(path, text)));
        trees.put(branch, tree);
        earlier.add(tree);
    }

    private List<String> commits(String order, String which) throws IOException, InterruptedException {
        return repository.git("rev-list", "--reverse", order, which).lines().toList();
    }

    private Map<String, Set<Held>> heldAt(List<String> commits) throws IOException, InterruptedException {
        List<String> grep = new ArrayList<>(List.of("grep", "node_modules/" + PACKAGE));
        grep.addAll(commits);
        Map<String, Set<Held>> held = new HashMap<>();
        Matcher line = FOUND.matcher(repository.git(grep.toArray(String[]::new)));
        while (line.find()) {
            held.computeIfAbsent(line.group(1), commit -> new HashSet<>()).add(new Held(line.group(2), line.group(3)));
        }
        return held;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Set<Held> union(Collection<Set<Held>> sets) {
        return sets.stream().flatMap(Set::stream).collect(Collectors.toSet());
    }
}

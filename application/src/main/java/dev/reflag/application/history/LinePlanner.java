package dev.reflag.application.history;

import dev.reflag.application.history.Repository.Commit;
import dev.reflag.domain.history.Scan;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cuts the commits that no scan has read into lines, so that each is on one: the branches' first, then what was merged into them. */
final class LinePlanner {
    /** As git, GitLab, GitHub, Gitea and Bitbucket word a merge. */
    private static final Pattern MERGED_BRANCH =
            Pattern.compile("(?:branch '|pull request .*?from |Merged in )([^\\s'\\p{Cc}]{1,200})");

    private static final int SHORT_ID = 10;

    private final CommitGraph graph;
    private final Map<String, Scan.Branch> earlier = new HashMap<>();
    private final Set<String> read = new HashSet<>();
    private final Map<String, String> owners = new HashMap<>();
    private final Map<String, Commit> mergedBy = new HashMap<>();
    private final Deque<String> merged = new ArrayDeque<>();
    private final NavigableMap<Instant, Commit> mainLine = new TreeMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<Scan.Branch> reached = new ArrayList<>();
    private @Nullable Instant mainCut;

    /** @param known the branches that were read before */
    LinePlanner(CommitGraph graph, List<Scan.Branch> known) {
        this.graph = graph;
        for (Scan.Branch branch : known) {
            if (graph.commits().containsKey(branch.commit()) && !reachesFurtherBack(branch)) {
                earlier.put(branch.ref(), branch);
                graph.addAncestry(branch.commit(), read);
            }
        }
    }

    /** @param branches how far each will have been read */
    record Plan(List<Line> lines, List<Scan.Branch> branches) {}

    /** @param behind the branches to leave alone, since a newer clone has been scanned */
    Plan plan(Branches branches, Set<String> behind) {
        Repository.Branch main = branches.living().get(0);
        graph.firstParents(graph.get(main.commit())).forEach(commit -> mainLine.putIfAbsent(commit.time(), commit));
        branches.all().stream()
                .filter(branch -> behind.contains(branch.name()))
                .forEach(branch -> graph.addAncestry(branch.commit(), read));
        for (Repository.Branch branch : branches.living()) {
            if (!behind.contains(branch.name())) {
                addLiving(branch, branch.name().equals(branches.defaultRef()));
            }
        }
        for (Repository.Branch branch : branches.dead()) {
            Commit tip = graph.get(branch.commit());
            if (!behind.contains(branch.name())
                    && (graph.since() == null || !tip.time().isBefore(graph.since()))) {
                noteReached(add(branch.name(), tip, this::isTaken, endingOf(tip)), mainCut);
            }
        }
        while (!merged.isEmpty()) {
            Commit tip = graph.get(merged.remove());
            if (!isTaken(tip.id())) {
                add(nameOfMerged(tip), tip, this::isTaken, endingOf(tip));
            }
        }
        return new Plan(lines, reached);
    }

    private void addLiving(Repository.Branch branch, boolean isDefault) {
        Commit tip = graph.get(branch.commit());
        if (!isDefault) {
            noteReached(add(branch.name(), tip, this::isTaken, null), mainCut);
            return;
        }
        // After a fast-forward it runs through commits that were read as another branch's. They are its own now.
        Optional<Scan.Branch> before = Optional.ofNullable(earlier.get(branch.name()));
        Set<String> own = before.stream()
                .flatMap(known -> graph.firstParents(graph.get(known.commit())))
                .map(Commit::id)
                .collect(Collectors.toSet());
        Line line = add(branch.name(), tip, own::contains, null);
        mainCut = noteReached(line, before.map(Scan.Branch::cutAt).orElse(null)).cutAt();
    }

    private Line add(String ref, Commit tip, Predicate<String> stopsAt, Line.@Nullable Ending ending) {
        List<Commit> commits = new ArrayList<>(graph.firstParents(tip)
                .takeWhile(commit -> !stopsAt.test(commit.id()))
                .toList());
        Collections.reverse(commits);
        Commit base = commits.isEmpty()
                ? tip
                : commits.get(0).parents().stream()
                        .findFirst()
                        .filter(stopsAt)
                        .map(graph::get)
                        .orElse(null);
        boolean cut = base == null && graph.isCut(commits.get(0));
        Line line = new Line(ref, base, base == null ? null : owners.get(base.id()), commits, tip, cut, ending);
        for (Commit commit : commits) {
            owners.put(commit.id(), ref);
            graph.parents(commit).stream().skip(1).forEach(side -> {
                mergedBy.putIfAbsent(side, commit);
                merged.add(side);
            });
        }
        if (ending == null || !commits.isEmpty()) {
            lines.add(line);
        }
        return line;
    }

    private Scan.Branch noteReached(Line line, @Nullable Instant cutOfBase) {
        Instant cutAt = line.cut() ? line.commits().get(0).time() : line.base() == null ? null : cutOfBase;
        Scan.Branch branch =
                new Scan.Branch(line.ref(), line.tip().id(), line.tip().time(), cutAt);
        reached.add(branch);
        return branch;
    }

    private boolean isTaken(String commit) {
        return owners.containsKey(commit) || read.contains(commit);
    }

    private Line.Ending endingOf(Commit tip) {
        Commit merge = mergedBy.get(tip.id());
        if (merge != null) {
            return new Line.Ending(
                    Collections.max(List.of(merge.time(), tip.time())),
                    graph.get(merge.parents().get(0)));
        }
        Map.Entry<Instant, Commit> beside = mainLine.floorEntry(tip.time());
        return new Line.Ending(tip.time(), beside == null ? null : beside.getValue());
    }

    /** With its tip, since names such as "patch-1" and "main" are merged again and again. */
    private String nameOfMerged(Commit tip) {
        Matcher name = MERGED_BRANCH.matcher(
                Objects.requireNonNull(mergedBy.get(tip.id())).subject());
        return (name.find() ? name.group(1) : "merged") + "@"
                + tip.id().substring(0, Math.min(SHORT_ID, tip.id().length()));
    }

    /** Whether this scan can read commits before the oldest that the earlier one could. */
    private boolean reachesFurtherBack(Scan.Branch known) {
        Instant cutAt = known.cutAt();
        return cutAt != null
                && graph.firstParents(graph.get(known.commit()))
                        .anyMatch(commit -> commit.time().isBefore(cutAt)
                                || (commit.parents().isEmpty() && !commit.shallow()));
    }
}

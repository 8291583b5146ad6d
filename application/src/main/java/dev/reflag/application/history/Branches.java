package dev.reflag.application.history;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.Project;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository's branches, in the order in which they claim the commits that they share. */
record Branches(String defaultRef, List<Repository.Branch> living, List<Repository.Branch> dead) {
    static final int MAX_BRANCHES = 100_000;
    static final int MAX_LIVING = 200;

    /** Counted back from the default branch's tip and not from today, so that a scan's result does not depend on its date. */
    private static final Duration LIVES_FOR = Duration.ofDays(90);

    /** @param named the default branch, if the user has named it */
    static Branches of(Repository repository, Scan.Known known, @Nullable String named) {
        List<Repository.Branch> all = repository.branches();
        if (all.isEmpty()) {
            throw Refusal.invalid(
                    "the repository has no branch. Make one at the commit to read, as with: git branch main");
        }
        if (all.size() > MAX_BRANCHES) {
            throw Refusal.tooLarge("the repository has more than the limit of " + MAX_BRANCHES + " branches");
        }
        Set<String> names = all.stream().map(Repository.Branch::name).collect(Collectors.toSet());
        if (named != null && !names.contains(named)) {
            throw Refusal.invalid("the repository has no branch " + named);
        }
        // A pipeline's clone of one branch must not make that the default.
        String defaultRef = Optional.ofNullable(named)
                .or(repository::defaultBranch)
                .or(() -> (repository.hasAllBranches() || known.branches().isEmpty()
                                ? Stream.of(known.defaultRef(), Project.USUAL_REF, "master")
                                : Stream.of(known.defaultRef()))
                        .filter(names::contains)
                        .findFirst())
                .or(() -> repository.hasAllBranches()
                        ? all.stream().map(Repository.Branch::name).findFirst()
                        : Optional.empty())
                .orElse(known.defaultRef());
        List<Repository.Branch> ordered = all.stream()
                .sorted(Comparator.comparing(
                                (Repository.Branch branch) -> branch.name().equals(defaultRef))
                        .thenComparing(Repository.Branch::time)
                        .reversed()
                        .thenComparing(Repository.Branch::name))
                .toList();

        Instant deadBefore =
                Collections.min(List.of(ordered.get(0).time(), Instant.now())).minus(LIVES_FOR);
        int living = (int) Math.min(
                MAX_LIVING,
                ordered.stream()
                        .takeWhile(branch -> !branch.time().isBefore(deadBefore))
                        .count());
        return new Branches(defaultRef, ordered.subList(0, living), ordered.subList(living, ordered.size()));
    }

    List<Repository.Branch> all() {
        return Stream.concat(living.stream(), dead.stream()).toList();
    }
}

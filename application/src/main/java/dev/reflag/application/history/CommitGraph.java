package dev.reflag.application.history;

import dev.reflag.application.history.Repository.Commit;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository's commits, as far back as a scan may read. */
record CommitGraph(Map<String, Commit> commits, @Nullable Instant since) {
    Commit get(String id) {
        return Objects.requireNonNull(commits.get(id), id);
    }

    /** Whether it has parents that are not read. The last commit before {@code since} is read, for the state at that time. */
    boolean isCut(Commit commit) {
        return commit.shallow()
                || (since != null
                        && !commit.parents().isEmpty()
                        && commit.time().isBefore(since));
    }

    List<String> parents(Commit commit) {
        return isCut(commit) ? List.of() : commit.parents();
    }

    /** Newest first, from the commit itself. */
    Stream<Commit> firstParents(Commit commit) {
        return Stream.iterate(
                commit,
                Objects::nonNull,
                child -> parents(child).stream().findFirst().map(this::get).orElse(null));
    }

    /** Adds the commit and its ancestors to a set that holds the ancestors of all its members. */
    void addAncestry(String id, Set<String> reached) {
        Deque<String> open = new ArrayDeque<>(List.of(id));
        while (!open.isEmpty()) {
            String next = open.pop();
            if (reached.add(next)) {
                parents(get(next)).forEach(open::push);
            }
        }
    }
}

package dev.reflag.application.history;

import dev.reflag.application.history.Repository.Commit;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A run of commits along first parents that one scan reads.
 *
 * @param base the commit that it starts after; none if it starts at a first commit, or where the history is cut off
 * @param baseRef the ref whose line the base is on, if that is known
 * @param commits oldest first. There are none if a branch is at a commit of another line
 * @param ending none for a living branch
 */
record Line(
        String ref,
        @Nullable Commit base,
        @Nullable String baseRef,
        List<Commit> commits,
        Commit tip,
        boolean cut,
        @Nullable Ending ending) {
    /**
     * How a line that is merged or dead has ended.
     *
     * @param beside the commit of the line that went on. What that holds too is recorded there already
     */
    record Ending(Instant at, @Nullable Commit beside) {}

    /** From each commit's predecessor to it. */
    List<Repository.Step> steps() {
        return IntStream.range(0, commits.size())
                .mapToObj(i -> new Repository.Step(
                        before(i).map(Commit::id).orElse(null), commits.get(i).id()))
                .toList();
    }

    Optional<Commit> before(int index) {
        return index == 0 ? Optional.ofNullable(base) : Optional.of(commits.get(index - 1));
    }
}

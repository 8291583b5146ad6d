package dev.reflag.client.internal.revision;

import dev.reflag.git.Git;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A working tree of git.
 *
 * @param branch none if HEAD is detached
 * @param head none before the first commit
 */
record Checkout(Git git, @Nullable String branch, @Nullable String head) {
    static Checkout read(Git git) {
        return new Checkout(
                git,
                git.ask("symbolic-ref", "--quiet", "HEAD")
                        .map(Pipeline::shortName)
                        .orElse(null),
                commit(git, "HEAD").orElse(null));
    }

    /** The tag at HEAD, unless there are several. */
    Optional<String> tag() {
        List<String> tags = git.ask("for-each-ref", "--points-at=HEAD", "--format=%(refname)", "refs/tags").stream()
                .flatMap(String::lines)
                .toList();
        return tags.size() == 1 ? Optional.of(Pipeline.shortName(tags.get(0))) : Optional.empty();
    }

    /** The committer's time, if this is the id of a commit that is here. A shallow clone has few. */
    Optional<Instant> timeOf(String id) {
        return Optional.of(id)
                .filter(text -> text.matches("\\p{XDigit}{7,64}"))
                .flatMap(text -> commit(git, text))
                .flatMap(whole -> git.ask("log", "-1", "--no-show-signature", "--format=%ct", whole, "--"))
                .map(seconds -> Instant.ofEpochSecond(Long.parseLong(seconds)));
    }

    /** Whether HEAD is the tip of that branch or tag or, detached as for a pipeline's rerun, an earlier commit of it. */
    boolean isAt(String ref) {
        if (head == null || ref.equals(branch)) {
            return head != null;
        }
        return Stream.of("refs/heads/", "refs/remotes/origin/", "refs/tags/")
                .flatMap(prefix -> git.ask("for-each-ref", "--format=%(refname)", prefix + ref).stream()
                        .flatMap(String::lines)
                        .filter((prefix + ref)::equals))
                .flatMap(name -> commit(git, name).stream())
                .anyMatch(tip -> tip.equals(head)
                        || (branch == null
                                && git.ask("merge-base", "--is-ancestor", "HEAD", tip)
                                        .isPresent()));
    }

    /** The first tracked file that differs from HEAD and either declares dependencies or is one of those given. */
    Optional<String> editedDependencies(Collection<Path> uploaded) {
        if (head == null) {
            return Optional.empty();
        }
        return git.ask("diff", "--name-only", "--no-renames", "--ignore-submodules", "-z", "HEAD", "--").stream()
                .flatMap(names -> Stream.of(names.split("\0")))
                .filter(name -> DependencyFiles.includes(name)
                        || uploaded.stream()
                                .anyMatch(file -> name.equals(
                                        Locations.slashed(git.folder().relativize(file)))))
                .findFirst();
    }

    private static Optional<String> commit(Git git, String name) {
        return git.ask("rev-parse", "--quiet", "--verify", name + "^{commit}");
    }
}

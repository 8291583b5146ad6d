package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Variables;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a CI system's variables say of the running job.
 *
 * @param ref none if they do not say what is being built
 * @param pullRequest whether it builds what is on no branch of the repository, and so has a ref of its own
 * @param workspace the folder in which the job checks out
 */
record Pipeline(
        String system,
        @Nullable String ref,
        boolean pullRequest,
        @Nullable String commit,
        @Nullable String time,
        @Nullable String workspace) {
    static Optional<Pipeline> running(Variables variables) {
        return GitHubActions.read(variables).or(() -> GitLabCi.read(variables)).or(() -> OtherCi.read(variables));
    }

    /** {@code refs/heads/main} is {@code main}, and {@code refs/pull/42/merge} is {@code 42/merge}. */
    static String shortName(String ref) {
        return ref.replaceFirst("^refs/(heads|tags|pull)/", "");
    }
}

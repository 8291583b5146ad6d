package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Variables;
import java.util.Optional;

/** Follows GitLab's "Predefined CI/CD variables reference". */
final class GitLabCi {
    private static final String REQUEST = "CI_MERGE_REQUEST_";

    private GitLabCi() {}

    static Optional<Pipeline> read(Variables variables) {
        if (!variables.has("GITLAB_CI")) {
            return Optional.empty();
        }
        boolean ownRef = needsOwnRef(variables);
        Optional<String> ref = ownRef
                ? variables.get(REQUEST + "IID").map(number -> "merge-requests/" + number)
                : variables.get("CI_COMMIT_REF_NAME", "CI_COMMIT_BRANCH", "CI_COMMIT_TAG");
        return Optional.of(new Pipeline(
                "GitLab CI",
                ref.orElse(null),
                ownRef,
                variables.get("CI_COMMIT_SHA").orElse(null),
                variables.get("CI_COMMIT_TIMESTAMP").orElse(null),
                variables.get("CI_PROJECT_DIR").orElse(null)));
    }

    /**
     * A merge request's pipeline goes by its source branch's name. That is right only if it builds this project's
     * branch as it is, and not a fork's, a merged result or a merge train.
     */
    private static boolean needsOwnRef(Variables variables) {
        if (!variables.has(REQUEST + "IID")) {
            // A job that is retried after the request was closed may lack the request's variables.
            return variables.get("CI_PIPELINE_SOURCE").equals(Optional.of("merge_request_event"));
        }
        boolean sameProject = variables
                .get(REQUEST + "SOURCE_PROJECT_ID")
                .filter(id -> variables.get(REQUEST + "PROJECT_ID").equals(Optional.of(id)))
                .isPresent();
        return !sameProject || !variables.get(REQUEST + "EVENT_TYPE").equals(Optional.of("detached"));
    }
}

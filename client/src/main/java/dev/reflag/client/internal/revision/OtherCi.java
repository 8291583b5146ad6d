package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Variables;
import java.util.List;
import java.util.Optional;

/**
 * A CI system whose variables need no rule of their own. Each field names variables, of which the first that is set
 * counts. The pull request is asked for first: in its jobs several of them name, or even check out, the target branch.
 */
record OtherCi(String system, String marker, String request, String ref, String commit, String workspace) {
    private static final List<OtherCi> KNOWN = List.of(
            new OtherCi(
                    "Jenkins",
                    "JENKINS_URL",
                    "CHANGE_ID ghprbPullId gitlabMergeRequestIid GERRIT_CHANGE_NUMBER",
                    "BRANCH_NAME GIT_LOCAL_BRANCH GIT_BRANCH",
                    "GIT_COMMIT",
                    "WORKSPACE"),
            new OtherCi(
                    "Azure Pipelines",
                    "BUILD_BUILDURI",
                    "SYSTEM_PULLREQUEST_PULLREQUESTNUMBER SYSTEM_PULLREQUEST_PULLREQUESTID",
                    "BUILD_SOURCEBRANCH",
                    "BUILD_SOURCEVERSION",
                    "BUILD_REPOSITORY_LOCALPATH"),
            new OtherCi(
                    "CircleCI",
                    "CIRCLECI",
                    "CIRCLE_PR_NUMBER",
                    "CIRCLE_TAG CIRCLE_BRANCH",
                    "CIRCLE_SHA1",
                    "CIRCLE_WORKING_DIRECTORY"),
            new OtherCi(
                    "Bitbucket Pipelines",
                    "BITBUCKET_BUILD_NUMBER",
                    "BITBUCKET_PR_ID",
                    "BITBUCKET_TAG BITBUCKET_BRANCH",
                    "BITBUCKET_COMMIT",
                    "BITBUCKET_CLONE_DIR"),
            new OtherCi(
                    "Buildkite",
                    "BUILDKITE",
                    "BUILDKITE_PULL_REQUEST",
                    "BUILDKITE_TAG BUILDKITE_BRANCH",
                    "BUILDKITE_COMMIT",
                    "BUILDKITE_BUILD_CHECKOUT_PATH"),
            new OtherCi(
                    "Travis CI",
                    "TRAVIS",
                    "TRAVIS_PULL_REQUEST",
                    "TRAVIS_TAG TRAVIS_BRANCH",
                    "TRAVIS_COMMIT",
                    "TRAVIS_BUILD_DIR"),
            new OtherCi(
                    "Drone",
                    "DRONE",
                    "DRONE_PULL_REQUEST",
                    "DRONE_TAG DRONE_BRANCH",
                    "DRONE_COMMIT_SHA",
                    "DRONE_WORKSPACE"),
            new OtherCi(
                    "Woodpecker",
                    "CI_PIPELINE_EVENT",
                    "CI_COMMIT_PULL_REQUEST",
                    "CI_COMMIT_TAG CI_COMMIT_BRANCH",
                    "CI_COMMIT_SHA",
                    "CI_WORKSPACE"));

    static Optional<Pipeline> read(Variables variables) {
        return KNOWN.stream()
                .filter(known -> variables.has(known.marker))
                .flatMap(known -> known.pipeline(variables).stream())
                .findFirst();
    }

    /** None for a job that names no ref, such as a Jenkins job that clones by itself. */
    private Optional<Pipeline> pipeline(Variables variables) {
        // Buildkite and Travis say "false" for no pull request, and Buildkite "HEAD" for a commit not yet known.
        Optional<String> number = variables.get(request.split(" ")).filter(text -> text.matches("\\d+"));
        String id = variables
                .get(commit)
                .filter(text -> text.matches("\\p{XDigit}+"))
                .orElse(null);
        return number.map(text -> text + "/merge")
                .or(() -> variables
                        .get(ref.split(" "))
                        .map(name -> Pipeline.shortName(name.replaceFirst("^(refs/remotes/)?origin/", ""))))
                .map(name -> new Pipeline(
                        system,
                        name,
                        number.isPresent(),
                        id,
                        null,
                        variables.get(workspace).orElse(null)));
    }
}

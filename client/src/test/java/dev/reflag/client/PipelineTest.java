package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is taken from a CI system's variables. The checkout's branch is {@code main}, which must never decide. */
class PipelineTest extends InCheckout {
    private static final String ELSEWHERE = "f".repeat(40);

    /** From GitHub's "Events that trigger workflows". */
    @ParameterizedTest
    @CsvSource({
        "push, refs/heads/feature/cart, '', feature/cart",
        "push, refs/tags/v1.0, '', v1.0",
        "pull_request, refs/pull/42/merge, main, 42/merge",
        "pull_request_review, refs/pull/42/merge, '', 42/merge",
        "merge_group, refs/heads/gh-readonly-queue/main/pr-42-f00, '', gh-readonly-queue/main/pr-42-f00",
        "pull_request_target, refs/heads/main, main, 42/head",
        "pull_request, refs/heads/main, merged-just-now, 42/head"
    })
    void gitHubActions(String event, String ref, String head, String expected) throws Exception {
        Path payload = Files.writeString(outside.resolve("event.json"), "{\"action\": \"opened\", \"number\": 42}");

        assertThat(sent(
                        gitHub(event, ref, event.equals("pull_request_target") ? first : second) + " GITHUB_HEAD_REF="
                                + head + " GITHUB_EVENT_PATH=" + payload,
                        "bom.json"))
                .containsExactly(expected, second, LATER);
        assertThat(remarks).contains("using ref " + expected, "from GitHub Actions", "from git");
    }

    @Test
    void pullRequestTargetSendsTheCommitThatWasCheckedOutAndStopsIfThatIsTheBase() {
        String head = " GITHUB_HEAD_REF=main";

        assertThat(sent(gitHub("pull_request_target", "refs/heads/main", first) + head, "bom.json"))
                .containsExactly("pull/main", second, LATER);
        assertThat(remarks).doesNotContain("warning");
        assertStops(
                gitHub("pull_request_target", "refs/heads/main", second) + head,
                "bom.json",
                "has checked out the base branch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"workflow_run", "issue_comment"})
    void anEventThatOnlyNamesTheDefaultBranchNeedsARef(String event) {
        assertStops(gitHub(event, "refs/heads/main", second), "../bom.json", event);
    }

    @Test
    void aJobThatChecksOutSomethingElseDoesNotOverwriteItsOwnBranch() throws Exception {
        git("switch -q -c release " + first);

        assertStops(gitHub("schedule", "refs/heads/main", ELSEWHERE), "bom.json", "the checkout is elsewhere");
        assertThat(sent(gitHub("schedule", "refs/heads/main", ELSEWHERE), "bom.json --ref release"))
                .containsExactly("release", first, EARLIER);
    }

    @Test
    void theTimeIsNeverAnotherCommits() {
        assertThat(sent(gitHub("pull_request", "refs/pull/7/merge", ELSEWHERE), "bom.json"))
                .containsExactly("7/merge", ELSEWHERE);
        assertThat(sent(gitHub("push", "refs/heads/main", first), "../bom.json"))
                .containsExactly("main", first, EARLIER);
        assertThat(sent(gitLab("CI_COMMIT_REF_NAME=main"), "bom.json --commit " + first))
                .containsExactly("main", first, EARLIER);
    }

    @Test
    void aRefFlagWinsAndGetsNoPullRequestsCommit() {
        assertThat(sent(gitHub("pull_request", "refs/pull/7/merge", ELSEWHERE), "../bom.json --ref main"))
                .containsExactly("main");
        assertThat(remarks).contains("warning: this job builds a pull request");
    }

    /** From GitLab's "Predefined CI/CD variables reference". The merge request is of project 1. */
    @ParameterizedTest
    @CsvSource({
        "topic, 1, detached, topic",
        "main, 2, detached, merge-requests/7",
        "topic, 1, merged_result, merge-requests/7",
        "topic, 1, merge_train, merge-requests/7"
    })
    void aMergeRequestKeepsItsBranchsNameOnlyIfItBuildsThatBranch(
            String branch, int project, String type, String expected) {
        String variables =
                gitLab("CI_COMMIT_REF_NAME=" + branch + " CI_MERGE_REQUEST_IID=7 CI_MERGE_REQUEST_PROJECT_ID=1"
                        + " CI_MERGE_REQUEST_SOURCE_PROJECT_ID=" + project + " CI_MERGE_REQUEST_EVENT_TYPE=" + type);

        assertThat(sent(variables, "bom.json")).containsExactly(expected, second, "2024-02-02T11:00:00+01:00");
    }

    @Test
    void gitLabNeedsNoCheckout() {
        assertThat(sent(gitLab("CI_COMMIT_REF_NAME=v1 CI_COMMIT_TAG=v1"), "../bom.json"))
                .containsExactly("v1", second, "2024-02-02T11:00:00+01:00");
        assertStops(
                gitLab("CI_COMMIT_REF_NAME=main CI_PIPELINE_SOURCE=merge_request_event"), "../bom.json", "GitLab CI");
    }

    @ParameterizedTest
    @CsvSource({
        "JENKINS_URL=x GIT_BRANCH=origin/release/1, release/1",
        "JENKINS_URL=x BRANCH_NAME=PR-7 CHANGE_ID=7, 7/merge",
        "BUILD_BUILDURI=x BUILD_SOURCEBRANCH=refs/heads/a/b, a/b",
        "BUILD_BUILDURI=x BUILD_SOURCEBRANCH=refs/pull/7/merge SYSTEM_PULLREQUEST_PULLREQUESTID=7, 7/merge",
        "CIRCLECI=true CIRCLE_TAG=v1 CIRCLE_BRANCH=, v1",
        "BITBUCKET_BUILD_NUMBER=1 BITBUCKET_BRANCH=topic BITBUCKET_PR_ID=7, 7/merge",
        "BUILDKITE=true BUILDKITE_BRANCH=topic BUILDKITE_PULL_REQUEST=false BUILDKITE_COMMIT=HEAD, topic",
        "TRAVIS=true TRAVIS_BRANCH=main TRAVIS_PULL_REQUEST=7, 7/merge",
        "DRONE=true DRONE_BRANCH=main DRONE_PULL_REQUEST=7, 7/merge",
        "CI_PIPELINE_EVENT=pull_request CI_COMMIT_BRANCH=main CI_COMMIT_PULL_REQUEST=7, 7/merge"
    })
    void otherSystems(String variables, String expected) {
        assertThat(sent(variables, "bom.json")).containsExactly(expected, second, LATER);
    }

    private String gitHub(String event, String ref, String commit) {
        return "GITHUB_ACTIONS=true GITHUB_EVENT_NAME=" + event + " GITHUB_REF=" + ref + " GITHUB_SHA=" + commit
                + " GITHUB_WORKSPACE=" + repository;
    }

    private String gitLab(String variables) {
        return "GITLAB_CI=true CI_COMMIT_SHA=" + second + " CI_COMMIT_TIMESTAMP=2024-02-02T11:00:00+01:00 " + variables;
    }
}

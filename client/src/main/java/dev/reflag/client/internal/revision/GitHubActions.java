package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.Variables;
import dev.reflag.client.internal.http.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the table of {@code GITHUB_REF} and {@code GITHUB_SHA} in GitHub's "Events that trigger workflows". */
final class GitHubActions {
    /** Their variables name the default branch, yet they are mostly used to work on a pull request's files. */
    private static final Set<String> INDIRECT_EVENTS = Set.of("workflow_run", "issue_comment");

    private GitHubActions() {}

    private record Event(@Nullable Long number) {}

    static Optional<Pipeline> read(Variables variables) {
        if (!variables.has("GITHUB_ACTIONS")) {
            return Optional.empty();
        }
        String event = variables.get("GITHUB_EVENT_NAME").orElse("");
        String workspace = variables.get("GITHUB_WORKSPACE").orElse(null);
        if (INDIRECT_EVENTS.contains(event)) {
            return Optional.of(new Pipeline("GitHub Actions' " + event + " event", null, false, null, null, workspace));
        }
        Optional<String> ref = variables.get("GITHUB_REF", "GITHUB_REF_NAME").map(Pipeline::shortName);
        boolean pullRequest = event.startsWith("pull_request") || variables.has("GITHUB_HEAD_REF");
        String commit = variables.get("GITHUB_SHA").orElse(null);
        if (pullRequest && ref.filter(name -> name.matches("\\d+/(merge|head)")).isEmpty()) {
            // For pull_request_target, and once a pull request is merged, both variables are the base branch's.
            ref = number(variables)
                    .map(number -> number + "/head")
                    .or(() -> variables.get("GITHUB_HEAD_REF").map(branch -> "pull/" + branch));
            commit = null;
        }
        return Optional.of(new Pipeline("GitHub Actions", ref.orElse(null), pullRequest, commit, null, workspace));
    }

    /** Such a job checks out the base branch unless it is told otherwise, and then never sees the pull request. */
    static boolean checkedOutTheBase(Variables variables, Checkout checkout) {
        return variables.get("GITHUB_EVENT_NAME").equals(Optional.of("pull_request_target"))
                && variables
                        .get("GITHUB_SHA")
                        .filter(base -> base.equals(checkout.head()))
                        .isPresent();
    }

    /** No variable holds it, and a container that the job starts itself may not have the event's file. */
    private static Optional<Long> number(Variables variables) {
        Optional<Path> file = variables.get("GITHUB_EVENT_PATH").map(Path::of).filter(Files::isReadable);
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Json.<Event>read(Files.readString(file.get()), Json.type(Event.class))
                    .map(Event::number);
        } catch (IOException e) {
            throw new Failure("cannot read " + file.get(), e);
        }
    }
}

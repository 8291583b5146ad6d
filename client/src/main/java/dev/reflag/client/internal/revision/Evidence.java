package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.revision.Revision.Fact;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the files in one checkout, or of those in none, and the ref and commit that follow from it.
 *
 * @param automated whether this is any CI system's job, known or not
 * @param unreadable why git could not read the checkout that is there
 * @param edited a lock file or manifest that differs from the commit
 */
record Evidence(
        @Nullable Pipeline pipeline,
        boolean automated,
        @Nullable Checkout checkout,
        @Nullable String unreadable,
        @Nullable String edited) {
    static final String GIT = "git";
    static final String UNCOMMITTED = "+uncommitted";

    /** None if nothing speaks of a ref. Where something does and it is unclear, a guess could overwrite a branch. */
    Optional<Fact> ref(boolean commitGiven) {
        if (pipeline != null) {
            if (pipeline.ref() == null) {
                throw unclear("the variables of " + pipeline.system() + " do not say what is being built");
            }
            if (checkedOutSomethingElse()) {
                throw unclear(pipeline.system() + " runs for " + pipeline.ref() + ", but the checkout is elsewhere");
            }
            return Fact.of(pipeline.ref(), pipeline.system());
        }
        if (unreadable != null) {
            throw unclear(unreadable);
        }
        if (checkout == null) {
            return Optional.empty();
        }
        // A job's detached HEAD may be a branch's build whose commit happens to be tagged.
        String name = checkout.branch() != null || automated
                ? checkout.branch()
                : checkout.tag().orElse(null);
        if (name == null) {
            throw unclear("HEAD is detached in " + checkout.git().folder());
        }
        return Fact.of(hasLocalEdits() && !commitGiven ? name + UNCOMMITTED : name, GIT);
    }

    /** None unless it belongs to that ref: another ref's commit could be older, and make the upload count as late. */
    Optional<Fact> commitOn(String ref) {
        if (hasLocalEdits()) {
            return Optional.empty();
        }
        if (pipeline != null && ref.equals(pipeline.ref()) && !checkedOutSomethingElse()) {
            return Fact.of(pipeline.commit(), pipeline.system())
                    .or(() -> Fact.of(checkout == null ? null : checkout.head(), GIT));
        }
        return checkout != null && checkout.isAt(ref) ? Fact.of(checkout.head(), GIT) : Optional.empty();
    }

    /** What a job does to a lock file is part of building that commit. What a person does to it is on no branch yet. */
    private boolean hasLocalEdits() {
        return edited != null && !automated;
    }

    /** As when a nightly job of the default branch checks out a release branch, or a pull request. */
    private boolean checkedOutSomethingElse() {
        if (pipeline == null || pipeline.pullRequest() || checkout == null) {
            return false;
        }
        String commit = pipeline.commit();
        String head = checkout.head();
        String branch = checkout.branch();
        if (commit == null
                || head == null
                || head.startsWith(commit)
                || (branch != null && branch.equals(pipeline.ref()))) {
            return false;
        }
        // A repository that merely surrounds the runner's temporary folder says nothing of the job.
        String workspace = pipeline.workspace();
        return (workspace != null && checkout.git().folder().startsWith(Locations.real(Path.of(workspace))))
                || checkout.timeOf(commit).isPresent();
    }

    private static Failure unclear(String reason) {
        return new Failure("cannot tell the branch or tag: " + reason + "; name it with --ref");
    }
}

package dev.reflag.client.internal.revision;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.Variables;
import dev.reflag.client.internal.revision.Revision.Fact;
import dev.reflag.client.internal.terminal.Terminal;
import dev.reflag.domain.Refusal;
import dev.reflag.git.Git;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Fills in what the flags leave out, from the CI system, else from git, and says on standard error what it took. */
public final class Revisions {
    private final Variables variables;
    private final Path workingFolder;
    private final Terminal terminal;

    public Revisions(Variables variables, Path workingFolder, Terminal terminal) {
        this.variables = variables;
        this.workingFolder = workingFolder;
        this.terminal = terminal;
    }

    /** The ref that an upload from the working folder would go to. */
    public Optional<String> refHere() {
        Optional<Fact> ref =
                gather(Locations.checkoutOf(workingFolder), List.of()).ref(false);
        new Revision(ref, Optional.empty(), Optional.empty()).describe().ifPresent(terminal::note);
        return ref.map(Fact::value);
    }

    /** @param root that of the checkout which holds these files, if any does */
    public Revision complete(Revision given, Optional<Path> root, Collection<Path> files) {
        Evidence evidence = gather(root, files);
        Checkout checkout = evidence.checkout();
        if (given.ref().isEmpty() && checkout != null && GitHubActions.checkedOutTheBase(variables, checkout)) {
            throw new Failure(
                    "pull_request_target has checked out the base branch, so this would not check the pull request; check out its head, or name the base with --ref");
        }
        Optional<Fact> ref = given.ref().or(() -> evidence.ref(given.commit().isPresent()));
        Optional<Fact> commit =
                given.commit().or(() -> ref.flatMap(fact -> evidence.commitOn(Pipeline.shortName(fact.value()))));
        Optional<Fact> time = given.time().or(() -> commit.flatMap(fact -> timeOf(fact.value(), evidence)));
        Revision revision = new Revision(ref, commit, time);
        revision.describe().ifPresent(terminal::note);
        remark(revision, evidence);
        return revision;
    }

    private Evidence gather(Optional<Path> root, Collection<Path> files) {
        Pipeline pipeline = Pipeline.running(variables).orElse(null);
        boolean automated = pipeline != null
                || variables
                        .get("CI", "JENKINS_URL", "TEAMCITY_VERSION", "CODEBUILD_BUILD_ID")
                        .filter(value -> !value.equalsIgnoreCase("false"))
                        .isPresent();
        if (root.isEmpty()) {
            return new Evidence(pipeline, automated, null, null, null);
        }
        try {
            Checkout checkout = Checkout.read(new Git(root.get(), root.get().toString(), variables.all()));
            return new Evidence(
                    pipeline,
                    automated,
                    checkout,
                    null,
                    checkout.editedDependencies(files).orElse(null));
        } catch (Refusal unreadable) {
            return new Evidence(pipeline, automated, null, unreadable.getMessage(), null);
        }
    }

    /** An id names the same commit everywhere, so for a file outside any checkout the working folder's can date it. */
    private Optional<Fact> timeOf(String commit, Evidence evidence) {
        Pipeline pipeline = evidence.pipeline();
        if (pipeline != null && pipeline.time() != null && commit.equals(pipeline.commit())) {
            return Fact.of(pipeline.time(), pipeline.system());
        }
        return Optional.ofNullable(evidence.checkout())
                .or(() -> Optional.ofNullable(
                        gather(Locations.checkoutOf(workingFolder), List.of()).checkout()))
                .flatMap(checkout -> checkout.timeOf(commit))
                .map(Instant::toString)
                .map(time -> new Fact(time, Evidence.GIT));
    }

    private void remark(Revision revision, Evidence evidence) {
        String ref = Revision.value(revision.ref());
        Pipeline pipeline = evidence.pipeline();
        Checkout checkout = evidence.checkout();
        if (ref == null) {
            terminal.note("using the project's default ref: no git checkout holds the input, and no --ref was given");
            return;
        }
        if (evidence.edited() != null) {
            terminal.warn(evidence.edited() + " has changes that are not committed"
                    + (ref.endsWith(Evidence.UNCOMMITTED)
                            ? ", so the upload has a ref of its own; 'check --dry-run' stores nothing"
                            : ", and they count as part of " + ref));
        }
        if (pipeline != null && pipeline.pullRequest() && !ref.equals(pipeline.ref())) {
            terminal.warn("this job builds a pull request, and --ref stores that as " + ref
                    + "; without --ref it gets a ref of its own");
        }

        if (revision.time().isEmpty() && (pipeline != null || checkout != null || evidence.unreadable() != null)) {
            if (evidence.unreadable() != null) {
                terminal.note("the commit's time is not known: " + evidence.unreadable() + "; pass --time");
            } else if (revision.commit().isEmpty() && evidence.edited() == null) {
                terminal.note("no commit of " + ref + " is known here; pass --commit, so that a rerun cannot undo a"
                        + " later upload");
            }
        }
    }
}

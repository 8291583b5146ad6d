package dev.reflag.application.operations;

import dev.reflag.application.advisories.Reflagging;
import dev.reflag.application.forges.ForgeSync;
import dev.reflag.application.indexing.FanOut;
import dev.reflag.application.indexing.Indexer;
import dev.reflag.application.indexing.Rebuild;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.store.Step;
import dev.reflag.application.tree.ProjectSync;
import dev.reflag.application.webhooks.Announcer;
import dev.reflag.application.work.Task;

/** Hands each task to the use case that knows it. */
public record Handlers(
        Indexer indexer,
        FanOut fanOut,
        Reflagging reflagging,
        ProjectSync projects,
        Rebuild rebuild,
        Verification verification,
        Announcer announcer,
        ForgeSync forges) {
    void handle(Step step) {
        Task task = step.work().task();
        if (task instanceof Task.IndexRefs refs) {
            indexer.index(step, refs.refIds());
        } else if (task instanceof Task.ReflagVersions versions) {
            reflagging.reflag(step, versions);
        } else if (task instanceof Task.VerifyMatches matches) {
            verification.matches(step, matches);
        } else if (task instanceof Task.SyncProjects sync) {
            projects.sync(step, sync);
        } else if (task instanceof Task.AlignOccurrences align) {
            projects.align(step, align);
        } else if (task instanceof Task.WalkRefs walk) {
            fanOut.walk(step, walk);
        } else if (task instanceof Task.Publish) {
            indexer.publish();
        } else if (task instanceof Task.CreateIndex create) {
            rebuild.create(step, create);
        } else if (task instanceof Task.PlanIndex plan) {
            rebuild.plan(step, plan);
        } else if (task instanceof Task.FillIndex fill) {
            rebuild.fill(step, fill);
        } else if (task instanceof Task.ActivateIndex activate) {
            rebuild.activate(step, activate);
        } else if (task instanceof Task.VerifyDocuments documents) {
            verification.documents(step, documents);
        } else if (task instanceof Task.VerifyOccurrences occurrences) {
            verification.occurrences(step, occurrences);
        } else if (task instanceof Task.Webhook webhook) {
            announcer.handle(step, webhook);
        } else if (task instanceof Task.PollForge poll) {
            forges.poll(step, poll);
        } else if (task instanceof Task.ReadRepository read) {
            forges.read(step, read);
        } else if (task instanceof Task.Unreadable unreadable) {
            step.park(unreadable, "the stored task cannot be read: " + unreadable.reason());
        } else {
            throw new IllegalStateException("no handler for " + task.getClass().getSimpleName());
        }
    }
}

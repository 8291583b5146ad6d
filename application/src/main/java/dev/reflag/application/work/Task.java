package dev.reflag.application.work;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One step of work. It names what changed, and its handler reads what is true now, so repeats are harmless. */
public sealed interface Task {
    /** Writes the documents of these refs, and a tombstone for each that no longer exists. */
    record IndexRefs(List<Long> refIds) implements Task {}

    /** Has the refs of the versions whose flags have changed indexed again, and counts them for each advisory's timeline. */
    record ReflagVersions(List<Flip> flips) implements Task {
        /** The versions that gained or lost one advisory's flag. */
        public record Flip(String advisory, List<Long> versionIds) {}

        public List<Long> versionIds() {
            return flips.stream()
                    .flatMap(flip -> flip.versionIds().stream())
                    .distinct()
                    .toList();
        }
    }

    /** Brings the documents and occurrences of projects in line with where and what the projects are now. */
    record SyncProjects(List<Long> projectIds) implements Task {}

    record AlignOccurrences(List<Long> projectIds) implements Task {}

    /**
     * Cuts the refs of some owners into batches.
     *
     * @param ownerIds those still to do, ascending
     * @param afterRef the cursor within the first owner
     */
    record WalkRefs(Owner owner, List<Long> ownerIds, long afterRef, Scope scope) implements Task {
        /** What the ids are ids of. */
        public enum Owner {
            VERSION,
            SNAPSHOT
        }
    }

    /** Makes the documents that were written searchable. */
    record Publish() implements Task {}

    record CreateIndex(String generation) implements Task {}

    /** Cuts all refs past the cursor into windows for a new index. */
    record PlanIndex(String generation, long afterRef) implements Task {}

    record FillIndex(String generation, long afterRef, long lastRef) implements Task {}

    record ActivateIndex(String generation) implements Task {}

    record VerifyMatches(boolean repair, long afterVersion, Result.Verified found) implements Task {}

    record VerifyDocuments(boolean repair, long afterRef, Result.Verified found) implements Task {}

    record VerifyOccurrences(boolean repair, long afterProject, Result.Verified found) implements Task {}

    /** The steps from a write to a subscriber. */
    sealed interface Webhook extends Task {}

    /** Finds the subscribers whom a change of these advisories concerns. */
    record AnnounceAdvisories(List<String> ids) implements Webhook {}

    /** Finds those concerned when these projects were moved or deleted, or their exceptions changed. */
    record AnnounceProjects(List<Long> ids) implements Webhook {}

    record AnnounceUpload(long projectId) implements Webhook {}

    /** Finds the advisories that a new subscriber's group is, or was, exposed to. */
    record WelcomeSubscriber(UUID webhookId) implements Webhook {}

    /** Writes a message for each advisory of which the subscriber knows something other than the truth. */
    record TellSubscriber(UUID webhookId, List<String> advisories) implements Webhook {}

    /** @param postponements since the last attempt */
    record Deliver(UUID deliveryId, int failures, int postponements) implements Webhook {}

    /**
     * Lists a forge, brings the tree in line with it, and has its repositories read.
     *
     * @param asked whether somebody asked for it. Then it looks at every repository, and a failure is not left to the next poll
     */
    record PollForge(UUID forgeId, boolean asked, int failures) implements Task {}

    /**
     * Reads a repository, if its branches are not those that were read.
     *
     * @param history whether the default branch has had its turn
     * @param cloned a whole clone that the node may still have from that turn
     */
    record ReadRepository(
            UUID forgeId,
            long remoteId,
            boolean history,
            @Nullable Cloned cloned,
            int failures) implements Task {
        /** @param heads a digest of its branches */
        public record Cloned(String heads, Instant at) {}
    }

    /** A stored task that this release cannot read. It is parked as it is. */
    record Unreadable(String payload, String reason) implements Task {}
}

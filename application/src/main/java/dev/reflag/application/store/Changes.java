package dev.reflag.application.store;

import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Receipts. A change is settled when it has no open task; parked tasks are open. */
public interface Changes {
    /**
     * @param projectIds those whose documents it concerns
     * @param versionIds those whose flags it changes
     * @param after earlier changes on the same subject. It is not done before they are, nor before those that they
     *     wait for, and it is failed while one of them is
     */
    record Draft(
            UUID id,
            EventKind kind,
            Scope scope,
            List<Long> projectIds,
            List<Long> versionIds,
            Set<UUID> after,
            int openTasks,
            long total,
            Result result) {}

    /** @param age since the change was made */
    record Tally(int openTasks, long total, Duration age) {}

    /** The work of these changes may not have reached the index. */
    record InFlight(Set<Long> projectIds, boolean flags) {}

    /** @param failed those with parked work, which are not among the pending */
    record Backlog(long pending, long failed, Duration oldestAge) {}

    Change add(Draft draft);

    /** Adds to the changes that it is not done before. */
    void alsoAfter(UUID id, Set<UUID> earlier);

    Optional<Change> find(UUID id);

    Optional<Tally> tally(UUID id);

    /**
     * Adds to the open tasks and the progress, and holds the change until the transaction ends. It is settled if the
     * transaction commits with none open.
     */
    Tally advance(UUID id, int openTasks, Change.Progress progress);

    void setResult(UUID id, Result result);

    /** The result of the change of this kind that settled last. */
    Optional<Change> latestSettled(EventKind kind);

    /** The unsettled changes of these kinds that name any of the projects. */
    Set<UUID> unsettledOn(Collection<Long> projectIds, Set<EventKind> kinds);

    /** The projects named by unsettled changes of these reaches. */
    Set<Long> unsettledProjects(Set<EventKind.Reach> reaches);

    /** From the changes that have work that is not parked, or that settled after the given time. */
    InFlight inFlightSince(Instant since);

    /**
     * The unsettled changes that can alter a search in the group: its own, those that name its projects, and those to
     * everybody's flags. Without a group, all that reach anything.
     */
    Backlog backlog(@Nullable Long groupId);

    /** Forgets at most {@code limit} changes that settled before the given time, and returns how many. */
    int purge(Instant before, int limit);
}

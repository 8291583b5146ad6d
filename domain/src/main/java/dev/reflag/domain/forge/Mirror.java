package dev.reflag.domain.forge;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A repository of a forge, and the project that stands for it.
 *
 * @param path where the project is, or would be
 * @param projectId none while the path cannot be had
 * @param missing whether the forge no longer shows it, without proof that it was deleted
 * @param queuedAt when work on it was queued, until that ends
 */
public record Mirror(
        UUID forgeId,
        RemoteRepository remote,
        String path,
        @Nullable Long projectId,
        boolean missing,
        @Nullable Instant queuedAt,
        Reading reading) {
    private static final Duration DAY = Duration.ofDays(1);

    /** Forges note a push to the second, so one just after a look can leave the note as it was. */
    private static final Duration SAME_SECOND = Duration.ofSeconds(2);

    public boolean isReachable() {
        return projectId != null && !missing;
    }

    /** Whether a scheduled poll has its branches looked at. */
    public boolean isDue(Instant now) {
        if (!isReachable() || (queuedAt != null && queuedAt.plus(DAY).isAfter(now))) {
            return false;
        }
        Duration unchecked = Duration.between(reading.checkedAt(), now);
        if (unchecked.compareTo(DAY) >= 0 || reading.state() == Reading.State.WAITING) {
            return true;
        }
        if (reading.failures() > 0) {
            // One that is too large must not be cloned anew every few minutes.
            return reading.failures() <= 3 || unchecked.toMinutes() >= 1L << Math.min(reading.failures(), 20);
        }
        return (remote.activity() == null && !remote.archived())
                || reading.checkedAt().isBefore(reading.changedAt().plus(SAME_SECOND));
    }

    /** After a poll has found it, and its project is in place. */
    public Mirror seen(RemoteRepository now, String newPath, long project, Instant time) {
        boolean changed = !isReachable()
                || !Objects.equals(now.activity(), remote.activity())
                || !Objects.equals(now.defaultBranch(), remote.defaultBranch())
                || (reading.failures() > 0 && !now.path().equals(remote.path()));
        return new Mirror(forgeId, now, newPath, project, false, queuedAt, changed ? reading.changed(time) : reading);
    }

    public Mirror lost(String reason, Instant now) {
        return new Mirror(forgeId, remote, path, projectId, true, queuedAt, reading.failed(reason, now));
    }

    public Mirror queued(@Nullable Instant at) {
        return new Mirror(forgeId, remote, path, projectId, missing, at, reading);
    }

    public Mirror with(Reading changed) {
        return new Mirror(forgeId, remote, path, projectId, missing, queuedAt, changed);
    }
}

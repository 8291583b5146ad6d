package dev.reflag.domain.forge;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How far a repository has been read.
 *
 * @param readAt when all of it was last read, or found unchanged
 * @param unreadSince from when on it may hold what has not been read; none if it does not
 * @param changedAt when a sign of a change was last seen
 * @param checkedAt when the last look at its branches began
 * @param failures how many looks in a row have failed
 * @param digest of the branches that were read, and of the sources that this left
 */
public record Reading(
        State state,
        @Nullable String reason,
        @Nullable Instant readAt,
        @Nullable Instant unreadSince,
        Instant changedAt,
        Instant checkedAt,
        int failures,
        @Nullable String digest) {
    /** What the coverage counts. */
    public enum State {
        READ,
        NO_LOCK_FILE,
        UNREADABLE,
        WAITING
    }

    public static Reading first(Instant now) {
        return new Reading(State.WAITING, null, null, now, now, Instant.EPOCH, 0, null);
    }

    public Reading changed(Instant now) {
        return new Reading(State.WAITING, null, readAt, now, now, checkedAt, 0, digest);
    }

    public Reading waiting(String why) {
        return new Reading(State.WAITING, why, readAt, unreadSince, changedAt, checkedAt, failures, digest);
    }

    public Reading failed(String why, Instant now) {
        return new Reading(
                State.UNREADABLE,
                why,
                readAt,
                Objects.requireNonNullElse(unreadSince, now),
                changedAt,
                now,
                failures + 1,
                digest);
    }

    /** A change that was seen after the look began still waits. */
    public Reading read(State found, @Nullable String why, Instant began, String newDigest) {
        return changedAt.isAfter(began)
                ? new Reading(state, reason, began, unreadSince, changedAt, began, failures, newDigest)
                : new Reading(found, why, began, null, changedAt, began, 0, newDigest);
    }
}

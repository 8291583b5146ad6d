package dev.reflag.domain.forge;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a repository has been read.
 *
 * @param readAt when all of it was last read, or found unchanged
 * @param unreadSince what was stored before this may be out of date; none if all is read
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

    /** After its default branch has been read, in a look that began then. */
    public Reading waiting(String why, Instant began, Instant now) {
        return new Reading(
                State.WAITING,
                why,
                readAt,
                isChangedAfter(began) ? now : unreadSince,
                changedAt,
                checkedAt,
                failures,
                digest);
    }

    public boolean isChangedAfter(Instant time) {
        return changedAt.isAfter(time);
    }

    public Reading failed(String why, Instant now) {
        return new Reading(State.UNREADABLE, why, readAt, now, changedAt, now, failures + 1, digest);
    }

    /** A change that was seen after the look began still waits, and what the look has stored does not speak for it. */
    public Reading read(State found, @Nullable String why, Instant began, Instant now, String newDigest) {
        return isChangedAfter(began)
                ? new Reading(state, reason, began, now, changedAt, began, failures, newDigest)
                : new Reading(found, why, began, null, changedAt, began, 0, newDigest);
    }
}

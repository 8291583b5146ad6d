package dev.reflag.domain.incident;

import org.jspecify.annotations.Nullable;

/**
 * One project's part in one incident. Its state is worked out from the exposures as they are now, so it reopens with
 * the very commit that brings a new one.
 *
 * @param incident the oldest of the advisories that are aliases of each other
 * @param current whether a flagged package is still there
 * @param exposures empty if it has a response, and nothing matches any more
 */
public record Involvement(
        String incident,
        long projectId,
        String project,
        boolean deleted,
        boolean current,
        Footprint exposures,
        @Nullable Answer answer) {

    /**
     * As much of the latest response as decides the state.
     *
     * @param responseId higher for a later one
     * @param closed the exposures that somebody has closed
     */
    public record Answer(
            long responseId, Response.State state, @Nullable String assignee, Footprint closed) {
        /** For advisories that were answered apart, and have become aliases of each other. Work on either is not lost. */
        public Answer plus(Answer other) {
            if (state.isClosed() != other.state.isClosed()) {
                return state.isClosed() ? other : this;
            }
            Answer later = other.responseId > responseId ? other : this;
            return new Answer(later.responseId, later.state, later.assignee, closed.plus(other.closed));
        }
    }

    /**
     * Whether it was closed, and has an exposure that whoever closed it did not know of. "Not affected" also rests on how
     * long the package was there, whereas rotated secrets are safe however early it came.
     */
    public boolean reopened() {
        return answer != null
                && answer.state.isClosed()
                && (!answer.closed.covers(exposures)
                        || (answer.state == Response.State.NOT_AFFECTED && exposures.beginsBefore(answer.closed)));
    }

    public Response.State state() {
        return answer == null || reopened() ? Response.State.OPEN : answer.state;
    }

    public Presence presence() {
        if (current) {
            return Presence.CURRENT;
        }
        if (!exposures.flagged().isEmpty()) {
            return Presence.PAST;
        }
        return exposures.isEmpty() ? Presence.NO_MATCH : Presence.UNCERTAIN;
    }

    /** The gravest of a project's exposures. */
    public enum Presence {
        CURRENT,
        PAST,
        /** It has, or had, the package at a version that cannot be compared. */
        UNCERTAIN,
        /** The advisory was withdrawn or narrowed, an exception excuses it, or its history is no longer kept. */
        NO_MATCH
    }
}

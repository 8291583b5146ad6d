package dev.reflag.postgres;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import java.sql.SQLException;
import java.util.Set;

/** The one place that decides whether trying again can help. */
final class Failures {
    /** The state of a write on a standby, or on a former primary that has been made read-only. */
    static final String READ_ONLY = "25006";

    /** Connection, rolled back (deadlock), out of resources, shut down or cancelled, I/O, and credentials. */
    private static final Set<String> PASSING_CLASSES = Set.of("08", "40", "53", "57", "58", "28");

    /** Idle for too long, read-only during a fail-over, and lock not available. */
    private static final Set<String> PASSING_STATES = Set.of("25P03", READ_ONLY, "55P03");

    private Failures() {}

    static RuntimeException translate(Exception failure) {
        if (failure instanceof Refusal || failure instanceof Unavailable) {
            return (RuntimeException) failure;
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql && isPassing(sql)) {
                return new Unavailable("PostgreSQL is unavailable: " + cause(sql), failure);
            }
        }
        return failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException(failure.getMessage(), failure);
    }

    /** The message of the innermost database error. */
    static String cause(Throwable failure) {
        Throwable named = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            named = cause instanceof SQLException ? cause : named;
        }
        return String.valueOf(named.getMessage());
    }

    private static boolean isPassing(SQLException failure) {
        String state = failure.getSQLState();
        // The pool's own errors, such as a time-out or a closed connection, have no state.
        return state == null
                || state.length() < 2
                || PASSING_CLASSES.contains(state.substring(0, 2))
                || PASSING_STATES.contains(state);
    }
}

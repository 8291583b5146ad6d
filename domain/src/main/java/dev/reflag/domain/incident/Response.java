package dev.reflag.domain.incident;

import dev.reflag.domain.access.Actor;
import java.time.Instant;
import java.util.Locale;

/**
 * What somebody recorded about one project in one incident. It changes no verdict.
 *
 * @param since when it took this state, which a later edit of its notes leaves alone
 */
public record Response(State state, Notes notes, Actor by, Instant at, Instant since) {
    /** How far the work on a project has got. */
    public enum State {
        OPEN,
        INVESTIGATING,
        RESOLVED,
        NOT_AFFECTED;

        public boolean isClosed() {
            return this == RESOLVED || this == NOT_AFFECTED;
        }

        /** As people read it, such as "not affected". */
        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}

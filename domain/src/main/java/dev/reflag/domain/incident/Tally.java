package dev.reflag.domain.incident;

import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;

/** How many projects of an incident are in each state. */
public record Tally(int open, int investigating, int resolved, int notAffected) {
    public static Tally of(Collection<Involvement> involvements) {
        Map<Response.State, Integer> counts = new EnumMap<>(Response.State.class);
        involvements.forEach(each -> counts.merge(each.state(), 1, Integer::sum));
        return new Tally(
                counts.getOrDefault(Response.State.OPEN, 0),
                counts.getOrDefault(Response.State.INVESTIGATING, 0),
                counts.getOrDefault(Response.State.RESOLVED, 0),
                counts.getOrDefault(Response.State.NOT_AFFECTED, 0));
    }

    public int in(Response.State state) {
        return switch (state) {
            case OPEN -> open;
            case INVESTIGATING -> investigating;
            case RESOLVED -> resolved;
            case NOT_AFFECTED -> notAffected;
        };
    }

    public int unfinished() {
        return open + investigating;
    }

    public int total() {
        return unfinished() + resolved + notAffected;
    }
}

package dev.reflag.domain.advisory;

import java.util.List;

/** An OSV range: events in any order. An {@code introduced} of {@code 0} lies below every version. */
public record VersionRange(List<Event> events) {
    public static final VersionRange ALL = new VersionRange(List.of(new Event(Bound.INTRODUCED, "0")));

    public VersionRange {
        events = List.copyOf(events);
    }

    /** OSV's four events, and the exclusive lower bound ({@code >1.0}) that other formats have. */
    public enum Bound {
        INTRODUCED,
        INTRODUCED_AFTER,
        FIXED,
        LAST_AFFECTED,
        LIMIT
    }

    /** One end of an interval. */
    public record Event(Bound bound, String version) {}
}

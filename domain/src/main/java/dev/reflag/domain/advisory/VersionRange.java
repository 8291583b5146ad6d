package dev.reflag.domain.advisory;

import java.util.List;

/** An OSV range: events in any order. An {@code introduced} of {@code 0} lies below every version. */
public record VersionRange(List<Event> events) {
    public static final VersionRange ALL = new VersionRange(List.of(new Event(Bound.INTRODUCED, "0")));

    public VersionRange {
        events = List.copyOf(events);
    }

    /** Nobody can tell where it ends, so every version from its start on is in doubt, and none is flagged. */
    public static VersionRange inDoubtFrom(String introduced) {
        return new VersionRange(List.of(new Event(Bound.INTRODUCED, introduced), new Event(Bound.FIXED, "unknown")));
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
    public record Event(Bound bound, String version) {
        public boolean opens() {
            return bound == Bound.INTRODUCED || bound == Bound.INTRODUCED_AFTER;
        }

        /** OSV writes {@code 0} for "below every version", and RustSec writes the lowest semantic version. */
        public boolean opensBelowAll() {
            String text = version.strip();
            return bound == Bound.INTRODUCED && (text.equals("0") || text.equals("0.0.0-0"));
        }
    }
}

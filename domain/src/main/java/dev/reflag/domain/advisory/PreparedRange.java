package dev.reflag.domain.advisory;

import dev.reflag.domain.version.Version;
import dev.reflag.domain.version.VersionScheme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An OSV range with its events parsed and sorted. */
final class PreparedRange {
    /** A place between versions, just before or just after one, where being affected starts or ends. */
    private record Cut(Version version, boolean after) {
        static Comparator<Cut> order(VersionScheme scheme) {
            return Comparator.comparing(Cut::version, scheme).thenComparing(Cut::after);
        }
    }

    /** How many intervals start and end at one cut. */
    private record Turns(int starts, int ends) {
        Turns plus(Turns other) {
            return new Turns(starts + other.starts, ends + other.ends);
        }

        /** A start and an end together either join two intervals or make an empty one. */
        boolean affectedAbove(boolean affectedBelow) {
            return starts > ends || (starts > 0 && affectedBelow);
        }
    }

    private final VersionScheme scheme;
    private final boolean affectedFromStart;
    private final TreeMap<Cut, Boolean> affectedAbove;
    private final @Nullable Version limit;

    private PreparedRange(
            VersionScheme scheme, boolean affectedFromStart, SortedMap<Cut, Turns> cuts, @Nullable Version limit) {
        this.affectedFromStart = affectedFromStart;
        this.limit = limit;
        this.scheme = scheme;
        affectedAbove = new TreeMap<>(Cut.order(scheme));
        boolean affected = affectedFromStart;
        for (Map.Entry<Cut, Turns> cut : cuts.entrySet()) {
            affected = cut.getValue().affectedAbove(affected);
            affectedAbove.put(cut.getKey(), affected);
        }
    }

    /** Whether the range holds every version, which can be told without parsing any. */
    static boolean coversEverything(VersionRange range) {
        boolean unlimited = range.events().stream().anyMatch(PreparedRange::isInfinity);
        return range.events().stream().anyMatch(VersionRange.Event::opensBelowAll)
                && range.events().stream().allMatch(event -> switch (event.bound()) {
                    case INTRODUCED, INTRODUCED_AFTER -> true;
                    case FIXED, LAST_AFFECTED -> false;
                    case LIMIT -> unlimited;
                });
    }

    /** Empty if nobody can tell what the range holds: a bound cannot be compared, or nothing says where it starts. */
    static Optional<PreparedRange> of(VersionRange range, VersionScheme scheme) {
        if (scheme == VersionScheme.OPAQUE) {
            return Optional.empty();
        }
        boolean fromStart = false;
        boolean unlimited = false;
        List<Version> limits = new ArrayList<>();
        SortedMap<Cut, Turns> cuts = new TreeMap<>(Cut.order(scheme));
        for (VersionRange.Event event : range.events()) {
            if (event.opensBelowAll()) {
                fromStart = true;
            } else if (isInfinity(event)) {
                unlimited = true;
            } else {
                Version version = scheme.read(event.version());
                if (!VersionMatcher.isComparable(version)) {
                    return Optional.empty();
                }
                switch (event.bound()) {
                    case INTRODUCED -> cuts.merge(new Cut(version, false), new Turns(1, 0), Turns::plus);
                    case INTRODUCED_AFTER -> cuts.merge(new Cut(version, true), new Turns(1, 0), Turns::plus);
                    case FIXED -> cuts.merge(new Cut(version, false), new Turns(0, 1), Turns::plus);
                    case LAST_AFFECTED -> cuts.merge(new Cut(version, true), new Turns(0, 1), Turns::plus);
                    case LIMIT -> limits.add(version);
                }
            }
        }
        if (!fromStart && cuts.values().stream().allMatch(turns -> turns.starts() == 0)) {
            return Optional.empty();
        }
        // A version has to lie below any one limit, so only the highest counts.
        Version limit = unlimited || limits.isEmpty() ? null : Collections.max(limits, scheme);
        return Optional.of(new PreparedRange(scheme, fromStart, cuts, limit));
    }

    /** The most that an unreadable range could hold: all from its first start on. Empty if that cannot be told either. */
    static Optional<PreparedRange> atMost(VersionRange range, VersionScheme scheme) {
        return of(
                new VersionRange(range.events().stream()
                        .filter(VersionRange.Event::opens)
                        .toList()),
                scheme);
    }

    boolean contains(Version version) {
        if (limit != null && scheme.compare(version, limit) >= 0) {
            return false;
        }
        Map.Entry<Cut, Boolean> below = affectedAbove.floorEntry(new Cut(version, false));
        return below == null ? affectedFromStart : below.getValue();
    }

    private static boolean isInfinity(VersionRange.Event event) {
        return event.bound() == VersionRange.Bound.LIMIT && event.version().contains("*");
    }
}

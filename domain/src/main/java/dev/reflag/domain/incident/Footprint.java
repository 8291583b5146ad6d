package dev.reflag.domain.incident;

import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One project's exposures in one incident, by the ids of their refs. A ref keeps its id when it leaves, and gets a new
 * one when it returns.
 *
 * @param uncertain those whose version cannot be compared
 */
public record Footprint(Set<Long> flagged, Set<Long> uncertain) {
    public static final Footprint NONE = new Footprint(Set.of(), Set.of());

    public Footprint {
        flagged = Set.copyOf(flagged);
        uncertain = Set.copyOf(uncertain);
    }

    public boolean isEmpty() {
        return flagged.isEmpty() && uncertain.isEmpty();
    }

    public Footprint plus(Footprint other) {
        return new Footprint(union(flagged, other.flagged), union(uncertain, other.uncertain));
    }

    /** A doubt that has become a certainty is a new exposure. */
    public boolean covers(long refId, boolean flags) {
        return flagged.contains(refId) || (!flags && uncertain.contains(refId));
    }

    public boolean covers(Footprint other) {
        return flagged.containsAll(other.flagged) && other.uncertain.stream().allMatch(id -> covers(id, false));
    }

    /** Changes with the exposures. The stamps of several projects add up to a stamp of them all. */
    public long stamp() {
        return Stream.concat(flagged.stream(), uncertain.stream().map(id -> -id))
                .mapToLong(id -> new SplittableRandom(id).nextLong())
                .sum();
    }

    private static Set<Long> union(Set<Long> some, Set<Long> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toSet());
    }
}

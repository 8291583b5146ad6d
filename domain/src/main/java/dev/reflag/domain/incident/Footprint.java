package dev.reflag.domain.incident;

import java.time.Instant;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One project's exposures in one incident, by the ids of their refs. A ref keeps its id when it leaves, and gets a new
 * one when it returns.
 *
 * @param uncertain those whose version cannot be compared
 * @param from when the first of them began
 */
public record Footprint(
        Set<Long> flagged, Set<Long> uncertain, @Nullable Instant from) {
    public static final Footprint NONE = new Footprint(Set.of(), Set.of(), null);

    public Footprint {
        flagged = Set.copyOf(flagged);
        uncertain = Set.copyOf(uncertain);
    }

    public boolean isEmpty() {
        return flagged.isEmpty() && uncertain.isEmpty();
    }

    public Footprint plus(Footprint other) {
        return new Footprint(
                union(flagged, other.flagged),
                union(uncertain, other.uncertain),
                from == null || other.beginsBefore(this) ? other.from : from);
    }

    public boolean beginsBefore(Footprint other) {
        return from != null && other.from != null && from.isBefore(other.from);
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
        long stamp = from == null ? 0 : scrambled(from.toEpochMilli());
        for (long id : flagged) {
            stamp += scrambled(id);
        }
        for (long id : uncertain) {
            stamp += scrambled(-id);
        }
        return stamp;
    }

    private static long scrambled(long number) {
        return new SplittableRandom(number).nextLong();
    }

    private static Set<Long> union(Set<Long> some, Set<Long> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toSet());
    }
}

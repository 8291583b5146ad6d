package dev.reflag.application.store;

import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far things that come from outside, or on a schedule, have got. */
public interface Checkpoints {
    /**
     * The followed advisory feed.
     *
     * @param checked the last poll that succeeded
     * @param newestRecord the latest modification time that the feed has shown
     * @param staleAt from when its silence makes verdicts unknown
     * @param error why the last poll failed
     * @param ecosystems the purl types that it covers while it is fresh
     */
    record Feed(
            String url,
            @Nullable Instant checked,
            @Nullable Instant newestRecord,
            Instant staleAt,
            @Nullable String error,
            List<String> ecosystems) {
        public Feed {
            ecosystems = List.copyOf(ecosystems);
        }

        public Feed covering(List<String> purlTypes) {
            return new Feed(url, checked, newestRecord, staleAt, error, purlTypes);
        }

        public boolean isStale(Instant now) {
            return checked == null || !now.isBefore(staleAt);
        }
    }

    /**
     * Another system said that what was at the path left it.
     *
     * @param at by that system's clock
     * @param revision the tree's when it was recorded, which orders those of equal time
     * @param to its next path; none if it was deleted
     */
    record Departure(
            TreePath from,
            Instant at,
            long revision,
            @Nullable TreePath to) {
        public static final Comparator<Departure> ORDER =
                Comparator.comparing(Departure::at).thenComparingLong(Departure::revision);
    }

    /**
     * Moves the named mark to {@code to} if it is unset or not past {@code ifNotAfter}, and tells whether it did.
     * Others who try the same name wait until the transaction ends. Use cases go through a type
     * for their purpose, such as {@link LatestTime} or {@link Recurrence}.
     */
    boolean setIfNotAfter(String name, Instant ifNotAfter, Instant to);

    /** Those that are set. */
    Map<String, Instant> marks(Collection<String> names);

    /** Unsets the marks whose name starts with the prefix and that stand before the given time. */
    void purgeMarks(String prefix, Instant before);

    void addDeparture(Departure departure);

    /** Those from this path or from one above it, in their {@link Departure#ORDER}. */
    List<Departure> departures(TreePath path);

    /** Empty when no feed is followed. */
    Optional<Feed> feed();

    void setFeed(@Nullable Feed feed);
}

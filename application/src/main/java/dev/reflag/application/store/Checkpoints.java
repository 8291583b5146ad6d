package dev.reflag.application.store;

import java.time.Instant;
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
     */
    record Feed(
            String url,
            @Nullable Instant checked,
            @Nullable Instant newestRecord,
            Instant staleAt,
            @Nullable String error) {
        public boolean isStale(Instant now) {
            return checked == null || !now.isBefore(staleAt);
        }
    }

    /**
     * Moves the named mark to {@code to} if it is unset or not past {@code ifNotAfter}, and tells whether it did.
     * Others who try the same name wait until the transaction ends.
     */
    boolean advance(String name, Instant ifNotAfter, Instant to);

    /** Empty when no feed is followed. */
    Optional<Feed> feed();

    void setFeed(@Nullable Feed feed);
}

package dev.reflag.application.incidents;

import dev.reflag.application.store.Exposures;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.verdict.Doubt;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one incident in one part of the tree, at one moment.
 *
 * @param scope the group or project; none for the whole instance
 * @param times of the whole: its first exposure, its first detection, and its last response once all are closed and
 *     the package is gone
 * @param timeline oldest first
 * @param doubts about the scope as a whole
 * @param unchecked the projects whose files or history leave a doubt, whether the incident has reached them or not
 * @param excepted how many matches an exception keeps out of the incident
 */
public record IncidentReport(
        Instant made,
        @Nullable String scope,
        Incident incident,
        Times times,
        List<Event> timeline,
        List<Entry> projects,
        List<Doubt> doubts,
        List<Unchecked> unchecked,
        long excepted) {

    /**
     * @param exposedFrom none if nothing matches any more
     * @param exposedUntil none while something is still there
     * @param detected since when Reflag has known
     * @param resolved none while it is open or under investigation
     */
    public record Times(
            @Nullable Instant exposedFrom,
            @Nullable Instant exposedUntil,
            @Nullable Instant detected,
            @Nullable Instant resolved) {
        public @Nullable Duration toDetect() {
            return between(exposedFrom, detected);
        }

        public @Nullable Duration toResolve() {
            return between(detected, resolved);
        }

        static Times of(List<Exposures.Timing> exposures, @Nullable Instant resolved) {
            boolean over = exposures.stream().allMatch(each -> each.until() != null);
            return new Times(
                    exposures.stream()
                            .map(Exposures.Timing::from)
                            .min(Comparator.naturalOrder())
                            .orElse(null),
                    over
                            ? exposures.stream()
                                    .map(Exposures.Timing::until)
                                    .max(Comparator.naturalOrder())
                                    .orElse(null)
                            : null,
                    exposures.stream()
                            .map(Exposures.Timing::detected)
                            .min(Comparator.naturalOrder())
                            .orElse(null),
                    resolved);
        }

        /** A commit's clock can be ahead of Reflag's. */
        private static @Nullable Duration between(@Nullable Instant start, @Nullable Instant end) {
            return start == null || end == null
                    ? null
                    : Collections.max(List.of(Duration.ZERO, Duration.between(start, end)));
        }
    }

    /** @param by none for what no person or token did here */
    public record Event(Instant at, String what, @Nullable Actor by) {}

    /** One project that the incident has reached. */
    public record Entry(ProjectResponse response, Times times) {}

    public record Unchecked(String project, Doubt doubt) {}
}

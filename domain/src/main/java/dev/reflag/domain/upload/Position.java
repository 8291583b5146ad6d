package dev.reflag.domain.upload;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a source stands in its branch's history. This is the one rule that orders uploads, however they arrive.
 *
 * @param commitTime the time of the latest commit that came with one
 */
public record Position(Moment moment, @Nullable Instant commitTime) {
    /**
     * What an upload says of its place.
     *
     * @param time the commit's
     * @param reset whether the branch was reset to this commit
     */
    public record Claim(@Nullable String commit, @Nullable Instant time, boolean reset) {
        /** A committer's clock that is ahead would otherwise make every later commit look older. */
        public Claim notAfter(Instant now) {
            return time == null
                    ? this
                    : new Claim(commit, (time.isAfter(now) ? now : time).truncatedTo(ChronoUnit.MICROS), reset);
        }
    }

    /** Of a source's first upload. */
    public static Position first(Claim claim, Instant now) {
        return new Position(new Moment(Objects.requireNonNullElse(claim.time(), now), claim.commit()), claim.time());
    }

    /**
     * When an upload belongs, if that is in the past: it is at a commit that the source has left, or at an older one.
     *
     * @param left gives the time from which the source was at a commit, if it has left it
     */
    public Optional<Instant> pastTimeOf(Claim claim, Function<String, Optional<Instant>> left) {
        if (claim.reset() || isAt(claim.commit())) {
            return Optional.empty();
        }
        return Optional.ofNullable(claim.commit())
                .flatMap(left)
                .or(() -> Optional.ofNullable(claim.time())
                        .filter(time -> commitTime != null && time.isBefore(commitTime)));
    }

    /** After an upload that is not late. Its time never runs backwards, so no dependency stays for no time at all. */
    public Position next(Claim claim, boolean dependenciesDiffer, Instant now) {
        Instant time = claim.time();
        Instant at;
        if (time == null || time.isAfter(moment.at())) {
            at = Objects.requireNonNullElse(time, now);
        } else {
            at = dependenciesDiffer || !isAt(claim.commit()) ? now : moment.at();
        }
        return new Position(new Moment(at, claim.commit()), time != null || claim.reset() ? time : commitTime);
    }

    /** Whether an upload at this commit takes the source away from its present one. */
    public boolean isLeftFor(@Nullable String commit) {
        return moment.commit() != null && commit != null && !isAt(commit);
    }

    private boolean isAt(@Nullable String commit) {
        return commit != null && commit.equals(moment.commit());
    }
}

package dev.reflag.domain.webhook;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * When a receiver may next be sent a message. It gets one at a time, and none while it has asked for quiet.
 *
 * @param sendingUntil when the attempt that is under way counts as lost with its node
 * @param bookedUntil the time given to the last message that had to wait
 */
public record Pace(Instant sendingUntil, Instant quietUntil, Instant bookedUntil) {
    public static final Pace FREE = new Pace(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH);

    private static final Duration LONGEST_ATTEMPT = Duration.ofSeconds(15);
    private static final Duration LONGEST_QUIET = Duration.ofDays(1);

    /** Slack takes one message a second. */
    private static final Duration SLACK_GAP = Duration.ofSeconds(1);

    /** What one attempt usually takes, with the queue's own delay. */
    private static final Duration USUAL_ATTEMPT = Duration.ofMillis(150);

    public boolean allows(Instant now) {
        return !now.isBefore(sendingUntil) && !now.isBefore(quietUntil);
    }

    public Pace sending(Instant now) {
        return new Pace(now.plus(LONGEST_ATTEMPT), quietUntil, bookedUntil);
    }

    /** @param asked how long the receiver wants to be left alone */
    public Pace sent(Instant now, Subscription.Format format, Duration asked) {
        Duration quiet = Collections.max(List.of(gap(format), Collections.min(List.of(asked, LONGEST_QUIET))));
        return new Pace(Instant.EPOCH, now.plus(quiet), bookedUntil);
    }

    /** Gives one more waiting message a time of its own, so that they do not all come back at once. */
    public Pace booked(Instant now, Subscription.Format format) {
        Instant afterLast = bookedUntil.plus(gap(format)).plus(USUAL_ATTEMPT);
        return new Pace(
                sendingUntil, quietUntil, Collections.max(List.of(afterLast, quietUntil, now.plus(USUAL_ATTEMPT))));
    }

    private static Duration gap(Subscription.Format format) {
        return switch (format) {
            case STANDARD, EMAIL -> Duration.ZERO;
            case SLACK -> SLACK_GAP;
        };
    }
}

package dev.reflag.messaging.feed;

import dev.reflag.application.Reflag;
import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.domain.Unavailable;
import dev.reflag.messaging.internal.BackgroundLoop;
import io.github.resilience4j.core.IntervalFunction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Polls the feed in the background. Any number of nodes may run one: the holder of the lease does the work. */
public final class FeedFollower implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FeedFollower.class);
    private static final Duration LEASE = Duration.ofSeconds(20);
    private static final Duration RENEWAL = Duration.ofSeconds(5);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
    private static final int LONGEST_RETRY_IN_INTERVALS = 5;

    private final FeedSettings settings;
    private final FeedSubscription subscription;
    private final Supplier<FeedPoller> pollers;
    private final IntervalFunction backOff;
    private final List<BackgroundLoop> loops = new ArrayList<>();
    private @Nullable FeedPoller poller;
    private int failures;

    private FeedFollower(Reflag reflag, FeedSettings settings) {
        Bucket bucket = Bucket.at(settings.location(), settings.timeout());
        FeedSubscription subscribed = reflag.feed()
                .subscribe(new FeedSubscription.Terms(
                        bucket.address(),
                        settings.ecosystems(),
                        settings.staleAfter(),
                        settings.stalledAfter(),
                        settings.compareEvery(),
                        LEASE));
        this.settings = settings;
        this.subscription = subscribed;
        this.pollers = () -> new FeedPoller(bucket, reflag.readers().advisories(), subscribed, settings);
        this.backOff = IntervalFunction.ofExponentialBackoff(
                withinInterval(FIRST_RETRY), 2, settings.pollInterval().multipliedBy(LONGEST_RETRY_IN_INTERVALS));
    }

    /** A feed that has not been loaded makes verdicts unknown by the time this returns. */
    public static FeedFollower start(Reflag reflag, FeedSettings settings) {
        FeedFollower follower = new FeedFollower(reflag, settings);
        follower.subscription.register();
        follower.renew();
        follower.loops.add(BackgroundLoop.start("feed-follower", follower::follow, () -> {}));
        // On a thread of its own, since a first load outlasts the lease.
        follower.loops.add(BackgroundLoop.start("feed-lease", follower::renew, follower::release));
        LOG.info("following the advisory feed at {}", settings);
        return follower;
    }

    @Override
    public void close() {
        loops.forEach(BackgroundLoop::close);
    }

    private Duration follow() {
        if (!subscription.lease().isHeld()) {
            // What it remembers of the feed is outdated by the time the lease comes back.
            poller = null;
            return withinInterval(Duration.ofSeconds(1));
        }
        try {
            poller = Objects.requireNonNullElseGet(poller, pollers);
            poller.poll();
            failures = 0;
            return settings.pollInterval();
        } catch (FeedFailure | Unavailable failure) {
            Duration delay = Duration.ofMillis(backOff.apply(++failures));
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("the feed's poll failed: {}; retry in {} ms", failure.getMessage(), delay.toMillis());
                report(String.valueOf(failure.getMessage()));
            }
            return delay;
        }
    }

    private void report(String reason) {
        try {
            subscription.fail(reason);
        } catch (Unavailable unavailable) {
            LOG.debug("the feed's failure is not recorded: {}", unavailable.getMessage());
        }
    }

    private Duration renew() {
        try {
            subscription.lease().renew();
        } catch (Unavailable unavailable) {
            LOG.debug("the feed's lease is not renewed: {}", unavailable.getMessage());
        }
        return withinInterval(RENEWAL);
    }

    private void release() {
        try {
            subscription.lease().release();
        } catch (Unavailable unavailable) {
            LOG.info("the feed's lease is left to run out: {}", unavailable.getMessage());
        }
    }

    private Duration withinInterval(Duration duration) {
        return Collections.min(List.of(duration, settings.pollInterval()));
    }
}

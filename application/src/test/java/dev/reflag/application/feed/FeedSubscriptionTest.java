package dev.reflag.application.feed;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.testing.InMemoryStore;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FeedSubscriptionTest {
    private static final Duration LEASE = Duration.ofSeconds(20);
    private static final List<Advisory> RECORDS = List.of(advisory("MAL-1", listed("left", "1.0.0")));

    private final InMemoryStore store = new InMemoryStore();
    private final FollowedFeed feed = new FollowedFeed(store, new AdvisoryImports(store));
    private final FeedSubscription first = subscribe("https://mirror.example", "npm");
    private final FeedSubscription second = subscribe("https://mirror.example", "npm");

    @Test
    void aHolderThatWasFrozenPastItsTermCommitsNothing() {
        assertThat(first.lease().renew()).isTrue();
        store.advanceClock(LEASE.dividedBy(2));
        assertThat(first.lease().renew()).isTrue();
        store.advanceClock(LEASE.dividedBy(2));
        assertThat(second.lease().renew()).isFalse();

        store.advanceClock(LEASE);
        assertThat(second.lease().renew()).isTrue();

        assertThatThrownBy(() -> first.commit(RECORDS, new FeedSubscription.Checkpoint(store.now(), true, null)))
                .isInstanceOf(Unavailable.class);
        assertThat(first.lease().renew()).isFalse();
        assertThat(second.stored(List.of("MAL-1"))).isEmpty();
        assertThat(second.register().loaded()).isFalse();
    }

    @Test
    void itIsStaleUntilLoadedWhenPollsStopAndWhenTheExportStalls() {
        first.register();
        assertThat(isStale()).isTrue();

        Instant newest = load();
        assertThat(isStale()).isFalse();

        store.advanceClock(Duration.ofHours(1));
        first.fail("it timed out");
        assertThat(isStale()).isTrue();
        first.commit(List.of(), new FeedSubscription.Checkpoint(newest, false, null));
        assertThat(isStale()).isFalse();

        store.advanceClock(Duration.ofHours(11));
        first.commit(List.of(), new FeedSubscription.Checkpoint(newest, false, null));
        assertThat(isStale()).isTrue();
    }

    @Test
    void aComparisonIsDueAfterItsIntervalAndForOtherEcosystemsAndAnotherUrlStartsAnew() {
        load();

        assertThat(second.register().comparisonDue()).isFalse();
        assertThat(subscribe("https://mirror.example", "PyPI").register().comparisonDue())
                .isTrue();
        store.advanceClock(Duration.ofDays(1));
        assertThat(second.register().comparisonDue()).isTrue();
        assertThat(subscribe("https://other.example", "npm").register().loaded())
                .isFalse();
    }

    @Test
    void onlyAnInstanceAdminForgetsIt() {
        load();

        assertThatThrownBy(() -> feed.forget(new Caller("ada", Role.ADMIN, 1L))).isInstanceOf(Refusal.class);
        feed.forget(Caller.instanceAdmin("root"));

        assertThat(state()).isEmpty();
    }

    private Instant load() {
        Instant newest = store.now();
        first.lease().renew();
        first.commit(RECORDS, new FeedSubscription.Checkpoint(newest, true, null));
        return newest;
    }

    private boolean isStale() {
        return state().orElseThrow().isStale(store.now());
    }

    private Optional<Checkpoints.Feed> state() {
        return store.read(tx -> tx.checkpoints().feed());
    }

    private FeedSubscription subscribe(String url, String ecosystem) {
        return feed.subscribe(new FeedSubscription.Terms(
                url, List.of(ecosystem), Duration.ofHours(1), Duration.ofHours(12), Duration.ofDays(1), LEASE));
    }
}

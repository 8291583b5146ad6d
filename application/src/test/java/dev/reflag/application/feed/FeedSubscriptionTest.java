package dev.reflag.application.feed;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.memory.MemoryBudget;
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
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FeedSubscriptionTest {
    private static final Caller ROOT = Caller.instanceAdmin("root");
    private static final Duration LEASE = Duration.ofSeconds(20);
    private static final List<Advisory> RECORDS = List.of(advisory("MAL-1", listed("left", "1.0.0")));

    private final InMemoryStore store = new InMemoryStore();
    private final FollowedFeed feed = new FollowedFeed(store, new AdvisoryImports(store), new MemoryBudget());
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

        assertThatThrownBy(() ->
                        first.commit(RECORDS, new FeedSubscription.Checkpoint(store.now(), compared("npm"), null)))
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
        first.commit(List.of(), new FeedSubscription.Checkpoint(newest, null, null));
        assertThat(isStale()).isFalse();

        store.advanceClock(Duration.ofHours(11));
        first.commit(List.of(), new FeedSubscription.Checkpoint(newest, null, null));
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
        store.advanceClock(Duration.ofMinutes(2));

        assertThatThrownBy(() -> feed.forget(new Caller("ada", Role.ADMIN, 1L))).isInstanceOf(Refusal.class);
        feed.forget(ROOT);

        assertThat(state()).isEmpty();
    }

    @Test
    void itIsNotForgottenWhileFollowedNorWhileItsFollowerMayBeRestarting() {
        load();
        store.advanceClock(Duration.ofDays(1));
        first.lease().renew();
        assertThat(isStale()).isTrue();
        assertNotForgotten("a node still follows");

        first.lease().release();
        feed.nodeStarted(false, false);
        assertNotForgotten("may only be restarting");

        feed.nodeStarted(true, false);
        store.advanceClock(Duration.ofHours(1));
        assertNotForgotten("this node is set to follow");
    }

    @Test
    void itIsForgottenAtOnceWhenItsFollowerComesBackWithoutIt() {
        load();
        first.lease().release();

        feed.nodeStarted(false, true);
        feed.forget(ROOT);

        assertThat(state()).isEmpty();
    }

    @Test
    void itCoversWhatItFollowsAndHasLoadedAndIsNoImport() {
        load();
        FeedSubscription wider = subscribe("https://mirror.example", "npm", "PyPI", "GitHub Actions");
        assertThat(wider.register().ecosystems()).containsExactly("npm");

        first.lease().release();
        wider.lease().renew();
        wider.commit(
                List.of(),
                new FeedSubscription.Checkpoint(store.now(), compared("GitHub Actions", "[EMPTY]", "npm"), null));
        assertThat(wider.register().ecosystems()).containsExactly("githubactions", "npm");

        assertThat(first.register().ecosystems()).containsExactly("npm");
        assertThat(wider.register().comparisonDue()).isTrue();
        assertThat(store.<Map<String, Instant>>read(tx -> tx.coverage().lastImports()))
                .isEmpty();
    }

    @Test
    void markingAnIdThatWasLeftOutMakesAComparisonDueEvenDuringOne() {
        load();
        AdvisoryStanding standing = new AdvisoryStanding(store);
        standing.mark(ROOT, "mal-1", true);
        assertThat(first.register().comparisonDue()).isFalse();

        FeedSubscription.Compared underWay = compared("npm");
        standing.mark(ROOT, "GHSA-1", true);
        first.commit(List.of(), new FeedSubscription.Checkpoint(store.now(), underWay, null));
        assertThat(first.register().comparisonDue()).isTrue();

        load();
        assertThat(first.register().comparisonDue()).isFalse();
    }

    private void assertNotForgotten(String cause) {
        assertThatThrownBy(() -> feed.forget(ROOT))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.CONFLICT))
                .hasMessageContainingAll(cause, "remove REFLAG_FEED_URL");
        assertThat(state()).isPresent();
    }

    private FeedSubscription.Compared compared(String... parts) {
        return new FeedSubscription.Compared(store.now(), List.of(parts));
    }

    private Instant load() {
        Instant newest = store.now();
        first.lease().renew();
        first.commit(RECORDS, new FeedSubscription.Checkpoint(newest, compared("npm"), null));
        return newest;
    }

    private boolean isStale() {
        return state().orElseThrow().isStale(store.now());
    }

    private Optional<Checkpoints.Feed> state() {
        return store.read(tx -> tx.checkpoints().feed());
    }

    private FeedSubscription subscribe(String url, String... ecosystems) {
        return feed.subscribe(new FeedSubscription.Terms(
                url, List.of(ecosystems), Duration.ofHours(1), Duration.ofHours(12), Duration.ofDays(1), LEASE));
    }
}

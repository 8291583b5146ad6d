package dev.reflag.bootstrap.metrics;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Answers a scrape, asking the engines for the state of the whole installation. What cannot be known is {@code NaN},
 * never a reassuring 0 or an old value.
 */
public final class Scraper {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Metrics metrics;
    private final Probe<Reading> database;
    private final Probe<Operations.IndexHealth> index;
    private Optional<Reading> reading = Optional.empty();
    private Optional<Operations.IndexHealth> health = Optional.empty();

    public Scraper(Metrics metrics, Store store, Operations operations) {
        this.metrics = metrics;
        this.database = new Probe<>(() -> store.read(Reading::take));
        this.index = new Probe<>(operations::indexHealth);
        watchEngines();
        watchWork();
        watchDrift("missing", Result.Verified::missing);
        watchDrift("stale", Result.Verified::stale);
        watchDrift("orphaned", Result.Verified::orphaned);
        watchDrift("misplaced", Result.Verified::misplaced);
        watchDrift("mismatched", Result.Verified::mismatched);
        watchFeed();
    }

    /** In Prometheus's text format. */
    public String scrape() {
        CompletableFuture<Optional<Reading>> newReading = database.ask(PATIENCE);
        CompletableFuture<Optional<Operations.IndexHealth>> newHealth = index.ask(PATIENCE);
        return render(newReading.join(), newHealth.join());
    }

    private synchronized String render(Optional<Reading> newReading, Optional<Operations.IndexHealth> newHealth) {
        reading = newReading;
        health = newHealth;
        return metrics.text();
    }

    private void watchEngines() {
        gauge("postgres.up", "Whether PostgreSQL answered", Tags.empty(), () -> Optional.of(flag(reading.isPresent())));
        for (Operations.IndexHealth state : Operations.IndexHealth.values()) {
            gauge(
                    "index.state",
                    "1 for the state that the search index is in",
                    Tags.of("state", state.name().toLowerCase(Locale.ROOT)),
                    () -> Optional.of(flag(health.orElse(Operations.IndexHealth.UNAVAILABLE) == state)));
        }
    }

    private void watchWork() {
        watch(
                "changes.pending",
                "Changes that are not yet searchable",
                Tags.empty(),
                now -> now.backlog().pending());
        watch(
                "changes.failed",
                "Changes with parked work",
                Tags.empty(),
                now -> now.backlog().failed());
        watch("queue.age.seconds", "The age of the oldest pending change", Tags.empty(), Reading::oldestSeconds);
        watch("parked.tasks", "Tasks that wait for a replay", Tags.empty(), Reading::parked);
        String depth = "Tasks that wait or run";
        watch("queue.depth", depth, Tags.of("kind", "unknown"), Reading::depthOfUnknownKinds);
        for (EventKind kind : EventKind.values()) {
            Tags tags = Tags.of("kind", kind.label());
            watch("queue.depth", depth, tags, now -> now.depth(kind));
            watch(
                    "handler.paused",
                    "Whether the kind is paused",
                    tags,
                    now -> flag(now.paused().contains(kind)));
        }
    }

    private void watchDrift(String kind, Function<Result.Verified, Long> count) {
        gauge(
                "drift",
                "What the last verify found wrong",
                Tags.of("kind", kind),
                () -> reading.flatMap(Reading::lastVerify).map(count));
    }

    private void watchFeed() {
        gauge(
                "feed.age.seconds",
                "Since the last poll of the feed that succeeded",
                Tags.empty(),
                () -> reading.flatMap(now -> now.feedSecondsSince(Checkpoints.Feed::checked)));
        gauge(
                "feed.newest.record.age.seconds",
                "The age of the feed's newest record",
                Tags.empty(),
                () -> reading.flatMap(now -> now.feedSecondsSince(Checkpoints.Feed::newestRecord)));
        gauge(
                "feed.stale",
                "Whether the feed's silence makes verdicts unknown",
                Tags.empty(),
                () -> reading.flatMap(now -> now.feed().map(feed -> flag(feed.isStale(now.now())))));
    }

    private void watch(String name, String description, Tags tags, Function<Reading, Number> value) {
        gauge(name, description, tags, () -> reading.map(value));
    }

    private void gauge(String name, String description, Tags tags, Supplier<Optional<? extends Number>> value) {
        Gauge.builder(
                        "reflag." + name,
                        () -> value.get().map(Number::doubleValue).orElse(Double.NaN))
                .description(description)
                .tags(tags)
                .register(metrics.registry());
    }

    private static int flag(boolean set) {
        return set ? 1 : 0;
    }
}

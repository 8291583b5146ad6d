package dev.reflag.bootstrap.metrics;

import dev.reflag.application.operations.Worker;
import dev.reflag.application.work.EventKind;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A node's registry, with what the node itself measures: its JVM, and the changes that it finishes. */
public final class Metrics implements Worker.Observer, AutoCloseable {
    private static final Duration[] BUCKETS = LongStream.of(
                    25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000, 60_000, 300_000, 1_800_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JvmGcMetrics collections = new JvmGcMetrics();

    public Metrics() {
        Stream.of(
                        new JvmMemoryMetrics(),
                        collections,
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        // A series that first appears at 1 hides that change from rate().
        EnumSet.allOf(EventKind.class).forEach(this::searchable);
    }

    public MeterRegistry registry() {
        return registry;
    }

    @Override
    public void settled(EventKind kind, Duration sinceWrite) {
        searchable(kind).record(sinceWrite);
    }

    String text() {
        return registry.scrape();
    }

    @Override
    public void close() {
        collections.close();
        registry.close();
    }

    private Timer searchable(EventKind kind) {
        return Timer.builder("reflag.commit.to.searchable")
                .description("From a write's commit until all that follows from it is searchable")
                .tag("kind", kind.label())
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}

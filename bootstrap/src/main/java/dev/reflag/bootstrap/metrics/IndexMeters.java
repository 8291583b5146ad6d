package dev.reflag.bootstrap.metrics;

import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex.Breaker;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex.Statistics;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Locale;
import java.util.function.ToLongFunction;

/** How this node's requests to Elasticsearch fare. */
public record IndexMeters(ElasticsearchOccurrenceIndex index) implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry registry) {
        count(registry, "documents", "Documents and tombstones written", Statistics::documentsWritten);
        count(registry, "failures", "Bulk items that the engine turned away", Statistics::bulkItemFailures);
        count(registry, "retries", "Bulk requests that sent such items again", Statistics::retries);
        for (Breaker state : Breaker.values()) {
            Gauge.builder("reflag.breaker.state", () -> index.statistics().breaker() == state ? 1 : 0)
                    .description("1 for the state that the circuit breaker is in")
                    .tag("state", state.name().toLowerCase(Locale.ROOT))
                    .register(registry);
        }
    }

    private void count(MeterRegistry registry, String name, String description, ToLongFunction<Statistics> value) {
        FunctionCounter.builder("reflag.bulk." + name, index, counted -> value.applyAsLong(counted.statistics()))
                .description(description)
                .register(registry);
    }
}

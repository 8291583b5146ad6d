package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.json.jackson.JacksonJsonpMapper;
import co.elastic.clients.transport.TransportException;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import dev.reflag.domain.Unavailable;
import io.github.resilience4j.circuitbreaker.CallNotPermittedException;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.apache.http.HttpException;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.RestClient;

/** Every request goes through here, past the circuit breaker, and fails only in the port's terms. */
final class Connection implements AutoCloseable {
    /**
     * Only an {@link Outage} counts. A slow call is no failure, since a large bulk request is slow by nature. The limit
     * on the half-open state frees the places of trial calls that hang.
     */
    private static final CircuitBreakerConfig BREAKER = CircuitBreakerConfig.custom()
            .slidingWindowSize(5)
            .minimumNumberOfCalls(5)
            .failureRateThreshold(100)
            .slowCallDurationThreshold(Duration.ofDays(1))
            .waitDurationInOpenState(Duration.ofSeconds(1))
            .permittedNumberOfCallsInHalfOpenState(4)
            .maxWaitDurationInHalfOpenState(Duration.ofSeconds(1))
            .recordExceptions(Outage.class)
            .build();

    private final RestClient http;
    private final ElasticsearchClient client;
    private final CircuitBreaker breaker = CircuitBreaker.of("elasticsearch", BREAKER);
    private volatile String lastOutage = "Elasticsearch is unavailable";

    /** One exchange with the engine. */
    interface Call<C, T> {
        T on(C client) throws IOException;
    }

    Connection(ElasticsearchSettings settings) {
        this.http = RestClients.open(settings);
        this.client = new ElasticsearchClient(new RestClientTransport(http, new JacksonJsonpMapper()));
    }

    /** @param generation the one to report as missing, if the engine says that an index is */
    <T> T call(String generation, Call<ElasticsearchClient, T> call) {
        return callRaw(generation, unused -> call.on(client));
    }

    /** For bodies too large to build as objects. */
    <T> T callRaw(String generation, Call<RestClient, T> call) {
        try {
            T result = breaker.executeSupplier(() -> translated(generation, call));
            if (!isClosed()) {
                // One answer proves that the engine is back, and work that has waited should not wait for more.
                breaker.transitionToClosedState();
            }
            return result;
        } catch (CallNotPermittedException e) {
            throw knownOutage();
        }
    }

    void requireReachable() {
        if (!breaker.tryAcquirePermission()) {
            throw knownOutage();
        }
        breaker.releasePermission();
    }

    ElasticsearchOccurrenceIndex.Breaker breakerState() {
        return switch (breaker.getState()) {
            case CLOSED, DISABLED, METRICS_ONLY -> ElasticsearchOccurrenceIndex.Breaker.CLOSED;
            case HALF_OPEN -> ElasticsearchOccurrenceIndex.Breaker.HALF_OPEN;
            case OPEN, FORCED_OPEN -> ElasticsearchOccurrenceIndex.Breaker.OPEN;
        };
    }

    @Override
    public void close() {
        try {
            http.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isClosed() {
        return breaker.getState() == CircuitBreaker.State.CLOSED;
    }

    private Unavailable knownOutage() {
        return new Unavailable(lastOutage + "; it is tried again every second");
    }

    private <T> T translated(String generation, Call<RestClient, T> call) {
        RuntimeException failure;
        try {
            return call.on(http);
        } catch (ElasticsearchException e) {
            failure = EngineError.of(e.status(), e.error()).toException(generation);
        } catch (ResponseException e) {
            failure = EngineError.of(e.getResponse()).toException(generation);
        } catch (TransportException e) {
            failure = e.statusCode() >= 400
                    ? new EngineError(e.statusCode(), "", "").toException(generation)
                    : new Outage("its reply is not one of Elasticsearch's: " + e.getMessage(), e);
        } catch (SSLException e) {
            failure = new Outage(
                    "the TLS handshake failed; check the URL, and that the CA certificate is the cluster's: "
                            + e.getMessage(),
                    e);
        } catch (IOException e) {
            failure = new Outage(e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage(), e);
        } catch (RuntimeException e) {
            failure = unchecked(e);
        }
        if (failure instanceof Outage outage) {
            lastOutage = outage.getMessage();
        }
        throw failure;
    }

    /** The low-level client wraps some failures of the network, and an interrupt, in unchecked exceptions. */
    private RuntimeException unchecked(RuntimeException e) {
        if (e.getCause() instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return new Unavailable("the request to Elasticsearch was interrupted", e);
        }
        if (!http.isRunning()) {
            return new Unavailable("the connection to Elasticsearch is closed", e);
        }
        return e.getCause() instanceof TimeoutException || e.getCause() instanceof HttpException
                ? new Outage(e.getCause().toString(), e)
                : e;
    }
}

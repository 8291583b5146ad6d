package dev.reflag.messaging.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.network.HostGuard;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts each message on a connection of its own, with no proxy and no redirect, so that every address is checked. */
public final class HttpWebhookSender implements WebhookSender, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpWebhookSender.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    /** A receiver that used up the time limit is left alone for this many times as long. */
    private static final int REST_FACTOR = 6;

    /** For a 429 that does not say how long. */
    private static final Duration USUAL_QUIET = Duration.ofSeconds(30);

    private final HostGuard.Lookup lookup;
    private final Duration timeLimit;
    private final Supplier<Optional<URI>> site;
    private final Semaphore turns;
    private final CloseableHttpClient publicClient;
    private final CloseableHttpClient privateClient;

    /** Looking a name up has no time-out and cannot be interrupted, so the caller waits for another thread. */
    private final ExecutorService exchanges = Executors.newCachedThreadPool(exchange -> {
        Thread thread = new Thread(exchange, "webhook");
        thread.setDaemon(true);
        return thread;
    });

    HttpWebhookSender(int concurrency, Duration timeLimit, Supplier<Optional<URI>> site, HostGuard.Lookup lookup) {
        this.lookup = lookup;
        this.site = site;
        this.timeLimit = timeLimit;
        this.turns = new Semaphore(concurrency);
        this.publicClient = client(new GuardedResolver(lookup, false), concurrency, timeLimit);
        this.privateClient = client(new GuardedResolver(lookup, true), concurrency, timeLimit);
    }

    /** Its messages link to no page. */
    public static HttpWebhookSender open(int concurrency) {
        return new HttpWebhookSender(concurrency, TIME_LIMIT, Optional::empty, InetAddress::getAllByName);
    }

    /**
     * @param concurrency how many callers may wait for receivers at once; the others' messages are postponed
     * @param site gives the address where people reach Reflag's pages
     */
    public static HttpWebhookSender open(int concurrency, Supplier<URI> site) {
        return new HttpWebhookSender(concurrency, TIME_LIMIT, () -> Optional.of(site.get()), InetAddress::getAllByName);
    }

    /** A name that has no address now passes: it is checked again whenever a message is sent. */
    @Override
    public void vet(WebhookUrl url, boolean allowPrivate) {
        try {
            new GuardedResolver(lookup, allowPrivate).resolve(url.whole().getHost());
        } catch (HostGuard.OffLimits e) {
            throw Refusal.invalid(e.getMessage());
        } catch (UnknownHostException e) {
            LOG.warn("the host of webhook {} has no address; its messages will fail until it has one", url);
        }
    }

    @Override
    public Outcome send(Receiver receiver, Deliveries.Delivery delivery) {
        if (!turns.tryAcquire()) {
            return Outcome.POSTPONED;
        }
        try {
            Outcome outcome = attempt(receiver.subscription(), request(receiver, delivery, Instant.now()));
            if (outcome.kind() != Kind.DELIVERED) {
                LOG.info("{} did not take message {}: {}", receiver, delivery.id(), outcome.detail());
            }
            return outcome;
        } finally {
            turns.release();
        }
    }

    @Override
    public void close() {
        exchanges.shutdownNow();
        publicClient.close(CloseMode.IMMEDIATE);
        privateClient.close(CloseMode.IMMEDIATE);
    }

    private Outcome attempt(Subscription subscription, HttpPost request) {
        CloseableHttpClient client = subscription.allowPrivate() ? privateClient : publicClient;
        // Only the head is read: the body could be endless.
        Future<Outcome> answer = exchanges.submit(() -> outcomeOf(client.executeOpen(null, request, null)));
        try {
            return answer.get(timeLimit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return silence();
        } catch (ExecutionException e) {
            return e.getCause() instanceof InterruptedIOException
                    ? silence()
                    : new Outcome(Kind.FAILED, explain(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Outcome.POSTPONED;
        } finally {
            // Closes the connection, at whatever stage it is.
            request.cancel();
        }
    }

    private Outcome silence() {
        return new Outcome(Kind.FAILED, "no answer in time", timeLimit.multipliedBy(REST_FACTOR));
    }

    private HttpPost request(Receiver receiver, Deliveries.Delivery delivery, Instant now) {
        URI pages = site.get().orElse(null);
        JsonNode json = receiver.subscription().format() == Subscription.Format.SLACK
                ? SlackBody.of(delivery.message(), pages)
                : StandardBody.of(delivery, pages);
        byte[] body = json.toString().getBytes(StandardCharsets.UTF_8);
        String id = delivery.id().toString();
        HttpPost request = new HttpPost(receiver.url().whole().toASCIIString());
        request.setHeader("webhook-id", id);
        request.setHeader("webhook-timestamp", now.getEpochSecond());
        request.setHeader(
                "webhook-signature",
                receiver.signingSecrets().stream()
                        .map(secret -> Signature.of(secret, id, now.getEpochSecond(), body))
                        .collect(Collectors.joining(" ")));
        request.setEntity(new ByteArrayEntity(body, ContentType.APPLICATION_JSON));
        return request;
    }

    private static Outcome outcomeOf(HttpResponse answer) {
        int status = answer.getCode();
        String detail = "HTTP " + status;
        if (status >= HttpStatus.SC_SUCCESS && status < HttpStatus.SC_REDIRECTION) {
            return new Outcome(Kind.DELIVERED, detail);
        }
        return new Outcome(status == HttpStatus.SC_GONE ? Kind.GONE : Kind.FAILED, detail, quietAskedFor(answer));
    }

    /** {@code Retry-After} is a number of seconds, or a date. */
    private static Duration quietAskedFor(HttpResponse answer) {
        Header header = answer.getFirstHeader(HttpHeaders.RETRY_AFTER);
        String value = header == null ? "" : header.getValue().strip();
        if (value.matches("\\d{1,18}")) {
            return Duration.ofSeconds(Long.parseLong(value));
        }
        Instant date = DateUtils.parseStandardDate(value);
        if (date != null) {
            return Duration.between(Instant.now(), date);
        }
        return answer.getCode() == HttpStatus.SC_TOO_MANY_REQUESTS ? USUAL_QUIET : Duration.ZERO;
    }

    /** In our own words, because a library's can quote the URL, the address or the answer. */
    private static String explain(@Nullable Throwable failure) {
        if (failure instanceof HostGuard.OffLimits offLimits) {
            return offLimits.getMessage();
        }
        if (failure instanceof UnknownHostException) {
            return "the host has no address";
        }
        if (failure instanceof ConnectException) {
            return "the connection was refused";
        }
        return failure instanceof SSLException
                ? "TLS failed; is the certificate trusted?"
                : "the connection broke, or the answer was not HTTP";
    }

    private static CloseableHttpClient client(GuardedResolver resolver, int concurrency, Duration timeLimit) {
        return HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(resolver)
                        .setMaxConnPerRoute(2 * concurrency)
                        .setMaxConnTotal(4 * concurrency)
                        // Less than the limit, so that a host's second address gets its turn.
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(Timeout.of(timeLimit.dividedBy(3)))
                                .setSocketTimeout(Timeout.of(timeLimit))
                                .build())
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setProtocolUpgradeEnabled(false)
                        .setAuthenticationEnabled(false)
                        .build())
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .setConnectionReuseStrategy((request, response, context) -> false)
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .setUserAgent("Reflag")
                .build();
    }
}

package dev.reflag.forges;

import dev.reflag.application.forges.ForgeFailure;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.network.HostGuard;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;

/** Sends one request, to an address that may be called, with no proxy, no redirect and no retry. */
final class Transport implements AutoCloseable {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(1);
    private static final long MAX_BYTES = 8 * Allowance.MEGABYTE;

    private final HostGuard guard;
    private final CloseableHttpClient client;

    record Answer(int status, HttpResponse head, String body) {
        Optional<String> header(String name) {
            return Optional.ofNullable(head.getFirstHeader(name))
                    .map(header -> header.getValue().strip());
        }
    }

    Transport(HostGuard guard) {
        this.guard = guard;
        DnsResolver resolver = new SystemDefaultDnsResolver() {
            @Override
            public InetAddress[] resolve(String host) throws UnknownHostException {
                return guard.resolve(host);
            }
        };
        this.client = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(resolver)
                        .setMaxConnPerRoute(16)
                        .setMaxConnTotal(64)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(Timeout.ofSeconds(10))
                                .setSocketTimeout(Timeout.of(TIME_LIMIT))
                                .setValidateAfterInactivity(Timeout.ZERO_MILLISECONDS)
                                .build())
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setProtocolUpgradeEnabled(false)
                        .setAuthenticationEnabled(false)
                        .build())
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .setUserAgent("Reflag")
                .build();
    }

    Answer send(String method, URI url, String header, String credential) {
        HttpUriRequestBase request = new HttpUriRequestBase(method, url);
        request.setHeader(header, credential);
        request.setHeader("Accept", "application/json");
        // An answer that trickles would never meet the socket's time-out.
        CompletableFuture<Boolean> late =
                new CompletableFuture<Boolean>().completeOnTimeout(true, TIME_LIMIT.toSeconds(), TimeUnit.SECONDS);
        CompletableFuture<Void> cancelling = late.thenRun(request::cancel);
        try {
            return client.execute(
                    request,
                    response -> new Answer(
                            response.getCode(),
                            response,
                            response.getEntity() == null
                                    ? ""
                                    : new String(
                                            new Allowance(MAX_BYTES, "its answer")
                                                    .meter(response.getEntity().getContent())
                                                    .readAllBytes(),
                                            StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw failure(e);
        } catch (Refusal tooLarge) {
            throw new ForgeFailure(tooLarge.getMessage());
        } finally {
            cancelling.cancel(false);
            late.cancel(false);
        }
    }

    List<InetAddress> addressesOf(URI url) {
        try {
            return List.of(guard.resolve(url.getHost()));
        } catch (UnknownHostException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
    }

    private static ForgeFailure failure(IOException cause) {
        if (cause instanceof UnknownHostException) {
            return new ForgeFailure(
                    cause instanceof HostGuard.OffLimits offLimits
                            ? offLimits.getMessage()
                            : "its host has no address");
        }
        if (cause instanceof SSLException) {
            return new ForgeFailure("TLS failed; is its certificate trusted?");
        }
        return new ForgeFailure(
                cause instanceof ConnectException ? "it refused the connection" : "it gave no whole answer in time");
    }
}

package dev.reflag.engines.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A loopback HTTP proxy in front of Elasticsearch that fails on demand.
 *
 * <pre>{@code
 * try (FaultProxy proxy = FaultProxy.start(TestEngines.elasticsearchUrl())) {
 *     proxy.once(ProxiedRequest::isBulk, Fault.rejectItems(item -> item.position() % 2 == 0));
 *     // point the client at proxy.url()
 * }
 * }</pre>
 */
public final class FaultProxy implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final List<String> FORWARDED_HEADERS = List.of("Authorization", "Content-Type", "Accept");

    private final URI target;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Rule> rules = new CopyOnWriteArrayList<>();
    private final AtomicInteger injected = new AtomicInteger();
    private @Nullable HttpServer server;
    private int port;

    private record Rule(Predicate<ProxiedRequest> matches, AtomicLong remaining, Fault fault) {}

    static {
        // Otherwise each reply's body waits some 40 ms for the acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private FaultProxy(URI target) {
        this.target = target;
    }

    /** Starts with no faults. Credentials in the URL reappear in {@link #url}. */
    public static FaultProxy start(String targetUrl) {
        FaultProxy proxy = new FaultProxy(URI.create(targetUrl));
        proxy.acceptConnections();
        return proxy;
    }

    public synchronized URI uri() {
        return URI.create("http://" + HOST + ":" + port);
    }

    /** The URL to use in place of the target's. */
    public String url() {
        String credentials = target.getRawUserInfo() == null ? "" : target.getRawUserInfo() + "@";
        return "http://" + credentials + uri().getAuthority();
    }

    /** Applies the fault to the next matching request. */
    public void once(Predicate<ProxiedRequest> matches, Fault fault) {
        times(1, matches, fault);
    }

    /** Applies the fault to that many matching requests. Of several rules that match, the oldest applies. */
    public void times(long count, Predicate<ProxiedRequest> matches, Fault fault) {
        rules.add(new Rule(matches, new AtomicLong(count), fault));
    }

    /** Applies the fault to every matching request until {@link #heal}. */
    public void always(Predicate<ProxiedRequest> matches, Fault fault) {
        times(Long.MAX_VALUE, matches, fault);
    }

    /** Holds the next matching request until the test releases it. */
    public Hold hold(Predicate<ProxiedRequest> matches) {
        Hold hold = new Hold();
        once(matches, hold);
        return hold;
    }

    /** How many requests have met a fault. */
    public int injectedFaults() {
        return injected.get();
    }

    /** Closes the port and every open connection, until {@link #heal}. */
    public synchronized void refuseConnections() {
        if (server != null) {
            server.stop(0);
            server = null;
        }
    }

    /** Drops every rule and takes connections again. Held requests stay held. */
    public void heal() {
        rules.clear();
        acceptConnections();
    }

    @Override
    public void close() {
        refuseConnections();
        threads.shutdownNow();
    }

    private synchronized void acceptConnections() {
        if (server != null) {
            return;
        }
        try {
            server = HttpServer.create(new InetSocketAddress(HOST, port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        port = server.getAddress().getPort();
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            ProxiedRequest request = read(exchange);
            ProxiedReply reply = faultFor(request).apply(request, this::forward);
            byte[] body = reply.body().getBytes(StandardCharsets.UTF_8);
            // The official clients refuse a server that does not send this.
            exchange.getResponseHeaders().set("X-Elastic-Product", "Elasticsearch");
            exchange.getResponseHeaders().set("Content-Type", reply.contentType());
            boolean empty = body.length == 0 || request.method().equals("HEAD");
            exchange.sendResponseHeaders(reply.status(), empty ? -1 : body.length);
            if (!empty) {
                exchange.getResponseBody().write(body);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Fault faultFor(ProxiedRequest request) {
        for (Rule rule : rules) {
            if (rule.matches.test(request) && rule.remaining.getAndDecrement() > 0) {
                injected.incrementAndGet();
                rules.removeIf(spent -> spent.remaining.get() <= 0);
                return rule.fault;
            }
        }
        return (unchanged, upstream) -> upstream.send(unchanged);
    }

    private static ProxiedRequest read(HttpExchange exchange) throws IOException {
        Map<String, String> headers = FORWARDED_HEADERS.stream()
                .filter(exchange.getRequestHeaders()::containsKey)
                .collect(Collectors.toMap(Function.identity(), exchange.getRequestHeaders()::getFirst));
        InputStream body = "gzip".equals(exchange.getRequestHeaders().getFirst("Content-Encoding"))
                ? new GZIPInputStream(exchange.getRequestBody())
                : exchange.getRequestBody();
        return new ProxiedRequest(
                exchange.getRequestMethod(),
                exchange.getRequestURI().toString(),
                headers,
                new String(body.readAllBytes(), StandardCharsets.UTF_8));
    }

    private ProxiedReply forward(ProxiedRequest request) throws IOException, InterruptedException {
        HttpRequest.Builder upstream = HttpRequest.newBuilder(URI.create(
                        target.getScheme() + "://" + target.getHost() + ":" + target.getPort() + request.target()))
                .method(request.method(), HttpRequest.BodyPublishers.ofString(request.body()));
        request.headers().forEach(upstream::header);
        HttpResponse<String> reply = client.send(upstream.build(), HttpResponse.BodyHandlers.ofString());
        return new ProxiedReply(
                reply.statusCode(),
                reply.headers().firstValue("Content-Type").orElse("application/json"),
                reply.body());
    }
}

package dev.reflag.bootstrap.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Calls one node with one token. A route without a leading slash lies under {@code /api/v1/}. The plain verbs return
 * whatever comes; the named writes wait until their change is done, and fail the test if it is not.
 *
 * @param token none sends no {@code Authorization}
 */
public record ApiClient(URI url, @Nullable String token) {
    private static final String WAIT = "wait=120";
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }

    public ApiClient as(@Nullable String otherToken) {
        return new ApiClient(url, otherToken);
    }

    public Reply get(String route) {
        return send(request(route));
    }

    public Reply post(String route) {
        return post(route, "");
    }

    public Reply post(String route, JsonNode body) {
        return post(route, body.toString());
    }

    public Reply post(String route, String body) {
        return post(route, body.getBytes(StandardCharsets.UTF_8));
    }

    public Reply post(String route, byte[] body) {
        return send(request(route).POST(BodyPublishers.ofByteArray(body)));
    }

    public Reply delete(String route) {
        return send(request(route).DELETE());
    }

    /** For other verbs, headers, bodies or time-outs: finish it and hand it to {@link #send}. */
    public HttpRequest.Builder request(String route) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        url.resolve(route.startsWith("/") ? route : "/api/v1/" + route))
                .timeout(Duration.ofMinutes(3));
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    /** @throws UncheckedIOException if no answer comes */
    public Reply send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Uploads to {@code main}, and returns the change. */
    public JsonNode upload(String project, String... purls) {
        return upload(project, "main", List.of(purls));
    }

    public JsonNode upload(String project, String ref, Collection<String> purls) {
        return post("sboms?project=" + encode(project) + "&ref=" + encode(ref) + "&" + WAIT, Samples.sbom(purls))
                .done();
    }

    /** Publishes {@link Samples#advisory}, and returns the change. */
    public JsonNode publish(String id, String ecosystem, String name, String... versions) {
        return publish(Samples.advisory(id, ecosystem, name, versions));
    }

    public JsonNode publish(JsonNode advisory) {
        return post("advisories?" + WAIT, advisory).done();
    }

    /** @param query as in a URL: {@code malware=true&group=acme} */
    public Reply search(String query) {
        return get("dependencies?" + query);
    }

    /** A client with a new token. */
    public ApiClient withNewToken(@Nullable String group, String role) {
        JsonNode request = JsonNodeFactory.instance
                .objectNode()
                .put("name", role + "-" + UUID.randomUUID())
                .put("group", group)
                .put("role", role);
        return as(post("tokens?" + WAIT, request)
                .done()
                .requiredAt("/result/token")
                .asText());
    }

    /** Waits until a change that was answered as pending is done, and returns it. */
    public JsonNode awaitDone(JsonNode change) {
        return get("changes/" + change.required("id").asText() + "?" + WAIT).done();
    }

    /** Waits until {@code /health} answers 200. */
    public void awaitReady() {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> get("/health").ok());
    }
}

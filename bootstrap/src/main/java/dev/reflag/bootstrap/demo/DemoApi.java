package dev.reflag.bootstrap.demo;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The few calls that the demo makes, as any script would make them. */
final class DemoApi {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final URI url;
    private final String token;

    DemoApi(URI url, String token) {
        this.url = url;
        this.token = token;
    }

    /** A dependency or an exposure: each leaves the other's own fields empty. */
    record Row(
            String project,
            String ref,
            String name,
            String version,
            @Nullable List<String> advisories,
            @Nullable String state,
            @Nullable String match,
            @JsonProperty("first_seen") @Nullable String firstSeen,
            @JsonProperty("removed_at") @Nullable String removedAt) {
        /** For one that has ended. */
        String times() {
            return firstSeen == null || removedAt == null ? "" : ", " + day(firstSeen) + " to " + day(removedAt);
        }

        private static LocalDate day(String time) {
            return OffsetDateTime.parse(time).toLocalDate();
        }
    }

    record Page(long total, List<Row> items) {}

    record Response(String project, String state, String exposure) {}

    private record Responses(List<Response> items) {}

    private record Receipt(String id, String state) {}

    URI url() {
        return url;
    }

    String token() {
        return token;
    }

    void awaitReady() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            HttpResponse<String> health = send(HttpRequest.newBuilder(url.resolve("/health")));
            if (health.statusCode() == 200) {
                return;
            }
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("the service did not become ready: " + health.body());
            }
            Thread.sleep(100);
        }
    }

    /** Returns the change's id as soon as the write has committed. */
    String post(String route, JsonNode body) throws IOException, InterruptedException {
        return call(request(route).POST(HttpRequest.BodyPublishers.ofString(body.toString())), Receipt.class)
                .id();
    }

    void awaitSearchable(String change) throws IOException, InterruptedException {
        Receipt receipt = call(request("changes/" + change + "?wait=" + PATIENCE.toSeconds()), Receipt.class);
        if (!receipt.state().equals("done")) {
            throw new IOException("change " + change + " is " + receipt.state());
        }
    }

    Page page(String route) throws IOException, InterruptedException {
        return call(request(route), Page.class);
    }

    List<Response> responses(String advisory) throws IOException, InterruptedException {
        return call(request("responses?advisory=" + advisory), Responses.class).items();
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(url.resolve("/api/v1/" + route)).header("Authorization", "Bearer " + token);
    }

    private <T> T call(HttpRequest.Builder request, Class<T> answer) throws IOException, InterruptedException {
        HttpResponse<String> response = send(request);
        if (response.statusCode() >= 300) {
            throw new IOException(response.uri() + " answered " + response.statusCode() + ": " + response.body());
        }
        return JSON.readValue(response.body(), answer);
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.timeout(PATIENCE.multipliedBy(2)).build(), HttpResponse.BodyHandlers.ofString());
    }
}

package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** One server that answers in JSON. Anything but a 2xx ends the benchmark. */
record Http(URI base, String authorization) {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient CLIENT = client().build();

    static HttpClient.Builder client() {
        return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).proxy(HttpClient.Builder.NO_PROXY);
    }

    JsonNode get(String path) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    JsonNode post(String path, String body) {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(body));
    }

    byte[] bytes(String path) {
        return exchange(CLIENT, request(path));
    }

    JsonNode send(String method, String path, HttpRequest.BodyPublisher body) {
        try {
            return JSON.readTree(exchange(CLIENT, request(path).method(method, body)));
        } catch (IOException e) {
            throw new IllegalStateException("wrong result: " + path + " did not answer in JSON", e);
        }
    }

    static byte[] exchange(HttpClient client, HttpRequest.Builder builder) {
        HttpRequest request = builder.timeout(Duration.ofMinutes(10)).build();
        try {
            HttpResponse<byte[]> response = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
            if (response.statusCode() >= 300) {
                throw new IOException(request + " answered " + response.statusCode() + ": "
                        + new String(response.body(), StandardCharsets.UTF_8));
            }
            return response.body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(base.resolve(path))
                .header("Authorization", authorization)
                .header("Content-Type", "application/json");
    }
}

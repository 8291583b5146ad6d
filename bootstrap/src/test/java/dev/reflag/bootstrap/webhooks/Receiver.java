package dev.reflag.bootstrap.webhooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A webhook's receiver, on loopback. */
public final class Receiver implements AutoCloseable {
    /** In place of a status: it never answers. */
    static final int SILENCE = 0;

    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpServer server;
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private volatile int status = 204;

    /** @param status what it was answered */
    record Request(HttpHeaders headers, String body, JsonNode json, int status) {
        String id() {
            return headers.firstValue("webhook-id").orElseThrow();
        }

        String at(String pointer) {
            return json.requiredAt(pointer).asText();
        }
    }

    public Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            int answer = status;
            requests.add(new Request(
                    HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true),
                    body,
                    JSON.readTree(body),
                    answer));
            if (answer == SILENCE) {
                return;
            }
            if (answer == 429) {
                exchange.getResponseHeaders().add("Retry-After", "120");
            }
            exchange.sendResponseHeaders(answer, -1);
            exchange.close();
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hush";
    }

    public void answerWith(int newStatus) {
        status = newStatus;
    }

    public List<JsonNode> messages() {
        return requests.stream().map(Request::json).toList();
    }

    List<Request> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package dev.reflag.testforges;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;

/** One request to a stand-in. */
public record Exchange(HttpExchange http) {
    public String path() {
        return http.getRequestURI().getPath();
    }

    public String header(String name) {
        return Objects.requireNonNullElse(http.getRequestHeaders().getFirst(name), "");
    }

    public String parameter(String name, String absent) {
        return query().filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst()
                .orElse(absent);
    }

    /** @param headers names and values in turn */
    public void answer(int status, Object body, String... headers) throws IOException {
        send(status, body.toString().getBytes(StandardCharsets.UTF_8), headers);
    }

    Stream<String> query() {
        return Stream.of(Objects.requireNonNullElse(http.getRequestURI().getRawQuery(), "")
                .split("&"));
    }

    void send(int status, byte[] body, String... headers) throws IOException {
        for (int i = 0; i < headers.length; i += 2) {
            http.getResponseHeaders().add(headers[i], headers[i + 1]);
        }
        http.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        http.getResponseBody().write(body);
    }
}

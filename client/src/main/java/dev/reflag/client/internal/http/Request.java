package dev.reflag.client.internal.http;

import dev.reflag.client.internal.Failure;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One call of a route under {@code /api/v1}. */
public final class Request {
    private final String method;
    private final String route;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private @Nullable Body body;
    private String contentType = "application/octet-stream";
    private boolean repeatable;
    private Duration patience = Duration.ofMinutes(2);

    private Request(String method, String... segments) {
        this.method = method;
        this.route = Arrays.stream(segments).map(Request::segment).collect(Collectors.joining("/"));
    }

    public static Request get(String... segments) {
        Request request = new Request("GET", segments);
        request.repeatable = true;
        return request;
    }

    public static Request post(String... segments) {
        Request request = new Request("POST", segments);
        request.body = out -> {};
        return request;
    }

    public static Request delete(String... segments) {
        return new Request("DELETE", segments);
    }

    /** Sets a query parameter, or leaves it out if there is no value. */
    public Request with(String name, @Nullable Object value) {
        if (value == null) {
            parameters.remove(name);
        } else {
            parameters.put(name, value.toString());
        }
        return this;
    }

    /** Sets a parameter that is off unless it is sent. */
    public Request flag(String name, boolean on) {
        return on ? with(name, true) : this;
    }

    public Request json(Record content) {
        body = out -> Json.write(content, out);
        contentType = "application/json";
        return this;
    }

    /**
     * A file replaces what the same file stored before, so sending it twice is harmless.
     *
     * @param patience how long the service may take to read and store it
     */
    public Request file(Body content, Duration patience) {
        body = content;
        repeatable = true;
        this.patience = patience;
        return this;
    }

    String method() {
        return method;
    }

    @Nullable
    Body body() {
        return body;
    }

    String contentType() {
        return contentType;
    }

    /** Whether it may be sent again when nobody knows if it took effect. */
    boolean repeatable() {
        return repeatable;
    }

    Duration patience() {
        return patience;
    }

    URI address(URI base) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(name + "=" + encode(value)));
        return URI.create(base + "/api/v1/" + route + query);
    }

    private static String segment(String text) {
        if (text.equals(".") || text.equals("..")) {
            throw new Failure("'" + text + "' is no id");
        }
        return encode(text);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}

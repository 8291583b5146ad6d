package dev.reflag.engines.testing;

import java.net.URI;
import java.util.Map;

/** A request as a {@link FaultProxy} received it. {@code target} is the path with the query; the body is unpacked. */
public record ProxiedRequest(String method, String target, Map<String, String> headers, String body) {

    public boolean isBulk() {
        return URI.create(target).getPath().endsWith("/_bulk");
    }

    ProxiedRequest withBody(String replacement) {
        return new ProxiedRequest(method, target, headers, replacement);
    }
}

package dev.reflag.web;

import java.util.function.Supplier;

/**
 * @param port 0 takes any free port
 * @param metrics gives the body of {@code GET /metrics}, in Prometheus's text format
 * @param apiEnabled false on a node that only works off events: it serves health and metrics alone
 * @param maxConcurrentUploads one token's files that are being received or stored at once; one more is answered with 429
 * @param version the release, as the status and the OpenAPI document name it
 */
public record WebSettings(
        String host, int port, Supplier<String> metrics, boolean apiEnabled, int maxConcurrentUploads, String version) {
    public static final int DEFAULT_CONCURRENT_UPLOADS = 64;

    public WebSettings {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("the port must be between 0 and 65535, not " + port);
        }
        if (maxConcurrentUploads < 1) {
            throw new IllegalArgumentException("at least one upload at a time must be allowed");
        }
    }

    /** The whole API on loopback, with no metrics. */
    public static WebSettings of(int port) {
        return new WebSettings("127.0.0.1", port, () -> "", true, DEFAULT_CONCURRENT_UPLOADS, "unknown");
    }
}

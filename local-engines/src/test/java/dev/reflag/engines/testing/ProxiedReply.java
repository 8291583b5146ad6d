package dev.reflag.engines.testing;

/** What a {@link FaultProxy} answers. */
public record ProxiedReply(int status, String contentType, String body) {

    static ProxiedReply json(int status, String body) {
        return new ProxiedReply(status, "application/json", body);
    }
}

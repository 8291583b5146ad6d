package dev.reflag.messaging.webhook;

import dev.reflag.domain.network.HostGuard;
import dev.reflag.domain.webhook.WebhookUrl;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.apache.hc.client5.http.DnsResolver;

/** Hands the HTTP client, which asks it for names and literals alike, only addresses that messages may go to. */
record GuardedResolver(HostGuard.Lookup lookup, boolean allowPrivate) implements DnsResolver {
    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        return new HostGuard(lookup, allowPrivate, WebhookUrl.SUBJECT).resolve(host);
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }
}

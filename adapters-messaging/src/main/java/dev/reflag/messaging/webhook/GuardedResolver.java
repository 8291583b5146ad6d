package dev.reflag.messaging.webhook;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hc.client5.http.DnsResolver;

/**
 * Hands the HTTP client only addresses that messages may go to. The client asks it for names and literals alike, and
 * connects to what it returns, so a name cannot change its address between the check and the connection.
 */
record GuardedResolver(Lookup lookup, boolean allowPrivate) implements DnsResolver {
    /** Finds the addresses of a name or a literal. */
    @FunctionalInterface
    interface Lookup {
        InetAddress[] addresses(String host) throws UnknownHostException;
    }

    /** One of the host's addresses is off limits. The message does not say which: that would map the network. */
    static final class OffLimits extends UnknownHostException {
        private static final long serialVersionUID = 1L;

        OffLimits(String message) {
            super(message);
        }

        @Override
        public String getMessage() {
            return String.valueOf(super.getMessage());
        }
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = lookup.addresses(host);
        List<AddressClass> classes = Stream.of(addresses)
                .map(address -> AddressClass.of(address.getAddress()))
                .toList();
        if (classes.contains(AddressClass.RESERVED)) {
            throw new OffLimits(
                    "the webhook's host has a link-local, unspecified, multicast or reserved address, which is never allowed");
        }
        if (classes.contains(AddressClass.PRIVATE) && !allowPrivate) {
            throw new OffLimits(
                    "the webhook's host has a private or loopback address, which only an instance admin can allow, with allow_private");
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }
}

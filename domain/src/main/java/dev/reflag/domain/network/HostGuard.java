package dev.reflag.domain.network;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives out only addresses that may be called. Connect to what it returns, so that a name cannot change its address
 * between the check and the connection.
 *
 * @param subject whose host it is, such as "the webhook"
 */
public record HostGuard(Lookup lookup, boolean allowPrivate, String subject) {
    /** Finds the addresses of a name or a literal. */
    @FunctionalInterface
    public interface Lookup {
        InetAddress[] addresses(String host) throws UnknownHostException;
    }

    /** One of the host's addresses is off limits. The message does not say which: that would map the network. */
    public static final class OffLimits extends UnknownHostException {
        private static final long serialVersionUID = 1L;

        OffLimits(String message) {
            super(message);
        }

        @Override
        public String getMessage() {
            return String.valueOf(super.getMessage());
        }
    }

    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = lookup.addresses(host);
        List<AddressClass> classes = Stream.of(addresses)
                .map(address -> AddressClass.of(address.getAddress()))
                .toList();
        if (classes.contains(AddressClass.RESERVED)) {
            throw new OffLimits(subject
                    + "'s host has a link-local, unspecified, multicast or reserved address, which is never allowed");
        }
        if (classes.contains(AddressClass.PRIVATE) && !allowPrivate) {
            throw new OffLimits(
                    subject
                            + "'s host has a private or loopback address, which only an instance admin can allow, with allow_private");
        }
        return addresses;
    }
}

package dev.reflag.bootstrap.node;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;

/** The addresses of a node's pages. */
final class Site {
    private final Settings settings;
    private volatile int port;

    Site(Settings settings) {
        this.settings = settings;
        this.port = settings.get(Variables.PORT);
    }

    /** The settings may leave the port to the system. */
    void listensOn(int actualPort) {
        port = actualPort;
    }

    /** Where people reach it, for the links in messages. */
    URI publicUrl() {
        return settings.find(Variables.PUBLIC_URL).orElseGet(this::localUrl);
    }

    /** Where a client on this machine reaches it. */
    URI localUrl() {
        InetAddress bound = settings.get(Variables.HOST);
        InetAddress reachable = bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
        try {
            return new URI("http", null, reachable.getHostAddress(), port, null, null, null);
        } catch (URISyntaxException e) {
            throw new IllegalStateException("an address and a port always make a URL", e);
        }
    }
}

package dev.reflag.bootstrap.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** For a node whose address has to be known before it starts. */
public final class Ports {
    private Ports() {}

    /** Below the range from which the system takes ports for outgoing connections. */
    public static int free() {
        for (int attempt = 1; ; attempt++) {
            try (ServerSocket probe = new ServerSocket(
                    ThreadLocalRandom.current().nextInt(10_000, 15_000), 1, InetAddress.getLoopbackAddress())) {
                return probe.getLocalPort();
            } catch (IOException taken) {
                if (attempt == 100) {
                    throw new UncheckedIOException(taken);
                }
            }
        }
    }
}

package dev.reflag.engines;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** Picks ports below the ephemeral range, where no outgoing connection takes them while an engine restarts. */
final class LoopbackPorts {
    static final String HOST = "127.0.0.1";
    private static final int FIRST = 15_000;
    private static final int LAST = 32_000;

    private LoopbackPorts() {}

    static int free() throws IOException {
        for (int attempt = 1; ; attempt++) {
            int port = ThreadLocalRandom.current().nextInt(FIRST, LAST);
            try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return probe.getLocalPort();
            } catch (BindException e) {
                if (attempt == 100) {
                    throw e;
                }
            }
        }
    }
}

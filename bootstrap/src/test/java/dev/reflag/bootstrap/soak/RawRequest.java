package dev.reflag.bootstrap.soak;

import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.ApiClient;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** An upload whose body is sent as slowly as its owner likes, and never in full. */
final class RawRequest implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Socket socket;

    RawRequest(ApiClient client, String route) {
        try {
            socket = new Socket(InetAddress.getLoopbackAddress(), client.url().getPort());
            socket.setSoTimeout((int) PATIENCE.toMillis());
            send("POST /api/v1/" + route + " HTTP/1.1\r\nHost: " + client.url().getAuthority()
                    + "\r\nAuthorization: Bearer " + client.token()
                    + "\r\nContent-Length: 1000000\r\nConnection: close\r\n\r\n{");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAnswered() {
        try {
            return socket.getInputStream().available() > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A byte a second, until the service answers. */
    void trickle() {
        await("an answer to a trickling body")
                .pollInterval(Duration.ofSeconds(1))
                .atMost(PATIENCE)
                .until(() -> {
                    boolean answered = isAnswered();
                    if (!answered) {
                        send(" ");
                    }
                    return answered;
                });
    }

    /** From the status line to the end of the problem, which is one flat JSON object. */
    String answer() {
        StringBuilder text = new StringBuilder();
        try {
            InputStream in = socket.getInputStream();
            for (int next = in.read(); next >= 0 && next != '}'; next = in.read()) {
                text.append((char) next);
            }
            return text.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
    }
}

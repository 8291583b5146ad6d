package dev.reflag.client.internal.http;

import dev.reflag.client.internal.Failure;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Writer;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a request. It uses {@link HttpURLConnection} because that can still read a refusal after the service
 * has stopped taking the body, and because it sets up TLS only for an address that needs it.
 */
final class Exchange {
    private static final int CONNECT_MILLIS = 10_000;
    private static final int CHUNK_BYTES = 64 * 1024;
    private static final int MAX_ERROR_BYTES = 64 * 1024;

    private final HttpURLConnection connection;
    private final Request request;

    /** Connects, and sends nothing yet. */
    Exchange(Endpoint endpoint, Request request) throws IOException {
        this.request = request;
        connection = (HttpURLConnection) request.address(endpoint.url()).toURL().openConnection();
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(Math.toIntExact(request.patience().toMillis()));
        connection.setRequestMethod(request.method());
        connection.setRequestProperty("Authorization", "Bearer " + endpoint.token());
        connection.setRequestProperty("Accept", "application/json, */*");
        connection.setRequestProperty("User-Agent", "reflag-client");
        if (request.body() != null) {
            connection.setRequestProperty("Content-Type", request.contentType());
            connection.setDoOutput(true);
            // Streaming also keeps the JDK from repeating a POST by itself.
            connection.setChunkedStreamingMode(CHUNK_BYTES);
        }
        connection.connect();
    }

    /** Returns the status of the answer. */
    int send() throws IOException {
        Body body = request.body();
        if (body != null) {
            write(body);
        }
        try {
            return connection.getResponseCode();
        } catch (HttpRetryException e) {
            return e.responseCode();
        }
    }

    private void write(Body body) throws IOException {
        OutputStream out = connection.getOutputStream();
        try (Outlet outlet = new Outlet(out, request.patience(), connection::disconnect)) {
            try {
                body.writeTo(outlet);
            } catch (IOException e) {
                if (outlet.hasStalled()) {
                    throw new IOException("it stopped reading the request", e);
                }
                if (!outlet.isBroken()) {
                    throw new Failure("cannot read the input", e);
                }
                // The service has hung up. If it said why, that is waiting to be read.
            }
            out.close();
        } catch (RuntimeException e) {
            // Without its last chunk, what was sent cannot be taken for the whole.
            connection.disconnect();
            throw e;
        }
    }

    @Nullable
    String header(String name) {
        return connection.getHeaderField(name);
    }

    /** The values of a header that has commas between them. */
    List<String> list(String header) {
        return Stream.ofNullable(header(header))
                .flatMap(text -> Stream.of(text.split(",")))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    Optional<Long> number(String header) {
        return Optional.ofNullable(header(header))
                .filter(text -> text.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** The JDK notices when a chunked body breaks off, but takes one that is short of its declared length as whole. */
    void copyTo(Writer out) throws IOException {
        try (Counter bytes = new Counter(connection.getInputStream())) {
            new InputStreamReader(bytes, StandardCharsets.UTF_8).transferTo(out);
            long declared = connection.getContentLengthLong();
            if (bytes.count < declared) {
                throw new EOFException("it ended after " + bytes.count + " of " + declared + " bytes");
            }
        }
    }

    /** The {@code detail} of an error. A proxy's error has none. */
    Optional<String> detail() {
        try (InputStream error = connection.getErrorStream()) {
            String text = error == null ? "" : new String(error.readNBytes(MAX_ERROR_BYTES), StandardCharsets.UTF_8);
            return Json.<Problem>read(text, Json.type(Problem.class)).map(Problem::detail);
        } catch (IOException cutOff) {
            return Optional.empty();
        }
    }

    private record Problem(@Nullable String detail) {}

    /** A reader asks for blocks only. */
    private static final class Counter extends FilterInputStream {
        private long count;

        Counter(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = in.read(bytes, offset, length);
            count += Math.max(0, read);
            return read;
        }
    }
}

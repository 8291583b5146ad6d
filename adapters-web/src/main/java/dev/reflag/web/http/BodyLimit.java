package dev.reflag.web.http;

import dev.reflag.domain.Refusal;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The most bytes that a request may carry. */
public enum BodyLimit {
    JSON(1, "a JSON request"),
    FORM(1, "a form"),
    LIST(16, "a vendor's list"),
    SCAN(64, "a batch of a scan"),
    SBOM(256, "an SBOM"),
    /** An SBOM of the largest size in base64, with its line breaks. */
    WRAPPED_SBOM(360, "an encoded SBOM"),
    ADVISORIES(4_096, "a file of advisories");

    private static final int BUFFER_BYTES = 1 << 16;

    /** A body has this long, and as much more as its bytes take at the least rate. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final int LEAST_BYTES_PER_SECOND = 16 << 10;

    private final int megabytes;
    private final String subject;

    BodyLimit(int megabytes, String subject) {
        this.megabytes = megabytes;
        this.subject = subject;
    }

    /** Refuses a request by its Content-Length, before any of its body is read. */
    public void checkDeclared(Context context) {
        check(context.req().getContentLengthLong());
    }

    /** Copies the raw body, whatever its Content-Type says. */
    public void copy(Context context, OutputStream out) throws IOException {
        checkDeclared(context);
        copy(context.req().getInputStream(), out, System::nanoTime);
    }

    void copy(InputStream body, OutputStream out, LongSupplier nanoClock) throws IOException {
        long deadline = nanoClock.getAsLong() + PATIENCE.toNanos();
        byte[] buffer = new byte[BUFFER_BYTES];
        long total = 0;
        for (int count = read(body, buffer); count >= 0; count = read(body, buffer)) {
            total += count;
            check(total);
            long now = nanoClock.getAsLong();
            if (now - deadline > 0) {
                throw Refusal.invalid(
                        "the body arrives too slowly, at less than " + (LEAST_BYTES_PER_SECOND >> 10) + " KB a second");
            }
            // A quick start earns no time to trickle in afterwards.
            deadline = Math.min(
                    deadline + TimeUnit.SECONDS.toNanos(count) / LEAST_BYTES_PER_SECOND, now + 2 * PATIENCE.toNanos());
            out.write(buffer, 0, count);
        }
    }

    private void check(long bytes) {
        if (bytes > (long) megabytes << 20) {
            throw Refusal.tooLarge("the body is larger than the limit of " + megabytes + " MB for " + subject);
        }
    }

    /** Failing to read is the client's doing; failing to write is ours. */
    private static int read(InputStream body, byte[] buffer) {
        try {
            return body.read(buffer);
        } catch (IOException e) {
            throw Refusal.invalid("the body is cut off: the client stalled or closed the connection before its end");
        }
    }
}

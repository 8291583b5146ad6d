package dev.reflag.client.internal.http;

import com.fasterxml.jackson.databind.JavaType;
import dev.reflag.client.internal.Failure;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Calls the service. A passing fault is retried briefly, where that cannot make a write happen twice. */
public final class Api {
    private static final int ATTEMPTS = 4;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(400);
    private static final long MAX_RETRY_AFTER_SECONDS = 10;

    private final Endpoint endpoint;
    private final Consumer<String> notes;

    /** @param notes is told when the service asks for a longer pause */
    public Api(Endpoint endpoint, Consumer<String> notes) {
        this.endpoint = endpoint;
        this.notes = notes;
    }

    /** @param type that of {@code T} */
    public <T> Reply<T> call(Request request, JavaType type) {
        String text = retrying(request, exchange -> {
            StringWriter body = new StringWriter();
            exchange.copyTo(body);
            return body.toString();
        });
        return new Reply<>(text, Json.<T>read(text, type).orElseThrow(this::foreignAnswer));
    }

    /** Copies a reply of any length. Once part of it is written there is no second attempt. */
    public Download download(Request request, Writer out) {
        Exchange exchange = retrying(request, answered -> answered);
        if (String.valueOf(exchange.header("Content-Type")).startsWith("text/html")) {
            throw foreignAnswer();
        }
        try {
            exchange.copyTo(out);
            return new Download(exchange.number("X-Pending-Changes").orElse(0L), exchange.list("X-Doubts"));
        } catch (IOException e) {
            throw new Failure("the export was cut off and is incomplete", e);
        }
    }

    /** Such as a proxy's sign-in page. */
    private Failure foreignAnswer() {
        return new Failure("the answer from " + endpoint + " is not one that Reflag gives; check the address");
    }

    private <T> T retrying(Request request, Reading<T> reading) {
        for (int attempt = 1; ; attempt++) {
            try {
                return attempt(request, reading);
            } catch (PassingFault fault) {
                if (attempt == ATTEMPTS) {
                    throw fault.failure;
                }
                Duration asked = fault.retryAfter;
                if (asked != null && asked.toSeconds() > 1) {
                    notes.accept(fault.failure.getMessage() + "; trying again in " + asked.toSeconds() + " s");
                }
                pause(asked != null ? asked : FIRST_PAUSE.multipliedBy(attempt));
            }
        }
    }

    private <T> T attempt(Request request, Reading<T> reading) throws PassingFault {
        Exchange exchange;
        try {
            exchange = new Exchange(endpoint, request);
        } catch (SSLException e) {
            throw new Failure("no secure connection to " + endpoint, e);
        } catch (IOException e) {
            throw new PassingFault(new Failure("cannot reach " + endpoint, e), null);
        }
        try {
            int status = exchange.send();
            if (status / 100 == 2) {
                return reading.read(exchange);
            }
            Failure refusal = refusal(request, exchange, status);
            // A 429 was turned away unread. After the others, a write may have committed.
            if (status == 429 || (request.repeatable() && status >= 502 && status <= 504)) {
                throw new PassingFault(refusal, retryAfter(exchange));
            }
            throw refusal;
        } catch (IOException e) {
            String doubt = request.method().equals("GET") ? "" : ", so the write may or may not have been made";
            Failure failure = new Failure("no answer from " + endpoint + doubt, e);
            if (request.repeatable() && !(e instanceof SocketTimeoutException)) {
                throw new PassingFault(failure, null);
            }
            throw failure;
        }
    }

    private Failure refusal(Request request, Exchange exchange, int status) {
        if (status / 100 == 3) {
            return new Failure(endpoint + " redirects to " + exchange.header("Location")
                    + "; the token is not sent on, so give the service's own address");
        }
        Optional<String> detail = status == 401 && request.body() != null ? whyUnauthenticated() : exchange.detail();
        return new Failure(detail.orElse(endpoint + " refused the request") + " (HTTP " + status + ")");
    }

    /** The JDK discards the body of a 401 to a streamed request, so a read with the same token fetches it. */
    private Optional<String> whyUnauthenticated() {
        try {
            Exchange exchange = new Exchange(endpoint, Request.get("status"));
            return exchange.send() == 401 ? exchange.detail() : Optional.empty();
        } catch (IOException unreachable) {
            return Optional.empty();
        }
    }

    private static @Nullable Duration retryAfter(Exchange exchange) {
        return exchange.number("Retry-After")
                .map(seconds -> Duration.ofSeconds(Math.min(seconds, MAX_RETRY_AFTER_SECONDS)))
                .orElse(null);
    }

    private static void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        }
    }

    private interface Reading<T> {
        T read(Exchange exchange) throws IOException;
    }

    private static final class PassingFault extends Exception {
        private static final long serialVersionUID = 1L;

        private final Failure failure;
        private final @Nullable Duration retryAfter;

        PassingFault(Failure failure, @Nullable Duration retryAfter) {
            this.failure = failure;
            this.retryAfter = retryAfter;
        }
    }
}

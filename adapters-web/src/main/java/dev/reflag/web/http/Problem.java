package dev.reflag.web.http;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.Unavailable;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An error as RFC 9457 has it, and the one place that decides which status a failure gets. */
public record Problem(String type, String title, int status, String detail) {
    public static final String CONTENT_TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(Problem.class);
    private static final int MAX_DETAIL_LENGTH = 2_000;
    private static final String RETRY_SECONDS = "5";

    public static Problem of(int status, String detail) {
        return new Problem(
                "about:blank",
                HttpStatus.forStatus(status).getMessage(),
                status,
                Text.storable(detail, MAX_DETAIL_LENGTH));
    }

    /** A failure that nobody foresaw is logged, and the caller is told only where to find it. */
    public static Problem of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return of(statusOf(refusal.reason()), refusal.getMessage());
        }
        if (failure instanceof Unavailable unavailable) {
            return of(503, unavailable.getMessage());
        }
        UUID incident = UUID.randomUUID();
        LOG.error("request failed, incident {}", incident, failure);
        return of(500, "the request failed unexpectedly; the service's log has the cause under incident " + incident);
    }

    public static int statusOf(Refusal.Reason reason) {
        return switch (reason) {
            case INVALID -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case BUSY -> 429;
        };
    }

    /** The headers that tell a client what to do next. */
    public Map<String, String> headers() {
        return switch (status) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer realm=\"reflag\"");
            case 429, 503 -> Map.of("Retry-After", RETRY_SECONDS);
            default -> Map.of();
        };
    }

    public void answer(Context context) {
        headers().forEach(context::header);
        context.status(status).contentType(CONTENT_TYPE).result(Json.bytes(this));
    }

    /** Sends the whole answer now, where {@link #answer} leaves that until the route has returned. */
    public void write(HttpServletResponse response) throws IOException {
        byte[] body = Json.bytes(this);
        headers().forEach(response::setHeader);
        response.setStatus(status);
        response.setContentType(CONTENT_TYPE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}

package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.reflag.client.MockService.Asked;
import dev.reflag.client.MockService.Outcome;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TransportTest {
    private static final String UPLOADED = "{'project':'a/b','ref':'main','source':'default'}";

    @AutoClose
    final MockService service = new MockService();

    @Test
    void standardInputIsSentWholeOnEveryAttempt() {
        service.answer(429, "{}", "Retry-After", "0")
                .answer(503, "{}", "Retry-After", "0")
                .change("done", UPLOADED);

        Outcome outcome = upload("the SBOM".getBytes(StandardCharsets.UTF_8));

        assertThat(outcome.code()).isZero();
        assertThat(service.asked).extracting(Asked::text).containsExactly("the SBOM", "the SBOM", "the SBOM");
        assertThat(service.asked).extracting(Asked::authorization).containsOnly("Bearer secret");
    }

    @Test
    void aReadGivesUpAfterFourAttempts() {
        IntStream.range(0, 5)
                .forEach(i -> service.answer(503, "{'detail':'search is unavailable'}", "Retry-After", "0"));

        assertThat(service.run("search")).isEqualTo(new Outcome(2, "", "reflag: search is unavailable (HTTP 503)\n"));
        assertThat(service.asked).hasSize(4);
    }

    @Test
    void anUploadWhoseAnswerIsLostIsRepeatedButATokenIsNot() {
        service.handle(HttpExchange::close).change("done", UPLOADED);
        assertThat(upload(new byte[1]).code()).isZero();

        service.handle(HttpExchange::close).change("done", "{'token':'second'}");
        Outcome outcome = service.run("token", "--name", "n", "--role", "read");
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("may or may not have been made");
    }

    @Test
    void aTransferIsNotRepeatedAfterA503() {
        service.answer(503, "{'detail':'the database is down'}", "Retry-After", "0");

        assertThat(service.run("transfer", "--project", "a/b", "--to", "c").err())
                .contains("the database is down");
        assertThat(service.asked).hasSize(1);
    }

    @Test
    void aRefusalInTheMiddleOfALargeBodyIsShown() {
        service.handle(exchange -> MockService.send(exchange, 413, "{'detail':'larger than the limit of 1 MB'}"));

        Outcome outcome = upload(new byte[48 << 20]);

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("standard input: larger than the limit of 1 MB (HTTP 413)");
    }

    @Test
    void aRefusedTokenIsExplainedForAnUploadToo() {
        String problem = "{'detail':'the token was revoked'}";
        service.answer(401, problem, "WWW-Authenticate", "Bearer").answer(401, problem, "WWW-Authenticate", "Bearer");

        assertThat(upload(new byte[1]).err()).contains("the token was revoked (HTTP 401)");
    }

    @Test
    void aRedirectIsNotFollowed() {
        try (MockService other = new MockService()) {
            service.answer(302, "moved", "Location", other.url() + "/api/v1/status");

            assertThat(service.run("status").err()).contains("redirects to " + other.url());
            assertThat(other.asked).isEmpty();
        }
    }

    @Test
    void anExportThatBreaksOffIsAnError() {
        service.handle(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("name\nleft-pad\n".getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
            throw new IOException("the server drops the connection on this");
        });

        Outcome outcome = service.run("search", "--format", "csv");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("incomplete");
    }

    @Test
    void anExportThatEndsBeforeItsDeclaredLengthIsAnError() {
        service.handle(exchange -> {
            exchange.sendResponseHeaders(200, 1_000);
            exchange.getResponseBody().write("{\"components\": [".getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
            throw new IOException("the server drops the connection on this");
        });

        Outcome outcome = service.run("refs", "export", "--project", "a/b");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("incomplete");
    }

    @Test
    void aProxysSignInPageIsNoExport() {
        service.answer(200, "<html>Sign in</html>", "Content-Type", "text/html; charset=utf-8");

        Outcome outcome = service.run("exposures", "--format", "csv");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("not one that Reflag gives");
    }

    private Outcome upload(byte[] content) {
        return service.runWithInput(new ByteArrayInputStream(content), "upload", "-", "--project", "a/b");
    }
}

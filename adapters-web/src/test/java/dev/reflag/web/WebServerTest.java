package dev.reflag.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the server does before, and without, its engines. A 400 here proves that no write was tried. */
class WebServerTest {
    private static final String ADMIN = "Authorization: Bearer " + WithoutEngines.TOKEN + "\r\n";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static WebServer server;

    @BeforeAll
    static void start() {
        server = WebServer.start(WithoutEngines.reflag(), WebSettings.of(0));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GET /api/v1/nothing                           | 404 | no route GET /api/v1/nothing
            PUT /api/v1/sboms                             | 405 | Allow:
            GET /api/v1/%zz                               | 400 | malformed
            DELETE /api/v1/tokens/a%00b                   | 400 | malformed
            GET /api/v1/changes/12                        | 404 | change 12 does not exist
            GET /api/v1/changes/1-1-1-1-1                 | 404 | does not exist
            GET /api/v1/dependencies?malwre=true          | 400 | 'malwre'
            GET /api/v1/dependencies?name=a&name=b        | 400 | 'name' is given more than once
            GET /api/v1/dependencies?name=a%00b           | 400 | NUL
            GET /api/v1/dependencies?name=%C3%28          | 400 | UTF-8
            GET /api/v1/dependencies?name=%ED%A0%80       | 400 | UTF-8
            GET /api/v1/dependencies?q=100%               | 400 | percent-encoding
            GET /api/v1/dependencies?malware=yes          | 400 | true or false
            GET /api/v1/dependencies?limit=1001           | 400 | 1 to 1000
            GET /api/v1/exposures?limit=0                 | 400 | 1 to 1000
            GET /api/v1/exposures?state=gone              | 400 | current or past or all
            GET /api/v1/exposures?format=xls              | 400 | 'format'
            GET /api/v1/verdict                           | 400 | 'project' is required
            POST /api/v1/reindex?wait=301                 | 400 | 0 to 300
            POST /api/v1/reindex?wait=-1                  | 400 | 0 to 300
            POST /api/v1/sboms?project=a/b&wait=soon      | 400 | 0 to 300
            POST /api/v1/sboms?project=a/b&ref=           | 400 | 'ref' is empty
            POST /api/v1/indicator-lists?name=a&dry_run=  | 400 | 'dry_run' is empty
            DELETE /api/v1/refs?project=a/b&ref=c&source= | 400 | 'source' is empty
            POST /api/v1/parked/replay?change=            | 400 | 'change' is empty
            POST /api/v1/reindex                          | 503 | Retry-After:
            GET /api/v1/dependencies?format=csv&name=     | 503 | is down
            """)
    void everyErrorIsAProblemThatNamesItsCause(String request, int status, String cause) throws IOException {
        assertProblem(exchange(server, request, ADMIN, ""), status, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            transfers  | {"group": "a/b"}                            | 'to' is required
            transfers  | {"group": "a/b", "to": ""}                  | 'to' is empty
            transfers  | {"group": "a/b", "to": 7}                   | 'to' must be a string
            transfers  | {"group": "a/b", "too": "c"}                | unknown field 'too'
            transfers  | {"group": "a", "project": "a/b", "to": "c"} | exactly one
            transfers  | {"group": "a", "to": "b", "to": "c"}        | Duplicate field 'to'
            transfers  | {"group": "a", "to": "b"} {}                | not valid JSON
            transfers  | {"group": "a\\u0000", "to": "b"}            | NUL
            transfers  | {"group": "a\\ud800", "to": "b"}            | broken Unicode
            transfers  | []                                          | not a JSON object
            transfers  | ``                                          | not a JSON object
            archives   | {"group": "a", "archived": "no"}            | true or false
            webhooks   | {"url": "x", "format": "xml"}               | standard or slack
            tokens     | {"name": "ci"}                              | 'role' is required
            tokens     | {"name": "ci", "role": "root"}              | read, write or admin
            tokens     | {"name": "ci", "role": "read", "group": ""} | 'group' is empty
            exceptions | {"group": "a", "reason": "b", "expires": "x"} | must be a date
            """)
    void aBadJsonRequestIsRefusedByName(String route, String body, String cause) throws IOException {
        assertProblem(
                exchange(server, "POST /api/v1/" + route, ADMIN + "Content-Length: " + body.length() + "\r\n", body),
                400,
                cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``           | --x~~--x--~
            ; boundary=  | --x~~--x--~
            ; boundary=" | --x~~--x--~
            ; boundary=x | ``
            ; boundary=x | no parts
            ; boundary=x | --x~Content-Disposition: form-data; name="bom"~~cut off
            ; boundary=x | --x~no header~~a~--x--~
            ; boundary=x | --x~Content-Disposition: form-data~~a~--x--~
            ; boundary=x | --x~Content-Disposition: form-data; name="_charset_"~~no such~--x--~
            """)
    void aBrokenMultipartBodyIsRefused(String boundary, String lines) throws IOException {
        String body = lines.replace("~", "\r\n");
        String headers =
                "Content-Type: multipart/form-data" + boundary + "\r\nContent-Length: " + body.length() + "\r\n";

        assertProblem(exchange(server, "POST /dependency-track/api/v1/bom", ADMIN + headers, body), 400, "detail");
    }

    @Test
    void headersPastJettysLimitAreAProblemToo() throws IOException {
        assertProblem(exchange(server, "GET /health", "X-Long: " + "a".repeat(9_000) + "\r\n", ""), 431, "detail");
    }

    @Test
    void aMissingTokenIsRefusedBeforeTheBodyIsAskedFor() throws IOException {
        String reply = exchange(
                server, "POST /api/v1/sboms?project=a/b", "Content-Length: 99\r\nExpect: 100-continue\r\n", "");

        assertProblem(reply, 401, "WWW-Authenticate: Bearer");
    }

    @ParameterizedTest
    @CsvSource({
        "POST /api/v1/sboms?project=a/b, 256",
        "POST /api/v1/advisories, 4096",
        "POST /api/v1/indicator-lists?name=a, 16",
        "POST /api/v1/transfers, 1",
        "PUT /dependency-track/api/v1/bom, 360"
    })
    void aDeclaredLengthPastTheLimitIsRefusedUnread(String request, long megabytes) throws IOException {
        String length = "Content-Length: " + ((megabytes << 20) + 1) + "\r\nExpect: 100-continue\r\n";

        assertProblem(exchange(server, request, ADMIN + length, ""), 413, "limit of " + megabytes + " MB");
    }

    @Test
    void aBodyOfUndeclaredLengthIsRefusedAtTheLimit() throws Exception {
        HttpRequest.BodyPublisher chunks =
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[(1 << 20) + 1]));

        HttpResponse<String> reply = post("/api/v1/transfers", chunks, "Bearer " + WithoutEngines.TOKEN);

        assertThat(reply.statusCode()).isEqualTo(413);
        assertThat(reply.body()).contains("limit of 1 MB");
    }

    @Test
    void aClientThatSendsItsWholeBodyBeforeItReadsStillGetsTheRefusal() throws IOException {
        byte[] body = new byte[20 << 20];
        String length = "Content-Length: " + body.length + "\r\n";
        for (Map.Entry<String, Integer> token : Map.of("", 401, ADMIN, 413).entrySet()) {
            try (Socket socket = send(server, "POST /api/v1/transfers", token.getKey() + length, "")) {
                socket.getOutputStream().write(body);

                assertProblem(rest(socket), token.getValue(), "detail");
            }
        }
    }

    @Test
    void withoutItsDatabaseANodeIsAliveButNotReady() throws IOException {
        assertThat(exchange(server, "GET /health/live", "", "")).startsWith("HTTP/1.1 200");
        assertThat(exchange(server, "HEAD /health", "", "")).startsWith("HTTP/1.1 503");
        for (String probe : List.of("GET /health", "GET /health/ready")) {
            String reply = exchange(server, probe, "", "");
            assertProblem(reply, 503, "the database is unavailable");
            assertThat(reply).doesNotContain("db.internal");
        }
    }

    @Test
    void aWorkerServesHealthAndMetricsAlone() throws IOException {
        try (WebServer worker = WebServer.start(
                WithoutEngines.reflag(), new WebSettings("127.0.0.1", 0, () -> "up 1\n", false, 1, "1"))) {
            assertThat(exchange(worker, "GET /metrics", ADMIN, ""))
                    .startsWith("HTTP/1.1 200")
                    .endsWith("up 1\n");
            assertProblem(exchange(worker, "GET /metrics", "", ""), 401, "Bearer");
            assertProblem(exchange(worker, "GET /api/v1/status", ADMIN, ""), 404, "no route");
        }
    }

    @Test
    void anUploadPastTheConcurrencyLimitIsToldToComeBack() throws IOException {
        String upload = "POST /api/v1/sboms?project=a/b";
        try (WebServer small =
                WebServer.start(WithoutEngines.reflag(), new WebSettings("127.0.0.1", 0, () -> "", true, 1, "1"))) {
            try (Socket slow = begin(
                    small, "POST /dependency-track/api/v1/bom", "Content-Type: multipart/form-data; boundary=x\r\n")) {
                String refused = exchange(small, "POST /api/v1/advisories", ADMIN, "");

                assertProblem(refused, 429, "limit of 1 concurrent uploads");
                assertThat(refused).contains("Retry-After:");
                slow.shutdownOutput();
                assertThat(rest(slow)).contains("400 Bad Request", "cut off");
            }
            assertProblem(exchange(small, upload, ADMIN, ""), 503, "is down");
        }
    }

    @Test
    void closingLetsARequestInFlightFinish() throws Exception {
        WebServer closing = WebServer.start(WithoutEngines.reflag(), WebSettings.of(0));
        try (Socket slow = begin(closing, "POST /api/v1/groups", "")) {
            CompletableFuture<Void> closed = CompletableFuture.runAsync(closing::close);
            await().untilAsserted(() -> assertProblem(exchange(closing, "GET /health/live", "", ""), 503, "stopping"));

            slow.getOutputStream().write("{}".getBytes(StandardCharsets.UTF_8));

            assertThat(rest(slow)).contains("'path' is required");
            closed.get();
        }
    }

    /** Returns once the route has asked for a body of two bytes. */
    private static Socket begin(WebServer target, String request, String headers) throws IOException {
        Socket socket = send(target, request, ADMIN + headers + "Content-Length: 2\r\nExpect: 100-continue\r\n", "");
        String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
        assertThat(socket.getInputStream().readNBytes(proceed.length()))
                .asString()
                .isEqualTo(proceed);
        return socket;
    }

    private static HttpResponse<String> post(String path, HttpRequest.BodyPublisher body, String authorization)
            throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
                        .header("Authorization", authorization)
                        .POST(body)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static String exchange(WebServer target, String request, String headers, String body) throws IOException {
        try (Socket socket = send(target, request, headers, body)) {
            return rest(socket);
        }
    }

    private static Socket send(WebServer target, String request, String headers, String body) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), target.port());
        socket.setSoTimeout(60_000);
        String message = request + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers + "\r\n" + body;
        socket.getOutputStream().write(message.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static String rest(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static void assertProblem(String reply, int status, String cause) {
        assertThat(reply)
                .startsWith("HTTP/1.1 " + status)
                .contains("Content-Type: application/problem+json", "\"status\":" + status, cause);
    }
}

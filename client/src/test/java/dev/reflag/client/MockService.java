package dev.reflag.client;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import picocli.CommandLine;

/** A loopback server that gives prepared answers in turn and records what it was asked, and a way to run commands. */
final class MockService implements AutoCloseable {
    private static final Path NO_CHECKOUT = Path.of(System.getProperty("java.io.tmpdir"), "reflag-no-checkout");

    record Asked(String line, String authorization, byte[] body) {
        String text() {
            return new String(body, StandardCharsets.UTF_8);
        }
    }

    record Outcome(int code, String out, String err) {}

    final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final Queue<HttpHandler> answers = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    MockService() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext(
                "/",
                exchange -> Objects.requireNonNullElse(
                                answers.poll(), answering(500, "{'detail':'unexpected request'}"))
                        .handle(exchange));
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Single quotes stand for double ones. The headers are names and values in turn. */
    MockService answer(int status, String body, String... headers) {
        return handle(answering(status, body, headers));
    }

    MockService change(String state, String result) {
        return answer(
                state.equals("pending") ? 202 : 200, "{'id':'c1','state':'" + state + "','result':" + result + "}");
    }

    MockService handle(HttpHandler handler) {
        answers.add(handler);
        return this;
    }

    List<String> lines() {
        return asked.stream().map(Asked::line).toList();
    }

    Outcome run(String... arguments) {
        return runWithInput(InputStream.nullInputStream(), arguments);
    }

    Outcome runWithInput(InputStream input, String... arguments) {
        return runIn(NO_CHECKOUT, Map.of(), input, arguments);
    }

    /** The command sees these variables alone, and none of the CI job in which the tests may run. */
    Outcome runIn(Path folder, Map<String, String> variables, InputStream input, String... arguments) {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of("REFLAG_URL", url(), "REFLAG_TOKEN", "secret"));
        return execute(ReflagCommand.commandLine(environment, input, folder), arguments);
    }

    static Outcome execute(CommandLine commandLine, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = commandLine
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Outcome(code, out.toString(), err.toString());
    }

    static void send(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }

    private HttpHandler answering(int status, String body, String... headers) {
        return exchange -> {
            asked.add(new Asked(
                    exchange.getRequestMethod() + " "
                            + exchange.getRequestURI().toString().replace("/api/v1/", ""),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    exchange.getRequestBody().readAllBytes()));
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            send(exchange, status, body);
        };
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package dev.reflag.bootstrap.intake;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reflag.bootstrap.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A server with the layout of OSV's bucket. As there, the archives lag: they change only at an {@link #export}. */
final class LoopbackBucket implements AutoCloseable {
    static final String INDEX = "modified_id.csv";

    private static final String ROOT = "/osv/";

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Map<String, Instant> listed = new HashMap<>();
    private final Map<String, Fault> faults = new ConcurrentHashMap<>();
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    enum Fault {
        CUT_OFF,
        STALL,
        SERVER_ERROR,
        REDIRECT
    }

    record Request(
            String path,
            int status,
            @Nullable String authorization,
            @Nullable String query) {}

    LoopbackBucket() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + ROOT;
    }

    /** Writes the records' files, and then their lines. */
    synchronized void publish(String folder, ObjectNode... records) {
        for (ObjectNode record : records) {
            String path = folder + "/" + record.get("id").asText();
            write(path + ".json", record.toString());
            listed.put(path, Instant.parse(record.get("modified").asText()));
        }
        writeIndex();
    }

    /** @param relisted false leaves its old line, at the new time, to lead to a 404 */
    synchronized void withdraw(String folder, ObjectNode record, boolean relisted) {
        ObjectNode withdrawn = Samples.withdrawn(record).without("affected");
        String id = record.get("id").asText();
        files.remove(folder + "/" + id + ".json");
        listed.remove(folder + "/" + id);
        write("[EMPTY]/" + id + ".json", withdrawn.toString());
        list(
                (relisted ? "[EMPTY]" : folder) + "/" + id,
                Instant.parse(withdrawn.get("modified").asText()));
    }

    synchronized void list(String path, Instant modified) {
        listed.put(path, modified);
        writeIndex();
    }

    void write(String path, String content) {
        files.put(path, content.getBytes(StandardCharsets.UTF_8));
    }

    void export(String folder, ObjectNode... records) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (ObjectNode record : records) {
                zip.putNextEntry(new ZipEntry(record.get("id").asText() + ".json"));
                zip.write(record.toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        files.put(folder + "/all.zip", bytes.toByteArray());
    }

    void copyTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
        }
    }

    void spoil(String path, Fault fault) {
        faults.put(path, fault);
    }

    void mend() {
        faults.clear();
    }

    List<Request> requests() {
        return List.copyOf(requests);
    }

    long requestsFor(String path) {
        return requests.stream()
                .filter(request -> request.path().equals(ROOT + path))
                .count();
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
        threads.shutdown();
    }

    private void writeIndex() {
        write(
                INDEX,
                listed.entrySet().stream()
                        .sorted(Map.Entry.<String, Instant>comparingByValue().reversed())
                        .map(line -> line.getValue() + "," + line.getKey() + "\n")
                        .collect(Collectors.joining()));
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String name = path.replaceFirst("^" + ROOT, "");
        byte[] content = files.get(name);
        Fault fault = faults.get(name);
        String tag = "\"" + Arrays.hashCode(content) + "\"";
        boolean known = fault == null && tag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
        int status = fault == Fault.SERVER_ERROR
                ? 503
                : fault == Fault.REDIRECT ? 302 : content == null ? 404 : known ? 304 : 200;
        requests.add(new Request(
                path,
                status,
                exchange.getRequestHeaders().getFirst("Authorization"),
                exchange.getRequestURI().getQuery()));
        try (exchange) {
            exchange.getResponseHeaders().set(status == 302 ? "Location" : "ETag", status == 302 ? "/elsewhere" : tag);
            exchange.sendResponseHeaders(status, status == 200 ? content.length : -1);
            if (status == 200) {
                exchange.getResponseBody().write(content, 0, fault == null ? content.length : content.length / 2);
                exchange.getResponseBody().flush();
            }
            if (fault == Fault.STALL) {
                closed.await();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

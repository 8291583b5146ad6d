package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * {@code reflag serve} as users start it, with its default heap of 512 MB.
 *
 * @param workers how many tasks it runs at once
 */
record Service(Process process, Http http, String token, int workers) implements AutoCloseable {
    private static final int START_SECONDS = 120;
    private static final int WARM_UP_SEARCHES = 200;
    private static final int LONGEST_WAITS = 24;

    static Service start(Path folder, String postgresUrl, String elasticsearchUrl) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String token = UUID.randomUUID().toString();
        Path log = folder.resolve("service.log");
        ProcessBuilder builder = new ProcessBuilder(
                        System.getProperty("reflag.command"),
                        "serve",
                        "--data",
                        folder.resolve("service").toString(),
                        "--port",
                        Integer.toString(port))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "REFLAG_POSTGRES_URL",
                        postgresUrl,
                        "REFLAG_ELASTICSEARCH_URL",
                        elasticsearchUrl,
                        "REFLAG_ADMIN_TOKEN",
                        token,
                        "XDG_STATE_HOME",
                        folder.resolve("state").toString()));
        Service service = new Service(
                builder.start(),
                new Http(URI.create("http://127.0.0.1:" + port + "/api/v1/"), "Bearer " + token),
                token,
                Settings.of(builder.environment()).get(Variables.WORKER_THREADS));
        Runtime.getRuntime().addShutdownHook(new Thread(service.process::destroy));
        for (int second = 0; second < START_SECONDS && service.process.isAlive(); second++) {
            try {
                service.http.get("dependencies?limit=1");
                return service;
            } catch (UncheckedIOException notYet) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
        service.close();
        throw new IllegalStateException("the service did not start:\n" + Files.readString(log));
    }

    /** Returns the change, once it is done. */
    JsonNode write(String route, String body) {
        return write(route, HttpRequest.BodyPublishers.ofString(body));
    }

    JsonNode write(String route, HttpRequest.BodyPublisher body) {
        return done(http.send("POST", route + (route.contains("?") ? "&" : "?") + "wait=300", body));
    }

    JsonNode done(JsonNode change) {
        JsonNode latest = change;
        for (int i = 0; i < LONGEST_WAITS && isPending(latest); i++) {
            latest = http.get("changes/" + change.get("id").asText() + "?wait=300");
        }
        if (!latest.get("state").asText().equals("done")) {
            throw new IllegalStateException("the change is not done: " + latest);
        }
        return latest;
    }

    JsonNode reread(JsonNode change) {
        return http.get("changes/" + change.get("id").asText());
    }

    static boolean isPending(JsonNode change) {
        return change.get("state").asText().equals("pending");
    }

    Answer search(String query) {
        return Answer.of(http.get("dependencies?" + query));
    }

    /** A service in use has compiled its search code long before an incident. */
    void warmUp(String query) {
        for (int i = 0; i < WARM_UP_SEARCHES; i++) {
            search(query);
        }
    }

    long total(String query) {
        return http.get("dependencies?limit=1&" + query).get("total").asLong();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}

package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.ServiceProcess;
import dev.reflag.bootstrap.testing.TestInstallation;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The node under test, with a temporary folder of its own, and what it has promised to store. */
final class Rig implements AutoCloseable {
    private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("Pause (?:Young|Full) .*->(\\d+)M\\(");

    private final Instant began = Instant.now();
    private final Duration patience;
    private final Scratch scratch = Scratch.create();
    private final TestInstallation installation = new TestInstallation();
    private final Path temporary;
    private final Inputs inputs;
    private final List<ServiceProcess> nodes = new CopyOnWriteArrayList<>();
    private final Map<String, Integer> promised = new ConcurrentHashMap<>();

    Rig(Duration patience) throws IOException {
        this.patience = patience;
        this.temporary = Files.createDirectory(scratch.path().resolve("tmp"));
        this.inputs = new Inputs(Files.createDirectory(scratch.path().resolve("inputs")));
    }

    void start() {
        nodes.add(ServiceProcess.launchAsShipped(
                installation.settings(Map.of()), List.of("-Djava.io.tmpdir=" + temporary, "-Xlog:gc")));
        api().awaitReady();
        note("the node is ready");
    }

    void kill() {
        node().kill();
    }

    ApiClient api() {
        return node().api();
    }

    Inputs inputs() {
        return inputs;
    }

    Duration patience() {
        return patience;
    }

    /** Large files queue, so the answer may take as long as the soak. */
    Reply post(ApiClient client, String route, Path file) {
        try {
            return client.send(client.request(route).timeout(patience).POST(HttpRequest.BodyPublishers.ofFile(file)));
        } catch (FileNotFoundException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does not wait for the index. At the end, search has to find every component. Returns the result. */
    JsonNode upload(ApiClient client, String project, Path file, int components) {
        Reply reply = post(client, "sboms?project=" + project, file);
        assertThat(reply.status()).as("%s: %s", project, reply.text()).isIn(200, 202);
        JsonNode result = reply.json().required("result");
        assertThat(result.required("components").asInt()).as(project).isEqualTo(components);
        promised.put(project, components);
        return result;
    }

    /** Returns the change's result. */
    JsonNode finish(Reply accepted) {
        assertThat(accepted.status()).as(accepted.text()).isIn(200, 202);
        String route = "changes/" + accepted.json().required("id").asText() + "?wait=60";
        Reply reply = accepted;
        while (reply.status() == 202) {
            reply = api().get(route);
        }
        return reply.done().required("result");
    }

    void awaitIdle() {
        await().pollInterval(Duration.ofSeconds(1)).atMost(patience).until(() -> {
            JsonNode status = api().get("status").ok();
            return status.required("pending").asLong() == 0
                    || status.required("parked").asLong() > 0;
        });
        assertThat(api().get("parked").column("reason")).as("parked work").isEmpty();
    }

    void assertAllWorkFinishes() {
        awaitIdle();
        promised.forEach((project, components) -> assertThat(
                        api().search("limit=1&project=" + project).total())
                .as("what search finds in %s", project)
                .isEqualTo(components.longValue()));
        assertThat(log().filter(line -> line.contains("OutOfMemoryError"))).isEmpty();
        await("an empty temporary folder").atMost(Duration.ofMinutes(1)).until(() -> spools().isEmpty());
    }

    List<Path> spools() {
        try (Stream<Path> files = Files.list(temporary)) {
            return files.filter(file -> file.getFileName().toString().startsWith("reflag-spool-"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void note(String event) {
        System.err.printf(Locale.ROOT, "%4d s  %s%n", seconds(), event);
    }

    String summary() {
        int fullest = log().flatMap(line -> HEAP_AFTER_COLLECTION.matcher(line).results())
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElse(0);
        return String.format(
                Locale.ROOT,
                "%d s, %,d dependencies stored, at most %d of 512 MB in use after a collection, %d full collections",
                seconds(),
                promised.values().stream().mapToInt(Integer::intValue).sum(),
                fullest,
                log().filter(line -> line.contains("Pause Full")).count());
    }

    String endOfLog() {
        List<String> lines = log().filter(line -> !line.contains("[gc")).toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 80), lines.size()));
    }

    @Override
    public void close() {
        try (scratch;
                installation) {
            nodes.forEach(ServiceProcess::close);
        }
    }

    private ServiceProcess node() {
        return nodes.get(nodes.size() - 1);
    }

    private Stream<String> log() {
        return nodes.stream().flatMap(node -> node.log().lines());
    }

    private long seconds() {
        return Duration.between(began, Instant.now()).toSeconds();
    }
}

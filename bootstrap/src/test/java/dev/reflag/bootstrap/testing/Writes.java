package dev.reflag.bootstrap.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.work.Result;
import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The writes that tests of the promises make, each answered as it comes. {@code kind} is {@code group} or {@code project}.
 *
 * @param seconds how long each waits for its change
 */
public record Writes(ApiClient api, int seconds) {
    public static Writes waiting(ApiClient api) {
        return new Writes(api, 120);
    }

    public static Writes notWaiting(ApiClient api) {
        return new Writes(api, 0);
    }

    /** That many npm packages, named {@code prefix-0} and so on. */
    public static String[] packages(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "pkg:npm/" + prefix + "-" + i + "@1.0.0")
                .toArray(String[]::new);
    }

    /** @param project may be followed by more of the query, as in {@code acme/api&ref=next} */
    public Reply upload(String project, String... purls) {
        return api.post("sboms?project=" + project + "&wait=" + seconds, Samples.sbom(List.of(purls)));
    }

    public Reply publish(JsonNode advisory) {
        return post("advisories", advisory);
    }

    public Reply create(String kind, String path) {
        return post(kind + "s", naming("path", path));
    }

    public Reply move(String kind, String path, @Nullable String to) {
        return post("transfers", naming(kind, path).put("to", to));
    }

    public Reply rename(String kind, String path, String name) {
        return post("renames", naming(kind, path).put("name", name));
    }

    public Reply archive(String kind, String path, boolean archived) {
        return post("archives", naming(kind, path).put("archived", archived));
    }

    public Reply delete(String kind, String path) {
        return api.delete(kind + "s?" + kind + "=" + path + "&wait=" + seconds);
    }

    public Reply deleteRef(String project, String ref) {
        return api.delete("refs?project=" + project + "&ref=" + ref + "&wait=" + seconds);
    }

    /** Runs the test with these kinds of event paused. */
    public void whilePaused(List<String> kinds, Runnable test) {
        kinds.forEach(kind -> api.post("handlers/" + kind + "/pause").done());
        try {
            test.run();
        } finally {
            kinds.forEach(kind -> api.post("handlers/" + kind + "/resume").done());
        }
    }

    public String stateOf(Reply write) {
        return api.get("changes/" + write.json().required("id").asText())
                .json()
                .required("state")
                .asText();
    }

    /** Waits until nothing is pending, and checks that {@code verify} then finds nothing. */
    public void assertConverges() {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(
                                api.search("limit=1").ok().required("pending").asLong())
                        .isZero());
        assertThat(verify(false).drift()).as("the drift").isZero();
    }

    public Result.Verified verify(boolean repair) {
        JsonNode found = api.post("verify?wait=120&repair=" + repair).done().required("result");
        ToLongFunction<String> count = field -> found.required(field).asLong();
        return new Result.Verified(
                count.applyAsLong("checked"),
                count.applyAsLong("missing"),
                count.applyAsLong("stale"),
                count.applyAsLong("orphaned"),
                count.applyAsLong("misplaced"),
                count.applyAsLong("mismatched"),
                count.applyAsLong("in_flight"),
                repair);
    }

    private Reply post(String route, JsonNode body) {
        return api.post(route + "?wait=" + seconds, body);
    }

    private static ObjectNode naming(String field, String value) {
        return JsonNodeFactory.instance.objectNode().put(field, value);
    }
}

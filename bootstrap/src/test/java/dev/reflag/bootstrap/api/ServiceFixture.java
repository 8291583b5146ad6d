package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** One service for a class of tests, each of which works in groups of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ServiceFixture {
    static final String WAIT = "wait=120";

    TestService service;
    ApiClient api;

    @BeforeAll
    void startService() {
        service = TestService.start();
        api = service.api();
    }

    @AfterAll
    void stopService() {
        service.close();
    }

    /** JSON written with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    static String sbom(String... purls) {
        return Samples.sbom(List.of(purls)).toString();
    }

    static List<String> npmPackages(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> "pkg:npm/" + prefix + number + "@1.0.0")
                .toList();
    }

    static void assertRefused(Reply reply, int status, String cause) {
        assertThat(reply.status()).as(reply.text()).isEqualTo(status);
        assertThat(reply.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(reply.detail()).contains(cause);
    }

    /** The object has these fields with these values, and perhaps others. */
    static void assertHas(JsonNode actual, String expected) {
        try {
            new ObjectMapper()
                    .readTree(json(expected))
                    .forEachEntry((name, value) -> assertThat(actual.path(name))
                            .as("%s in %s", name, actual)
                            .isEqualTo(value));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(expected, e);
        }
    }

    JsonNode write(String route, String body) {
        return api.post(route + (route.contains("?") ? "&" : "?") + WAIT, json(body))
                .done()
                .get("result");
    }

    /** Runs while uploads are stored and not indexed. */
    void whileUploadsArePaused(Runnable steps) {
        write("handlers/sbom-uploaded/pause", "");
        try {
            steps.run();
        } finally {
            write("handlers/sbom-uploaded/resume", "");
        }
    }
}

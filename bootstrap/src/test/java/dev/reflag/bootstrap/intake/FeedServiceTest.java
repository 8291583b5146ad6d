package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The feed as an operator turns it on. */
class FeedServiceTest extends FeedFixture {
    private TestService service;

    @Override
    protected TestService service() {
        return service;
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void itIsForgottenOnlyOnceNoNodeHasTheSetting() throws IOException {
        exportOne();
        service = TestService.start(Map.of("REFLAG_FEED_URL", bucket.url()));
        assertThat(service.api().delete("feed").status()).isEqualTo(409);

        service.stop();
        service.restart(Map.of());

        service.api().delete("feed?wait=60").done();
        assertThat(service.api().get("status").ok().path("feed").isObject()).isFalse();
    }

    @Test
    void flagsAndClearsWithNoCommandAlsoAcrossARestartAndAChangeOfNodes() throws IOException {
        exportOne();
        Map<String, String> settings =
                Map.of("REFLAG_FEED_URL", bucket.url() + "?node=first", "REFLAG_FEED_INTERVAL", "1s");
        service = TestService.start(settings);
        ObjectNode early = used("early");
        ObjectNode late = used("late");
        awaitVerdict("early", "clean");

        bucket.publish("npm", early);
        awaitVerdict("early", "exposed");

        service.stop();
        bucket.withdraw("npm", early, true);
        bucket.publish("npm", late);
        service.restart();
        awaitVerdict("early", "clean");
        awaitVerdict("late", "exposed");

        TestService first = service;
        TestService second = first.startAnotherNode(
                Map.of("REFLAG_FEED_URL", bucket.url() + "?node=second", "REFLAG_FEED_INTERVAL", "1s"));
        awaitPolls(2);
        assertThat(bucket.requests()).extracting(LoopbackBucket.Request::query).containsOnly("node=first");

        first.stop();
        bucket.withdraw("npm", late, true);
        eventually(() -> assertThat(second.api().search("malware=true").total()).isZero());
        assertThat(bucket.requestsFor("npm/all.zip")).isOne();
    }
}

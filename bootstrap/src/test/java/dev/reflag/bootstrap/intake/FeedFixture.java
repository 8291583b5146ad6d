package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the feed's tests share. Each test has a bucket of its own, and names its project and package alike. */
abstract class FeedFixture {
    protected LoopbackBucket bucket;

    protected abstract TestService service();

    @BeforeEach
    final void openBucket() throws IOException {
        bucket = new LoopbackBucket();
    }

    @AfterEach
    final void closeBucket() {
        bucket.close();
    }

    /** Uploads a project that depends on the package, and returns an unpublished advisory for it. */
    final ObjectNode used(String name) {
        service().api().upload("acme/" + name, "pkg:npm/" + name + "@1.0.0");
        return record(name);
    }

    /** Exports a record that matches nothing, so that the feed is not empty. */
    final void exportOne() throws IOException {
        export(record("unused"));
    }

    final void export(ObjectNode... records) throws IOException {
        bucket.export("npm", records);
        bucket.publish("npm", records);
    }

    final String verdict(String name) {
        return service()
                .api()
                .get("verdict?project=acme/" + name)
                .ok()
                .get("verdict")
                .asText();
    }

    /** In the verdict and in search. */
    final void awaitVerdict(String name, String expected) {
        ApiClient api = service().api();
        eventually(() -> {
            assertThat(verdict(name))
                    .as("the verdict, with the feed at %s", state())
                    .isEqualTo(expected);
            assertThat(api.search("malware=true&project=acme/" + name).total())
                    .isEqualTo(expected.equals("exposed") ? 1 : 0);
        });
    }

    final Checkpoints.Feed state() {
        return service().store().read(tx -> tx.checkpoints().feed()).orElseThrow();
    }

    final void awaitError(String cause) {
        eventually(() -> assertThat(state().error()).contains(cause));
    }

    final void awaitPolls(int more) {
        long target = bucket.requestsFor(LoopbackBucket.INDEX) + more;
        eventually(() -> assertThat(bucket.requestsFor(LoopbackBucket.INDEX)).isGreaterThan(target));
    }

    static ObjectNode record(String name) {
        return Samples.advisory("MAL-" + name, "npm", name, "1.0.0");
    }

    static void eventually(ThrowingRunnable assertion) {
        await().pollDelay(Duration.ZERO).atMost(Duration.ofSeconds(90)).untilAsserted(assertion);
    }
}

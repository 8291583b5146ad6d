package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Series;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.Hold;
import dev.reflag.engines.testing.TestEngines;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HungIndexTest {
    /** Requests to Elasticsearch may take an hour here, so whatever waits for one fails the test. */
    @Test
    @Timeout(180)
    void whatNeedsNoSearchAnswersAndSaysThatSearchIsUnavailable() {
        try (FaultProxy elasticsearch = FaultProxy.start(TestEngines.elasticsearchUrl());
                TestService worker = TestService.start()) {
            worker.api().upload("acme/app", "pkg:npm/bad@1.0.0");
            worker.api().publish("MAL-1", "npm", "bad");
            // A node without workers, so that every request through the proxy is on behalf of a caller.
            ApiClient api = worker.startAnotherNode(Map.of(
                            "REFLAG_ROLE", "api",
                            "REFLAG_ELASTICSEARCH_URL", elasticsearch.url(),
                            "REFLAG_ELASTICSEARCH_TIMEOUT", "1h"))
                    .api();
            Visitor visitor = Visitor.signedIn(api);
            elasticsearch.always(request -> true, new Hold());

            int asked = 20;
            for (int i = 0; i < asked; i++) {
                assertThat(api.get("/health/ready").ok().required("search").asText())
                        .isEqualTo("unavailable");
            }
            assertThat(elasticsearch.injectedFaults())
                    .as("callers who sent a request of their own")
                    .isLessThan(asked / 2);
            for (String page : List.of("/", "/operations")) {
                assertThat(visitor.page(page).text()).contains("Search is unavailable");
            }
            for (String page : List.of("/exposures", "/projects", "/project?project=acme/app", "/advisory?id=MAL-1")) {
                assertThat(visitor.page(page).text()).contains("app");
            }
            assertThat(api.get("status").ok().at("/engines/elasticsearch").asText())
                    .isEqualTo("unavailable");
            assertThat(api.get("verdict?project=acme/app")
                            .ok()
                            .required("verdict")
                            .asText())
                    .isEqualTo("exposed");
            assertThat(api.get("/health").status()).isEqualTo(503);
            assertThat(Series.value(api.get("/metrics").text(), "reflag_index_state{state=\"unavailable\"}"))
                    .isEqualTo(1);

            // The requests that are held stay so.
            elasticsearch.heal();
            api.awaitReady();
        }
    }
}

package dev.reflag.bootstrap.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.Hold;
import dev.reflag.engines.testing.ProxiedRequest;
import dev.reflag.engines.testing.TestEngines;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharedFanOutTest {
    private static final int VERSIONS = 50;

    @Test
    void twoWorkerNodesShareOneFanOutThatAnApiNodeAccepted() {
        try (FaultProxy first = FaultProxy.start(TestEngines.elasticsearchUrl());
                FaultProxy second = FaultProxy.start(TestEngines.elasticsearchUrl());
                TestService front = TestService.startUnready(Map.of(Variables.ROLE.name(), "api"))) {
            ApiClient api = front.api();
            front.startAnotherNode(workerBehind(first));
            front.startAnotherNode(workerBehind(second));
            api.upload(
                    "acme/app",
                    "main",
                    IntStream.range(0, VERSIONS)
                            .mapToObj(i -> "pkg:npm/popular@1.0." + i)
                            .toList());
            List<Hold> batches = List.of(first.hold(ProxiedRequest::isBulk), second.hold(ProxiedRequest::isBulk));

            Reply advisory = Writes.notWaiting(api).publish(Samples.advisory("MAL-1", "npm", "popular"));

            assertThat(batches.stream().map(batch -> batch.awaitArrival().body()))
                    .allSatisfy(body -> assertThat(body).contains("MAL-1"))
                    .doesNotHaveDuplicates();
            batches.forEach(Hold::release);
            assertThat(api.awaitDone(advisory.json())
                            .requiredAt("/progress/done")
                            .asInt())
                    .isEqualTo(VERSIONS);
            assertThat(api.search("malware=true").total()).isEqualTo(VERSIONS);
        }
    }

    private static Map<String, String> workerBehind(FaultProxy proxy) {
        return Map.of(
                Variables.ROLE.name(), "worker",
                Variables.WORKER_THREADS.name(), "1",
                Variables.BATCH_SIZE.name(), "10",
                Variables.ELASTICSEARCH_URL.name(), proxy.url());
    }
}

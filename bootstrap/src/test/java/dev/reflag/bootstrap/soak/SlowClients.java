package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One token's uploads stall, and another's trickles. */
record SlowClients(Rig rig) {
    private static final String ROUTE = "sboms?dry_run=true&project=slow/app";

    void run() {
        Together.run(List.of(this::stall, this::trickle));
    }

    private void stall() {
        ApiClient reader = rig.api().withNewToken(null, "read");
        List<RawRequest> uploads = IntStream.range(0, 70)
                .mapToObj(number -> new RawRequest(reader, ROUTE))
                .toList();
        try {
            await("a refusal of one upload too many")
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> uploads.stream().anyMatch(RawRequest::isAnswered));
            Reply advisory = rig.api().post("advisories", Samples.advisory("MAL-SOAK-2", "npm", "urgent"));
            assertThat(uploads.stream().allMatch(RawRequest::isAnswered))
                    .as("whether the advisory had to wait until the stalled uploads timed out")
                    .isFalse();
            assertThat(rig.finish(advisory).required("started").asInt()).isOne();

            Map<Boolean, List<String>> refused = uploads.stream()
                    .map(RawRequest::answer)
                    .collect(Collectors.partitioningBy(answer -> answer.startsWith("HTTP/1.1 429")));
            assertThat(refused.get(true)).hasSizeGreaterThanOrEqualTo(6);
            assertThat(refused.get(false))
                    .isNotEmpty()
                    .allSatisfy(answer ->
                            assertThat(answer).startsWith("HTTP/1.1 400").contains("stalled"));
            rig.post(reader, ROUTE, rig.inputs().sbom(1, number -> Inputs.component("prompt")))
                    .done();
        } finally {
            uploads.forEach(RawRequest::close);
        }
    }

    private void trickle() {
        try (RawRequest upload = new RawRequest(rig.api().withNewToken(null, "read"), ROUTE)) {
            upload.trickle();
            assertThat(upload.answer()).startsWith("HTTP/1.1 400").contains("too slowly");
        }
    }
}

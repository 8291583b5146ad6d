package dev.reflag.bootstrap.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** {@code kill -9} with bodies on disk and work in hand. */
record Kill(Rig rig) {
    void run() {
        int count = 30_000;
        rig.upload(rig.api(), "killed/app", rig.inputs().sbom(count, number -> Inputs.component("k" + number)), count);
        List<RawRequest> unfinished = IntStream.range(0, 3)
                .mapToObj(number -> new RawRequest(rig.api(), "sboms?project=killed/unfinished"))
                .toList();
        try {
            await("the bodies on disk")
                    .atMost(Duration.ofSeconds(20))
                    .until(() -> rig.spools().stream()
                                    .filter(spool -> Files.exists(spool.resolve("body")))
                                    .count()
                            >= unfinished.size());
            assertThat(rig.api().get("status").ok().required("pending").asInt())
                    .as("work in hand")
                    .isPositive();
            rig.kill();
        } finally {
            unfinished.forEach(RawRequest::close);
        }
        assertThat(rig.spools()).as("what the dead node left").isNotEmpty();

        rig.start();
        assertThat(rig.spools()).as("leftovers after the restart").isEmpty();
        assertThat(rig.api().get("refs?project=killed/unfinished").status()).isEqualTo(404);
    }
}

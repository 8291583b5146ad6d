package dev.reflag.bootstrap.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.Series;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.LocalPostgres;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScraperTest {
    @Test
    void aDatabaseThatIsDownMakesItsFiguresUnknownAndLeavesTheRest() {
        try (Scratch folder = Scratch.create();
                LocalPostgres postgres = LocalPostgres.start(folder.path());
                TestService service = TestService.start(Map.of("REFLAG_POSTGRES_URL", postgres.jdbcUrl()))) {
            assertThat(Series.value(service.api().get("/metrics").text(), "reflag_parked_tasks"))
                    .isZero();
            postgres.stop();

            String scrape = service.api().get("/metrics").text();
            postgres.restart();

            assertThat(Series.value(scrape, "reflag_postgres_up")).isZero();
            assertThat(Series.value(scrape, "reflag_parked_tasks")).isNaN();
            assertThat(Series.value(scrape, "jvm_threads_live_threads")).isPositive();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Series.value(service.api().get("/metrics").text(), "reflag_postgres_up") == 1);
        }
    }
}

package dev.reflag.bootstrap.metrics;

import java.time.Duration;
import dev.reflag.engines.LocalPostgres;
import java.util.Map;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.Series;
import org.junit.jupiter.api.Test;
import dev.reflag.bootstrap.testing.TestService;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

class ScraperTest {
    @Test
    void aDatabaseThatIsDownMakesItsFiguresUnknownAndLeavesTheRest() {
        try (Scratch folder = Scratch.create();
                LocalPostgres postgres = LocalPostgres.start(folder.path());
                TestService service = TestService.start(Map.of("REFLAG_POSTGRES_URL", postgres.jdbcUrl()))) {
            assertThat(Series.value(service.api().get("/metrics").text(), "reflag_parked_tasks")).isZero();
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

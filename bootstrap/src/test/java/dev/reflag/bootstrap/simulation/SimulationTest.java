package dev.reflag.bootstrap.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(
        named = "reflag.simulate",
        matches = "true",
        disabledReason = "it takes minutes; run it with -Dreflag.simulate=true")
class SimulationTest {
    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void searchEqualsTheModelAfterEveryKindOfFault() throws IOException {
        Report report = Simulation.run(Plan.brief(Long.getLong("reflag.seed", 1)), Control.NONE, event -> {});

        assertThat(report.passed()).as(report.text()).isTrue();
        assertThat(report.audits())
                .allSatisfy(audit -> assertThat(audit.documents()).isGreaterThan(200))
                .anySatisfy(audit -> assertThat(audit.searchesInFlight()).isEqualTo(audit.totals()));
        assertThat(report.lostClaims())
                .as("the claims that the frozen node lost")
                .isPositive();
    }
}

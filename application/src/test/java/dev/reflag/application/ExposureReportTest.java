package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Summary;
import dev.reflag.domain.Refusal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExposureReportTest extends UseCases {
    private static final ExposureReport.Query ALL = new ExposureReport.Query(null, null, null, null, null, false);

    @BeforeEach
    void exposeTwoProjectsAndMendOne() {
        publish(advisory("MAL:1", listed("a", "1.0.0")));
        upload("acme/api", "a@1.0.0");
        upload("acme/api", "next", null, sbom("a@1.0.0"));
        upload("acme/web", "a@1.0.0");
        upload("acme/tool", "a@");
        store.advanceClock(Duration.ofHours(1));
        upload("acme/web", "a@2.0.0");
        store.advanceClock(Duration.ofHours(1));
    }

    @Test
    void aCursorLeadsToTheRestAndAForeignOneIsRefused() {
        ExposureReport.Page first = reflag.exposures().find(ADMIN, ALL, null, 3);
        ExposureReport.Page second = reflag.exposures().find(ADMIN, ALL, first.next(), 3);

        assertThat(first.items()).isEqualTo(exposures(ADMIN).subList(0, 3));
        assertThat(second).isEqualTo(new ExposureReport.Page(4, exposures(ADMIN).subList(3, 4), null));
        assertRefused(Refusal.Reason.INVALID, "cursor", () -> reflag.exposures().find(ADMIN, ALL, "bm8", 3));
        assertRefused(Refusal.Reason.INVALID, "limit", () -> reflag.exposures().find(ADMIN, ALL, null, 0));
    }

    @Test
    void theSummaryCountsProjects() {
        assertThat(reflag.exposures().summary(ADMIN, ALL))
                .extracting(Summary::currentProjects, Summary::pastProjects, Summary::advisories)
                .containsExactly(1, 1, List.of(new Summary.Reach("MAL:1", "Malicious code", 1, 1, 1, 2)));
    }

    @Test
    void theChartFallsWhenAProjectIsMended() {
        List<Integer> projects = reflag.exposures().summary(ADMIN, ALL).overTime().stream()
                .map(Summary.Point::projects)
                .toList();

        assertThat(projects.subList(0, 29)).containsOnly(2);
        assertThat(projects.subList(31, 60)).containsOnly(1);
    }
}

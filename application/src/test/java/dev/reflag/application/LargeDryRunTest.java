package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Result;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.verdict.Verdict;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeDryRunTest extends UseCases {
    @Test
    void everyMatchIsCountedAcrossWindowsAndTheFirstAreSpelledOut() {
        int versions = 4_050;
        done(publish(Samples.advisory("MAL-1", Samples.range("bad", "0", "9.0.0"))));
        Sbom sbom = Samples.sbom(IntStream.range(0, versions)
                .mapToObj(number -> "bad@1.0." + number)
                .toArray(String[]::new));
        Uploads.Request dryRun =
                new Uploads.Request(Samples.path("acme/api"), null, null, null, null, false, null, true);

        Verdict verdict = Objects.requireNonNull(
                ((Result.Uploaded) reflag.uploads().upload(ADMIN, dryRun, sbom).result()).verdict());

        assertThat(verdict.count(Verdict.Code.EXPOSED)).isEqualTo(versions);
        assertThat(verdict.reasons())
                .filteredOn(reason -> reason.exposure() != null)
                .hasSize(Verdict.REASONS_PER_CODE);
    }
}

package dev.reflag.messaging.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitLabExportTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeASnapshot() throws IOException {
        write("npm/full_dataset/00.ndjson", line("a", "=1.0.0"));
        write("npm/full_dataset/checkpoint.json", "{'until': 1700000200}");
    }

    @Test
    void theLatestDeltaOutranksTheSnapshot() throws IOException {
        write("npm/deltas/1700000300.ndjson", line("a", "=2.0.0"));
        write("npm/deltas/1700000400/0.ndjson", line("a", "=3.0.0"));

        assertThat(read().judge("1.0.0 2.0.0 3.0.0")).isEqualTo("1.0.0 2.0.0 !3.0.0");
        assertThat(read().records().get(0).modified()).isEqualTo(Instant.ofEpochSecond(1_700_000_400));
    }

    @Test
    void aLaterSnapshotOutranksADeltaThatWasLeftBehindEvenABadOne() throws IOException {
        write("npm/deltas/1700000100.ndjson", line("a", "=2.0.0") + line("b", "soon"));

        assertThat(read().judge("1.0.0 2.0.0")).isEqualTo("!1.0.0 2.0.0");
        assertThat(read().rejected().get(0).legible().modified()).isEqualTo(Instant.ofEpochSecond(1_700_000_100));
    }

    @Test
    void aBadLineOfTheLatestDeltaHoldsTheAdvisoryBackAndNamesAllItsPackages() throws IOException {
        write("npm/deltas/1700000300.ndjson", line("a", "=2.0.0") + line("b", "soon"));

        assertThat(read().records()).isEmpty();
        assertThat(read().rejected().get(0).legible().packages())
                .extracting(PackageId::name)
                .containsExactlyInAnyOrder("a", "b");
    }

    private Reading read() {
        return Reading.of(new StandardAdvisoryReader().open(folder));
    }

    private void write(String name, String json) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), Samples.json(json));
    }

    private static String line(String name, String range) {
        return "{'malware_advisory': {'id': 'GLAM-1'}, 'package': {'name': '" + name
                + "', 'purl_type': 'npm', 'affected_range': '" + range + "'}}\n";
    }
}

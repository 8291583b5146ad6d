package dev.reflag.web.upload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class UploadGateTest {
    private static final int LARGE = 5 << 20;

    @TempDir
    Path folder;

    @Test
    void gzipCountsByItsUnpackedSizeWhateverItsTrailerSays() throws IOException {
        assertThat(UploadGate.isLarge(gzip(1_000))).isFalse();
        assertThat(UploadGate.isLarge(gzip(LARGE))).isTrue();
        assertThat(UploadGate.isLarge(gzip(10, LARGE, 10))).isTrue();
    }

    @Test
    void aSecondLargeFileWaitsForTheFirstAndASmallOneDoesNot() throws Exception {
        UploadGate gate = new UploadGate(8);
        Path large = Files.write(folder.resolve("large"), new byte[LARGE]);
        Path small = Files.write(folder.resolve("small"), new byte[10]);
        FutureTask<String> second = new FutureTask<>(() -> gate.parse(large, content -> "second"));
        Thread other = new Thread(second);

        String overtaking = gate.parse(large, first -> {
            other.start();
            await().until(() -> other.getState() == Thread.State.WAITING);
            return gate.parse(small, content -> "small");
        });

        assertThat(List.of(overtaking, second.get())).containsExactly("small", "second");
    }

    @Test
    @Timeout(60)
    void aSmallAdvisoryDoesNotWaitForALargeImport() throws IOException {
        UploadGate gate = new UploadGate(8);
        Path large = Files.write(folder.resolve("large"), new byte[LARGE]);
        Path small = Files.write(folder.resolve("small"), new byte[10]);

        assertThat(gate.<String>changeAdvisories(large, file -> gate.changeAdvisories(small, other -> "urgent")))
                .isEqualTo("urgent");
    }

    private Path gzip(int... memberSizes) throws IOException {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int size : memberSizes) {
            try (OutputStream member = new GZIPOutputStream(members)) {
                member.write(new byte[size]);
            }
        }
        return Files.write(folder.resolve("packed"), members.toByteArray());
    }
}

package dev.reflag.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class BodyLimitTest {
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private int seconds;

    @Test
    void aBodyAtTheLeastRateArrivesHoweverLongItTakes() throws IOException {
        copy(BodyLimit.SBOM, second -> second < 300 ? 16 << 10 : -1);

        assertThat(received.size()).isEqualTo(300 * (16 << 10));
    }

    @Test
    void aTrickleIsRefusedAfterTwentySeconds() {
        assertThatThrownBy(() -> copy(BodyLimit.SBOM, second -> 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("too slowly");

        assertThat(seconds).isEqualTo(21);
    }

    @Test
    void aQuickStartEarnsFortySecondsAtMost() {
        assertThatThrownBy(() -> copy(BodyLimit.SBOM, second -> second < 100 ? 64 << 10 : 1))
                .hasMessageContaining("too slowly");

        assertThat(seconds).isEqualTo(141);
    }

    @Test
    void aBodyPastItsLimitIsRefusedWithoutTheExcessBeingKept() {
        assertThatThrownBy(() -> copy(BodyLimit.JSON, second -> 64 << 10))
                .hasMessageContaining("limit of 1 MB for a JSON request");

        assertThat(received.size()).isEqualTo(1 << 20);
    }

    @Test
    void aStallIsTheClientsFault() {
        InputStream stalled = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new SocketTimeoutException();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return read();
            }
        };

        assertThatThrownBy(() -> BodyLimit.SBOM.copy(stalled, received, () -> 0))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("stalled");
    }

    /** Each read takes a second of the clock, and brings that second's bytes. */
    private void copy(BodyLimit limit, IntUnaryOperator bytesInSecond) throws IOException {
        InputStream body = new InputStream() {
            @Override
            public int read() {
                throw new UnsupportedOperationException("a body is read in blocks");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return bytesInSecond.applyAsInt(seconds++);
            }
        };
        limit.copy(body, received, () -> TimeUnit.SECONDS.toNanos(seconds));
    }
}

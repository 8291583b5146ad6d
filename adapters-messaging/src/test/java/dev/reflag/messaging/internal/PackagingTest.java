package dev.reflag.messaging.internal;

import static dev.reflag.messaging.internal.Samples.gzip;
import static dev.reflag.messaging.internal.Samples.written;
import static dev.reflag.messaging.internal.Samples.zstandard;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PackagingTest {
    private static final int ENOUGH = 100_000;
    private static final byte[] TEXT = Samples.utf8("x".repeat(30_000));

    @Test
    void aFileWeighsWhatItUnpacksTo() throws IOException {
        assertThat(size(new byte[0])).isZero();
        assertThat(size(TEXT)).isEqualTo(TEXT.length);
        assertThat(size(gzip(TEXT))).isEqualTo(TEXT.length);
        assertThat(size(zstandard(TEXT))).isEqualTo(TEXT.length);
    }

    /** A gzip file's trailer gives the size of its last member only. */
    @Test
    void everyMemberCounts() throws IOException {
        byte[] tiny = Samples.utf8("}");

        assertThat(size(joined(gzip(TEXT), gzip(TEXT), gzip(tiny)))).isEqualTo(2L * TEXT.length + 1);
        assertThat(size(joined(zstandard(TEXT), zstandard(tiny)))).isEqualTo(TEXT.length + 1L);
    }

    @Test
    void countingStopsOnceItIsMoreThanEnough() throws IOException {
        byte[] large = Samples.utf8("x".repeat(10 * ENOUGH));

        assertThat(size(large)).isEqualTo(ENOUGH + 1);
        assertThat(size(gzip(large))).isEqualTo(ENOUGH + 1);
    }

    @Test
    void whatCannotBeCountedIsLarge() throws IOException {
        byte[] packed = gzip(TEXT);
        byte[] zipHeader = {'P', 'K', 3, 4, 0, 0, 0, 0};

        assertThat(size(Arrays.copyOf(packed, packed.length / 2))).isGreaterThan(ENOUGH);
        assertThat(size(gzip(packed))).isGreaterThan(ENOUGH);
        assertThat(size(zipHeader)).isGreaterThan(ENOUGH);
    }

    private static byte[] joined(byte[]... members) {
        return written(out -> {
            for (byte[] member : members) {
                out.write(member);
            }
        });
    }

    private static long size(byte[] file) throws IOException {
        return Packaging.unpackedSize(new ByteArrayInputStream(file), ENOUGH);
    }
}

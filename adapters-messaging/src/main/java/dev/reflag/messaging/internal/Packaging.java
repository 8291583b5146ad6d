package dev.reflag.messaging.internal;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.reflag.domain.Allowance;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** What a file is wrapped in, told from its first bytes. */
public enum Packaging {
    NONE,
    GZIP,
    ZSTANDARD,
    ZIP,
    TAR;

    /** How many bytes {@link #of} needs to see. */
    public static final int SIGNATURE_LENGTH = 512;

    private static final int TAR_SIGNATURE_OFFSET = 257;

    public static Packaging of(byte[] head, int length) {
        if (has(head, length, 0, 0x1F, 0x8B)) {
            return GZIP;
        }
        // Parallel compressors start with a frame that readers skip.
        if (has(head, length, 0, 0x28, 0xB5, 0x2F, 0xFD) || has(head, length, 0, 0x50, 0x2A, 0x4D, 0x18)) {
            return ZSTANDARD;
        }
        if (has(head, length, 0, 'P', 'K', 3, 4) || has(head, length, 0, 'P', 'K', 5, 6)) {
            return ZIP;
        }
        boolean tar = has(head, length, TAR_SIGNATURE_OFFSET, 'u', 's', 't', 'a', 'r', 0)
                || has(head, length, TAR_SIGNATURE_OFFSET, 'u', 's', 't', 'a', 'r', ' ', ' ', 0);
        return tar ? TAR : NONE;
    }

    /** @param content must support {@link InputStream#mark}, and is left at its start */
    public static Packaging of(InputStream content) throws IOException {
        content.mark(SIGNATURE_LENGTH);
        byte[] head = content.readNBytes(SIGNATURE_LENGTH);
        content.reset();
        return of(head, head.length);
    }

    public boolean isCompression() {
        return this == GZIP || this == ZSTANDARD;
    }

    /** Checksums are verified when the result is read to its end. Closing it leaves {@code packed} open. */
    public InputStream decompress(InputStream packed) throws IOException {
        // The gzip decoder keeps a header's file name in memory, however long it is.
        Allowance oneStep = new Allowance(8 * Allowance.MEGABYTE, "a header in the compressed data");
        InputStream source = new BufferedInputStream(oneStep.meter(packed), 1 << 16);
        InputStream unpacked = switch (this) {
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(source)
                        .setDecompressConcatenated(true)
                        .get();
            case ZSTANDARD -> new ZstdInputStreamNoFinalizer(source);
            case NONE, ZIP, TAR -> throw new IllegalStateException(this + " is no compression");
        };
        return new ProxyInputStream(unpacked) {
            @Override
            protected void beforeRead(int count) {
                oneStep.renew();
            }
        };
    }

    private static boolean has(byte[] head, int length, int offset, int... signature) {
        if (length < offset + signature.length) {
            return false;
        }
        for (int i = 0; i < signature.length; i++) {
            if (Byte.toUnsignedInt(head[offset + i]) != signature[i]) {
                return false;
            }
        }
        return true;
    }
}

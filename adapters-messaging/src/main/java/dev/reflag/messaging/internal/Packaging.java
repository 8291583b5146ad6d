package dev.reflag.messaging.internal;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.reflag.domain.Allowance;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.apache.commons.io.IOUtils;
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

    public static Packaging of(byte[] head, int length) {
        if (GzipCompressorInputStream.matches(head, length)) {
            return GZIP;
        }
        if (ZstdUtils.matches(head, length)) {
            return ZSTANDARD;
        }
        if (ZipArchiveInputStream.matches(head, length)) {
            return ZIP;
        }
        return TarArchiveInputStream.matches(head, length) ? TAR : NONE;
    }

    /** @param content must support {@link InputStream#mark}, and is left at its start */
    public static Packaging of(InputStream content) throws IOException {
        content.mark(SIGNATURE_LENGTH);
        byte[] head = content.readNBytes(SIGNATURE_LENGTH);
        content.reset();
        return of(head, head.length);
    }

    /** More than {@code enough} where only reading it can tell: for an archive, and for damaged compression. */
    public static long unpackedSize(InputStream content, long enough) throws IOException {
        InputStream file = new BufferedInputStream(content);
        Packaging packaging = of(file);
        if (packaging == NONE) {
            return IOUtils.skip(file, enough + 1);
        }
        if (!packaging.isCompression()) {
            return enough + 1;
        }
        try (InputStream unpacked = new BufferedInputStream(packaging.decompress(file))) {
            return of(unpacked) == NONE ? IOUtils.skip(unpacked, enough + 1) : enough + 1;
        } catch (IOException damaged) {
            return enough + 1;
        }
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
}

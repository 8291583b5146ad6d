package dev.reflag.web.upload;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Spool;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.zip.GZIPInputStream;

/**
 * Bounds what uploads can hold. A body is first received onto disk, so a slow client holds a slot and nothing else.
 * It is then parsed and stored in one of two lanes: a few small files at once, and one large file at a time.
 */
public final class UploadGate {
    private static final int LARGE_BYTES = 4 << 20;
    private static final int SMALL_AT_ONCE = 4;
    private static final int GZIP_SIGNATURE = 0x1F8B;

    /** The first two bytes of a Zstandard frame, and of a zip file or the frame that parallel compressors start with. */
    private static final Set<Integer> OTHER_PACKINGS = Set.of(0x28B5, 0x504B, 0x502A);

    private final int maxConcurrent;
    private final Semaphore slots;
    private final Semaphore small = new Semaphore(SMALL_AT_ONCE, true);
    private final Semaphore large = new Semaphore(1, true);
    private final Semaphore advisories = new Semaphore(1, true);

    public UploadGate(int maxConcurrent) {
        this.maxConcurrent = maxConcurrent;
        this.slots = new Semaphore(maxConcurrent);
    }

    /** A step that ends in a write. */
    @FunctionalInterface
    public interface Stage<I, T> {
        T run(I input) throws IOException;
    }

    /** Holds a slot while the body is received and used. Call it only for a caller who is authorised. */
    public <T> T receive(Context context, BodyLimit limit, Stage<Spool, T> use) throws IOException {
        limit.checkDeclared(context);
        if (!slots.tryAcquire()) {
            throw new Refusal(
                    Refusal.Reason.BUSY,
                    "the limit of " + maxConcurrent + " concurrent uploads is reached; try again shortly");
        }
        try (Spool spool = new Spool()) {
            try (OutputStream out = Files.newOutputStream(spool.body())) {
                limit.copy(context, out);
            }
            return use.run(spool);
        } finally {
            slots.release();
        }
    }

    /** Waits for the file's lane, and reads it there. */
    public <T> T parse(Path file, Stage<InputStream, T> use) throws IOException {
        return within(isLarge(file) ? large : small, file, path -> {
            try (InputStream content = Files.newInputStream(path)) {
                return use.run(content);
            }
        });
    }

    /**
     * The store takes advisories one batch at a time, and those who queue here hold no database connection. A large file
     * has the other lane, so that small ones commit between its batches.
     */
    public <T> T changeAdvisories(Path file, Stage<Path, T> use) throws IOException {
        return within(isLarge(file) ? large : advisories, file, use);
    }

    private static <T> T within(Semaphore lane, Path file, Stage<Path, T> use) throws IOException {
        try {
            lane.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("the service is stopping, and the upload was not stored; send it again", e);
        }
        try {
            return use.run(file);
        } finally {
            lane.release();
        }
    }

    static boolean isLarge(Path file) throws IOException {
        if (Files.size(file) > LARGE_BYTES) {
            return true;
        }
        int signature;
        try (InputStream content = Files.newInputStream(file)) {
            signature = content.read() << 8 | content.read();
        }
        return signature == GZIP_SIGNATURE ? unpacksLarge(file) : OTHER_PACKINGS.contains(signature);
    }

    /** The size in a gzip trailer is only that of the last member, so the start is unpacked to find out. */
    private static boolean unpacksLarge(Path file) {
        try (InputStream packed = Files.newInputStream(file);
                InputStream content = new GZIPInputStream(packed, 1 << 16)) {
            return content.skip(LARGE_BYTES) == LARGE_BYTES;
        } catch (IOException unreadable) {
            // The reader names the damage, or copes with it.
            return true;
        }
    }
}

package dev.reflag.web.upload;

import dev.reflag.application.formats.SbomReader;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.domain.access.Caller;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A body is first received onto disk, so a slow client holds a slot and nothing else. It is read once there is memory for it. */
public final class UploadGate {
    private final UploadSlots slots;
    private final MemoryBudget memory;
    private final SbomReader sizes;

    public UploadGate(int maxConcurrent, MemoryBudget memory, SbomReader sizes) {
        this.slots = new UploadSlots(maxConcurrent);
        this.memory = memory;
        this.sizes = sizes;
    }

    /** A step that ends in a write. */
    @FunctionalInterface
    public interface Stage<I, T> {
        T run(I input) throws IOException;
    }

    /** Holds a slot while the body is received and used. Call it only for a caller who is authorised. */
    public <T> T receive(Call call, BodyLimit limit, Stage<Spool, T> use) throws IOException {
        limit.checkDeclared(call.context());
        slots.take(call.caller());
        try (Spool spool = new Spool()) {
            try (OutputStream out = Files.newOutputStream(spool.body())) {
                limit.copy(call.context(), out);
            }
            return use.run(spool);
        } finally {
            slots.giveBack(call.caller());
        }
    }

    /** Waits until the file fits in memory, and reads it then. */
    public <T> T parse(Caller caller, MemoryBudget.Content content, Path file, Stage<InputStream, T> use)
            throws IOException {
        long size;
        try (InputStream bytes = Files.newInputStream(file)) {
            size = sizes.unpackedSize(bytes, memory.largestSmallFile());
        }
        return memory.forFile(caller, content, size, () -> {
            try (InputStream bytes = Files.newInputStream(file)) {
                return use.run(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}

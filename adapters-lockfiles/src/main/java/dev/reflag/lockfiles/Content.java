package dev.reflag.lockfiles;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.domain.Allowance;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's bytes. They are decoded as they are read, so no second copy is held. */
final class Content {
    private final String path;
    private final byte[] bytes;

    Content(String path, byte[] bytes) {
        new Allowance(LockFileReader.MAX_BYTES, "the lock file").spend(bytes.length);
        this.path = path;
        this.bytes = bytes;
    }

    String path() {
        return path;
    }

    int size() {
        return bytes.length;
    }

    Reader reader() {
        return decode(new ByteArrayInputStream(bytes));
    }

    Reader reader(Allowance allowance) {
        return decode(allowance.meter(new ByteArrayInputStream(bytes)));
    }

    String text() {
        return new BufferedReader(reader()).lines().collect(Collectors.joining("\n"));
    }

    private static Reader decode(InputStream source) {
        try {
            BOMInputStream input = BOMInputStream.builder()
                    .setInputStream(source)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            return new InputStreamReader(input, Objects.requireNonNullElse(input.getBOMCharsetName(), "UTF-8"));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}

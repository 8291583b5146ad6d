package dev.reflag.git;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Git ends each field of its output with one byte, and a path may hold any other. */
final class Fields {
    private Fields() {}

    /** Empty at the end of the stream. */
    static Optional<String> next(InputStream output, int end) throws IOException {
        ByteArrayOutputStream field = new ByteArrayOutputStream(128);
        for (int next = output.read(); next != end; next = output.read()) {
            if (next < 0) {
                return Optional.empty();
            }
            field.write(next);
        }
        return Optional.of(field.toString(StandardCharsets.UTF_8));
    }
}

package dev.reflag.bootstrap.demo;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The demo's files. */
final class Bundle {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Bundle() {}

    static <T> T read(String name, Class<T> type) throws IOException {
        try (InputStream content = Objects.requireNonNull(Bundle.class.getResourceAsStream(name + ".json"), name)) {
            return JSON.readValue(content, type);
        }
    }
}

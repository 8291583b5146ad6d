package dev.reflag.web.http;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The API's JSON: snake_case names, lower-case enums, ISO times. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .addModule(new JavaTimeModule())
            .addModule(new SimpleModule().addSerializer(new EnumSerializer()))
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private static final int LARGEST_IN_MEMORY = 256 << 10;

    private Json() {}

    public static void answer(Context context, Record body) {
        send(context, body);
    }

    public static void answer(Context context, List<? extends Record> body) {
        send(context, body);
    }

    /** A large answer goes to disk first, so that a slow client holds no memory. */
    private static void send(Context context, Object body) {
        context.contentType("application/json");
        byte[] bytes = bytes(body);
        if (bytes.length <= LARGEST_IN_MEMORY) {
            context.result(bytes);
        } else {
            context.result(Spool.of(bytes));
        }
    }

    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("a view cannot be written as JSON", e);
        }
    }

    /** How a constant is written, in answers and in requests. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Jackson's own lower-casing follows the default locale, which spoils the letter I in Turkish. */
    private static final class EnumSerializer extends StdSerializer<Enum<?>> {
        private static final long serialVersionUID = 1L;

        EnumSerializer() {
            super(Enum.class, false);
        }

        @Override
        public void serialize(Enum<?> constant, JsonGenerator json, SerializerProvider provider) throws IOException {
            json.writeString(label(constant));
        }
    }
}

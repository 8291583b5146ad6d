package dev.reflag.messaging.kafka;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.messaging.internal.Excerpt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** The plain attributes of a JSON object or a CloudEvent, and the latter's data as bytes. */
final class Envelope {
    private static final String DATA = "data";
    private static final String DATA_BASE64 = "data_base64";
    private static final String HEADER_PREFIX = "ce_";
    private static final int MAX_ATTRIBUTE_LENGTH = 8_192;
    /** The broker bounds the size of a message, and a whole SBOM may be one string of it. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final Map<String, JsonToken> kinds = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private byte @Nullable [] data;

    private Envelope() {}

    /** In binary mode the attributes are headers and the value is the data. A structured message may have such headers too. */
    static Envelope of(Headers headers, byte @Nullable [] value) {
        boolean structured = headers.lastHeader(HEADER_PREFIX + "specversion") == null
                || textOf(headers.lastHeader("content-type"))
                        .toLowerCase(Locale.ROOT)
                        .startsWith("application/cloudevents");
        if (structured) {
            if (value == null) {
                throw Refusal.invalid("the message has no value");
            }
            return parse("the message", value);
        }
        Envelope envelope = new Envelope();
        for (Header header : headers) {
            if (header.key().startsWith(HEADER_PREFIX) && header.value() != null) {
                envelope.values.put(header.key().substring(HEADER_PREFIX.length()), textOf(header));
            }
        }
        envelope.data = value;
        return envelope;
    }

    private static String textOf(@Nullable Header header) {
        return header == null || header.value() == null ? "" : new String(header.value(), StandardCharsets.UTF_8);
    }

    /** @param what names the content in a refusal */
    static Envelope parse(String what, byte[] content) {
        Envelope envelope = new Envelope();
        try (JsonParser json = JSON.createParser(content)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.invalid(what + " is no JSON object");
            }
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                envelope.readMember(json.currentName(), json);
            }
            if (json.nextToken() != null) {
                throw Refusal.invalid(what + " goes on after its JSON object");
            }
        } catch (IOException failure) {
            throw Refusal.invalid(what + " is not well-formed: "
                    + (failure instanceof JsonProcessingException syntax
                            ? Excerpt.line(String.valueOf(syntax.getOriginalMessage()), 200)
                            : Excerpt.causeOf(failure)));
        }
        return envelope;
    }

    /** Whether it is there, if only as {@code null}. */
    boolean has(String name) {
        return kinds.containsKey(name);
    }

    /** A number or a boolean counts as its text. */
    @Nullable
    String optional(String name) {
        if (has(name) && kinds.getOrDefault(name, JsonToken.VALUE_NULL).isStructStart()) {
            throw Refusal.invalid("'" + name + "' must be a string");
        }
        String value = values.get(name);
        return value == null ? null : Text.identifier("'" + name + "'", value, MAX_ATTRIBUTE_LENGTH);
    }

    String required(String name) {
        String value = optional(name);
        if (value == null) {
            throw Refusal.invalid("'" + name + "' is missing");
        }
        return value;
    }

    boolean hasData() {
        return data != null;
    }

    byte[] data() {
        if (data == null) {
            throw Refusal.invalid(
                    "the event has no data: neither 'data' nor 'data_base64', nor in binary mode a value");
        }
        return data;
    }

    private void readMember(String name, JsonParser json) throws IOException {
        JsonToken kind = json.nextToken();
        if (kinds.put(name, kind) != null) {
            throw Refusal.invalid(Excerpt.quoted(name) + " appears twice");
        }
        if (kind == JsonToken.VALUE_NULL) {
            return;
        }
        if (name.equals(DATA) || name.equals(DATA_BASE64)) {
            if (data != null) {
                throw Refusal.invalid("the event has both 'data' and 'data_base64'");
            }
            data = name.equals(DATA) ? copy(json) : json.getBinaryValue();
        } else if (kind.isStructStart()) {
            json.skipChildren();
        } else {
            values.put(name, json.getText());
        }
    }

    /** A string is the document itself, as XML has to be sent. */
    private static byte[] copy(JsonParser json) throws IOException {
        if (json.currentToken().isScalarValue()) {
            return json.getText().getBytes(StandardCharsets.UTF_8);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator copy = JSON.createGenerator(bytes)) {
            copy.copyCurrentStructure(json);
        }
        return bytes.toByteArray();
    }
}

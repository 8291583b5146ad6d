package dev.reflag.messaging.internal;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Walks JSON without building a tree. Each method takes the value that the cursor stands on, and passes over one of
 * another type, so that an odd value never derails the walk.
 */
public final class JsonCursor implements Closeable {
    public static final int MAX_DEPTH = 500;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(8_000_000)
                    .build())
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** Jackson's remarks on its own settings and on where it keeps the source. */
    private static final Pattern PARSER_INTERNALS =
            Pattern.compile("(?s)(, from `[^`]*`)|( \\((start marker at|for \\w+ starting at|not recognized as).*)");

    private final JsonParser parser;

    public JsonCursor(Reader source) throws IOException {
        parser = FACTORY.createParser(source);
    }

    /** Moves to the next top-level value or array element; false after the last. */
    public boolean next() throws IOException {
        JsonToken token = parser.nextToken();
        return token != null && token != JsonToken.END_ARRAY;
    }

    /** Moves to the value of the object's next field; false after the last. */
    public boolean nextField() throws IOException {
        return parser.nextToken() == JsonToken.FIELD_NAME && parser.nextToken() != null;
    }

    public String field() throws IOException {
        return parser.currentName();
    }

    public boolean isObject() {
        return parser.hasToken(JsonToken.START_OBJECT);
    }

    public boolean isArray() {
        return parser.hasToken(JsonToken.START_ARRAY);
    }

    public boolean isText() {
        return parser.hasToken(JsonToken.VALUE_STRING);
    }

    /** Streams the string that the cursor stands on, which may therefore be of any length. */
    public void decodeBase64(OutputStream decoded) throws IOException {
        try {
            parser.readBinaryValue(Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed(), decoded);
        } catch (IllegalArgumentException notBase64) {
            throw new JsonParseException(parser, notBase64.getMessage(), notBase64);
        }
    }

    public boolean isNull() {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    /** A string, number or boolean as it is written; empty for anything else. */
    public String text() throws IOException {
        if (isObject() || isArray() || isNull()) {
            skip();
            return "";
        }
        return parser.getText();
    }

    public void skip() throws IOException {
        parser.skipChildren();
    }

    /** Calls {@code visitor} on the value of each field. It has to read or skip that value. */
    public void fields(FieldVisitor visitor) throws IOException {
        if (!isObject()) {
            skip();
            return;
        }
        while (nextField()) {
            visitor.visit(field());
        }
    }

    /** Calls {@code visitor} on each element. A lone value counts as an array of one, as PowerShell writes those. */
    public void elements(ValueVisitor visitor) throws IOException {
        if (isArray()) {
            while (next()) {
                if (!isNull()) {
                    visitor.visit();
                }
            }
        } else if (!isNull()) {
            visitor.visit();
        }
    }

    /** The texts of one field in an object, or in each object of an array. */
    public void textsOf(String name, Consumer<String> texts) throws IOException {
        elements(() -> fields(field -> {
            if (field.equals(name)) {
                texts.accept(text());
            } else {
                skip();
            }
        }));
    }

    /** Hands over the texts of two fields of an object, in whichever order they come. */
    public void pair(String firstField, String secondField, BiConsumer<String, String> texts) throws IOException {
        if (!isObject()) {
            skip();
            return;
        }
        String first = "";
        String second = "";
        while (nextField()) {
            if (field().equals(firstField)) {
                first = text();
            } else if (field().equals(secondField)) {
                second = text();
            } else {
                skip();
            }
        }
        texts.accept(first, second);
    }

    /** How many characters precede the current token. */
    public long offset() {
        return parser.currentTokenLocation().getCharOffset();
    }

    /** How many characters have been consumed. */
    public long position() {
        return parser.currentLocation().getCharOffset();
    }

    public int line() {
        return parser.currentLocation().getLineNr();
    }

    public static boolean isCutOff(JsonProcessingException failure) {
        return failure instanceof JsonEOFException
                || String.valueOf(failure.getOriginalMessage()).startsWith("Unexpected end-of-input");
    }

    /** The cause, in words for whoever sent the file. */
    public static String describe(JsonProcessingException failure) {
        if (isCutOff(failure)) {
            return "the JSON is cut off (truncated)";
        }
        String cause = PARSER_INTERNALS
                .matcher(String.valueOf(failure.getOriginalMessage()))
                .replaceAll("");
        String kind = failure instanceof StreamConstraintsException ? "the JSON is past a limit: " : "malformed JSON: ";
        return kind + Excerpt.line(cause, 200);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    /** Reads or skips the value of one field. */
    @FunctionalInterface
    public interface FieldVisitor {
        void visit(String field) throws IOException;
    }

    /** Reads or skips one value. */
    @FunctionalInterface
    public interface ValueVisitor {
        void visit() throws IOException;
    }
}

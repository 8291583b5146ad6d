package dev.reflag.lockfiles;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A cursor over JSON, or over a part of a TOML file. */
final class JacksonCursor extends Cursor {
    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(MAX_DEPTH + 1)
            .maxStringLength((int) Allowance.MEGABYTE)
            .build();

    /** Bun's dialect has comments and trailing commas. Most keys are unique, so a table of them would only cost. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(LIMITS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private final JsonParser parser;
    private final int firstLine;

    private JacksonCursor(JsonParser parser, int firstLine) {
        this.parser = parser;
        this.firstLine = firstLine;
    }

    /** Calls {@code visitor} with each field of the file's one object. */
    static void readJson(Content file, BiConsumer<String, Cursor> visitor) {
        try (JsonParser parser = JSON.createParser(file.reader())) {
            Cursor json = new JacksonCursor(parser, 1);
            if (!json.nextDocument() || !json.isMapping()) {
                throw Refusals.at(json.line(), "the file is no JSON object");
            }
            json.fields(key -> visitor.accept(key, json));
            if (json.nextDocument()) {
                throw Refusals.at(json.line(), "text follows the end of the JSON");
            }
        } catch (IOException failure) {
            throw refusal(failure, "JSON", 1);
        }
    }

    static void readToml(String part, int firstLine, BiConsumer<String, Cursor> visitor) {
        try (JsonParser parser = Toml.FACTORY.createParser(part)) {
            Cursor toml = new JacksonCursor(parser, firstLine);
            toml.nextDocument();
            toml.fields(key -> visitor.accept(key, toml));
        } catch (IOException | NumberFormatException failure) {
            throw refusal(failure, "TOML", firstLine);
        }
    }

    @Override
    Token advance() {
        try {
            JsonToken next = parser.nextToken();
            if (next == null) {
                return Token.END_OF_FILE;
            }
            return switch (next) {
                case START_OBJECT -> Token.MAPPING;
                case START_ARRAY -> Token.LIST;
                case END_OBJECT, END_ARRAY -> Token.CLOSE;
                case VALUE_NULL -> Token.NULL;
                default -> Token.TEXT;
            };
        } catch (IOException failure) {
            throw refusal(failure, "JSON", firstLine);
        }
    }

    @Override
    String scalar() {
        try {
            return parser.getText();
        } catch (IOException failure) {
            throw refusal(failure, "JSON", firstLine);
        }
    }

    /** TOML's tokens have no location, so there it is the first line of the part. */
    @Override
    int line() {
        return lineOf(parser.currentTokenLocation(), firstLine);
    }

    private static int lineOf(@Nullable JsonLocation location, int firstLine) {
        return location == null ? firstLine : firstLine + Math.max(location.getLineNr(), 1) - 1;
    }

    private static Refusal refusal(Exception failure, String language, int firstLine) {
        if (failure instanceof StreamConstraintsException) {
            return Refusal.tooLarge("the " + language + " is past the limit on nesting or on a value's length");
        }
        int line = lineOf(failure instanceof JsonProcessingException parse ? parse.getLocation() : null, firstLine);
        boolean cutOff = String.valueOf(failure.getMessage()).startsWith("Unexpected end-of-input");
        return Refusals.at(line, "the " + language + (cutOff ? " is cut off" : " is malformed or cut off"));
    }

    /** Loaded only when a TOML file is read. */
    private static final class Toml {
        static final TomlFactory FACTORY =
                TomlFactory.builder().streamReadConstraints(LIMITS).build();
    }
}

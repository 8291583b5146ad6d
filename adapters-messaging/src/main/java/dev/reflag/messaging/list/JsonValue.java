package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/**
 * A JSON value that knows its line.
 *
 * @param key empty for an element of an array
 * @param text empty unless it is a string, a number or a boolean
 */
record JsonValue(int line, String key, Kind kind, String text, List<JsonValue> children) {
    private static final int MAX_VALUES = 1_000_000;

    enum Kind {
        OBJECT,
        ARRAY,
        SCALAR,
        NULL
    }

    /** The values that follow one another in the text. */
    static List<JsonValue> parse(String json, int firstLine) throws IOException {
        try (JsonCursor cursor = new JsonCursor(new StringReader(json))) {
            return new Parser(cursor, firstLine - 1).elements();
        }
    }

    boolean isContainer() {
        return kind == Kind.OBJECT || kind == Kind.ARRAY;
    }

    /** All the text within, keys left out. */
    String flatText() {
        return isContainer()
                ? VersionText.join(children.stream().map(JsonValue::flatText).toList())
                : text;
    }

    private static final class Parser {
        private final JsonCursor cursor;
        private final int linesBefore;
        private int values;

        Parser(JsonCursor cursor, int linesBefore) {
            this.cursor = cursor;
            this.linesBefore = linesBefore;
        }

        List<JsonValue> elements() throws IOException {
            List<JsonValue> elements = new ArrayList<>();
            while (cursor.next()) {
                elements.add(value(""));
            }
            return List.copyOf(elements);
        }

        private JsonValue value(String key) throws IOException {
            if (++values > MAX_VALUES) {
                throw Refusal.tooLarge("the list has more than the limit of " + MAX_VALUES + " JSON values");
            }
            int line = linesBefore + cursor.line();
            if (cursor.isObject()) {
                List<JsonValue> fields = new ArrayList<>();
                cursor.fields(field -> fields.add(value(Cells.tidy(field).strip())));
                return new JsonValue(line, key, Kind.OBJECT, "", List.copyOf(fields));
            }
            if (cursor.isArray()) {
                return new JsonValue(line, key, Kind.ARRAY, "", elements());
            }
            Kind kind = cursor.isNull() ? Kind.NULL : Kind.SCALAR;
            return new JsonValue(line, key, kind, Cells.tidy(cursor.text()).strip(), List.of());
        }
    }
}

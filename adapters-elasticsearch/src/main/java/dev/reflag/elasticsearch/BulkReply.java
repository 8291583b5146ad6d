package dev.reflag.elasticsearch;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of every item of a bulk request.
 *
 * @param errors by position. An item that lost to a higher version has none
 */
record BulkReply(int items, SortedMap<Integer, EngineError> errors) {
    /** Has the engine leave out all that is not read. */
    static final String FILTER = "error,items.*.status,items.*.error.type,items.*.error.reason";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<Integer> SETTLED = Set.of(200, 201, 409);

    static BulkReply allFailed(int items, EngineError error) {
        SortedMap<Integer, EngineError> errors = new TreeMap<>();
        for (int position = 0; position < items; position++) {
            errors.put(position, error);
        }
        return new BulkReply(items, errors);
    }

    static BulkReply read(InputStream body) throws IOException {
        SortedMap<Integer, EngineError> errors = new TreeMap<>();
        int items = 0;
        try (JsonParser json = JSON.createParser(body)) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.START_ARRAY && field.equals("items")) {
                    for (; json.nextToken() == JsonToken.START_OBJECT; items++) {
                        EngineError error = readItem(json);
                        if (error != null) {
                            errors.put(items, error);
                        }
                    }
                } else {
                    json.skipChildren();
                }
            }
        }
        return new BulkReply(items, errors);
    }

    /** An item is an object within an object, whose one field is named for the operation. */
    private static @Nullable EngineError readItem(JsonParser json) throws IOException {
        json.nextFieldName();
        json.nextToken();
        int status = 0;
        JsonNode error = JSON.missingNode();
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            json.nextToken();
            switch (field) {
                case "status" -> status = json.getIntValue();
                case "error" -> error = JSON.readTree(json);
                default -> json.skipChildren();
            }
        }
        json.nextToken();
        return SETTLED.contains(status) ? null : EngineError.of(status, error);
    }
}

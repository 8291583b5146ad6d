package dev.reflag.web.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Json;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A small JSON request, read strictly: a field that is unknown, repeated or of another type is refused by name. */
final class JsonBody {
    private final JsonNode fields;

    private JsonBody(JsonNode fields) {
        this.fields = fields;
    }

    static JsonBody read(Call call, String... known) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        BodyLimit.JSON.copy(call.context(), body);
        String expected = "; send an object with " + String.join(", ", known);
        JsonNode root;
        try {
            root = Json.MAPPER
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(body.toByteArray());
        } catch (JsonProcessingException e) {
            // The parser quotes what it cannot read, which may be a secret.
            String cause = e.getOriginalMessage()
                    .replaceFirst("(?s)^Unrecognized token .*", "a word is not in quotation marks");
            throw Refusal.invalid("the body is not valid JSON (" + cause + ")" + expected);
        } catch (CharConversionException e) {
            throw Refusal.invalid("the body is not UTF-8 text" + expected);
        }
        if (!root.isObject()) {
            throw Refusal.invalid("the body is not a JSON object" + expected);
        }
        List<String> unknown = root.propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> !List.of(known).contains(name))
                .toList();
        if (!unknown.isEmpty()) {
            throw Refusal.invalid("unknown field '" + String.join("', '", unknown) + "'" + expected);
        }
        return new JsonBody(root);
    }

    /** True for a field that is null, too. */
    boolean has(String name) {
        return fields.has(name);
    }

    @Nullable
    String text(String name) {
        if (!fields.hasNonNull(name)) {
            return null;
        }
        String text = fields.get(name).textValue();
        if (text == null) {
            throw Refusal.invalid("the field '" + name + "' must be a string");
        }
        if (text.isBlank()) {
            throw Refusal.invalid("the field '" + name + "' is empty");
        }
        if (!Text.storable(text, text.length()).equals(text)) {
            throw Refusal.invalid("the field '" + name + "' holds a NUL character or broken Unicode");
        }
        return text;
    }

    String required(String name) {
        String text = text(name);
        if (text == null) {
            throw Refusal.invalid("the field '" + name + "' is required");
        }
        return text;
    }

    @Nullable
    TreePath path(String name) {
        String text = text(name);
        return text == null ? null : TreePath.parse(text);
    }

    /** Null if the field is left out, and empty if it is null or blank. */
    @Nullable
    String edit(String name) {
        if (!has(name)) {
            return null;
        }
        return fields.get(name).isNull()
                        || (fields.get(name).isTextual()
                                && fields.get(name).textValue().isBlank())
                ? ""
                : text(name);
    }

    /** Empty if the field is left out. */
    Set<TreePath> paths(String name) {
        JsonNode list = fields.path(name);
        if (has(name)
                && (!list.isArray() || list.isEmpty() || !list.valueStream().allMatch(JsonNode::isTextual))) {
            throw Refusal.invalid("the field '" + name + "' must be a list of at least one path");
        }
        return list.valueStream().map(path -> TreePath.parse(path.textValue())).collect(Collectors.toSet());
    }

    /** A time, or a date, which stands for the start of that day in UTC. */
    Instant time(String name) {
        String text = required(name);
        try {
            return text.contains("T")
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay().toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException e) {
            throw Refusal.invalid("'" + name
                    + "' must be a date such as 2030-01-31 or a time such as 2030-01-31T12:00:00Z, not '" + text + "'");
        }
    }

    /** @param absent null if the field is required */
    <E extends Enum<E>> E choice(String name, Class<E> type, @Nullable E absent) {
        return choice(name, List.of(type.getEnumConstants()), absent);
    }

    <E extends Enum<E>> E choice(String name, List<E> choices, @Nullable E absent) {
        if (absent != null && text(name) == null) {
            return absent;
        }
        String label = required(name);
        List<String> labels = choices.stream().map(Json::label).toList();
        if (!labels.contains(label)) {
            int last = labels.size() - 1;
            throw Refusal.invalid("'" + name + "' must be " + String.join(", ", labels.subList(0, last)) + " or "
                    + labels.get(last) + ", not '" + label + "'");
        }
        return choices.get(labels.indexOf(label));
    }

    boolean truth(String name, boolean absent) {
        if (has(name) && !fields.get(name).isBoolean()) {
            throw Refusal.invalid("the field '" + name + "' must be true or false");
        }
        return fields.path(name).asBoolean(absent);
    }

    Target target() {
        TreePath group = path("group");
        TreePath project = path("project");
        if (group != null && project == null) {
            return Target.group(group);
        }
        if (project != null && group == null) {
            return Target.project(project);
        }
        throw Refusal.invalid("give exactly one of the fields 'project' and 'group'");
    }
}

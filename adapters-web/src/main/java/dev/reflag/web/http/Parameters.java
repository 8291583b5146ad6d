package dev.reflag.web.http;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.TreePath;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query string, read strictly. Servlet containers skip what they cannot decode, and a filter that is skipped looks
 * like an answer.
 */
public final class Parameters {
    private static final char REPLACEMENT = '\uFFFD';

    private final Map<String, String> values;

    private Parameters(Map<String, String> values) {
        this.values = values;
    }

    /** @throws Refusal if a parameter is repeated, holds a NUL or is not percent-encoded UTF-8 */
    public static Parameters parse(@Nullable String query) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : Objects.requireNonNullElse(query, "").split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            int equals = pair.indexOf('=');
            String name = decode("a query parameter's name", equals < 0 ? pair : pair.substring(0, equals));
            String value = equals < 0 ? "" : decode("the query parameter '" + name + "'", pair.substring(equals + 1));
            if (values.put(name, value) != null) {
                throw Refusal.invalid("the query parameter '" + name + "' is given more than once");
            }
        }
        return new Parameters(values);
    }

    /** @throws Refusal naming the parameters that are not among these */
    public Parameters only(Collection<String> known) {
        List<String> unknown =
                values.keySet().stream().filter(name -> !known.contains(name)).toList();
        if (!unknown.isEmpty()) {
            throw Refusal.invalid("unknown query parameter '" + String.join("', '", unknown) + "'; this route takes "
                    + (known.isEmpty() ? "none" : String.join(", ", known)));
        }
        return this;
    }

    /** For a write or a verdict: left out, these mean "all" or "the default", which an unset shell variable must not choose. */
    public Parameters refuseEmpty(String... names) {
        for (String name : names) {
            if (values.containsKey(name) && text(name) == null) {
                throw Refusal.invalid("the query parameter '" + name + "' is empty; give it a value or leave it out");
            }
        }
        return this;
    }

    /** The same, without spaces at either end of a value. */
    public Parameters stripped() {
        Map<String, String> stripped = new LinkedHashMap<>(values);
        stripped.replaceAll((name, value) -> value.strip());
        return new Parameters(stripped);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** An empty value counts as absent, as a form's blank field does. */
    public @Nullable String text(String name) {
        String value = values.get(name);
        return value == null || value.isBlank() ? null : value;
    }

    public String required(String name) {
        String value = text(name);
        if (value == null) {
            throw Refusal.invalid("the query parameter '" + name + "' is required");
        }
        return value;
    }

    public @Nullable TreePath path(String name) {
        String value = text(name);
        return value == null ? null : TreePath.parse(value);
    }

    public TreePath requiredPath(String name) {
        return TreePath.parse(required(name));
    }

    /** The plus of an offset arrives as a space unless it was encoded. */
    public @Nullable Instant time(String name) {
        String value = text(name);
        try {
            return value == null
                    ? null
                    : OffsetDateTime.parse(value.strip().replace(' ', '+')).toInstant();
        } catch (DateTimeParseException e) {
            throw Refusal.invalid(
                    "'" + name + "' must be an RFC 3339 time such as 2030-01-31T12:00:00Z, not '" + value + "'");
        }
    }

    /** A time, or a date, which stands for the given time of that day in UTC. */
    public @Nullable Instant timeOrDay(String name, LocalTime ofDay) {
        String value = text(name);
        try {
            return value == null
                    ? null
                    : LocalDate.parse(value.strip()).atTime(ofDay).toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException noDate) {
            if (value != null && !value.contains(":")) {
                throw Refusal.invalid(
                        "'" + name + "' must be a date such as 2030-01-31, or an RFC 3339 time, not '" + value + "'");
            }
            return time(name);
        }
    }

    public @Nullable Boolean truth(String name) {
        String value = oneOf(name, List.of("true", "false"));
        return value == null ? null : Boolean.valueOf(value);
    }

    /** False when absent. */
    public boolean flag(String name) {
        return Objects.requireNonNullElse(truth(name), false);
    }

    /** In any letter case; the answer is in lower case. */
    public @Nullable String oneOf(String name, List<String> choices) {
        String value = text(name);
        if (value == null) {
            return null;
        }
        String choice = value.toLowerCase(Locale.ROOT);
        if (!choices.contains(choice)) {
            throw Refusal.invalid("'" + name + "' must be " + String.join(" or ", choices) + ", not '" + value + "'");
        }
        return choice;
    }

    public <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
        String label =
                oneOf(name, Stream.of(type.getEnumConstants()).map(Json::label).toList());
        return label == null ? null : Enum.valueOf(type, label.toUpperCase(Locale.ROOT));
    }

    public int number(String name, int least, int most, int absent) {
        String value = text(name);
        if (value == null) {
            return absent;
        }
        long number = value.matches("[0-9]{1,10}") ? Long.parseLong(value) : Long.MIN_VALUE;
        if (number < least || number > most) {
            throw Refusal.invalid(
                    "'" + name + "' must be a whole number from " + least + " to " + most + ", not '" + value + "'");
        }
        return (int) number;
    }

    private static String decode(String what, String encoded) {
        byte[] raw = encoded.getBytes(StandardCharsets.UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(raw.length);
        int next = 0;
        while (next < raw.length) {
            byte current = raw[next++];
            if (current != '%') {
                bytes.put(current == '+' ? (byte) ' ' : current);
            } else if (next + 1 < raw.length
                    && HexFormat.isHexDigit(raw[next])
                    && HexFormat.isHexDigit(raw[next + 1])) {
                bytes.put((byte) (HexFormat.fromHexDigit(raw[next]) << 4 | HexFormat.fromHexDigit(raw[next + 1])));
                next += 2;
            } else {
                throw Refusal.invalid(what + " has a broken percent-encoding; write % as %25");
            }
        }
        String text;
        try {
            text = StandardCharsets.UTF_8.newDecoder().decode(bytes.flip()).toString();
        } catch (CharacterCodingException e) {
            throw Refusal.invalid(what + " is not encoded as UTF-8");
        }
        // The container has put this in place of any raw byte that it could not read.
        if (encoded.indexOf(REPLACEMENT) >= 0) {
            throw Refusal.invalid(what + " is not encoded as UTF-8");
        }
        if (text.indexOf(0) >= 0) {
            throw Refusal.invalid(what + " holds a NUL character");
        }
        return text;
    }
}

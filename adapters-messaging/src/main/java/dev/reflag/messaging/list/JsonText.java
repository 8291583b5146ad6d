package dev.reflag.messaging.list;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A list as JSON or JSON Lines, with the comment lines and Markdown fences that people put around it. */
final class JsonText {
    private static final Pattern START = Pattern.compile("\\{|\\[\\s*+[{\\[\"\\]]");

    private final List<String> lines;
    private final List<String> firstTwo;

    JsonText(List<String> lines) {
        this.lines = lines;
        firstTwo = lines.stream()
                .filter(line -> !line.isBlank() && !isComment(line))
                .limit(2)
                .map(String::strip)
                .toList();
    }

    boolean isJson() {
        return START.matcher(String.join("", firstTwo)).lookingAt();
    }

    /** A broken line of JSON Lines is rejected. A broken document is refused, since its end may be missing. */
    void read(@Nullable String type, Tally tally) {
        JsonList list = new JsonList(tally);
        boolean byLine = firstTwo.size() == 2
                && firstTwo.get(0).matches("\\{.*}")
                && firstTwo.get(1).startsWith("{");
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (isComment(line)) {
                tally.skip(number, line, "comment", type);
            } else if (byLine) {
                parseOrReject(line, number, tally).forEach(value -> list.read(value, type));
            }
        }
        if (!byLine) {
            String json =
                    lines.stream().map(line -> isComment(line) ? "" : line).collect(Collectors.joining("\n"));
            parse(json, 1).forEach(value -> list.read(value, type));
        }
    }

    /** A spreadsheet puts quotes around a comment, but here those make a string. */
    private static boolean isComment(String line) {
        return Titles.isComment(line) && !line.strip().startsWith("\"");
    }

    private static List<JsonValue> parseOrReject(String line, int number, Tally tally) {
        try {
            return parse(line, number);
        } catch (Refusal broken) {
            tally.reject(number, broken.getMessage());
            return List.of();
        }
    }

    private static List<JsonValue> parse(String json, int firstLine) {
        try {
            return JsonValue.parse(json, firstLine);
        } catch (JsonProcessingException broken) {
            int line = broken.getLocation() == null ? 1 : broken.getLocation().getLineNr();
            throw Refusal.invalid(JsonCursor.describe(broken) + " (line " + (firstLine - 1 + line) + ")");
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}

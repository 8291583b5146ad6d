package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts a line into cells, and takes off what web pages, Markdown and spreadsheets add to them. */
final class Cells {
    private static final String DELIMITERS = ",;\t|";
    private static final Map<Character, CSVFormat> FORMATS = Map.of(
            ',',
            format(',').get(),
            ';',
            format(';').get(),
            '\t',
            format('\t').get(),
            '|',
            format('|').setEscape('\\').get());
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}|\\e\\[[\\d;]{0,20}m");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
    private static final Pattern BULLET = Pattern.compile("\\s*+([-*+•>]|\\d{1,6}[.)]) ++(?=[^|,;])");
    private static final Pattern TRAILING_COMMENT = Pattern.compile("\\s(#|//)\\s[^\",;|\\t]{0,500}+$");
    private static final Pattern LINE_BREAK = Pattern.compile("<br ?/?>");

    private Cells() {}

    static String tidy(String line) {
        String visible =
                INVISIBLE.matcher(ODD_SPACE.matcher(line).replaceAll(" ")).replaceAll("");
        return MarkdownLinks.labelsOnly(
                visible.replace('“', '"').replace('”', '"').replace('\u2011', '-'));
    }

    static String withoutBullet(String line) {
        Matcher bullet = BULLET.matcher(line);
        return bullet.lookingAt() ? line.substring(bullet.end()) : line;
    }

    /** The first delimiter outside quotes. A doubled bar joins versions, and delimits nothing. */
    static char delimiterOf(String line) {
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char character = line.charAt(i);
            quoted ^= character == '"';
            if (line.startsWith("||", i) && i > 0) {
                i++;
            } else if (!quoted && DELIMITERS.indexOf(character) >= 0) {
                return character;
            }
        }
        return ',';
    }

    static boolean isOneRow(String text) {
        return parse(text, delimiterOf(text)).isPresent();
    }

    /** @throws Refusal if the quotes do not pair up */
    static List<String> split(String line, char delimiter) {
        return parse(line, delimiter)
                .orElseThrow(() -> Refusal.invalid("a quoted cell is not closed where it should be"));
    }

    static List<String> splitOrWhole(String line) {
        return parse(line, delimiterOf(line)).orElseGet(() -> List.of(line.strip()));
    }

    private static Optional<List<String>> parse(String line, char delimiter) {
        String text = TRAILING_COMMENT.matcher(withoutBullet(line)).replaceFirst("");
        try (CSVParser parser = CSVParser.parse(text, FORMATS.get(delimiter))) {
            List<CSVRecord> records = parser.getRecords();
            return records.size() == 1
                    ? Optional.of(records.get(0).stream().map(Cells::plain).toList())
                    : Optional.empty();
        } catch (IOException | UncheckedIOException unbalanced) {
            return Optional.empty();
        }
    }

    private static String plain(String cell) {
        String text = cell.contains("<br") ? LINE_BREAK.matcher(cell).replaceAll(",") : cell;
        // Excel keeps a cell as text when it is written ="1.10" or '1.10.
        text = text.startsWith("=\"") ? text.substring(1) : text;
        return text.replace("`", "")
                .replace("**", "")
                .replace("\"", "")
                .replace("'", "")
                .replace("\\_", "_")
                .strip();
    }

    private static CSVFormat.Builder format(char delimiter) {
        return CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true);
    }
}

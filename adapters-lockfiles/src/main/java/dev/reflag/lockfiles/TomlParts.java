package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import java.util.function.BiConsumer;

/**
 * The TOML parser builds a tree of all that it is given. A lock file is a long array of tables, and each of those is a
 * TOML document too, so it is given one at a time.
 */
final class TomlParts {
    /** Poetry 1 keeps all hashes in one table, which reaches a few megabytes. */
    private static final long MAX_BYTES = 8 * Allowance.MEGABYTE;

    /** A node of the tree takes up to 250 bytes. */
    private static final int MAX_NODES = 400_000;

    private TomlParts() {}

    /**
     * Calls {@code visitor} with each top-level key of each part.
     *
     * @return the number of lines
     */
    static int read(Content file, BiConsumer<String, Cursor> visitor) {
        Allowance size = new Allowance(MAX_BYTES, "a table in the TOML");
        Lines lines = new Lines(file);
        StringBuilder part = new StringBuilder();
        int firstLine = 1;
        while (lines.next()) {
            String line = lines.text();
            if (line.startsWith("[[package]]") || line.startsWith("[[packages]]")) {
                parse(part.toString(), firstLine, visitor);
                part.setLength(0);
                size.renew();
                firstLine = lines.number();
            }
            size.spend(line.length() + 1L);
            part.append(line).append('\n');
        }
        parse(part.toString(), firstLine, visitor);
        return lines.number();
    }

    private static void parse(String part, int firstLine, BiConsumer<String, Cursor> visitor) {
        if (part.length() > MAX_NODES
                && part.chars().filter(mark -> ".,=[{".indexOf(mark) >= 0).count() > MAX_NODES) {
            throw Refusal.tooLarge(
                    "line " + firstLine + ": a table has more than the limit of " + MAX_NODES + " values");
        }
        JacksonCursor.readToml(part, firstLine, visitor);
    }
}

package dev.reflag.messaging.internal;

import dev.reflag.domain.Text;

/** Makes users' text fit for a name or a message: one storable line of bounded length. */
public final class Excerpt {
    /** Stands for a character that could not be decoded or stored. */
    public static final char REPLACEMENT = '\uFFFD';

    private Excerpt() {}

    public static String line(String text, int limit) {
        String line = Text.storable(text.strip(), limit);
        for (int i = 0; i < line.length(); i++) {
            if (Character.isISOControl(line.charAt(i))) {
                return withoutControls(line);
            }
        }
        return line;
    }

    public static String quoted(String text) {
        return "'" + line(text, 120) + (text.length() > 120 ? "…'" : "'");
    }

    /** What went wrong with a stream, for the failures that carry no message too. */
    public static String causeOf(Exception failure) {
        return failure.getMessage() == null ? "it ends too early" : line(failure.getMessage(), 200);
    }

    private static String withoutControls(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = Character.isWhitespace(characters[i]) ? ' ' : REPLACEMENT;
            }
        }
        return new String(characters);
    }
}

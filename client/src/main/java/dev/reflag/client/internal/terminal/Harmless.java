package dev.reflag.client.internal.terminal;

import java.util.Locale;

/** Keeps text from moving the cursor, starting a line, hiding characters or commanding a CI runner. */
public final class Harmless {
    private Harmless() {}

    /** What cannot be seen is written as an escape and not dropped, so that a disguised name stands out. */
    public static String text(String text) {
        StringBuilder result = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            if (isInvisible(character)) {
                result.append(String.format(Locale.ROOT, "\\u%04x", character));
            } else {
                result.appendCodePoint(character);
            }
        });
        // GitHub Actions obeys a line that starts with "::"; it and Azure Pipelines obey "##[" and "##vso[" anywhere.
        String line = result.toString().replace("##[", "#\\#[").replace("##vso[", "#\\#vso[");
        return line.stripLeading().startsWith("::") ? "\\" + line : line;
    }

    private static boolean isInvisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}

package dev.reflag.lockfiles;

import java.util.List;

final class Strings {
    private Strings() {}

    /** All of the text if it lacks the mark. */
    static String before(String text, String mark) {
        int index = text.indexOf(mark);
        return index < 0 ? text : text.substring(0, index);
    }

    /** Empty if the text lacks the mark. */
    static String after(String text, String mark) {
        int index = text.indexOf(mark);
        return index < 0 ? "" : text.substring(index + mark.length());
    }

    static boolean startsWithAny(String text, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (text.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    static boolean startsWithDigit(String text) {
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    static String unquoted(String text) {
        boolean quoted = text.length() > 1
                && "\"'`".indexOf(text.charAt(0)) >= 0
                && text.charAt(0) == text.charAt(text.length() - 1);
        return quoted ? text.substring(1, text.length() - 1) : text;
    }
}

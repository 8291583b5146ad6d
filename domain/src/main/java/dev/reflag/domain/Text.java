package dev.reflag.domain;

import java.util.regex.Pattern;

/** Keeps users' text storable: PostgreSQL holds neither NUL nor half of a surrogate pair. */
public final class Text {
    private static final int REPLACEMENT = 0xFFFD;
    private static final Pattern LINE_BREAKS_AND_CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private Text() {}

    /** For text that is only shown: replaces what cannot be stored, and cuts the rest to {@code limit} characters. */
    public static String storable(String text, int limit) {
        String cut = text.length() > limit ? text.substring(0, limit) : text;
        for (int i = 0; i < cut.length(); i++) {
            if (cut.charAt(i) == 0 || Character.isSurrogate(cut.charAt(i))) {
                return cut.codePoints()
                        .map(point -> point == 0 || isLoneSurrogate(point) ? REPLACEMENT : point)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
            }
        }
        return cut;
    }

    /** As {@link #storable}, with a space for whatever would break the line, hide in it or turn its direction. */
    public static String oneLine(String text, int limit) {
        return LINE_BREAKS_AND_CONTROLS
                .matcher(storable(text, limit))
                .replaceAll(" ")
                .strip();
    }

    /**
     * For text that identifies something, and so must never be altered.
     *
     * @throws Refusal naming {@code what}, if the text is blank, too long or holds a control character
     */
    public static String identifier(String what, String text, int limit) {
        if (text.isBlank()) {
            throw Refusal.invalid(what + " is empty");
        }
        if (text.length() > limit) {
            throw Refusal.invalid(what + " is longer than " + limit + " characters");
        }
        if (text.codePoints().anyMatch(point -> Character.isISOControl(point) || isLoneSurrogate(point))) {
            throw Refusal.invalid(what + " holds a control character or broken Unicode");
        }
        return text;
    }

    private static boolean isLoneSurrogate(int point) {
        return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
    }
}

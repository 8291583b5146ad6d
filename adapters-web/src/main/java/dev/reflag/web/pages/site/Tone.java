package dev.reflag.web.pages.site;

import java.util.Locale;

/** What a colour says. Each goes with words that say the same. */
public enum Tone {
    BAD,
    DOUBT,
    GOOD,
    PLAIN;

    /** Its class in the style sheet. */
    public String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}

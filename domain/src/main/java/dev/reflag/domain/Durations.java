package dev.reflag.domain;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a length of time as users write it in settings and options. */
public final class Durations {
    private static final Pattern FORM = Pattern.compile("\\d{1,5}[smhd]");

    private Durations() {}

    /** Takes {@code 30s}, {@code 10m}, {@code 12h} and {@code 90d}. */
    public static Optional<Duration> parse(String text) {
        return FORM.matcher(text).matches()
                ? Optional.of(Duration.parse((text.endsWith("d") ? "P" : "PT") + text))
                : Optional.empty();
    }
}

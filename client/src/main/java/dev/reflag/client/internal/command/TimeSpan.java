package dev.reflag.client.internal.command;

import dev.reflag.domain.Durations;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length of time: seconds, or a number with s, m, h or d. */
public final class TimeSpan implements ITypeConverter<Duration> {

    public static Optional<Duration> parse(String text) {
        return Durations.parse(text).or(() -> Durations.parse(text + "s"));
    }

    /** A span such as 90d becomes the time at its end. Anything else is left for the service to read. */
    public static String expiry(String text) {
        // A bare number could be a year, so it is no span of seconds here.
        return Durations.parse(text)
                .map(span -> Instant.now().plus(span).toString())
                .orElse(text);
    }

    @Override
    public Duration convert(String text) {
        return parse(text)
                .orElseThrow(() -> new TypeConversionException("'" + text + "' is no time like 90s, 10m or 2h"));
    }
}

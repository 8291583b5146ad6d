package dev.reflag.client.internal.command;

import dev.reflag.domain.Durations;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length of time: seconds, or a number with s, m, h or d. */
public final class TimeSpan implements ITypeConverter<Duration> {

    public static Optional<Duration> parse(String text) {
        return Durations.parse(text).or(() -> Durations.parse(text + "s"));
    }

    @Override
    public Duration convert(String text) {
        return parse(text)
                .orElseThrow(() -> new TypeConversionException("'" + text + "' is no time like 90s, 10m or 2h"));
    }
}

package dev.reflag.client.internal.revision;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time as RFC 3339 has it, or as {@code git log} prints it for {@code %ci} and {@code %ct}. */
public final class CommitTime implements ITypeConverter<Instant> {
    private static final DateTimeFormatter FORMS =
            DateTimeFormatter.ofPattern("[uuuu-MM-dd HH:mm:ss XX][uuuu-MM-dd HH:mm:ssXXX]");

    @Override
    public Instant convert(String argument) {
        String text = argument.strip();
        if (text.matches("\\d{9,10}")) {
            return Instant.ofEpochSecond(Long.parseLong(text));
        }
        try {
            return OffsetDateTime.parse(text, text.contains(" ") ? FORMS : DateTimeFormatter.ISO_OFFSET_DATE_TIME)
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw new TypeConversionException("'" + text + "' is no time with a zone, like 2030-01-31T12:00:00Z");
        }
    }
}

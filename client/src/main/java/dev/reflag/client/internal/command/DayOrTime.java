package dev.reflag.client.internal.command;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time, or a date, which stands for the start of that day in UTC. */
public final class DayOrTime implements ITypeConverter<Instant> {
    @Override
    public Instant convert(String text) {
        try {
            return text.contains(":")
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException e) {
            throw new TypeConversionException(
                    "'" + text + "' is no date such as 2030-01-31, and no time such as 2030-01-31T12:00:00Z");
        }
    }
}

package dev.reflag.messaging.advisory;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;

/** Reads RFC 3339 times, and dates. One without an offset is in UTC. */
final class Timestamps {
    /** The form that nearly every record has, up to its fraction; {@code 0} stands for a digit. */
    private static final String USUAL = "0000-00-00T00:00:00.000000000";

    private static final int SECONDS_END = 19;

    private static final DateTimeFormatter ANY = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalEnd()
            .appendPattern("[XXX][XX][X]")
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Timestamps() {}

    /** Empty for anything else, and for a year that a database cannot hold. */
    static Optional<Instant> parse(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try {
            OffsetDateTime time = isUsual(text)
                    ? usual(text).atOffset(ZoneOffset.UTC)
                    : OffsetDateTime.parse(text.strip().replace(' ', 'T'), ANY).withOffsetSameInstant(ZoneOffset.UTC);
            return time.getYear() < 1 || time.getYear() > 9999 ? Optional.empty() : Optional.of(time.toInstant());
        } catch (DateTimeException noTime) {
            return Optional.empty();
        }
    }

    private static boolean isUsual(String text) {
        int length = text.length() - 1;
        if (length < SECONDS_END || length > USUAL.length() || text.charAt(length) != 'Z') {
            return false;
        }
        for (int i = 0; i < length; i++) {
            char found = text.charAt(i);
            if (USUAL.charAt(i) != (found >= '0' && found <= '9' ? '0' : found)) {
                return false;
            }
        }
        return true;
    }

    /** A formatter builds a map of fields for each value, and a full import has a million values. */
    private static LocalDateTime usual(String text) {
        int nanos = 0;
        for (int i = SECONDS_END + 1; i < USUAL.length(); i++) {
            nanos = 10 * nanos + (i < text.length() - 1 ? text.charAt(i) - '0' : 0);
        }
        return LocalDateTime.of(
                number(text, 0, 4),
                number(text, 5, 7),
                number(text, 8, 10),
                number(text, 11, 13),
                number(text, 14, 16),
                number(text, 17, SECONDS_END),
                nanos);
    }

    private static int number(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}

package dev.reflag.web.pages.site;

import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers, times and messages as pages write them. Times are in UTC, so that responders can compare notes. */
public final class Words {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Pattern FULL_HASH = Pattern.compile("[0-9a-fA-F]{40,64}");

    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String noun) {
        return count(number, noun, noun + "s");
    }

    public static String count(long number, String one, String many) {
        return number(number) + " " + (number == 1 ? one : many);
    }

    public static String time(Instant time) {
        return TIME.format(time);
    }

    public static String span(Duration span) {
        if (span.toDays() >= 2) {
            return count(span.toDays(), "day");
        }
        if (span.toHours() >= 1) {
            return span.toHours() + " h";
        }
        return span.toMinutes() >= 1 ? span.toMinutes() + " min" : Math.max(0, span.toSeconds()) + " s";
    }

    public static String ago(Instant then, Instant now) {
        return span(Duration.between(then, now)) + " ago";
    }

    public static String commit(String commit) {
        return FULL_HASH.matcher(commit).matches() ? commit.substring(0, 10) : commit;
    }

    /** {@code PAST_EXPOSURE} becomes "Past exposure". */
    public static String label(Enum<?> constant) {
        String name = constant.name().replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    /** What a doubt is called above its message, and in a badge. */
    public static String title(Verdict.Code code) {
        return label(code).replace("sbom", "SBOM");
    }
}

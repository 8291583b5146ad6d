package dev.reflag.domain.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One revision of an advisory.
 *
 * @param source the format it came in: {@code osv}, {@code gitlab} or {@code list}
 * @param malware whether the record carries a malware mark
 * @param affected one entry a package; kept while the advisory is withdrawn
 */
public record Advisory(
        String id,
        String source,
        Description description,
        @Nullable Instant modified,
        @Nullable Instant withdrawn,
        boolean malware,
        List<AffectedPackage> affected) {
    public static final int MAX_ID_LENGTH = 255;

    public Advisory {
        Text.identifier("the advisory id", id, MAX_ID_LENGTH);
        modified = storable(modified);
        withdrawn = storable(withdrawn);
        affected = AffectedPackage.merge(affected);
    }

    /** What is shown to people. None of it decides a match. */
    public record Description(
            String summary,
            String details,
            List<String> aliases,
            List<String> urls,
            @Nullable Instant published) {
        public Description {
            summary = Text.storable(summary, 1_000);
            details = Text.storable(details, 20_000);
            aliases = aliases.stream()
                    .limit(100)
                    .map(alias -> Text.storable(alias, MAX_ID_LENGTH))
                    .toList();
            urls = urls.stream()
                    .limit(100)
                    .map(url -> Text.storable(url, 2_000))
                    .toList();
            published = storable(published);
        }

        public static Description of(String summary) {
            return new Description(summary, "", List.of(), List.of(), null);
        }
    }

    /** The packages that this revision flags: none once it is withdrawn. */
    public List<AffectedPackage> flagging() {
        return withdrawn == null ? affected : List.of();
    }

    /** An equal or missing date is not older: records get corrected without a new one. */
    public boolean isOlderThan(Advisory other) {
        return modified != null && other.modified != null && modified.isBefore(other.modified);
    }

    /** This revision as it is stored over an earlier one. Without a date it keeps theirs, so older ones stay stale. */
    public Advisory replacing(Advisory earlier) {
        return modified != null
                ? this
                : new Advisory(id, source, description, earlier.modified, withdrawn, malware, affected);
    }

    /** Databases keep microseconds. A finer time would look newer than its own stored copy. */
    private static @Nullable Instant storable(@Nullable Instant time) {
        if (time == null) {
            return null;
        }
        int year = time.atOffset(ZoneOffset.UTC).getYear();
        if (year < 1 || year > 9999) {
            throw Refusal.invalid("the time " + time + " is outside the years 1 to 9999");
        }
        return time.truncatedTo(ChronoUnit.MICROS);
    }
}

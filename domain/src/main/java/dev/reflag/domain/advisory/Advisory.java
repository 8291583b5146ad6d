package dev.reflag.domain.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One revision of an advisory.
 *
 * @param source the format it came in: {@code osv}, {@code github}, {@code gitlab} or {@code list}
 * @param withdrawn since when it flags nothing, because its record or an admin says so
 * @param statedWithdrawal what its record says, which may lie in the future
 * @param malware whether the record is recognisably about malware
 * @param affected one entry a package; kept while the advisory is withdrawn
 */
public record Advisory(
        String id,
        String source,
        Description description,
        @Nullable Instant modified,
        @Nullable Instant withdrawn,
        @Nullable Instant statedWithdrawal,
        boolean malware,
        List<AffectedPackage> affected) {
    public static final int MAX_ID_LENGTH = 255;

    public Advisory {
        Text.identifier("the advisory id", id, MAX_ID_LENGTH);
        modified = storable(modified);
        withdrawn = storable(withdrawn);
        statedWithdrawal = storable(statedWithdrawal);
        affected = AffectedPackage.merge(affected);
    }

    /** As its record states it. */
    public Advisory(
            String id,
            String source,
            Description description,
            @Nullable Instant modified,
            @Nullable Instant withdrawn,
            boolean malware,
            List<AffectedPackage> affected) {
        this(id, source, description, modified, withdrawn, withdrawn, malware, affected);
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
                : new Advisory(
                        id, source, description, earlier.modified, withdrawn, statedWithdrawal, malware, affected);
    }

    /**
     * Withdrawn if the time that its record states has come, or if an admin has said that it is no malware.
     *
     * @param mark the one that applies to it
     */
    public Advisory asOf(Instant now, @Nullable Mark mark) {
        Instant unmarked = mark == null || mark.malware() ? null : mark.at();
        Instant since = statedWithdrawal != null && !statedWithdrawal.isAfter(now) ? statedWithdrawal : unmarked;
        return Objects.equals(since, withdrawn)
                ? this
                : new Advisory(id, source, description, modified, since, statedWithdrawal, malware, affected);
    }

    public Advisory affecting(List<AffectedPackage> packages) {
        return new Advisory(id, source, description, modified, withdrawn, statedWithdrawal, malware, packages);
    }

    /** The ecosystems that it is a record of. A vendor's list speaks for none. */
    public Stream<String> purlTypes() {
        return isVendorsList()
                ? Stream.empty()
                : affected.stream().map(each -> each.id().type());
    }

    public boolean isVendorsList() {
        return source.equals("list");
    }

    /** One spelling for an id in any letter case. */
    public static String keyOf(String id) {
        return id.toLowerCase(Locale.ROOT);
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

package dev.reflag.messaging.feed;

import dev.reflag.domain.advisory.Advisory;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Pattern;

/** One line of {@code modified_id.csv}: {@code <time>,<ECOSYSTEM>/<ID>}. */
record Listing(Instant modified, String folder, String id) {
    /** An id becomes part of a path, so it holds no slash and starts with no dot. */
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._:+-]{0,240}");

    /** Empty if the line has another form. */
    static Optional<Listing> parse(String line) {
        int comma = line.indexOf(',');
        int slash = line.indexOf('/', comma + 1);
        if (comma < 0 || slash < 0) {
            return Optional.empty();
        }
        String id = line.substring(slash + 1).strip();
        try {
            // To microseconds, as a record's own date is.
            Instant modified = Instant.parse(line.substring(0, comma).strip()).truncatedTo(ChronoUnit.MICROS);
            return ID.matcher(id).matches() && !modified.isBefore(Instant.EPOCH)
                    ? Optional.of(new Listing(
                            modified, line.substring(comma + 1, slash).strip().intern(), id))
                    : Optional.empty();
        } catch (DateTimeParseException noTime) {
            return Optional.empty();
        }
    }

    /** Whether the advisory is this revision or a later one. */
    boolean isCoveredBy(Advisory advisory) {
        return advisory.modified() != null && !advisory.modified().isBefore(modified);
    }

    @Override
    public String toString() {
        return folder + "/" + id;
    }
}

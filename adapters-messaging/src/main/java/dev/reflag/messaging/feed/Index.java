package dev.reflag.messaging.feed;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Encoding;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The head of {@code modified_id.csv}, which lists every record, newest first.
 *
 * @param listings those in the followed folders
 * @param newest over all folders, since it tells whether the export is alive
 */
record Index(List<Listing> listings, @Nullable Instant newest) {
    static final String FILE = "modified_id.csv";

    private static final Logger LOG = LoggerFactory.getLogger(Index.class);
    private static final int MAX_LINE_LENGTH = 1_000;
    private static final int MAX_BAD_LINES = 1_000;
    private static final int MAX_LISTINGS = 2_000_000;
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(10);

    /**
     * Reads no further than the first line that is older than {@code floor}. A time in the future never counts as the
     * newest: it would put every later record behind the checkpoint.
     *
     * @throws Refusal if the content is something else, such as a sign-in page
     */
    static Index read(InputStream content, Collection<String> folders, Instant floor, Instant now) throws IOException {
        Reader text = new BufferedReader(Encoding.reader(content));
        Instant latest = now.plus(CLOCK_SKEW);
        List<Listing> listings = new ArrayList<>();
        Instant newest = null;
        boolean any = false;
        int bad = 0;
        StringBuilder line = new StringBuilder();
        while (bad <= MAX_BAD_LINES && nextLine(text, line)) {
            Listing listing = Listing.parse(line.toString()).orElse(null);
            if (listing == null) {
                bad += line.toString().isBlank() ? 0 : 1;
                continue;
            }
            any = true;
            if (listing.modified().isBefore(latest)) {
                newest = later(newest, listing.modified());
            }
            if (listing.modified().isBefore(floor)) {
                break;
            }
            if (folders.contains(listing.folder())) {
                listings.add(listing);
            }
            if (listings.size() > MAX_LISTINGS) {
                throw Refusal.tooLarge(
                        "it lists more than the limit of " + MAX_LISTINGS + " records in the followed ecosystems");
            }
        }
        if (bad > (any ? MAX_BAD_LINES : 0)) {
            throw Refusal.invalid("its lines are not of the form <time>,<ECOSYSTEM>/<ID>");
        }
        if (bad > 0) {
            LOG.warn("{} lines of the feed's {} are malformed, and are passed over", bad, FILE);
        }
        return new Index(listings, newest);
    }

    static @Nullable Instant later(@Nullable Instant one, @Nullable Instant other) {
        return one == null || (other != null && other.isAfter(one)) ? other : one;
    }

    /** Cuts a long line short, where BufferedReader would hold all of it. */
    private static boolean nextLine(Reader text, StringBuilder line) throws IOException {
        line.setLength(0);
        int character = text.read();
        while (character >= 0 && character != '\n') {
            if (line.length() < MAX_LINE_LENGTH) {
                line.append((char) character);
            }
            character = text.read();
        }
        return character >= 0 || !line.isEmpty();
    }
}

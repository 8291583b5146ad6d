package dev.reflag.messaging.feed;

import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.memory.TempFolder;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A full comparison, which the first load is too. Each folder's archive goes through the advisory diff. What the index
 * lists beyond an archive, which is exported less often, goes to the backlog. After a failure it goes on at the same folder.
 */
final class Comparison {
    private static final Logger LOG = LoggerFactory.getLogger(Comparison.class);
    private static final int PART_BYTES = 65_536;
    private static final String ARCHIVE = "/all.zip";
    private static final long MAX_ARCHIVE_BYTES = 4_096 * Allowance.MEGABYTE;

    private final Bucket bucket;
    private final AdvisoryReader reader;
    private final FeedSubscription subscription;
    private final Map<String, Map<String, Listing>> remaining = new LinkedHashMap<>();
    private final Set<String> archived = new HashSet<>();
    private final List<Listing> beyondArchives = new ArrayList<>();
    private final @Nullable Instant newest;
    private final Instant started;

    /** @param index the whole of it, read before any archive */
    Comparison(
            Bucket bucket,
            AdvisoryReader reader,
            FeedSubscription subscription,
            List<String> folders,
            Index index,
            Instant started) {
        this.started = started;
        this.bucket = bucket;
        this.reader = reader;
        this.subscription = subscription;
        this.newest = index.newest();
        folders.forEach(folder -> remaining.put(folder, new HashMap<>()));
        index.listings()
                .forEach(listing -> remaining
                        .computeIfAbsent(listing.folder(), folder -> new HashMap<>())
                        .putIfAbsent(listing.id(), listing));
    }

    /** Up to when it accounts for the feed, once its backlog is worked off. */
    @Nullable
    Instant newest() {
        return newest;
    }

    /** A mirror may copy the whole index and only some folders, so a folder counts once one of its records was read. */
    FeedSubscription.Compared outcome(Backlog backlog) {
        Stream<String> singly = beyondArchives.stream()
                .filter(listing -> !backlog.isUnreadable(listing))
                .map(Listing::folder);
        return new FeedSubscription.Compared(
                started,
                Stream.concat(archived.stream(), singly).distinct().sorted().toList());
    }

    /** @param meanwhile is run often, and outside any transaction, while an archive is downloaded or read */
    void finish(Backlog backlog, Runnable meanwhile) throws FeedFailure {
        for (var folders = remaining.entrySet().iterator(); folders.hasNext(); ) {
            Map.Entry<String, Map<String, Listing>> folder = folders.next();
            try {
                backlog.markRead(loadArchive(folder.getKey(), folder.getValue(), backlog, meanwhile), newest);
            } catch (IOException | Refusal failure) {
                throw new FeedFailure(folder.getKey() + ARCHIVE, failure);
            }
            backlog.add(backlog.wanted(folder.getValue().values()));
            beyondArchives.addAll(folder.getValue().values());
            folders.remove();
        }
    }

    /** Takes what the archive covers out of the listings, and returns it. */
    private List<Listing> loadArchive(String folder, Map<String, Listing> listings, Backlog backlog, Runnable meanwhile)
            throws IOException {
        String path = folder + ARCHIVE;
        if (!(bucket.open(path, Bucket.Edition.UNKNOWN) instanceof Bucket.Found found)) {
            return List.of();
        }
        Set<Listing> covered = new LinkedHashSet<>();
        try (TempFolder temporary = new TempFolder()) {
            Path file = temporary.file(ARCHIVE);
            // To disk first: the import may read it twice.
            try (InputStream content = found.content();
                    OutputStream copy = Files.newOutputStream(file)) {
                InputStream metered = new Allowance(MAX_ARCHIVE_BYTES, "the archive").meter(content);
                for (byte[] part = metered.readNBytes(PART_BYTES);
                        part.length > 0;
                        part = metered.readNBytes(PART_BYTES)) {
                    copy.write(part);
                    meanwhile.run();
                }
            }
            Map<String, AdvisorySource.Rejected> unreadable = backlog.unreadableById();
            subscription.loadArchive((records, rejections) -> reader.open(file)
                    .read(
                            advisory -> {
                                if (Thread.currentThread().isInterrupted()) {
                                    throw new Unavailable("the follower is stopping");
                                }
                                meanwhile.run();
                                Listing listing = listings.get(advisory.id());
                                archived.add(folder);
                                records.accept(advisory);
                                if (listing != null && listing.isCoveredBy(advisory)) {
                                    covered.add(listing);
                                } else if (unreadable.containsKey(advisory.id())) {
                                    // The archive's older revision of a record must not lift the doubt that its bad,
                                    // newer one has raised.
                                    rejections.accept(unreadable.get(advisory.id()));
                                }
                            },
                            rejections));
            backlog.forgetUnreadable(covered);
        }
        covered.forEach(listing -> listings.remove(listing.id()));
        LOG.info(
                "compared the feed's {}: it covers {} listed records and lacks {}",
                path,
                covered.size(),
                listings.size());
        return List.copyOf(covered);
    }
}

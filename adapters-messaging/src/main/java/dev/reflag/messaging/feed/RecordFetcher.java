package dev.reflag.messaging.feed;

import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Fetches single records. */
record RecordFetcher(Bucket bucket, AdvisoryReader reader) {
    private static final long MAX_RECORD_BYTES = 32 * Allowance.MEGABYTE;

    /** @throws IOException if the server or the network fails */
    Advisory fetch(Listing listing) throws IOException, BadRecord {
        AtomicReference<Legible> legible = new AtomicReference<>(Legible.NOTHING);
        try {
            return read(listing, legible::set);
        } catch (Refusal bad) {
            throw new BadRecord(listing, bad.getMessage(), Objects.requireNonNull(legible.get()));
        }
    }

    private Advisory read(Listing listing, Consumer<Legible> ofRejected) throws IOException {
        Bucket.Answer answer = bucket.open(listing + ".json", Bucket.Edition.UNKNOWN);
        if (answer == Bucket.Nothing.MISSING && !listing.folder().equals(Bucket.EMPTY)) {
            // It may have been withdrawn since the index was written.
            answer = bucket.open(Bucket.EMPTY + "/" + listing.id() + ".json", Bucket.Edition.UNKNOWN);
        }
        if (!(answer instanceof Bucket.Found found)) {
            throw Refusal.notFound("it is listed, but its file is missing");
        }
        byte[] bytes;
        try (InputStream content = found.content()) {
            bytes = new Allowance(MAX_RECORD_BYTES, "the record").meter(content).readAllBytes();
        }
        List<Advisory> records = new ArrayList<>();
        reader.open(bytes)
                .read(
                        advisory -> {
                            if (!records.isEmpty() || !advisory.id().equals(listing.id())) {
                                throw Refusal.invalid("its file holds another record");
                            }
                            records.add(advisory);
                        },
                        rejected -> {
                            ofRejected.accept(rejected.legible());
                            throw Refusal.invalid(rejected.reason());
                        });
        return records.stream().findFirst().orElseThrow(() -> Refusal.invalid("its file holds no record"));
    }
}

package dev.reflag.messaging.advisory;

import dev.reflag.domain.advisory.AffectedPackage;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Malware records that no rule can safely recognise, or whose ranges no rule can safely read. */
final class ReviewedRecords {
    /**
     * An id, and then the malicious releases where the record's own range holds clean ones too. Each is named by that
     * record, or by another database's record of the same incident. Model-labelled.
     */
    private static final String ROWS = """
            GHSA-333g-rpr4-7hxq
            GHSA-5h5r-ffc4-c455
            GHSA-5rqg-jm4f-cqx7 1.4.1 1.4.2 1.4.44-liberty-2
            GHSA-67r3-h899-9w95
            GHSA-9ppg-jx86-fqw7 2.3.0
            GHSA-g86j-hwg9-77q5
            GHSA-gh88-3pxp-6fm8 1.4.1 1.4.2 1.4.44-liberty-2
            GHSA-mrrh-fwg8-r2c3
            GHSA-q2hm-gx3f-h63q
            GHSA-rwg6-3fmj-w4wx
            GO-2026-4919 0.69.4
            PYSEC-2022-199
            PYSEC-2022-250 0.1.6
            PYSEC-2022-251 2.0.2 4.0.2
            PYSEC-2022-252 1.8.5
            PYSEC-2022-43056 1.2
            PYSEC-2025-7
            PYSEC-2025-8
            PYSEC-2026-206 0.10.1
            """;

    private static final Map<String, List<String>> RELEASES = ROWS.lines()
            .map(row -> List.of(row.split(" ", -1)))
            .collect(Collectors.toUnmodifiableMap(row -> row.get(0), row -> row.subList(1, row.size())));

    private static final Instant REVIEWED = Instant.parse("2026-12-29T00:00:00Z");

    private ReviewedRecords() {}

    static boolean has(String id) {
        return RELEASES.containsKey(id);
    }

    /**
     * The releases above are of one package, so a revision that names more is taken as it is written. So is each entry
     * of a later revision that says where its versions end: it may know of more.
     */
    static List<AffectedPackage> affected(String id, @Nullable Instant modified, List<AffectedPackage> written) {
        List<String> releases = RELEASES.getOrDefault(id, List.of());
        if (releases.isEmpty()
                || written.stream().map(AffectedPackage::id).distinct().count() != 1) {
            return written;
        }
        boolean later = modified != null && modified.isAfter(REVIEWED);
        return Stream.concat(
                        Stream.of(new AffectedPackage(written.get(0).id(), releases, List.of())),
                        written.stream().filter(entry -> later && !OpenRanges.hasAny(entry)))
                .toList();
    }
}

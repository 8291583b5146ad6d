package dev.reflag.messaging.advisory;

import dev.reflag.domain.advisory.AffectedPackage;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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

    private ReviewedRecords() {}

    static boolean has(String id) {
        return RELEASES.containsKey(id);
    }

    /** The releases above are of one package, so a revision that names more is taken as it is written. */
    static List<AffectedPackage> affected(String id, List<AffectedPackage> written) {
        List<String> releases = RELEASES.getOrDefault(id, List.of());
        return releases.isEmpty()
                        || written.stream().map(AffectedPackage::id).distinct().count() != 1
                ? written
                : List.of(new AffectedPackage(written.get(0).id(), releases, List.of()));
    }
}

package dev.reflag.application.formats;

import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import java.util.List;

/**
 * A vendor's list, with every row accounted for. Lines count from 1.
 *
 * @param rejected rows that may name a bad release, and were not understood
 * @param skipped titles, headers, comments, and rows for domains, addresses, hashes and images
 */
public record IndicatorList(List<Row> rows, List<Rejection> rejected, List<Line> skipped, List<String> warnings) {
    public IndicatorList {
        rows = List.copyOf(rows);
        rejected = List.copyOf(rejected);
        skipped = List.copyOf(skipped);
        warnings = List.copyOf(warnings);
    }

    /** @param name as the list spells it */
    public record Row(int line, String name, AffectedPackage affected) {}

    /**
     * @param packages those that the line names, as far as they can be told
     * @param namesAll whether the line surely names no other package
     */
    public record Rejection(int line, String reason, List<PackageId> packages, boolean namesAll) {
        public Rejection {
            packages = List.copyOf(packages);
        }
    }

    /** A line that yields no row, and why. */
    public record Line(int line, String reason) {}
}

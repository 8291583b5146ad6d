package dev.reflag.application.formats;

import dev.reflag.domain.advisory.AffectedPackage;
import java.util.List;

/**
 * A vendor's list, with every row accounted for. Lines count from 1.
 *
 * @param rejected rows that name no usable package version: an empty version, a domain, an image
 * @param skipped titles, headers and comments
 */
public record IndicatorList(List<Row> rows, List<Line> rejected, List<Line> skipped, List<String> warnings) {
    public IndicatorList {
        rows = List.copyOf(rows);
        rejected = List.copyOf(rejected);
        skipped = List.copyOf(skipped);
        warnings = List.copyOf(warnings);
    }

    /** @param name as the list spells it */
    public record Row(int line, String name, AffectedPackage affected) {}

    /** A line that yields no row, and why. */
    public record Line(int line, String reason) {}
}

package dev.reflag.application.history;

import dev.reflag.application.store.Scans;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds since when a line has had the versions that it took over from its base. An earlier scan or line has stored that.
 * Commit times can run backwards, so they decide only where no commit does.
 */
final class Inheritance {
    private final Scan.Line line;
    private final String defaultRef;
    private final @Nullable String storedCommit;
    private final Map<Long, List<Scans.Row>> byVersion;

    /** @param storedCommit that of the source's snapshot on the line's ref */
    Inheritance(Scan.Line line, String defaultRef, @Nullable String storedCommit, List<Scans.Row> rows) {
        this.line = line;
        this.defaultRef = defaultRef;
        this.storedCommit = storedCommit;
        this.byVersion = rows.stream().collect(Collectors.groupingBy(Scans.Row::versionId));
    }

    Moment startOf(Scan.Stay stay, long versionId) {
        // A scan that was cut off may have stored it already.
        return start(
                versionId,
                stay.first(),
                stay.last(),
                row -> row.scanned() && stay.removed().equals(row.removed()));
    }

    Moment startOf(Scan.Held held, long versionId, Moment tip) {
        return start(versionId, held.first(), tip, row -> row.removed() == null && isStoredAt(tip));
    }

    /** @param known a commit that holds it, for a line that has no base */
    private Moment start(long versionId, @Nullable Moment own, Moment known, Predicate<Scans.Row> isItself) {
        Scan.Base base = line.base();
        if (own != null || base == null) {
            return Objects.requireNonNullElse(own, known);
        }
        List<Scans.Row> rows = byVersion.getOrDefault(versionId, List.of());
        Instant at = base.moment().at();
        Comparator<Scans.Row> nearest = Comparator.comparing(
                        (Scans.Row row) -> row.ref().equals(base.ref()))
                .thenComparing(row -> row.ref().equals(line.ref()))
                .thenComparing(row -> row.ref().equals(defaultRef))
                .thenComparing(row -> row.first().at())
                .thenComparing(row -> row.removed() == null);
        return rows.stream()
                .filter(row -> row.ref().equals(line.ref())
                        && (isItself.test(row) || (row.removed() == null && isStoredAt(base.moment()))))
                .findAny()
                .or(() -> rows.stream()
                        .filter(row -> !row.first().at().isAfter(at)
                                && (row.removed() == null || !row.removed().at().isBefore(at)))
                        .max(nearest))
                .map(Scans.Row::first)
                .orElse(base.moment());
    }

    private boolean isStoredAt(Moment commit) {
        return storedCommit != null && storedCommit.equals(commit.commit());
    }
}

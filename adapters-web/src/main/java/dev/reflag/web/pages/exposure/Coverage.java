package dev.reflag.web.pages.exposure;

import dev.reflag.application.inventory.Holdings;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * For how many of the caller's projects finding nothing means something. Archived ones do not count.
 *
 * @param covered those that have an SBOM
 * @param uncovered those that have none, or an empty one
 * @param stale the covered ones whose newest is old
 */
public record Coverage(int covered, long uncovered, List<Holdings.Representative> stale) {
    public static final Duration STALE_AFTER = Duration.ofDays(30);

    public static Coverage of(Visit visit, Instant now) {
        List<Holdings.Representative> covered = visit.reflag().holdings().representatives(visit.caller()).stream()
                .filter(each -> each.snapshot().components() > 0)
                .toList();
        long active = visit.reflag().directory().projects(visit.caller(), null).stream()
                .filter(project -> !project.archived())
                .count();
        Instant limit = now.minus(STALE_AFTER);
        return new Coverage(
                covered.size(),
                Math.max(0, active - covered.size()),
                covered.stream()
                        .filter(each -> each.snapshot().seen().isBefore(limit))
                        .toList());
    }

    public boolean hasGaps() {
        return uncovered > 0 || !stale.isEmpty();
    }

    /** Good news is green only if it holds for every project. */
    public Headline nothingFound(String title, String detail) {
        return hasGaps()
                ? new Headline(
                        Tone.PLAIN,
                        title,
                        "Some projects have an old or empty SBOM, or none, and little can be said of those. " + detail)
                : new Headline(Tone.GOOD, title, detail);
    }
}

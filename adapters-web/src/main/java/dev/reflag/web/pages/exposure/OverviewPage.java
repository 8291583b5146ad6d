package dev.reflag.web.pages.exposure;

import dev.reflag.application.Reflag;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.domain.access.Caller;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Where the caller's group stands. Only the index's health is asked of Elasticsearch.
 *
 * @param covered projects that are not archived and have an SBOM
 * @param uncovered those that have none, or whose newest is empty
 */
public record OverviewPage(
        ExposureReport.Summary summary,
        Chart chart,
        BlindSpots blindSpots,
        int covered,
        long uncovered,
        List<Holdings.Stale> stale)
        implements Page {
    public static final Duration STALE_AFTER = Duration.ofDays(30);

    public static void show(Visit visit) {
        Reflag reflag = visit.reflag();
        Caller caller = visit.caller();
        ExposureReport.Query everything = new ExposureReport.Query(null, null, null, null, null, false);
        BlindSpots blindSpots = BlindSpots.of(visit);
        List<Holdings.Stale> newest = reflag.holdings().stale(caller, Duration.ZERO).stream()
                .filter(each -> each.snapshot().components() > 0)
                .toList();
        long active = reflag.directory().projects(caller, null).stream()
                .filter(project -> !project.archived())
                .count();
        Instant limit = blindSpots.status().now().minus(STALE_AFTER);
        visit.show(new OverviewPage(
                reflag.exposures().summary(caller, everything),
                new Chart(reflag.exposures().overTime(caller, everything)),
                blindSpots,
                newest.size(),
                Math.max(0, active - newest.size()),
                newest.stream()
                        .filter(each -> each.snapshot().seen().isBefore(limit))
                        .toList()));
    }

    @Override
    public String template() {
        return "exposure/overview.jte";
    }

    public Headline headline() {
        if (summary.currentProjects() > 0) {
            return new Headline(
                    Tone.BAD,
                    Words.count(summary.currentProjects(), "project depends", "projects depend") + " on malware now",
                    "Remove the packages, and rotate the secrets that those builds could reach.");
        }
        if (covered == 0) {
            return unknown("No active project has an SBOM. Send one with: reflag upload FILE --project GROUP/NAME");
        }
        if (!blindSpots.all().isEmpty()) {
            return unknown("Nothing is flagged now, but that cannot be relied on for the reasons below.");
        }
        if (summary.advisories().stream().anyMatch(reach -> reach.unversioned() > 0)) {
            return unknown("A package that an advisory names was seen at a version that cannot be compared.");
        }
        if (summary.pastProjects() > 0) {
            return new Headline(
                    Tone.DOUBT,
                    Words.count(summary.pastProjects(), "project was", "projects were") + " exposed earlier",
                    "The packages are gone, but secrets may have been taken while they were there.");
        }
        boolean gaps = uncovered > 0 || !stale.isEmpty();
        return new Headline(
                gaps ? Tone.PLAIN : Tone.GOOD,
                "No known malware in " + Words.count(covered, "project"),
                gaps
                        ? "Some projects have an old or empty SBOM, or none, and little can be said of those."
                        : "No loaded advisory flags their SBOMs, now or in the recorded history.");
    }

    public List<Tile> tiles() {
        return List.of(
                exposed("Exposed now", summary.currentProjects(), "Projects with a flagged package", Tone.BAD),
                exposed(
                        "Exposed earlier",
                        summary.pastProjects(),
                        "Projects that had one, and no longer do",
                        Tone.DOUBT),
                blindSpots.feedTile(),
                blindSpots.indexTile());
    }

    private Tile exposed(String label, int projects, String note, Tone tone) {
        return projects == 0 && !blindSpots.inAdvisories().isEmpty()
                ? new Tile(label, "Unknown", "Advisories are missing or stale", Tone.DOUBT)
                : Tile.counting(label, projects, note, tone);
    }

    private static Headline unknown(String why) {
        return new Headline(Tone.DOUBT, "Exposure is unknown", why);
    }
}

package dev.reflag.web.pages.exposure;

import dev.reflag.application.Reflag;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.domain.access.Caller;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.util.List;

/** Where the caller's group stands. Only the index's health is asked of Elasticsearch. */
public record OverviewPage(ExposureReport.Summary summary, Chart chart, BlindSpots blindSpots, Coverage coverage)
        implements Page {
    public static void show(Visit visit) {
        Reflag reflag = visit.reflag();
        Caller caller = visit.caller();
        ExposureReport.Query everything = new ExposureReport.Query(null, null, null, null, null, false);
        BlindSpots blindSpots = BlindSpots.of(visit);
        Coverage coverage = Coverage.of(visit, blindSpots.status().now());
        visit.show(new OverviewPage(
                reflag.exposures().summary(caller, everything),
                new Chart(reflag.exposures().overTime(caller, everything)),
                blindSpots,
                coverage));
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
        if (coverage.covered() == 0) {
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
        return coverage.nothingFound(
                "No known malware in " + Words.count(coverage.covered(), "project"),
                "No loaded advisory flags an SBOM, now or in the recorded history.");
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

package dev.reflag.web.pages.exposure;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Summary;
import dev.reflag.application.forges.ForgeDesk;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.operations.Operations;
import dev.reflag.domain.access.Caller;
import dev.reflag.web.pages.incidents.Elsewhere;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.util.Comparator;
import java.util.List;

/** Where the caller's group stands. Only the index's health is asked of Elasticsearch. */
public record OverviewPage(
        Summary summary,
        IncidentBoard.Overview incidents,
        List<Elsewhere> elsewhere,
        ServiceHealth health,
        Doubts.Caveats caveats,
        List<Doubts.Standing> active,
        ForgeDesk.Counts repositories)
        implements Page {

    @Override
    public String template() {
        return "exposure/overview.jte";
    }

    public Chart chart() {
        return new Chart(summary.overTime(), null);
    }

    /** Those with work left, or malware that is still there. */
    public List<Incident> pressing() {
        return incidents.incidents().stream().filter(Incident::needsAttention).toList();
    }

    public Headline headline() {
        if (summary.currentProjects() > 0) {
            return new Headline(
                    Tone.BAD,
                    Words.count(summary.currentProjects(), "project depends", "projects depend") + " on malware now",
                    "Remove the packages, and rotate the secrets that those builds could reach.");
        }
        if (incidents.unfinishedFlagged() > 0) {
            return new Headline(
                    Tone.DOUBT,
                    Words.count(incidents.unfinishedFlagged(), "project was", "projects were")
                            + " exposed earlier, with the response still open",
                    "The packages are gone, but secrets may have been taken while they were there.");
        }
        if (caveats.ruleOutClean() || !health.faults().isEmpty()) {
            return new Headline(
                    Tone.DOUBT,
                    "Exposure is unknown",
                    "Nothing is flagged now, but that cannot be relied on for the reasons below.");
        }
        if (incidents.unfinished() > 0) {
            // It may well be harmless, so it is said, and does not keep the page amber.
            return new Headline(
                    Tone.PLAIN,
                    "No known malware in " + Words.count(active.size(), "project"),
                    "A response is still open for a package that was there at a version that cannot be compared, or that no longer matches.");
        }
        return new Headline(
                caveats.doubts().isEmpty() && caveats.excepted() == 0 && elsewhere.isEmpty() ? Tone.GOOD : Tone.PLAIN,
                "No known malware in " + Words.count(active.size(), "project"),
                allClear());
    }

    private String allClear() {
        if (!incidents.incidents().isEmpty()) {
            return "Every earlier exposure has a closed response"
                    + (caveats.excepted() == 0 ? "." : ", or an exception.");
        }
        return caveats.excepted() == 0
                ? "No loaded advisory flags an SBOM, now or in the recorded history."
                : "Advisories match, but every match has an exception.";
    }

    /** The active projects whose SBOMs leave a doubt, the gravest first. */
    public List<Doubts.Standing> inDoubt() {
        return active.stream()
                .filter(each -> !each.doubts().isEmpty())
                .sorted(Comparator.comparing(each -> each.doubts().get(0).code()))
                .toList();
    }

    public List<Tile> tiles() {
        return List.of(
                Tile.counting("Still open", incidents.unfinished(), "Projects that still need work", Tone.DOUBT),
                exposed("Exposed now", summary.currentProjects(), "Projects with a flagged package", Tone.BAD),
                exposed(
                        "Exposed earlier",
                        summary.pastProjects(),
                        "Projects that had one, and no longer do",
                        Tone.PLAIN),
                health.feedTile(),
                health.indexTile());
    }

    private Tile exposed(String label, int projects, String note, Tone tone) {
        return projects == 0 && caveats.ruleOutClean()
                ? new Tile(label, "Unknown", "Not everything could be checked", Tone.DOUBT)
                : Tile.counting(label, projects, note, tone);
    }

    /** Answers the requests for this page. */
    public record Controller(
            Doubts doubts, ExposureReport exposures, ForgeDesk forges, IncidentBoard incidents, Operations operations) {
        public void show(Visit visit) {
            Caller caller = visit.caller();
            ExposureReport.Query everything = new ExposureReport.Query(null, null, null, null, null, false);
            ServiceHealth health = new ServiceHealth(operations.status(visit.caller()));
            Doubts.Caveats caveats = doubts.ofExposures(caller, everything);
            List<Doubts.Standing> active = doubts.byProject(caller, null).stream()
                    .filter(each -> !each.project().archived())
                    .toList();
            visit.show(new OverviewPage(
                    exposures.summary(caller, everything),
                    incidents.overview(caller, Selection.EVERYTHING),
                    Elsewhere.of(visit, incidents, null, Link.to("/")),
                    health,
                    caveats,
                    active,
                    forges.coverage(caller)));
        }
    }
}

package dev.reflag.web.pages.incidents;

import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentReport;
import dev.reflag.application.incidents.IncidentReports;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.export.ReportExport;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An incident's report, laid out for printing. */
public record ReportPage(IncidentReports.WithExposures found) implements Page {
    /** Of each table. The CSV has them all. */
    public static final int ROWS = 2_000;

    @Override
    public String template() {
        return "incidents/report.jte";
    }

    public IncidentReport report() {
        return found.report();
    }

    public List<Tile> tiles() {
        Incident incident = report().incident();
        IncidentReport.Times times = report().times();
        int unfinished = incident.projects().unfinished();
        return List.of(
                new Tile(
                        "Projects reached",
                        Words.number(incident.projects().total()),
                        Words.number(incident.exposedNow()) + " exposed now",
                        incident.exposedNow() > 0 ? Tone.BAD : Tone.PLAIN),
                Tile.counting("Still open", unfinished, "Or under investigation", Tone.DOUBT),
                new Tile(
                        "Time to detect",
                        span(times.toDetect()),
                        "From the first exposure until Reflag knew",
                        Tone.PLAIN),
                new Tile(
                        "Time to resolve",
                        incident.needsAttention() ? "Not yet" : span(times.toResolve()),
                        "From then until the last response closed",
                        Tone.PLAIN));
    }

    /** Those of which no project is named below. */
    public List<Doubt> generalDoubts() {
        Set<Verdict.Code> named =
                report().unchecked().stream().map(each -> each.doubt().code()).collect(Collectors.toSet());
        return report().doubts().stream()
                .filter(doubt -> !named.contains(doubt.code()))
                .toList();
    }

    /** Thousands of projects can share one cause. */
    public Map<Doubt, List<String>> uncheckedByCause() {
        return report().unchecked().stream()
                .limit(ROWS)
                .collect(Collectors.groupingBy(
                        IncidentReport.Unchecked::doubt,
                        LinkedHashMap::new,
                        Collectors.mapping(IncidentReport.Unchecked::project, Collectors.toList())));
    }

    public static String span(@Nullable Duration span) {
        return span == null ? "–" : Words.span(span);
    }

    /** Answers the requests for this page. */
    public record Controller(IncidentReports reports) {
        public void show(Visit visit) {
            visit.show(new ReportPage(
                    reports.of(visit.caller(), visit.given().required("id"), visit.path("group"), ROWS)));
        }

        public void export(Visit visit) {
            ReportExport.answer(
                    visit.context(),
                    reports,
                    visit.caller(),
                    visit.given().required("id"),
                    visit.path("group"),
                    visit.exportFormat());
        }
    }
}

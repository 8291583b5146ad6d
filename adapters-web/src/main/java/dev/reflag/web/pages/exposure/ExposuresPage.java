package dev.reflag.web.pages.exposure;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.operations.Operations;
import dev.reflag.web.export.Exports;
import dev.reflag.web.pages.site.FilterMistake;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.search.Queries;

/** Every meeting of an advisory and a dependency, present and past. */
public record ExposuresPage(
        ExposureReport.Page found, Paging paging, Doubts.Caveats caveats, Chart chart, ServiceHealth health)
        implements Page {

    @Override
    public String template() {
        return "exposure/exposures.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Doubts doubts, Exports exports, ExposureReport exposures, Operations operations) {
        public void show(Visit visit) {
            FilterMistake.orShow(visit, FilterMistake.Form.EXPOSURES, () -> page(visit));
        }

        private Page page(Visit visit) {
            ExposureReport.Query query = Queries.exposures(visit.given());
            Doubts.Caveats caveats = doubts.ofExposures(visit.caller(), query);
            ExposureReport.Page found = exposures.find(visit.caller(), query, visit.text("cursor"), Paging.ROWS);
            return new ExposuresPage(
                    found,
                    Paging.byCursor(visit.frame().here(), found.next()),
                    caveats,
                    new Chart(
                            exposures.summary(visit.caller(), query).overTime(),
                            query.circumstances().to()),
                    new ServiceHealth(operations.status(visit.caller())));
        }

        public void export(Visit visit) {
            exports.exposures(visit.context(), visit.caller(), Queries.exposures(visit.given()), visit.exportFormat());
        }
    }
}

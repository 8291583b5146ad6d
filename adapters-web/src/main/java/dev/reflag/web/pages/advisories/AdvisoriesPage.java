package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Summary;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** All advisories, the most recently received first, below those that reach the caller's projects. */
public record AdvisoriesPage(List<Summary.Reach> reaching, List<Advisory> advisories, Paging paging) implements Page {

    @Override
    public String template() {
        return "advisories/advisories.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Catalogue catalogue, ExposureReport exposures) {
        public void show(Visit visit) {
            int offset = visit.offset();
            String text = visit.entered("q");
            List<Advisory> found = catalogue.list(text, offset, Paging.ROWS + 1);
            ExposureReport.Query everything = new ExposureReport.Query(null, null, null, null, null, false);
            visit.show(new AdvisoriesPage(
                    offset == 0 && text.isEmpty()
                            ? exposures.summary(visit.caller(), everything).advisories()
                            : List.of(),
                    found.stream().limit(Paging.ROWS).toList(),
                    Paging.byOffset(visit.frame().here(), offset + Paging.ROWS, found.size() > Paging.ROWS)));
        }
    }
}

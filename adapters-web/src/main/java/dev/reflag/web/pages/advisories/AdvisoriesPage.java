package dev.reflag.web.pages.advisories;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** All advisories, the most recently received first, below those that reach the caller's projects. */
public record AdvisoriesPage(List<ExposureReport.Reach> reaching, List<Advisory> advisories, Paging paging)
        implements Page {
    public static void show(Visit visit) {
        int offset = visit.offset();
        String text = visit.entered("q");
        List<Advisory> found = visit.reflag().catalogue().list(text, offset, Paging.ROWS + 1);
        ExposureReport.Query everything = new ExposureReport.Query(null, null, null, null, null, false);
        visit.show(new AdvisoriesPage(
                offset == 0 && text.isEmpty()
                        ? visit.reflag()
                                .exposures()
                                .summary(visit.caller(), everything)
                                .advisories()
                        : List.of(),
                found.stream().limit(Paging.ROWS).toList(),
                Paging.byOffset(visit.frame().here(), offset, found.size() > Paging.ROWS)));
    }

    @Override
    public String template() {
        return "advisories/advisories.jte";
    }
}

package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** All the packages that an advisory or a saved list names. */
public record AdvisoryPackagesPage(String advisory, int total, List<AffectedPackage> packages, Paging paging)
        implements Page {
    private static final int ROWS = 1_000;

    @Override
    public String template() {
        return "advisories/affected.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Catalogue catalogue) {
        public void show(Visit visit) {
            Advisory advisory =
                    catalogue.get(visit.caller(), visit.entered("id")).advisory();
            List<AffectedPackage> all = advisory.affected();
            int offset = visit.offset();
            visit.show(new AdvisoryPackagesPage(
                    advisory.id(),
                    all.size(),
                    all.stream().skip(offset).limit(ROWS).toList(),
                    Paging.byOffset(visit.frame().here(), offset + ROWS, all.size() > offset + ROWS)));
        }
    }
}

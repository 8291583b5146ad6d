package dev.reflag.web.pages.incidents;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.Selection;
import dev.reflag.domain.Slice;
import dev.reflag.web.pages.site.FilterMistake;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** Every advisory and list that has reached a project, the most pressing first. */
public record IncidentsPage(Slice<Incident> incidents, Paging paging, Doubts.Caveats caveats, List<Elsewhere> elsewhere)
        implements Page {
    @Override
    public String template() {
        return "incidents/incidents.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Doubts doubts, IncidentBoard board) {
        public void show(Visit visit) {
            FilterMistake.orShow(visit, FilterMistake.Form.INCIDENTS, () -> {
                Selection selection = Selection.of(null, visit.path("group"));
                Doubts.Caveats caveats = doubts.ofExposures(visit.caller(), selection.exposures());
                Slice<Incident> page = Slice.of(
                        board.overview(visit.caller(), selection).incidents(), visit.text("cursor"), Paging.ROWS);
                return new IncidentsPage(
                        page,
                        Paging.byCursor(visit.frame().here(), page.next()),
                        caveats,
                        Elsewhere.of(visit, board, null, Link.to("/incidents")));
            });
        }
    }
}

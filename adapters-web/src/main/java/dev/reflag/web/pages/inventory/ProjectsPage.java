package dev.reflag.web.pages.inventory;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Locale;

/** The projects of a group, each with its newest SBOM and what leaves a doubt about it. */
public record ProjectsPage(GroupTree tree, int total, List<Doubts.Standing> rows, Paging paging) implements Page {
    public static void show(Visit visit) {
        String part = visit.entered("q").toLowerCase(Locale.ROOT);
        boolean inDoubtOnly = visit.given().flag("stale");
        List<Doubts.Standing> all = visit.reflag().doubts().byProject(visit.caller(), visit.path("group")).stream()
                .filter(row ->
                        row.project().path().toString().toLowerCase(Locale.ROOT).contains(part))
                .filter(row -> !inDoubtOnly || !row.doubts().isEmpty())
                .toList();
        int offset = visit.offset();
        visit.show(new ProjectsPage(
                GroupTree.of(visit),
                all.size(),
                all.stream().skip(offset).limit(Paging.ROWS).toList(),
                Paging.byOffset(visit.frame().here(), offset, all.size() > offset + Paging.ROWS)));
    }

    @Override
    public String template() {
        return "inventory/projects.jte";
    }
}

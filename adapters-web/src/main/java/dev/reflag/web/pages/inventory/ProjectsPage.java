package dev.reflag.web.pages.inventory;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.pages.site.FilterMistake;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The projects of a group, each with its newest SBOM and what leaves a doubt about it.
 *
 * @param exposed the ids of those with malware on any ref now
 */
public record ProjectsPage(GroupTree tree, int total, List<Doubts.Standing> rows, Set<Long> exposed, Paging paging)
        implements Page {
    /** A row shows the main ref, and a badge beside it must not pass for that ref's if it is another's. */
    public static boolean sparesMain(Doubts.Standing row, Verdict.Code code) {
        Inventory.Snapshot main = row.main();
        return main != null
                && row.byRef().getOrDefault(main.ref(), List.of()).stream().noneMatch(doubt -> doubt.code() == code);
    }

    @Override
    public String template() {
        return "inventory/projects.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Directory directory, Doubts doubts, ExposureReport exposures) {
        public void show(Visit visit) {
            FilterMistake.orShow(visit, FilterMistake.Form.PROJECTS, () -> page(visit));
        }

        private Page page(Visit visit) {
            String part = visit.entered("q").toLowerCase(Locale.ROOT);
            boolean inDoubtOnly = visit.given().flag("stale");
            List<Doubts.Standing> all = doubts.byProject(visit.caller(), visit.path("group")).stream()
                    .filter(row -> row.project()
                            .path()
                            .toString()
                            .toLowerCase(Locale.ROOT)
                            .contains(part))
                    .filter(row -> !inDoubtOnly || !row.doubts().isEmpty())
                    .toList();
            int offset = visit.offset();
            return new ProjectsPage(
                    GroupTree.of(directory, visit),
                    all.size(),
                    all.stream().skip(offset).limit(Paging.ROWS).toList(),
                    exposures.exposedProjects(visit.caller(), visit.path("group")),
                    Paging.byOffset(visit.frame().here(), offset + Paging.ROWS, all.size() > offset + Paging.ROWS));
        }
    }
}

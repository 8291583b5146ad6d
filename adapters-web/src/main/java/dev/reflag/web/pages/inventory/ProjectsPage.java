package dev.reflag.web.pages.inventory;

import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.tree.Project;
import dev.reflag.web.pages.exposure.Coverage;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The projects of a group, each with an empty SBOM of its own, or else its newest. */
public record ProjectsPage(GroupTree tree, int total, List<Row> rows, Paging paging) implements Page {
    /** @param sbom none if it has no SBOM; not looked up for an archived project */
    public record Row(Project project, Inventory.@Nullable Snapshot sbom) {}

    public static void show(Visit visit) {
        Map<Long, Inventory.Snapshot> sboms = visit.reflag().holdings().representatives(visit.caller()).stream()
                .collect(Collectors.toMap(each -> each.project().id(), Holdings.Representative::snapshot));
        String part = visit.entered("q").toLowerCase(Locale.ROOT);
        Predicate<Row> wanted = visit.given().flag("stale") ? ProjectsPage::lacksFreshSbom : row -> true;
        List<Row> all = visit.reflag().directory().projects(visit.caller(), visit.path("group")).stream()
                .filter(project ->
                        project.path().toString().toLowerCase(Locale.ROOT).contains(part))
                .map(project -> new Row(project, sboms.get(project.id())))
                .filter(wanted)
                .toList();
        int offset = visit.offset();
        visit.show(new ProjectsPage(
                GroupTree.of(visit),
                all.size(),
                all.stream().skip(offset).limit(Paging.ROWS).toList(),
                Paging.byOffset(visit.frame().here(), offset, all.size() > offset + Paging.ROWS)));
    }

    public static boolean lacksFreshSbom(Row row) {
        Inventory.Snapshot sbom = row.sbom();
        return !row.project().archived()
                && (sbom == null
                        || sbom.components() == 0
                        || sbom.seen().isBefore(Instant.now().minus(Coverage.STALE_AFTER)));
    }

    @Override
    public String template() {
        return "inventory/projects.jte";
    }
}

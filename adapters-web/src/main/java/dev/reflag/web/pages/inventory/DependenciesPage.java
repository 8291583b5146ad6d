package dev.reflag.web.pages.inventory;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.operations.Operations;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.Unavailable;
import dev.reflag.web.export.Exports;
import dev.reflag.web.pages.exposure.ServiceHealth;
import dev.reflag.web.pages.site.FilterMistake;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.search.Queries;

/** A search of the dependencies, by package version or project by project. */
public record DependenciesPage(
        GroupTree tree, ServiceHealth health, Doubts.Caveats caveats, OccurrenceIndex.Order order, Results results)
        implements Page {
    /** What the search gave. */
    public sealed interface Results {}

    /** @param flagged how many of the matching dependencies are malware, on any page */
    public record Packages(DependencySearch.Page<OccurrenceIndex.PackageRow> found, long flagged, Paging paging)
            implements Results {}

    /** One row for each project, ref and source. */
    public record Uses(DependencySearch.Page<DependencySearch.Item> found, Paging paging) implements Results {}

    /** No rows are shown, rather than some that could pass for all. */
    public record NoAnswer(String cause) implements Results {}

    public boolean foundNothing() {
        return (results instanceof Packages packages && packages.found().items().isEmpty())
                || (results instanceof Uses uses && uses.found().items().isEmpty());
    }

    @Override
    public String template() {
        return "inventory/dependencies.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(
            Directory directory, Doubts doubts, Exports exports, Operations operations, DependencySearch search) {
        public void show(Visit visit) {
            FilterMistake.orShow(visit, FilterMistake.Form.DEPENDENCIES, () -> page(visit));
        }

        private Page page(Visit visit) {
            DependencySearch.Query query = Queries.dependencies(visit.given());
            ServiceHealth health = new ServiceHealth(operations.status(visit.caller()));
            Doubts.Caveats caveats = doubts.ofSearch(visit.caller(), query);
            Results results;
            try {
                results = visit.entered("view").equals("projects") ? uses(visit, query) : packages(visit, query);
            } catch (Unavailable e) {
                visit.context().status(503);
                results = new NoAnswer(e.getMessage());
            }
            return new DependenciesPage(GroupTree.of(directory, visit), health, caveats, query.order(), results);
        }

        /** Every dependency that matches, whichever view the page shows. */
        public void export(Visit visit) {
            exports.dependencies(
                    visit.context(), visit.caller(), Queries.dependencies(visit.given()), visit.exportFormat());
        }

        private Uses uses(Visit visit, DependencySearch.Query query) {
            DependencySearch.Page<DependencySearch.Item> found =
                    search.dependencies(visit.caller(), query, visit.text("cursor"), Paging.ROWS);
            return new Uses(found, Paging.byCursor(visit.frame().here(), found.next()));
        }

        private Packages packages(Visit visit, DependencySearch.Query query) {
            DependencySearch.Page<OccurrenceIndex.PackageRow> found =
                    search.packages(visit.caller(), query, visit.text("cursor"), Paging.ROWS);
            return new Packages(
                    found, flagged(visit, query), Paging.byCursor(visit.frame().here(), found.next()));
        }

        /** A first page with no badge on it must not pass for the whole. Zero if the search is about malware already. */
        private long flagged(Visit visit, DependencySearch.Query query) {
            Filters asked = query.filters();
            if (asked.malware() != null || asked.advisory() != null) {
                return 0;
            }
            Filters malware = new Filters(
                    asked.ref(),
                    asked.source(),
                    asked.ecosystem(),
                    asked.name(),
                    asked.part(),
                    asked.version(),
                    asked.license(),
                    true,
                    null);
            DependencySearch.Query narrowed = new DependencySearch.Query(
                    query.group(), query.project(), query.archived(), malware, OccurrenceIndex.Order.NAME);
            return search.dependencies(visit.caller(), narrowed, null, 1).total();
        }
    }
}

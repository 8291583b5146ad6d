package dev.reflag.web.api;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.export.Exports;
import dev.reflag.web.http.Call;
import dev.reflag.web.search.PackageView;
import dev.reflag.web.search.Queries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dependencies, packages, exposures and the verdict. */
final class SearchRoutes {

    private final Doubts doubts;
    private final ExposureReport exposures;
    private final DependencySearch search;
    private final Verdicts verdicts;
    private final Exports exports;

    private final Directory directory;

    SearchRoutes(
            Directory directory, Doubts doubts, ExposureReport exposures, DependencySearch search, Verdicts verdicts) {
        this.directory = directory;
        this.doubts = doubts;
        this.exposures = exposures;
        this.search = search;
        this.verdicts = verdicts;
        this.exports = new Exports(doubts, exposures, search);
    }

    record VerdictView(
            Verdict.Answer verdict,
            String project,
            String ref,
            List<Verdict.Reason> reasons,
            Verdict.Coverage coverage) {}

    record SearchView<T>(
            long total, List<T> items, @Nullable String next, long pending, List<Doubt> doubts) {
        static <T> SearchView<T> of(Doubts.Qualified<DependencySearch.Page<T>> found) {
            DependencySearch.Page<T> page = found.answer();
            return new SearchView<>(
                    page.total(),
                    page.items(),
                    page.next(),
                    page.pending(),
                    found.caveats().doubts());
        }
    }

    record ExposuresView(
            long total, List<Exposure> items, @Nullable String next, long excepted, List<Doubt> doubts) {}

    void addTo(RouteTable table) {
        table.list(
                "dependencies",
                Queries.DEPENDENCY_PARAMETERS,
                Queries::dependencies,
                this::dependencies,
                exports::dependencies);
        table.list("packages", Queries.DEPENDENCY_PARAMETERS, Queries::dependencies, this::packages, exports::packages);
        table.list("exposures", Queries.EXPOSURE_PARAMETERS, Queries::exposures, this::exposures, exports::exposures);
        table.read("verdict", List.of("project", "ref"), this::verdict);
    }

    private Record dependencies(Caller caller, DependencySearch.Query query, @Nullable String cursor, int limit) {
        return SearchView.of(doubts.around(caller, query, () -> search.dependencies(caller, query, cursor, limit)));
    }

    private Record packages(Caller caller, DependencySearch.Query query, @Nullable String cursor, int limit) {
        return SearchView.of(
                doubts.around(caller, query, () -> PackageView.of(search.packages(caller, query, cursor, limit))));
    }

    private Record exposures(Caller caller, ExposureReport.Query query, @Nullable String cursor, int limit) {
        Doubts.Caveats caveats = doubts.ofExposures(caller, query);
        ExposureReport.Page page = exposures.find(caller, query, cursor, limit);
        return new ExposuresView(page.total(), page.items(), page.next(), caveats.excepted(), caveats.doubts());
    }

    private VerdictView verdict(Call call) {
        TreePath project = call.parameters().requiredPath("project");
        String ref = directory
                .project(call.caller(), project)
                .refOrDefault(call.parameters().refuseEmpty("ref").text("ref"));
        Verdict verdict = verdicts.of(call.caller(), project, ref);
        return new VerdictView(verdict.verdict(), project.toString(), ref, verdict.reasons(), verdict.coverage());
    }
}

package dev.reflag.web.api;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.export.ExportFormat;
import dev.reflag.web.export.Exports;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Json;
import dev.reflag.web.search.PackageView;
import dev.reflag.web.search.Queries;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dependencies, packages, exposures and the verdict. */
final class SearchRoutes {
    private static final List<String> PAGING = List.of("limit", "cursor", "format");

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

    @FunctionalInterface
    private interface Pager<Q> {
        Record page(Caller caller, Q query, @Nullable String cursor, int limit);
    }

    @FunctionalInterface
    private interface Exporter<Q> {
        void export(Context context, Caller caller, Q query, ExportFormat format);
    }

    void addTo(RouteTable table) {
        table.download(
                "dependencies",
                paged(Queries.DEPENDENCY_PARAMETERS),
                call -> search(
                        call, Queries.dependencies(call.parameters()), this::dependencies, exports::dependencies));
        table.download(
                "packages",
                paged(Queries.DEPENDENCY_PARAMETERS),
                call -> search(call, Queries.dependencies(call.parameters()), this::packages, exports::packages));
        table.download(
                "exposures",
                paged(Queries.EXPOSURE_PARAMETERS),
                call -> search(call, Queries.exposures(call.parameters()), this::exposures, exports::exposures));
        table.read("verdict", List.of("project", "ref"), this::verdict);
    }

    private static <Q> void search(Call call, Q query, Pager<Q> pager, Exporter<Q> exporter) {
        int limit = Queries.limit(call.parameters());
        String cursor = call.parameters().text("cursor");
        Optional<ExportFormat> format = ExportFormat.requested(call.parameters());
        if (format.isEmpty()) {
            Json.answer(call.context(), pager.page(call.caller(), query, cursor, limit));
        } else if (cursor == null) {
            exporter.export(call.context(), call.caller(), query, format.get());
        } else {
            throw Refusal.invalid("an export has every row, so it takes no 'cursor'");
        }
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

    private static List<String> paged(List<String> filters) {
        return Stream.concat(filters.stream(), PAGING.stream()).toList();
    }
}

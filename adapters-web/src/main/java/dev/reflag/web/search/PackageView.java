package dev.reflag.web.search;

import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.search.DependencySearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One package version. As in a dependency, a missing version is null. */
public record PackageView(
        String ecosystem,
        String name,
        @Nullable String version,
        long projects,
        long refs,
        boolean malware,
        List<String> advisories) {

    public static DependencySearch.Page<PackageView> of(DependencySearch.Page<OccurrenceIndex.PackageRow> page) {
        return new DependencySearch.Page<>(
                page.total(), page.items().stream().map(PackageView::of).toList(), page.next(), page.pending());
    }

    private static PackageView of(OccurrenceIndex.PackageRow row) {
        return new PackageView(
                row.ecosystem(),
                row.name(),
                row.version().isEmpty() ? null : row.version(),
                row.projects(),
                row.refs(),
                !row.advisories().isEmpty(),
                row.advisories());
    }
}

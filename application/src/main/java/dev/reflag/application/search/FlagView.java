package dev.reflag.application.search;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.matching.Families;
import dev.reflag.application.matching.Labels;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one snapshot of the store says about the flags that the index may have wrong. */
final class FlagView {
    private final @Nullable Set<PackageVersion> distrusted;
    private final Labels labels;
    private final Map<Set<Scope>, Set<Long>> exceptedProjects = new HashMap<>();
    private final List<FlagFilter> conditions = new ArrayList<>();
    private final long revision;

    /** @param inFlight none means all */
    private FlagView(Tx tx, Filters filters, @Nullable List<Inventory.StoredVersion> inFlight) {
        this.distrusted = inFlight == null
                ? null
                : inFlight.stream().map(Inventory.StoredVersion::release).collect(Collectors.toSet());
        this.labels = new Labels(
                inFlight == null
                        ? tx.matches().labels()
                        : tx.matches()
                                .labels(inFlight.stream()
                                        .map(Inventory.StoredVersion::id)
                                        .toList()));
        this.revision = tx.matches().revision();
        Map<Scope, List<Long>> inScope = new HashMap<>();
        labels.flagged().stream()
                .flatMap(release -> labels.of(release).stream())
                .map(Matches.Label::excusedIn)
                .distinct()
                .forEach(scopes -> exceptedProjects.put(
                        scopes,
                        scopes.stream()
                                .flatMap(scope -> inScope.computeIfAbsent(scope, any -> projectIds(tx, scope)).stream())
                                .collect(Collectors.toSet())));
        if (filters.malware() != null) {
            conditions.add(flaggedBy(null, filters.malware()));
        }
        if (filters.advisory() != null) {
            conditions.add(
                    flaggedBy(Set.copyOf(Families.named(tx, filters.advisory()).ids()), true));
        }
    }

    /**
     * Trusts the index for all but the versions in flight. It is right for as long as it {@link #holds}.
     *
     * @param moving whether projects may have entered or left the scope of an exception
     */
    static FlagView corrected(Tx tx, Filters filters, boolean moving) {
        return new FlagView(tx, filters, tx.matches().inFlight(moving));
    }

    /** Names every flagged version, and so does not depend on what the index believes. */
    static FlagView pinned(Tx tx, Filters filters) {
        return new FlagView(tx, filters, null);
    }

    boolean holds(Tx tx) {
        return tx.matches().revision() == revision;
    }

    /** What the search asks about flags. */
    List<FlagFilter> conditions() {
        return conditions;
    }

    List<String> advisoriesOf(Document document, Project project) {
        return trusts(document.release()) ? document.advisories() : labels.in(project, document.release());
    }

    /**
     * A row shows the advisories that flag any of its documents.
     *
     * @param holding tells which of some versions have a document in the search outside of some projects
     */
    List<OccurrenceIndex.PackageRow> relabel(
            List<OccurrenceIndex.PackageRow> rows, Function<FlagFilter.Known, Set<PackageVersion>> holding) {
        Map<Set<Scope>, Set<PackageVersion>> flaggedOutside = rows.stream()
                .flatMap(row -> labels.of(row.release()).stream())
                .collect(Collectors.groupingBy(
                        Matches.Label::excusedIn,
                        HashMap::new,
                        Collectors.mapping(Matches.Label::release, Collectors.toSet())));
        flaggedOutside.replaceAll((scopes, releases) ->
                scopes.isEmpty() ? releases : holding.apply(new FlagFilter.Known(releases, projectsIn(scopes))));
        return rows.stream()
                .map(row -> trusts(row.release())
                        ? row
                        : row.withAdvisories(labels.of(row.release()).stream()
                                .filter(label -> flaggedOutside
                                        .getOrDefault(label.excusedIn(), Set.of())
                                        .contains(row.release()))
                                .map(Matches.Label::advisory)
                                .toList()))
                .toList();
    }

    private boolean trusts(PackageVersion release) {
        return distrusted != null && !distrusted.contains(release);
    }

    /** Versions with the same exceptions share a clause, so there are about as many as there are exceptions in flight. */
    private FlagFilter flaggedBy(@Nullable Set<String> advisories, boolean wanted) {
        Map<Set<Scope>, Set<PackageVersion>> byExceptions = labels.flagged().stream()
                .flatMap(release -> labels.of(release).stream())
                .filter(label -> advisories == null || advisories.contains(label.advisory()))
                .collect(Collectors.groupingBy(
                        Matches.Label::excusedIn, Collectors.mapping(Matches.Label::release, Collectors.toSet())));
        return new FlagFilter(
                wanted,
                distrusted == null ? null : new FlagFilter.Indexed(advisories, distrusted),
                byExceptions.entrySet().stream()
                        .map(each -> new FlagFilter.Known(each.getValue(), projectsIn(each.getKey())))
                        .toList());
    }

    private static List<Long> projectIds(Tx tx, Scope scope) {
        Long only = scope.projectId();
        return only != null
                ? List.of(only)
                : tx.tree().projectsIn(scope).stream().map(Project::id).toList();
    }

    private Set<Long> projectsIn(Set<Scope> scopes) {
        return exceptedProjects.getOrDefault(scopes, Set.of());
    }
}

package dev.reflag.application.search;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Refs;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Provenance;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Searches dependencies. Moves and flags take effect here at commit: the projects and package versions whose change has
 * not reached the index are taken out of the filter, and put back as the store has them.
 */
public final class DependencySearch {
    public static final int DEFAULT_LIMIT = 100;
    public static final int MAX_LIMIT = 1_000;

    private final Store store;
    private final OccurrenceIndex index;

    private final MemoryBudget memory;

    public DependencySearch(Store store, OccurrenceIndex index, MemoryBudget memory) {
        this.memory = memory;
        this.store = store;
        this.index = index;
    }

    /** @param archived none includes both */
    public record Query(
            @Nullable TreePath group,
            @Nullable TreePath project,
            @Nullable Boolean archived,
            Filters filters,
            OccurrenceIndex.Order order) {}

    /** One occurrence ref. The project and its traversal ids come from the store. */
    public record Item(
            String project,
            List<Long> traversalIds,
            boolean archived,
            String ref,
            String source,
            String ecosystem,
            String name,
            @Nullable String version,
            @Nullable String purl,
            List<String> licenses,
            List<String> path,
            boolean malware,
            List<String> advisories,
            Provenance.@Nullable Origin origin,
            @Nullable String registry,
            @Nullable Boolean dev) {}

    /**
     * @param total in dependencies, exact
     * @param next the cursor, if more follow
     * @param pending the changes in the caller's group that are not yet searchable
     */
    public record Page<T>(
            long total, List<T> items, @Nullable String next, long pending) {}

    public Page<Item> dependencies(Caller caller, Query query, @Nullable String cursor, int limit) {
        if (query.order() == OccurrenceIndex.Order.PROJECTS) {
            throw Refusal.invalid("only packages can be sorted by their number of projects");
        }

        return search(caller, query, limit, (view, most) -> {
            OccurrenceIndex.Hits hits =
                    index.search(view.generation(), view.placement(), view.filters(query), query.order(), cursor, most);
            return tx -> new Page<>(hits.total(), items(tx, view, hits.documents()), hits.next(), view.pending());
        });
    }

    /** One row for each package version. */
    public Page<OccurrenceIndex.PackageRow> packages(Caller caller, Query query, @Nullable String cursor, int limit) {

        return search(caller, query, limit, (view, most) -> {
            OccurrenceIndex.Packages found = index.packages(
                    view.generation(), view.placement(), view.filters(query), query.order(), cursor, most);
            List<OccurrenceIndex.PackageRow> rows =
                    view.flags().relabel(found.rows(), versions -> holding(view, query, versions));
            return tx -> new Page<>(found.total(), rows, found.next(), view.pending());
        });
    }

    /** Those of the versions of which the search finds a document outside the excepted projects. */
    private Set<PackageVersion> holding(View view, Query query, FlagFilter.Known versions) {
        List<FlagFilter> conditions = new ArrayList<>(view.flags().conditions());
        conditions.add(new FlagFilter(true, null, List.of(versions)));
        return index
                .packages(
                        view.generation(),
                        view.placement(),
                        query.filters().withFlags(conditions),
                        OccurrenceIndex.Order.NAME,
                        null,
                        versions.releases().size())
                .rows()
                .stream()
                .map(OccurrenceIndex.PackageRow::release)
                .collect(Collectors.toSet());
    }

    /** @param ask queries the index, and returns how to finish the page from the store */
    private <T> Page<T> search(
            Caller caller, Query query, int limit, BiFunction<View, Integer, Function<Tx, Page<T>>> ask) {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.invalid("limit must be 1 to " + MAX_LIMIT + ", not " + limit);
        }
        Page<T> page = memory.forRows(store, limit, most -> corrected(caller, query, view -> ask.apply(view, most)));
        String type = query.filters().ecosystem();
        // Any purl type can be stored, so a rare one is taken for a misspelling only if it finds nothing.
        if (page.total() == 0
                && type != null
                && !type.equals(PackageId.UNKNOWN_TYPE)
                && !Ecosystem.isKnownAlias(type)) {
            throw Refusal.invalid("the ecosystem '" + type + "' is unknown; give a purl type such as npm or pypi");
        }
        return page;
    }

    private <T> Page<T> corrected(Caller caller, Query query, Function<View, Function<Tx, Page<T>>> ask) {
        View view = store.read(tx -> View.corrected(tx, caller, query));
        try {
            Function<Tx, Page<T>> finish = ask.apply(view);
            Optional<Page<T>> page =
                    store.read(tx -> view.holds(tx) ? Optional.of(finish.apply(tx)) : Optional.empty());
            if (page.isPresent()) {
                return page.get();
            }
        } catch (IndexMissing e) {
            if (view.generation()
                    .equals(store.read(tx -> tx.generations().state()).live())) {
                throw e;
            }
        }
        // The tree, a flag or the index changed meanwhile. Naming every project and flag is slower, and right whatever
        // changes.
        View pinned = store.read(tx -> View.pinned(tx, caller, query));
        return store.read(ask.apply(pinned));
    }

    private static List<Item> items(Tx tx, View view, List<Document> documents) {
        Map<Long, Project> projects =
                view.projects(tx, documents.stream().map(Document::projectId).collect(Collectors.toSet()));
        Map<Long, Refs.Details> stored =
                tx.refs().details(documents.stream().map(Document::refId).toList());
        List<Item> items = new ArrayList<>();
        for (Document document : documents) {
            Project project = projects.get(document.projectId());
            if (project != null) {
                List<String> advisories = view.flags().advisoriesOf(document, project);
                Refs.Details details = stored.getOrDefault(document.refId(), Refs.Details.NONE);
                items.add(new Item(
                        project.path().toString(),
                        project.traversalIds().ids(),
                        project.archived(),
                        document.ref(),
                        document.source(),
                        document.release().id().type(),
                        document.name(),
                        document.version().isEmpty() ? null : document.version(),
                        document.purl(),
                        document.licenses(),
                        details.path(),
                        !advisories.isEmpty(),
                        advisories,
                        details.provenance().origin(),
                        details.provenance().registry(),
                        details.provenance().dev()));
            }
        }
        return items;
    }
}

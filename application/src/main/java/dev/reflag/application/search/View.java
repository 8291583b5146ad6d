package dev.reflag.application.search;

import dev.reflag.application.access.Access;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.Placement;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one snapshot of the store says a search covers, and of the flags in it.
 *
 * @param pinned every project covered, if they are named one by one
 */
record View(
        String generation,
        Scope scope,
        Placement placement,
        FlagView flags,
        long pending,
        long revision,
        @Nullable List<Project> pinned) {
    /** Trusts the index for all but the displaced projects and the flags in flight. It is right for as long as it {@link #holds}. */
    static View corrected(Tx tx, Caller caller, DependencySearch.Query query) {
        Scope scope = new Access(tx.tree(), caller).scope(query.group(), query.project());
        // A move's sync cannot reach a ref that an upload has removed: its document keeps the old place until it goes.
        Set<Long> displaced = tx.changes().unsettledProjects(Set.of(EventKind.Reach.PLACES, EventKind.Reach.PROJECTS));
        boolean moving = !displaced.isEmpty()
                && !tx.changes()
                        .unsettledProjects(Set.of(EventKind.Reach.PLACES))
                        .isEmpty();
        FlagView flags = FlagView.corrected(tx, query.filters(), moving);
        if (query.project() != null) {
            return naming(tx, caller, scope, query.archived(), flags);
        }
        Set<Long> here = ids(covered(tx.tree().projects(displaced), scope, query.archived()));
        return of(
                tx,
                caller,
                scope,
                new Placement(new Placement.Indexed(scope.groupId(), query.archived()), displaced, here),
                flags,
                null);
    }

    /** Names every project and flag, and so does not depend on what the index believes of them. */
    static View pinned(Tx tx, Caller caller, DependencySearch.Query query) {
        Scope scope = new Access(tx.tree(), caller).scope(query.group(), query.project());
        return naming(tx, caller, scope, query.archived(), FlagView.pinned(tx, query.filters()));
    }

    /** Even the flags of one project change when it moves: another group's exceptions apply then. */
    boolean holds(Tx tx) {
        return tx.tree().revision() == revision && flags.holds(tx);
    }

    /** What the index is asked: the query's filters, with their flags corrected. */
    Filters filters(DependencySearch.Query query) {
        return query.filters().withFlags(flags.conditions());
    }

    /** Those of the projects that the search covers. A document that has drifted cannot show another group's row. */
    Map<Long, Project> projects(Tx tx, Set<Long> ids) {
        return (pinned != null ? pinned : tx.tree().projects(ids))
                .stream().filter(scope::covers).collect(Collectors.toMap(Project::id, project -> project));
    }

    private static View naming(Tx tx, Caller caller, Scope scope, @Nullable Boolean archived, FlagView flags) {
        List<Project> projects = covered(tx.tree().projectsIn(scope), scope, archived);
        return of(tx, caller, scope, Placement.only(ids(projects)), flags, projects);
    }

    private static View of(
            Tx tx, Caller caller, Scope scope, Placement placement, FlagView flags, @Nullable List<Project> pinned) {
        String generation = tx.generations().state().requireLive();
        Changes.Backlog backlog = tx.changes().backlog(caller.groupId());
        return new View(
                generation,
                scope,
                placement,
                flags,
                backlog.pending() + backlog.failed(),
                tx.tree().revision(),
                pinned);
    }

    private static List<Project> covered(List<Project> projects, Scope scope, @Nullable Boolean archived) {
        return projects.stream()
                .filter(project -> scope.covers(project) && (archived == null || archived == project.archived()))
                .toList();
    }

    private static Set<Long> ids(List<Project> projects) {
        return projects.stream().map(Project::id).collect(Collectors.toSet());
    }
}

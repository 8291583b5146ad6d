package dev.reflag.application.testing;

import dev.reflag.application.store.Changes;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryChanges(Tables tables) implements Changes {
    @Override
    public Change add(Draft draft) {
        put(draft, tables.now(), draft.openTasks(), new Change.Progress(0, draft.total()), draft.result());
        return find(draft.id()).orElseThrow();
    }

    @Override
    public void alsoAfter(UUID id, Set<UUID> earlier) {
        Tables.ChangeRow row = tables.changes.get(id);
        Draft old = row.draft();
        Set<UUID> after = new HashSet<>(old.after());
        after.addAll(earlier);
        Draft draft = new Draft(
                id,
                old.kind(),
                old.scope(),
                old.projectIds(),
                old.versionIds(),
                after,
                old.openTasks(),
                old.total(),
                old.result());
        tables.changes.put(
                id,
                new Tables.ChangeRow(
                        draft, row.created(), row.openTasks(), row.progress(), row.result(), row.settled()));
    }

    @Override
    public Optional<Change> find(UUID id) {
        return Optional.ofNullable(tables.changes.get(id)).map(row -> {
            List<Tables.ChangeRow> awaited = withEarlier(row);
            Optional<String> error = awaited.stream()
                    .flatMap(this::parked)
                    .map(Tables.ParkedRow::reason)
                    .findFirst();
            Change.State unlessFailed =
                    awaited.stream().anyMatch(each -> each.openTasks() > 0) ? Change.State.PENDING : Change.State.DONE;
            return new Change(
                    id,
                    row.draft().kind(),
                    row.draft().scope(),
                    error.isPresent() ? Change.State.FAILED : unlessFailed,
                    row.progress(),
                    row.result(),
                    error.orElse(null),
                    row.created());
        });
    }

    @Override
    public Optional<Tally> tally(UUID id) {
        return Optional.ofNullable(tables.changes.get(id))
                .map(row -> new Tally(row.openTasks(), row.progress().total(), age(row)));
    }

    @Override
    public Tally advance(UUID id, int openTasks, Change.Progress progress) {
        Tables.ChangeRow row = tables.changes.get(id);
        Change.Progress sum = new Change.Progress(
                row.progress().done() + progress.done(), row.progress().total() + progress.total());
        put(row.draft(), row.created(), row.openTasks() + openTasks, sum, row.result());
        return tally(id).orElseThrow();
    }

    @Override
    public void setResult(UUID id, Result result) {
        tables.changes.compute(
                id,
                (key, row) -> new Tables.ChangeRow(
                        row.draft(), row.created(), row.openTasks(), row.progress(), result, row.settled()));
    }

    @Override
    public Optional<Change> latestSettled(EventKind kind) {
        return tables.changes.values().stream()
                .filter(row -> row.draft().kind() == kind && row.settled() != null)
                .max(Comparator.comparing(Tables.ChangeRow::settled))
                .flatMap(row -> find(row.draft().id()));
    }

    @Override
    public Set<UUID> unsettledOn(Collection<Long> projectIds, Set<EventKind> kinds) {
        return unsettled()
                .map(Tables.ChangeRow::draft)
                .filter(draft -> kinds.contains(draft.kind()) && !Collections.disjoint(draft.projectIds(), projectIds))
                .map(Draft::id)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Long> unsettledProjects(Set<EventKind.Reach> reaches) {
        return projectsOf(unsettled().filter(row -> reaches.contains(reach(row))));
    }

    @Override
    public InFlight inFlightSince(Instant since) {
        List<Tables.ChangeRow> busy = tables.changes.values().stream()
                .filter(row -> row.settled() == null
                        ? row.openTasks() > parked(row).count()
                        : row.settled().isAfter(since))
                .toList();
        return new InFlight(
                projectsOf(busy.stream()), busy.stream().anyMatch(row -> reach(row) == EventKind.Reach.FLAGS));
    }

    @Override
    public Backlog backlog(@Nullable Long groupId) {
        List<Tables.ChangeRow> rows = unsettled()
                .filter(row -> reach(row) != EventKind.Reach.NOTHING)
                .filter(row -> groupId == null || concerns(row.draft(), Scope.group(groupId)))
                .toList();
        long failed =
                rows.stream().filter(row -> parked(row).findAny().isPresent()).count();
        return new Backlog(
                rows.size() - failed,
                failed,
                rows.stream().map(this::age).max(Comparator.naturalOrder()).orElse(Duration.ZERO));
    }

    @Override
    public int purge(Instant before, int limit) {
        List<Tables.ChangeRow> old = tables.changes.values().stream()
                .filter(row -> row.settled() != null && row.settled().isBefore(before))
                .limit(limit)
                .toList();
        old.forEach(row -> tables.changes.remove(row.draft().id()));
        return old.size();
    }

    private void put(Draft draft, Instant created, int openTasks, Change.Progress progress, Result result) {
        tables.changes.put(
                draft.id(),
                new Tables.ChangeRow(
                        draft, created, openTasks, progress, result, openTasks == 0 ? tables.now() : null));
        if (openTasks == 0) {
            tables.settlements++;
        }
    }

    private boolean concerns(Draft draft, Scope group) {
        InMemoryTree tree = new InMemoryTree(tables);
        if (draft.scope().equals(Scope.EVERYTHING) && draft.kind().reach() == EventKind.Reach.FLAGS) {
            return true;
        }
        return tree.groups(group).stream().anyMatch(each -> draft.scope().equals(Scope.group(each.id())))
                || tree.projectsIn(group).stream()
                        .anyMatch(each -> draft.scope().equals(Scope.project(each.id()))
                                || draft.projectIds().contains(each.id()));
    }

    private List<Tables.ChangeRow> withEarlier(Tables.ChangeRow row) {
        List<Tables.ChangeRow> rows = new ArrayList<>(List.of(row));
        Set<UUID> seen = new HashSet<>(Set.of(row.draft().id()));
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).draft().after().stream()
                    .filter(seen::add)
                    .map(tables.changes::get)
                    .filter(Objects::nonNull)
                    .forEach(rows::add);
        }
        return rows;
    }

    private Stream<Tables.ChangeRow> unsettled() {
        return tables.changes.values().stream().filter(row -> row.settled() == null);
    }

    private Stream<Tables.ParkedRow> parked(Tables.ChangeRow row) {
        return tables.parked.stream()
                .filter(parked -> parked.work().changeId().equals(row.draft().id()));
    }

    private Duration age(Tables.ChangeRow row) {
        return Duration.between(row.created(), tables.now());
    }

    private static EventKind.Reach reach(Tables.ChangeRow row) {
        return row.draft().kind().reach();
    }

    private static Set<Long> projectsOf(Stream<Tables.ChangeRow> rows) {
        return rows.flatMap(row -> row.draft().projectIds().stream()).collect(Collectors.toSet());
    }
}

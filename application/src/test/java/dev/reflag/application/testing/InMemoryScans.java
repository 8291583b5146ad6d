package dev.reflag.application.testing;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Scans;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.upload.Subject;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryScans(Tables tables) implements Scans {
    /** The snapshot of an interval that a scan has written. */
    private static final long SCANNED = -1;

    @Override
    public List<Scan.Branch> branches(long projectId) {
        return tables.branches.getOrDefault(projectId, List.of());
    }

    @Override
    public void setBranches(long projectId, List<Scan.Branch> read, Collection<String> forgotten) {
        Stream<Scan.Branch> kept = branches(projectId).stream()
                .filter(old -> !forgotten.contains(old.ref())
                        && read.stream().noneMatch(branch -> branch.ref().equals(old.ref())));
        tables.branches.put(projectId, Stream.concat(kept, read.stream()).toList());
    }

    @Override
    public Map<PackageVersion, Long> versionIds(List<Dependency> dependencies) {
        Map<PackageVersion, Long> ids = new HashMap<>();
        dependencies.forEach(dependency ->
                ids.put(dependency.packageVersion(), new InMemoryInventory(tables).versionId(dependency)));
        return ids;
    }

    @Override
    public List<Row> rows(long projectId, String source, @Nullable Set<String> refs, Collection<Long> versionIds) {
        return of(projectId)
                .filter(each -> each.snapshot().source().equals(source)
                        && (refs == null || refs.contains(each.snapshot().ref()))
                        && versionIds.contains(each.ref().occurrence().versionId()))
                .map(each -> new Row(
                        each.ref().id(),
                        each.snapshot().ref(),
                        each.ref().occurrence().versionId(),
                        new Moment(each.ref().firstSeen(), each.ref().firstCommit()),
                        each.removal(),
                        each.snapshot().id() == SCANNED))
                .toList();
    }

    @Override
    public void edit(long projectId, String source, Edits edits) {
        tables.history.removeIf(each -> edits.erased().contains(each.ref().id())
                || edits.written().stream()
                        .anyMatch(past -> Objects.equals(past.id(), each.ref().id())));
        for (Past past : edits.written()) {
            tables.history.add(new Tables.Interval(
                    new Tables.RefRow(
                            Objects.requireNonNullElseGet(past.id(), tables::nextRefId),
                            SCANNED,
                            new Tables.Occurrence(projectId, source, past.versionId()),
                            past.dependency(),
                            past.first().at(),
                            past.first().commit()),
                    new Inventory.Snapshot(
                            SCANNED,
                            projectId,
                            past.ref(),
                            source,
                            Subject.UNKNOWN,
                            new Position(past.last(), null),
                            past.last().at(),
                            Map.of(),
                            Form.SBOM,
                            true,
                            UUID.randomUUID()),
                    past.removed()));
        }
        for (Tables.Interval interval : of(projectId).toList()) {
            Moment start = edits.starts().get(interval.ref().id());
            if (start != null) {
                new InMemoryInventory(tables).startEarlier(interval, start.at(), start.commit());
            }
        }
    }

    @Override
    public void place(Collection<Long> snapshotIds, Moment commit) {
        Position position = new Position(commit, Collections.min(List.of(commit.at(), tables.now())));
        snapshotIds.forEach(id -> tables.snapshots.computeIfPresent(
                id,
                (key, old) -> new Inventory.Snapshot(
                        id,
                        old.projectId(),
                        old.ref(),
                        old.source(),
                        old.subject(),
                        position,
                        tables.now(),
                        old.ecosystems(),
                        old.form(),
                        true,
                        old.changeId())));
    }

    @Override
    public void dropInherited(long projectId, String ref, String otherRef) {
        List<Tables.Interval> others = of(projectId)
                .filter(each -> each.snapshot().ref().equals(otherRef))
                .toList();
        tables.history.removeIf(each -> each.snapshot().ref().equals(ref)
                && each.ref().firstCommit() != null
                && others.stream()
                        .anyMatch(other -> other.ref()
                                        .occurrence()
                                        .equals(each.ref().occurrence())
                                && each.ref().firstCommit().equals(other.ref().firstCommit())
                                && (other.removal() == null
                                        || !other.removal()
                                                .at()
                                                .isBefore(each.snapshot()
                                                        .position()
                                                        .moment()
                                                        .at()))));
    }

    @Override
    public void addGaps(long projectId, List<Scan.Gap> gaps) {
        Stream<Scan.Gap> kept = gaps(projectId).stream()
                .filter(old -> gaps.stream()
                        .noneMatch(gap ->
                                gap.source().equals(old.source()) && gap.began().equals(old.began())));
        tables.gaps.put(
                projectId,
                Stream.concat(kept, gaps.stream())
                        .sorted(Comparator.comparing(
                                        (Scan.Gap gap) -> gap.began().at())
                                .reversed())
                        .toList());
    }

    @Override
    public List<Scan.Gap> gaps(long projectId) {
        return tables.gaps.getOrDefault(projectId, List.of());
    }

    @Override
    public Optional<Instant> uploadsSince(long projectId) {
        return Optional.ofNullable(tables.uploadsSince.get(projectId));
    }

    @Override
    public List<String> knownOnlyAfter(Scope scope, @Nullable Instant time) {
        Predicate<Instant> reaches = since -> time != null && !since.isAfter(time);
        return projects(
                scope,
                project -> keptFrom(project.id()).filter(reaches.negate()).isPresent()
                        || (uploadsSince(project.id()).filter(reaches).isEmpty()
                                && branches(project.id()).stream()
                                        .noneMatch(branch -> branch.ref().equals(project.defaultRef())
                                                && (branch.cutAt() == null || reaches.test(branch.cutAt())))));
    }

    @Override
    public List<String> withGaps(Scope scope, @Nullable Instant from, @Nullable Instant to) {
        return projects(
                scope,
                project -> gaps(project.id()).stream()
                        .anyMatch(gap -> (from == null || !gap.ended().isBefore(from))
                                && (to == null || !gap.began().at().isAfter(to))));
    }

    @Override
    public Optional<Instant> keptFrom(long projectId) {
        return Optional.ofNullable(tables.keptFrom.get(projectId));
    }

    private List<String> projects(Scope scope, Predicate<Project> condition) {
        return new InMemoryTree(tables)
                .projectsIn(scope).stream()
                        .filter(condition)
                        .map(project -> project.path().toString())
                        .toList();
    }

    private Stream<Tables.Interval> of(long projectId) {
        return new InMemoryInventory(tables)
                .intervals().stream().filter(each -> each.snapshot().projectId() == projectId);
    }
}

package dev.reflag.application.testing;

import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryInventory(Tables tables) implements Inventory {
    @Override
    public Replacement replace(Upload upload) {
        Optional<Snapshot> earlier = snapshotsOf(upload.project(), upload.ref(), upload.source()).stream()
                .findAny();
        long snapshotId = earlier.map(Snapshot::id).orElseGet(tables::nextId);
        Instant now = tables.now();
        Map<PackageVersion, Tables.RefRow> leaving = new LinkedHashMap<>();
        refsOf(snapshotId).forEach(ref -> leaving.put(ref.dependency().packageVersion(), ref));
        List<Long> touched = new ArrayList<>();
        int added = 0;
        for (Dependency dependency : upload.sbom().dependencies()) {
            Tables.RefRow kept = leaving.remove(dependency.packageVersion());
            if (kept == null) {
                added++;
                touched.add(add(upload, snapshotId, dependency, now));
            } else if (!kept.dependency().equals(dependency)) {
                tables.refs.put(
                        kept.id(),
                        new Tables.RefRow(
                                kept.id(),
                                snapshotId,
                                kept.occurrence(),
                                dependency,
                                kept.firstSeen(),
                                kept.firstCommit()));
                touched.add(kept.id());
            }
        }
        touched.addAll(retire(List.copyOf(leaving.values())));
        Optional<UUID> earlierChange = earlier.map(Snapshot::changeId);
        tables.snapshots.put(
                snapshotId,
                new Snapshot(
                        snapshotId,
                        upload.project().id(),
                        upload.ref(),
                        upload.source(),
                        upload.commit(),
                        now,
                        upload.sbom().dependencies().size(),
                        upload.sbom().unmatchable(),
                        touched.isEmpty() ? earlierChange.orElse(upload.changeId()) : upload.changeId()));
        return new Replacement(added, leaving.size(), touched, earlierChange.orElse(null));
    }

    @Override
    public int recordPast(Upload upload, Instant at) {
        Set<PackageVersion> known = new HashSet<>();
        snapshotsOf(upload.project(), upload.ref(), upload.source())
                .forEach(snapshot -> refsOf(snapshot.id())
                        .forEach(ref -> known.add(ref.dependency().packageVersion())));
        tables.history.stream()
                .filter(interval -> accountsFor(interval, upload, at))
                .forEach(interval -> known.add(interval.ref().dependency().packageVersion()));
        List<Dependency> missed = upload.sbom().dependencies().stream()
                .filter(dependency -> !known.contains(dependency.packageVersion()))
                .toList();
        Snapshot past = new Snapshot(
                0, upload.project().id(), upload.ref(), upload.source(), upload.commit(), at, 0, 0, upload.changeId());
        for (Dependency dependency : missed) {
            Tables.RefRow ref = new Tables.RefRow(
                    tables.nextId(), past.id(), occurrence(upload, dependency), dependency, at, upload.commit());
            tables.history.add(new Tables.Interval(ref, past, at));
        }
        return missed.size();
    }

    private static boolean accountsFor(Tables.Interval interval, Upload upload, Instant at) {
        Snapshot last = interval.snapshot();
        String commit = upload.commit();
        boolean covers = !at.isBefore(interval.ref().firstSeen()) && !at.isAfter(last.seen());
        return last.projectId() == upload.project().id()
                && last.ref().equals(upload.ref())
                && last.source().equals(upload.source())
                && (covers
                        || (commit != null
                                && (commit.equals(interval.ref().firstCommit()) || commit.equals(last.commit()))));
    }

    @Override
    public void hold(Project project) {
        // This store runs one write at a time.
    }

    @Override
    public List<Long> remove(Project project, String ref, @Nullable String source) {
        List<Long> removed = new ArrayList<>();
        for (Snapshot snapshot : snapshotsOf(project, ref, source)) {
            removed.addAll(retire(refsOf(snapshot.id())));
            tables.snapshots.remove(snapshot.id());
        }
        return removed;
    }

    @Override
    public List<Snapshot> snapshots(Collection<Long> projectIds) {
        return tables.snapshots.values().stream()
                .filter(snapshot -> projectIds.contains(snapshot.projectId()))
                .sorted(Comparator.comparing(Snapshot::projectId)
                        .thenComparing(Snapshot::ref)
                        .thenComparing(Snapshot::source))
                .toList();
    }

    @Override
    public List<Snapshot> representatives(Scope scope) {
        return new InMemoryTree(tables)
                .projectsIn(scope).stream()
                        .flatMap(project -> snapshots(List.of(project.id())).stream()
                                .max(Comparator.comparing((Snapshot each) -> each.components() == 0)
                                        .thenComparing(Snapshot::seen))
                                .stream())
                        .sorted(Comparator.comparing(Snapshot::seen))
                        .toList();
    }

    @Override
    public List<Held> dependencies(long snapshotId, long afterRef, int limit) {
        return refsOf(snapshotId).stream()
                .filter(ref -> ref.id() > afterRef)
                .limit(limit)
                .map(ref -> new Held(ref.id(), ref.occurrence().versionId(), ref.dependency()))
                .toList();
    }

    @Override
    public List<StoredVersion> versionsOf(Collection<PackageId> packages) {
        return tables.versions.entrySet().stream()
                .filter(version -> packages.contains(version.getKey().id()))
                .map(version -> new StoredVersion(version.getValue(), version.getKey()))
                .toList();
    }

    @Override
    public int alignOccurrences(Collection<Long> projectIds, int limit) {
        List<Tables.Occurrence> wrong = misplaced(projectIds).limit(limit).toList();
        wrong.forEach(occurrence ->
                tables.occurrences.put(occurrence, placeOf(occurrence).orElseThrow()));
        return wrong.size();
    }

    @Override
    public Map<Long, Long> misplacedOccurrences(Collection<Long> projectIds) {
        return misplaced(projectIds)
                .collect(Collectors.groupingBy(Tables.Occurrence::projectId, Collectors.counting()));
    }

    @Override
    public boolean purgeDeleted(int limit) {
        Changes changes = new InMemoryChanges(tables);
        List<Long> purged = tables.deletedProjects.stream()
                .filter(id -> changes.unsettledOn(List.of(id), EnumSet.allOf(EventKind.class))
                        .isEmpty())
                .limit(limit)
                .toList();
        purged.forEach(tables.deletedProjects::remove);
        tables.refs.values().removeIf(ref -> purged.contains(ref.occurrence().projectId()));
        tables.occurrences.keySet().removeIf(occurrence -> purged.contains(occurrence.projectId()));
        tables.snapshots.values().removeIf(snapshot -> purged.contains(snapshot.projectId()));
        tables.history.removeIf(interval -> purged.contains(interval.snapshot().projectId()));
        return !purged.isEmpty();
    }

    @Override
    public int purgeHistory(Instant before, int limit) {
        List<Tables.Interval> old = tables.history.stream()
                .filter(interval -> interval.until().isBefore(before))
                .limit(limit)
                .toList();
        tables.history.removeAll(old);
        return old.size();
    }

    private Tables.Occurrence occurrence(Upload upload, Dependency dependency) {
        long versionId = tables.versions.computeIfAbsent(dependency.packageVersion(), release -> tables.nextId());
        return new Tables.Occurrence(upload.project().id(), upload.source(), versionId);
    }

    private long add(Upload upload, long snapshotId, Dependency dependency, Instant now) {
        Tables.Occurrence occurrence = occurrence(upload, dependency);
        tables.occurrences.putIfAbsent(occurrence, upload.project().traversalIds());
        long id = tables.nextId();
        tables.refs.put(id, new Tables.RefRow(id, snapshotId, occurrence, dependency, now, upload.commit()));
        return id;
    }

    private List<Long> retire(List<Tables.RefRow> refs) {
        Instant now = tables.now();
        for (Tables.RefRow ref : refs) {
            tables.history.add(new Tables.Interval(ref, tables.snapshots.get(ref.snapshotId()), now));
            tables.refs.remove(ref.id());
        }
        tables.occurrences
                .keySet()
                .retainAll(tables.refs.values().stream()
                        .map(Tables.RefRow::occurrence)
                        .collect(Collectors.toSet()));
        return refs.stream().map(Tables.RefRow::id).toList();
    }

    private List<Snapshot> snapshotsOf(Project project, String ref, @Nullable String source) {
        return snapshots(List.of(project.id())).stream()
                .filter(snapshot -> snapshot.ref().equals(ref)
                        && (source == null || snapshot.source().equals(source)))
                .toList();
    }

    private List<Tables.RefRow> refsOf(long snapshotId) {
        return tables.refs.values().stream()
                .filter(ref -> ref.snapshotId() == snapshotId)
                .toList();
    }

    private Stream<Tables.Occurrence> misplaced(Collection<Long> projectIds) {
        return tables.occurrences.keySet().stream()
                .filter(occurrence -> projectIds.contains(occurrence.projectId()))
                .filter(occurrence -> placeOf(occurrence)
                        .filter(place -> !place.equals(tables.occurrences.get(occurrence)))
                        .isPresent());
    }

    private Optional<TraversalIds> placeOf(Tables.Occurrence occurrence) {
        return new InMemoryTree(tables).project(occurrence.projectId()).map(Project::traversalIds);
    }
}

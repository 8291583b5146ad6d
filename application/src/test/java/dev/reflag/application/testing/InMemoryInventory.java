package dev.reflag.application.testing;

import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.verdict.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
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
        boolean differ = !leaving.values().stream()
                .map(Tables.RefRow::dependency)
                .collect(Collectors.toSet())
                .equals(Set.copyOf(upload.sbom().dependencies()));
        Position position = earlier.map(snapshot -> snapshot.position().next(upload.claim(), differ, now))
                .orElseGet(() -> Position.first(upload.claim(), now));
        List<Long> touched = new ArrayList<>();
        int added = 0;
        for (Dependency dependency : upload.sbom().dependencies()) {
            Tables.RefRow kept = leaving.remove(dependency.packageVersion());
            if (kept == null) {
                added++;
                touched.add(
                        add(upload, snapshotId, dependency, position.moment().at()));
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
        touched.addAll(retire(List.copyOf(leaving.values()), position.moment()));
        tables.uploadsSince.putIfAbsent(upload.project().id(), now);
        Optional<UUID> earlierChange = earlier.map(Snapshot::changeId);
        tables.snapshots.put(
                snapshotId,
                new Snapshot(
                        snapshotId,
                        upload.project().id(),
                        upload.ref(),
                        upload.source(),
                        upload.subject(),
                        position,
                        now,
                        Source.ecosystemsOf(upload.sbom()),
                        upload.sbom().form(),
                        earlier.map(Snapshot::scanned).orElse(false),
                        touched.isEmpty() ? earlierChange.orElse(upload.changeId()) : upload.changeId()));
        return new Replacement(added, leaving.size(), touched, earlierChange.orElse(null));
    }

    @Override
    public int recordPast(Upload upload, Instant at, Moment next) {
        Snapshot past = new Snapshot(
                0,
                upload.project().id(),
                upload.ref(),
                upload.source(),
                upload.subject(),
                new Position(new Moment(at, upload.commit()), null),
                at,
                Map.of(),
                Form.SBOM,
                false,
                upload.changeId());
        int added = 0;
        for (Dependency dependency : upload.sbom().dependencies()) {
            Tables.Occurrence occurrence = occurrence(upload, dependency);
            List<Tables.Interval> own = intervals().stream()
                    .filter(each -> each.ref().occurrence().equals(occurrence)
                            && each.snapshot().ref().equals(upload.ref()))
                    .toList();
            if (own.stream().anyMatch(each -> accountsFor(each, upload.commit(), at))) {
                continue;
            }
            Optional<Tables.Interval> following = own.stream()
                    .filter(each -> each.ref().firstSeen().isAfter(at)
                            && !each.ref().firstSeen().isAfter(next.at()))
                    .findAny();
            if (following.isPresent()) {
                startEarlier(following.get(), at, upload.commit());
            } else {
                tables.history.add(new Tables.Interval(
                        new Tables.RefRow(tables.nextRefId(), past.id(), occurrence, dependency, at, upload.commit()),
                        past,
                        next));
                added++;
            }
        }
        return added;
    }

    /** The past ones, and the current ones, which have no removal. */
    List<Tables.Interval> intervals() {
        List<Tables.Interval> intervals = new ArrayList<>(tables.history);
        tables.refs
                .values()
                .forEach(ref -> intervals.add(new Tables.Interval(ref, tables.snapshots.get(ref.snapshotId()), null)));
        return intervals;
    }

    private static boolean accountsFor(Tables.Interval interval, @Nullable String commit, Instant at) {
        Moment removal = interval.removal();
        boolean covers = !at.isBefore(interval.ref().firstSeen())
                && (removal == null || removal.at().isAfter(at));
        return covers
                || (commit != null
                        && (commit.equals(interval.ref().firstCommit())
                                || (removal != null
                                        && commit.equals(interval.snapshot().commit()))));
    }

    void startEarlier(Tables.Interval interval, Instant at, @Nullable String commit) {
        Tables.RefRow old = interval.ref();
        Tables.RefRow earlier =
                new Tables.RefRow(old.id(), old.snapshotId(), old.occurrence(), old.dependency(), at, commit);
        tables.refs.replace(old.id(), earlier);
        tables.history.replaceAll(
                each -> each.equals(interval) ? new Tables.Interval(earlier, each.snapshot(), each.removal()) : each);
    }

    @Override
    public void hold(Project project) {
        // This store runs one write at a time.
    }

    @Override
    public List<Long> remove(Project project, String ref, @Nullable String source) {
        List<Long> removed = new ArrayList<>();
        for (Snapshot snapshot : snapshotsOf(project, ref, source)) {
            removed.addAll(retire(refsOf(snapshot.id()), new Moment(tables.now(), null)));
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
        List<Long> settled = tables.deletedProjects.stream()
                .filter(id -> changes.unsettledOn(List.of(id), EnumSet.allOf(EventKind.class))
                        .isEmpty())
                .toList();
        List<Snapshot> kept = snapshots(
                settled.stream().filter(tables.keptProjects::containsKey).toList());
        for (Snapshot snapshot : kept) {
            retire(
                    refsOf(snapshot.id()),
                    new Moment(tables.keptProjects.get(snapshot.projectId()).deletedAt(), null));
            tables.snapshots.remove(snapshot.id());
        }
        List<Long> purged = settled.stream()
                .filter(id -> !tables.keptProjects.containsKey(id))
                .limit(limit)
                .toList();
        purged.forEach(tables.deletedProjects::remove);
        tables.refs.values().removeIf(ref -> purged.contains(ref.occurrence().projectId()));
        tables.occurrences.keySet().removeIf(occurrence -> purged.contains(occurrence.projectId()));
        tables.snapshots.values().removeIf(snapshot -> purged.contains(snapshot.projectId()));
        tables.history.removeIf(interval -> purged.contains(interval.snapshot().projectId()));
        return !purged.isEmpty() || !kept.isEmpty();
    }

    @Override
    public int purgeHistory(Instant before, int limit) {
        List<Tables.Interval> old = tables.history.stream()
                .filter(interval -> interval.removal().at().isBefore(before))
                .limit(limit)
                .toList();
        tables.history.removeAll(old);
        old.forEach(interval -> tables.keptFrom.put(interval.snapshot().projectId(), before));
        return old.size();
    }

    long versionId(Dependency dependency) {
        return tables.versions.computeIfAbsent(dependency.packageVersion(), release -> {
            long id = tables.nextId();
            tables.newVersions.add(id);
            return id;
        });
    }

    private Tables.Occurrence occurrence(Upload upload, Dependency dependency) {
        return new Tables.Occurrence(upload.project().id(), upload.source(), versionId(dependency));
    }

    private long add(Upload upload, long snapshotId, Dependency dependency, Instant now) {
        Tables.Occurrence occurrence = occurrence(upload, dependency);
        tables.occurrences.putIfAbsent(occurrence, upload.project().traversalIds());
        long id = tables.nextRefId();
        tables.refs.put(id, new Tables.RefRow(id, snapshotId, occurrence, dependency, now, upload.commit()));
        return id;
    }

    private List<Long> retire(List<Tables.RefRow> refs, Moment removal) {
        for (Tables.RefRow ref : refs) {
            tables.history.add(new Tables.Interval(ref, tables.snapshots.get(ref.snapshotId()), removal));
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

    @Override
    public Optional<Snapshot> snapshot(Project project, String ref, String source) {
        return snapshotsOf(project, ref, source).stream().findAny();
    }
}

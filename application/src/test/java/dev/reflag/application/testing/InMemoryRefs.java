package dev.reflag.application.testing;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Refs;
import dev.reflag.application.work.Task;
import dev.reflag.domain.sbom.Dependency;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

record InMemoryRefs(Tables tables) implements Refs {
    @Override
    public List<Row> load(List<Long> ids) {
        return existing(ids)
                .map(ref -> {
                    Inventory.Snapshot snapshot = tables.snapshots.get(ref.snapshotId());
                    Dependency dependency = ref.dependency();
                    return new Row(
                            ref.id(),
                            snapshot.projectId(),
                            snapshot.ref(),
                            snapshot.source(),
                            ref.occurrence().versionId(),
                            dependency.packageVersion(),
                            dependency.name(),
                            dependency.version(),
                            dependency.purl(),
                            dependency.licenses());
                })
                .toList();
    }

    @Override
    public List<Long> ids(long after, int limit) {
        return tables.refs.keySet().stream()
                .filter(id -> id > after)
                .limit(limit)
                .toList();
    }

    @Override
    public List<Owned> walk(Task.WalkRefs walk, int limit) {
        InMemoryTree tree = new InMemoryTree(tables);
        return tables.refs.values().stream()
                .filter(ref -> tree.covers(walk.scope(), ref.occurrence().projectId()))
                .map(ref -> new Owned(
                        walk.owner() == Task.WalkRefs.Owner.VERSION
                                ? ref.occurrence().versionId()
                                : ref.snapshotId(),
                        ref.id()))
                .filter(owned -> walk.ownerIds().contains(owned.ownerId()))
                .filter(owned -> owned.ownerId() != walk.ownerIds().get(0) || owned.refId() > walk.afterRef())
                .sorted(Comparator.comparing(Owned::ownerId).thenComparing(Owned::refId))
                .limit(limit)
                .toList();
    }

    @Override
    public Map<Long, Long> countByVersion(Collection<Long> versionIds) {
        return tables.refs.values().stream()
                .map(ref -> ref.occurrence().versionId())
                .filter(versionIds::contains)
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
    }

    @Override
    public Map<Long, Details> details(Collection<Long> ids) {
        return existing(ids)
                .collect(Collectors.toMap(
                        Tables.RefRow::id,
                        ref -> new Details(
                                ref.dependency().path(), ref.dependency().provenance())));
    }

    private Stream<Tables.RefRow> existing(Collection<Long> ids) {
        return ids.stream().distinct().map(tables.refs::get).filter(Objects::nonNull);
    }

    @Override
    public long widestOf(List<Long> ids) {
        return Dependency.widest(
                existing(ids).map(ref -> ref.dependency().withPath(List.of())).toList());
    }

    @Override
    public long widestRow() {
        return Stream.concat(
                        tables.refs.values().stream(), tables.history.stream().map(Tables.Interval::ref))
                .mapToLong(ref -> ref.dependency().width())
                .max()
                .orElse(0);
    }
}

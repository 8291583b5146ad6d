package dev.reflag.postgres;

import dev.reflag.application.store.Inventory;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.upload.Position;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;

/** Applies one upload: writes the difference to the stored snapshot, in a number of statements that does not depend on it. */
final class SnapshotWriter {
    private static final BatchPlanner UPDATES = new BatchPlanner(5_000);

    private final Session session;
    private final Sql sql;
    private final Inventory.Upload upload;
    private final List<Line> lines;
    private final UUID digest;

    /** @param content a hash of all that is stored of the dependency */
    private record Line(Dependency dependency, UUID content) {
        long fingerprint() {
            return content.getMostSignificantBits();
        }
    }

    private record StoredRef(long id, long fingerprint) {}

    private record Added(Line line, ComponentVersions.Ids ids) {}

    private record Respelled(long refId, Line line) {}

    SnapshotWriter(Session session, Inventory.Upload upload) {
        this.session = session;
        this.sql = session.sql();
        this.upload = upload;
        this.lines = upload.sbom().dependencies().stream()
                .map(dependency -> new Line(dependency, content(dependency)))
                .toList();
        this.digest = digestOf(lines);
    }

    Inventory.Replacement replace() {
        Snapshots snapshots = new Snapshots(session.dsl());
        Snapshots.Stored previous = snapshots.replacedBy(upload).orElse(null);
        Instant now = session.now();
        boolean unchanged = previous != null && previous.digest().equals(digest);
        Position position = previous == null
                ? Position.first(upload.claim(), now)
                : previous.snapshot().position().next(upload.claim(), !unchanged, now);
        if (previous != null && unchanged) {
            UUID earlierChange = previous.snapshot().changeId();
            snapshots.save(upload, previous.sourceId(), digest, position, now, earlierChange);
            return new Inventory.Replacement(0, 0, List.of(), earlierChange);
        }
        Map<Long, StoredRef> leaving = previous == null
                ? new HashMap<>()
                : storedRefs(previous.snapshot().id());
        List<Added> added = new ArrayList<>();
        List<Respelled> respelled = new ArrayList<>();
        for (Added incoming : identify()) {
            StoredRef stored = leaving.remove(incoming.ids().version());
            if (stored == null) {
                added.add(incoming);
            } else if (stored.fingerprint() != incoming.line().fingerprint()) {
                respelled.add(new Respelled(stored.id(), incoming.line()));
            }
        }
        List<Long> touched =
                new ArrayList<>(leaving.values().stream().map(StoredRef::id).toList());
        History.retire(sql, touched, position.moment());
        long sourceId = previous == null ? snapshots.sourceId(upload) : previous.sourceId();
        long snapshotId = snapshots.save(upload, sourceId, digest, position, now, upload.changeId());
        UPDATES.batches(respelled).forEach(this::respell);
        respelled.forEach(ref -> touched.add(ref.refId()));
        touched.addAll(add(added, sourceId, snapshotId, position.moment().at()));
        Collections.sort(touched);
        return new Inventory.Replacement(
                added.size(),
                leaving.size(),
                touched,
                previous == null ? null : previous.snapshot().changeId());
    }

    private List<Added> identify() {
        List<ComponentVersions.Ids> ids = new ComponentVersions(sql).resolve(upload.sbom());
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Added(lines.get(i), ids.get(i)))
                .toList();
    }

    /** By version id. */
    private Map<Long, StoredRef> storedRefs(long snapshotId) {
        Map<Long, StoredRef> refs = new HashMap<>();
        sql.each(
                "SELECT component_version_id, id, fingerprint FROM sbom_occurrence_refs WHERE snapshot_id = ?",
                row -> refs.put(row.getLong(1), new StoredRef(row.getLong(2), row.getLong(3))),
                snapshotId);
        return refs;
    }

    private void respell(List<Respelled> refs) {
        List<Dependency> dependencies =
                refs.stream().map(ref -> ref.line().dependency()).toList();
        sql.execute(
                """
                UPDATE sbom_occurrence_refs r
                SET fingerprint = n.fingerprint, name = n.name, version = n.version, purl = n.purl,
                    licenses = n.licenses::text[], path = n.path::text[]
                FROM unnest(?, ?, ?, ?, ?, ?, ?) n(id, fingerprint, name, version, purl, licenses, path) WHERE r.id = n.id
                """,
                Sql.longs(refs.stream().map(Respelled::refId).toList()),
                Sql.longs(refs.stream().map(ref -> ref.line().fingerprint()).toList()),
                Sql.texts(dependencies.stream().map(Dependency::name).toList()),
                Sql.texts(dependencies.stream().map(Dependency::version).toList()),
                Sql.texts(dependencies.stream().map(Dependency::purl).toList()),
                Sql.texts(dependencies.stream()
                        .map(dependency -> Copy.arrayLiteral(dependency.licenses()))
                        .toList()),
                Sql.texts(dependencies.stream()
                        .map(dependency -> Copy.arrayLiteral(dependency.path()))
                        .toList()));
    }

    private List<Long> add(List<Added> added, long sourceId, long snapshotId, Instant at) {
        if (added.isEmpty()) {
            return List.of();
        }
        Map<Long, Long> occurrences = occurrences(added, sourceId);
        List<Long> refIds = sql.newIds("sbom_occurrence_refs", added.size());
        Copy copy = new Copy(session.connection(), """
                sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl,
                                      licenses, path, first_seen, first_commit)""");
        String seen = at.toString();
        for (int i = 0; i < added.size(); i++) {
            long versionId = added.get(i).ids().version();
            Line line = added.get(i).line();
            Dependency dependency = line.dependency();
            copy.row(
                    refIds.get(i),
                    occurrences.get(versionId),
                    snapshotId,
                    versionId,
                    line.fingerprint(),
                    dependency.name(),
                    dependency.version(),
                    dependency.purl(),
                    dependency.licenses(),
                    dependency.path(),
                    seen,
                    upload.commit());
        }
        copy.flush();
        return refIds;
    }

    /** By version id. Other refs of the source may have some of them already. */
    private Map<Long, Long> occurrences(List<Added> added, long sourceId) {
        Map<Long, Long> occurrences =
                sql.longsById("SELECT component_version_id, id FROM sbom_occurrences WHERE source_id = ?", sourceId);
        List<ComponentVersions.Ids> missing = added.stream()
                .map(Added::ids)
                .filter(ids -> !occurrences.containsKey(ids.version()))
                .toList();
        if (!missing.isEmpty()) {
            occurrences.putAll(sql.longsById(
                    """
                    INSERT INTO sbom_occurrences (project_id, source_id, traversal_ids, component_id, component_version_id)
                    SELECT ?, ?, ?, * FROM unnest(?, ?) RETURNING component_version_id, id
                    """,
                    upload.project().id(),
                    sourceId,
                    Sql.longs(upload.project().traversalIds().ids()),
                    Sql.longs(missing.stream()
                            .map(ComponentVersions.Ids::component)
                            .toList()),
                    Sql.longs(
                            missing.stream().map(ComponentVersions.Ids::version).toList())));
        }
        return occurrences;
    }

    private static UUID content(Dependency dependency) {
        return Keys.of(
                dependency.id().type(),
                dependency.id().name(),
                dependency.name(),
                dependency.version(),
                Objects.requireNonNullElse(dependency.purl(), ""),
                Integer.toString(dependency.licenses().size()),
                String.join("\0", dependency.licenses()),
                String.join("\0", dependency.path()));
    }

    /** The same for the same dependencies in any order. */
    private static UUID digestOf(List<Line> lines) {
        return Keys.of(
                lines.stream().map(Line::content).sorted().map(UUID::toString).toArray(String[]::new));
    }
}

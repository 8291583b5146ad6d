package dev.reflag.postgres;

import dev.reflag.application.store.Refs;
import dev.reflag.application.work.Task;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every statement here starts from an index on exactly the rows that it returns. */
record PostgresRefs(Sql sql) implements Refs {
    private record Stored(
            long id,
            long snapshotId,
            long versionId,
            String name,
            String version,
            @Nullable String purl,
            List<String> licenses) {}

    private record Origin(long projectId, String ref, String source) {}

    /** A batch shares either its versions or its snapshots, so each is read once here and not once a ref in a join. */
    @Override
    public List<Row> load(List<Long> ids) {
        List<Stored> refs = stored(ids);
        if (refs.isEmpty()) {
            return List.of();
        }
        Map<Long, Origin> origins = new HashMap<>();
        IdRuns.of(refs.stream().mapToLong(Stored::snapshotId))
                .each(
                        sql,
                        "SELECT id, project_id, ref, (SELECT o.name FROM sbom_sources o WHERE o.id = s.source_id) FROM sbom_snapshots s",
                        row -> origins.put(
                                row.getLong(1), new Origin(row.getLong(2), row.getString(3), row.getString(4))));
        Map<Long, PackageVersion> releases = new ComponentVersions(sql)
                .releases(refs.stream().map(Stored::versionId).collect(Collectors.toSet()));
        List<Row> rows = new ArrayList<>(refs.size());
        for (Stored ref : refs) {
            // Outside a snapshot, a ref's branch can have been deleted between the statements.
            Origin origin = origins.get(ref.snapshotId());
            if (origin != null) {
                rows.add(new Row(
                        ref.id(),
                        origin.projectId(),
                        origin.ref(),
                        origin.source(),
                        Objects.requireNonNull(releases.get(ref.versionId())),
                        ref.name(),
                        ref.version(),
                        ref.purl(),
                        ref.licenses()));
            }
        }
        return rows;
    }

    private List<Stored> stored(List<Long> ids) {
        List<Stored> refs = new ArrayList<>(ids.size());
        // A batch has few different lists of licences, and the driver is slow to parse one.
        Map<String, List<String>> licenses = new HashMap<>();
        IdRuns.of(ids.stream().mapToLong(Long::longValue))
                .each(
                        sql,
                        "SELECT id, snapshot_id, component_version_id, name, version, purl, licenses FROM sbom_occurrence_refs",
                        row -> {
                            String listed = row.getString(7);
                            List<String> parsed = licenses.get(listed);
                            if (parsed == null) {
                                parsed = Sql.texts(row, 7);
                                licenses.put(listed, parsed);
                            }
                            refs.add(new Stored(
                                    row.getLong(1),
                                    row.getLong(2),
                                    row.getLong(3),
                                    row.getString(4),
                                    row.getString(5),
                                    row.getString(6),
                                    parsed));
                        });
        return refs;
    }

    @Override
    public List<Long> ids(long after, int limit) {
        return sql.ids("SELECT id FROM sbom_occurrence_refs WHERE id > ? ORDER BY id LIMIT ?", after, limit);
    }

    @Override
    public List<Owned> walk(Task.WalkRefs walk, int limit) {
        String owner = switch (walk.owner()) {
            case VERSION -> "component_version_id";
            case SNAPSHOT -> "snapshot_id";
        };
        String inScope = walk.scope().equals(Scope.EVERYTHING)
                ? "true"
                : "r.snapshot_id IN (SELECT s.id FROM sbom_snapshots s JOIN placed_projects p ON p.id = s.project_id WHERE "
                        + ScopeCondition.projects(walk.scope()) + ")";
        // A row comparison pins the plan to the owner's index. With "id > ?" the planner may walk the primary key
        // through the whole table instead, hoping to meet the owner's rows early.
        return sql.list(
                """
                SELECT o.id, found.id
                FROM unnest(?) WITH ORDINALITY o(id, place)
                CROSS JOIN LATERAL (
                    SELECT r.id FROM sbom_occurrence_refs r
                    WHERE (r.OWNER, r.id) > (o.id, CASE WHEN o.place = 1 THEN ? ELSE 0 END) AND r.OWNER <= o.id AND IN_SCOPE
                    ORDER BY r.OWNER, r.id LIMIT ?) found
                ORDER BY o.place, found.id LIMIT ?
                """.replace("OWNER", owner).replace("IN_SCOPE", inScope),
                row -> new Owned(row.getLong(1), row.getLong(2)),
                Sql.longs(walk.ownerIds()),
                walk.afterRef(),
                limit,
                limit);
    }

    @Override
    public Map<Long, Long> countByVersion(Collection<Long> versionIds) {
        return versionIds.isEmpty()
                ? Map.of()
                : sql.longsById(
                        "SELECT component_version_id, count(*) FROM sbom_occurrence_refs WHERE component_version_id = ANY(?) GROUP BY 1",
                        Sql.longs(versionIds));
    }

    @Override
    public Map<Long, List<String>> paths(Collection<Long> ids) {
        Map<Long, List<String>> paths = new HashMap<>();
        sql.each(
                "SELECT id, path FROM sbom_occurrence_refs WHERE id = ANY(?) AND path <> '{}'",
                row -> paths.put(row.getLong(1), Sql.texts(row, 2)),
                Sql.longs(ids));
        return paths;
    }
}

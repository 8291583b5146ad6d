package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.records.ProjectsRecord;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Whoever writes a project's occurrences or refs holds the project's row. */
record PostgresInventory(Session session) implements Inventory {

    @Override
    public Replacement replace(Upload upload) {
        lock(List.of(upload.project().id()));
        return new SnapshotWriter(session, upload).replace();
    }

    @Override
    public int recordPast(Upload upload, Instant at, Moment next) {
        hold(upload.project());
        return new LateUploadWriter(session, upload, at, next).write();
    }

    @Override
    public void hold(Project project) {
        lock(List.of(project.id()));
    }

    @Override
    public List<Long> remove(Project project, String ref, @Nullable String source) {
        lock(List.of(project.id()));
        Sql sql = session.sql();
        Sql.Elements snapshotIds = Sql.longs(snapshots(List.of(project.id())).stream()
                .filter(snapshot -> snapshot.ref().equals(ref)
                        && (source == null || snapshot.source().equals(source)))
                .map(Snapshot::id)
                .toList());
        List<Long> refIds =
                sql.ids("SELECT id FROM sbom_occurrence_refs WHERE snapshot_id = ANY(?) ORDER BY id", snapshotIds);
        History.retire(sql, refIds, new Moment(session.now(), null));
        sql.execute("DELETE FROM sbom_snapshots WHERE id = ANY(?)", snapshotIds);
        return refIds;
    }

    @Override
    public List<Snapshot> snapshots(Collection<Long> projectIds) {
        return new Snapshots(session.dsl()).of(projectIds);
    }

    @Override
    public List<Held> dependencies(long snapshotId, long afterRef, int limit) {
        return session.sql()
                .list(
                        """
                        SELECT c.purl_type, c.name, r.name, r.version, r.purl, r.licenses, r.path, r.id, v.id
                        FROM (SELECT * FROM sbom_occurrence_refs WHERE snapshot_id = ? AND id > ? ORDER BY id LIMIT ?) r
                        JOIN sbom_component_versions v ON v.id = r.component_version_id
                        JOIN sbom_components c ON c.id = v.component_id
                        ORDER BY r.id
                        """,
                        row -> new Held(
                                row.getLong(8),
                                row.getLong(9),
                                new Dependency(
                                        new PackageId(row.getString(1), row.getString(2)),
                                        row.getString(3),
                                        row.getString(4),
                                        row.getString(5),
                                        Sql.texts(row, 6),
                                        Sql.texts(row, 7))),
                        snapshotId,
                        afterRef,
                        limit);
    }

    @Override
    public List<StoredVersion> versionsOf(Collection<PackageId> packages) {
        if (packages.isEmpty()) {
            return List.of();
        }
        return session.sql()
                .list(
                        """
                SELECT v.id, c.purl_type, c.name, v.version
                FROM sbom_components c JOIN sbom_component_versions v ON v.component_id = c.id
                WHERE c.package_key = ANY(?)
                """,
                        row -> new StoredVersion(row.getLong(1), ComponentVersions.release(row, 2)),
                        Keys.ofAll(packages));
    }

    @Override
    public int alignOccurrences(Collection<Long> projectIds, int limit) {
        lock(projectIds);
        // Nobody else can write these rows now, so their physical addresses hold, and save an index look-up each.
        return session.sql().execute("""
                UPDATE sbom_occurrences target SET traversal_ids = wrong.traversal_ids
                FROM (SELECT o.ctid AS address, p.traversal_ids
                      FROM placed_projects p JOIN sbom_occurrences o ON o.project_id = p.id
                      WHERE p.id = ANY(?) AND o.traversal_ids <> p.traversal_ids LIMIT ?) wrong
                WHERE target.ctid = wrong.address
                """, Sql.longs(projectIds), limit);
    }

    @Override
    public Map<Long, Long> misplacedOccurrences(Collection<Long> projectIds) {
        return session.sql().longsById("""
                SELECT p.id, count(*) FROM placed_projects p JOIN sbom_occurrences o ON o.project_id = p.id
                WHERE p.id = ANY(?) AND o.traversal_ids <> p.traversal_ids GROUP BY p.id
                """, Sql.longs(projectIds));
    }

    @Override
    public boolean purgeDeleted(int limit) {
        Sql sql = session.sql();
        List<Long> deleted = sql.ids("""
                SELECT id FROM projects
                WHERE namespace_id IS NULL AND deleted_at IS NULL AND id NOT IN (
                    SELECT unnest(project_ids) FROM changes WHERE reach IN ('PLACES', 'PROJECTS') AND settled_at IS NULL)
                LIMIT 50 FOR UPDATE SKIP LOCKED
                """);
        Sql.Elements ids = Sql.longs(deleted);
        int left = limit;
        left -= erase(
                "sbom_occurrence_refs",
                "snapshot_id IN (SELECT id FROM sbom_snapshots WHERE project_id = ANY(?))",
                ids,
                left);
        left -= erase("sbom_occurrences", "project_id = ANY(?)", ids, left);
        left -= erase("sbom_ref_history", "project_id = ANY(?)", ids, left);
        if (left > 0) {
            sql.execute("DELETE FROM projects WHERE id = ANY(?)", ids);
        }
        return !deleted.isEmpty() || retireDeleted(limit);
    }

    /** Moves the refs of one kept project to the history, as of its deletion. False if none was left. */
    private boolean retireDeleted(int limit) {
        DSLContext dsl = session.dsl();
        Set<Long> busy = new PostgresChanges(session)
                .unsettledProjects(Set.of(EventKind.Reach.PLACES, EventKind.Reach.PROJECTS));
        ProjectsRecord project = dsl.selectFrom(PROJECTS)
                .where(
                        PROJECTS.DELETED_AT.isNotNull(),
                        PROJECTS.ID.ne(DSL.all(busy.toArray(Long[]::new))),
                        DSL.exists(
                                DSL.selectOne().from(SBOM_SNAPSHOTS).where(SBOM_SNAPSHOTS.PROJECT_ID.eq(PROJECTS.ID))))
                .limit(1)
                .forUpdate()
                .skipLocked()
                .fetchOne();
        if (project == null) {
            return false;
        }
        Condition own = SBOM_SNAPSHOTS.PROJECT_ID.eq(project.getId());
        List<Long> refIds = dsl.select(SBOM_OCCURRENCE_REFS.ID)
                .from(SBOM_OCCURRENCE_REFS)
                .join(SBOM_SNAPSHOTS)
                .on(SBOM_SNAPSHOTS.ID.eq(SBOM_OCCURRENCE_REFS.SNAPSHOT_ID))
                .where(own)
                .limit(limit)
                .fetch(SBOM_OCCURRENCE_REFS.ID);
        History.retire(session.sql(), refIds, new Moment(project.getDeletedAt(), null));
        if (refIds.size() < limit) {
            dsl.deleteFrom(SBOM_SNAPSHOTS).where(own).execute();
        }
        return true;
    }

    @Override
    public int purgeHistory(Instant before, int limit) {
        return erase("sbom_ref_history", "removed_at < ?", before, limit);
    }

    private int erase(String table, String condition, Object value, int limit) {
        return session.sql()
                .execute(
                        "DELETE FROM " + table + " WHERE id = ANY(ARRAY(SELECT id FROM " + table + " WHERE " + condition
                                + " LIMIT ?))",
                        value,
                        limit);
    }

    private void lock(Collection<Long> projectIds) {
        session.sql()
                .execute("SELECT FROM projects WHERE id = ANY(?) ORDER BY id FOR NO KEY UPDATE", Sql.longs(projectIds));
    }
}

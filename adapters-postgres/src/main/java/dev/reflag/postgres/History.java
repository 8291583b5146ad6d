package dev.reflag.postgres;

import dev.reflag.domain.upload.Moment;
import java.util.List;

/** Where refs go when they leave. */
final class History {
    private History() {}

    /** Call it before the snapshot's commit and time are overwritten: they are the last that held the refs. */
    static void retire(Sql sql, List<Long> refIds, Moment removal) {
        if (refIds.isEmpty()) {
            return;
        }
        List<Long> occurrenceIds = sql.ids("""
                WITH gone AS (DELETE FROM sbom_occurrence_refs WHERE id = ANY(?) RETURNING *),
                kept AS (
                    INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path,
                                                  first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit)
                    SELECT g.id, s.project_id, s.source_id, g.component_version_id, s.ref, g.name, g.version, g.path,
                           g.first_seen, g.first_commit, s.as_of, s.last_commit, ?, ?
                    FROM gone g JOIN sbom_snapshots s ON s.id = g.snapshot_id)
                SELECT occurrence_id FROM gone
                """, Sql.longs(refIds), removal.at(), removal.commit());
        sql.execute("""
                DELETE FROM sbom_occurrences o
                WHERE o.id = ANY(?) AND (SELECT r.id FROM sbom_occurrence_refs r WHERE r.occurrence_id = o.id LIMIT 1) IS NULL
                """, Sql.longs(occurrenceIds));
    }
}

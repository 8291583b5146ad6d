ALTER TABLE projects ADD COLUMN default_ref text NOT NULL DEFAULT 'main';
-- The time of its first upload: what came before is known from a scan, or not at all.
ALTER TABLE projects ADD COLUMN uploads_since timestamptz;
-- Set once the retention has erased some of its history: what ended before this is no longer known.
ALTER TABLE projects ADD COLUMN history_kept_from timestamptz;

-- What a lock file says beyond an SBOM. Null where it does not.
ALTER TABLE sbom_occurrence_refs ADD COLUMN origin text;
ALTER TABLE sbom_occurrence_refs ADD COLUMN registry text;
ALTER TABLE sbom_occurrence_refs ADD COLUMN dev boolean;
ALTER TABLE sbom_ref_history ADD COLUMN dev boolean;
-- Its commits were read from git. Those of an upload are only the ones that a pipeline has seen.
ALTER TABLE sbom_ref_history ADD COLUMN scanned boolean NOT NULL DEFAULT false;

ALTER TABLE sbom_snapshots ADD COLUMN lock_file boolean NOT NULL DEFAULT false;
-- Why its refs are not all that the file holds.
ALTER TABLE sbom_snapshots ADD COLUMN gap text;
-- A scan has found its file in the repository, and so removes it when the file goes.
ALTER TABLE sbom_snapshots ADD COLUMN scanned boolean NOT NULL DEFAULT false;

-- How far each branch has been read.
CREATE TABLE scanned_branches (
    project_id  bigint NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    ref         varchar(255) NOT NULL,
    commit_id   text NOT NULL,
    commit_time timestamptz NOT NULL,
    -- The time of the oldest commit that was read, unless that is the repository's first.
    cut_at      timestamptz,
    PRIMARY KEY (project_id, ref)
);

-- The times for which a lock file could not be read.
CREATE TABLE history_gaps (
    project_id bigint NOT NULL REFERENCES projects (id) ON DELETE CASCADE,
    source     varchar(512) NOT NULL,
    commit_id  varchar(255) NOT NULL,
    began_at   timestamptz NOT NULL,
    ended_at   timestamptz NOT NULL,
    reason     text NOT NULL,
    PRIMARY KEY (project_id, source, commit_id)
);

-- [jooq ignore start]
CREATE INDEX snapshots_with_gap ON sbom_snapshots (project_id) WHERE gap IS NOT NULL;

UPDATE projects p SET uploads_since = earliest.at
FROM (SELECT project_id, min(at) AS at
      FROM (SELECT s.project_id, r.first_seen AS at FROM sbom_occurrence_refs r JOIN sbom_snapshots s ON s.id = r.snapshot_id
            UNION ALL SELECT project_id, as_of FROM sbom_snapshots
            UNION ALL SELECT project_id, first_seen FROM sbom_ref_history) times
      GROUP BY project_id) earliest
WHERE earliest.project_id = p.id;

CREATE OR REPLACE VIEW placed_projects AS
SELECT p.id, p.uuid, p.namespace_id, p.name, n.path AS group_path, n.path || '/' || p.name AS path, n.traversal_ids,
       p.archived OR n.within_archive AS archived, p.default_ref
FROM projects p JOIN namespaces n ON n.id = p.namespace_id;

CREATE OR REPLACE VIEW recorded_projects AS
SELECT p.id, concat_ws('/', n.path, coalesce(p.deleted_path, p.name)) AS path, n.traversal_ids, p.deleted_at,
       p.deleted_at IS NULL AND (p.archived OR n.within_archive) AS archived, p.default_ref
FROM projects p LEFT JOIN namespaces n ON n.id = coalesce(p.namespace_id, p.deleted_group_id)
WHERE p.namespace_id IS NOT NULL OR p.deleted_at IS NOT NULL;
-- [jooq ignore stop]

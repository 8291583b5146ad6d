-- The commit that took a ref out. Null if it was deleted, or the upload named none.
ALTER TABLE sbom_ref_history ADD COLUMN removed_commit text;

-- The time of the snapshot in its branch's history, which intervals take: its commit's, else its upload's.
ALTER TABLE sbom_snapshots ADD COLUMN as_of timestamptz;
-- The time of the latest commit that came with one. An upload of an older commit is late.
ALTER TABLE sbom_snapshots ADD COLUMN commit_time timestamptz;
-- What tells it from another SBOM when an upload names no source.
ALTER TABLE sbom_snapshots ADD COLUMN root_component text;
ALTER TABLE sbom_snapshots ADD COLUMN file_name text;
-- The purl types of its components, sorted, and how many it has of each.
ALTER TABLE sbom_snapshots ADD COLUMN ecosystems text[];
ALTER TABLE sbom_snapshots ADD COLUMN ecosystem_counts integer[];

-- The commits that a snapshot has left. An upload at one of them is a pipeline that was run again.
CREATE TABLE sbom_past_commits (
    snapshot_id bigint NOT NULL REFERENCES sbom_snapshots (id) ON DELETE CASCADE,
    commit_id   varchar(255) NOT NULL,
    as_of       timestamptz NOT NULL,
    PRIMARY KEY (snapshot_id, commit_id)
);

-- Set while a deleted project's history is kept: the nearest group that outlived it, if any, and its path below that.
ALTER TABLE projects ADD COLUMN deleted_at timestamptz;
ALTER TABLE projects ADD COLUMN deleted_group_id bigint REFERENCES namespaces (id);
ALTER TABLE projects ADD COLUMN deleted_path text;

-- [jooq ignore start]
UPDATE sbom_snapshots s SET as_of = last_seen, (ecosystems, ecosystem_counts) = (
    SELECT coalesce(array_agg(purl_type ORDER BY purl_type COLLATE "C"), '{}'),
           coalesce(array_agg(refs ORDER BY purl_type COLLATE "C"), '{}')
    FROM (SELECT c.purl_type, count(*)::integer AS refs
          FROM sbom_occurrence_refs r
          JOIN sbom_component_versions v ON v.id = r.component_version_id
          JOIN sbom_components c ON c.id = v.component_id
          WHERE r.snapshot_id = s.id GROUP BY 1) counted);

-- Format 1 kept a commit only where an interval starts or ends.
CREATE TEMPORARY TABLE known_commits ON COMMIT DROP AS
SELECT s.source_id, s.ref, r.first_commit AS commit_id, r.first_seen AS as_of
FROM sbom_occurrence_refs r JOIN sbom_snapshots s ON s.id = r.snapshot_id
UNION SELECT source_id, ref, first_commit, first_seen FROM sbom_ref_history
UNION SELECT source_id, ref, last_commit, last_seen FROM sbom_ref_history
UNION SELECT source_id, ref, last_commit, last_seen FROM sbom_snapshots;

INSERT INTO sbom_past_commits
SELECT s.id, k.commit_id, min(k.as_of)
FROM known_commits k JOIN sbom_snapshots s USING (source_id, ref)
WHERE k.commit_id <> s.last_commit
GROUP BY 1, 2;

-- One upload removes and adds at the same instant, so what it added names its commit.
UPDATE sbom_ref_history h SET removed_commit = k.commit_id
FROM known_commits k
WHERE k.source_id = h.source_id AND k.ref = h.ref AND k.as_of = h.removed_at AND h.removed_at > h.last_seen;

-- The projects whose exposures count: those that exist, and the deleted ones that are kept.
CREATE VIEW recorded_projects AS
SELECT p.id, concat_ws('/', n.path, coalesce(p.deleted_path, p.name)) AS path, n.traversal_ids, p.deleted_at
FROM projects p LEFT JOIN namespaces n ON n.id = coalesce(p.namespace_id, p.deleted_group_id)
WHERE p.namespace_id IS NOT NULL OR p.deleted_at IS NOT NULL;

CREATE INDEX projects_kept ON projects (deleted_group_id) WHERE deleted_at IS NOT NULL;
CREATE INDEX components_unidentified ON sbom_components (id) WHERE purl_type = 'unknown';
-- [jooq ignore stop]

ALTER TABLE sbom_snapshots ALTER COLUMN as_of SET NOT NULL;
ALTER TABLE sbom_snapshots ALTER COLUMN ecosystems SET NOT NULL;
ALTER TABLE sbom_snapshots ALTER COLUMN ecosystem_counts SET NOT NULL;

-- Every id and alias of each advisory, in lower case.
CREATE TABLE advisory_names (
    name        text NOT NULL,
    advisory_id bigint NOT NULL
);

-- Which advisory meets which package version. Advisories that are aliases of each other share a row.
CREATE TABLE advisory_matches (
    component_version_id bigint NOT NULL,
    advisory_xid         varchar(255) NOT NULL,
    match                text NOT NULL,
    -- The exceptions that concern it. Each counts within its own scope and time.
    exemption_ids        uuid[] NOT NULL,
    PRIMARY KEY (component_version_id, advisory_xid)
);

-- One row.
CREATE TABLE match_state (
    -- Rises with every change to the flags of existing versions.
    revision bigint NOT NULL,
    -- While it is false, the next node to open the database fills the two tables above. That takes Java's version rules.
    complete boolean NOT NULL
);

-- The versions whose flags the change alters. Search does not believe their documents until it is settled.
ALTER TABLE changes ADD COLUMN version_ids bigint[];

-- These two let a group's doubts be found without reading the SBOMs that are in order. Equal keys mean equal ecosystems.
ALTER TABLE sbom_snapshots ADD COLUMN ecosystems_key uuid;
ALTER TABLE projects ADD COLUMN has_sbom boolean NOT NULL DEFAULT false;

-- [jooq ignore start]
UPDATE sbom_snapshots SET ecosystems_key = md5(ecosystems::text)::uuid;
UPDATE projects SET has_sbom = true WHERE id IN (SELECT project_id FROM sbom_snapshots);
CREATE INDEX snapshots_by_ecosystems ON sbom_snapshots (ecosystems_key);
CREATE INDEX snapshots_by_age ON sbom_snapshots (last_seen);
CREATE INDEX projects_without_sbom ON projects (id) WHERE NOT has_sbom;

INSERT INTO match_state VALUES (0, false);

ALTER TABLE advisory_names ALTER COLUMN name TYPE text COLLATE "C";
CREATE INDEX advisories_by_name ON advisory_names (name);
CREATE INDEX matches_by_advisory ON advisory_matches (advisory_xid);
CREATE INDEX matches_unversioned ON advisory_matches (component_version_id) WHERE match = 'UNVERSIONED';
CREATE INDEX matches_by_exemption ON advisory_matches USING gin (exemption_ids)
    WITH (fastupdate = off) WHERE exemption_ids <> '{}';

DROP INDEX history_by_project;
CREATE INDEX history_by_project ON sbom_ref_history (project_id, ref);

-- These tasks looked for the documents to rewrite. Format 2 gave up the index, so what is left of them is to wait for the new one.
UPDATE scheduled_tasks SET task_data = convert_to('{"@type":"Publish"}', 'UTF8')
WHERE task_data LIKE convert_to('{"@type":"Reflag%', 'UTF8');
UPDATE parked_tasks SET task_type = 'Publish', payload = '{"@type":"Publish"}' WHERE payload LIKE '{"@type":"Reflag%';
-- [jooq ignore stop]

ALTER TABLE sbom_snapshots ALTER COLUMN ecosystems_key SET NOT NULL;

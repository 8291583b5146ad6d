-- The packages named by records that could not be read.
CREATE TABLE unreadable_records (
    -- The id in lower case.
    advisory_key varchar(500) NOT NULL,
    advisory_xid text NOT NULL,
    package_key  uuid NOT NULL,
    purl_type    text NOT NULL,
    name         text NOT NULL,
    reason       text NOT NULL,
    PRIMARY KEY (advisory_key, package_key)
);

CREATE TABLE malware_marks (
    -- The id in lower case.
    advisory_key varchar(500) PRIMARY KEY,
    advisory_xid text NOT NULL,
    malware      boolean NOT NULL,
    author       text NOT NULL,
    marked_at    timestamptz NOT NULL
);

-- What the record says. The column "withdrawn" is set once that time has come, or an admin has unmarked the advisory.
ALTER TABLE pm_malware_advisories ADD COLUMN stated_withdrawal timestamptz;

-- When an import or an event last held a record of each ecosystem.
CREATE TABLE ecosystem_imports (
    purl_type   varchar(100) PRIMARY KEY,
    imported_at timestamptz NOT NULL
);

ALTER TABLE feed_state ADD COLUMN ecosystems text[] NOT NULL DEFAULT '{}';

-- [jooq ignore start]
CREATE INDEX unreadable_by_package ON unreadable_records (package_key);

-- The first format took a withdrawal in the future as done. The workers reinstate those, since documents have to follow.
UPDATE pm_malware_advisories SET stated_withdrawal = withdrawn WHERE withdrawn IS NOT NULL;
CREATE INDEX advisories_by_withdrawal ON pm_malware_advisories (withdrawn) WHERE withdrawn IS NOT NULL;
CREATE INDEX advisories_to_withdraw ON pm_malware_advisories (stated_withdrawal)
    WHERE withdrawn IS NULL AND stated_withdrawal IS NOT NULL;

-- The first format does not say where an advisory came from. With a feed, take the feed for the source of all.
UPDATE feed_state SET ecosystems = ARRAY(
    SELECT DISTINCT f.purl_type
    FROM pm_malware_affected_packages f JOIN pm_malware_advisories a ON a.id = f.advisory_id
    WHERE a.source <> 'list' ORDER BY 1);

INSERT INTO ecosystem_imports
SELECT f.purl_type, max(r.made_at)
FROM pm_malware_affected_packages f
JOIN pm_malware_advisories a ON a.id = f.advisory_id
JOIN pm_advisory_revisions r ON r.advisory_id = a.id
WHERE a.source <> 'list' AND NOT EXISTS (SELECT FROM feed_state)
GROUP BY f.purl_type;
-- [jooq ignore stop]

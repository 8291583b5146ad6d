-- A signed-in browser. It has no token if it signed in with the admin token of the settings.
CREATE TABLE browser_sessions (
    secret_hash varchar(128) PRIMARY KEY,
    token_id    uuid REFERENCES access_tokens (id) ON DELETE CASCADE,
    expires_at  timestamptz NOT NULL
);

-- The change that a form made, which answers that form if it is sent again.
CREATE TABLE form_submissions (
    form_key  varchar(128) PRIMARY KEY,
    change_id uuid NOT NULL REFERENCES changes (id) ON DELETE CASCADE
);

-- The columns "url", "secret" and "previous_secret" are encrypted by the first node that has a key. This one is shown.
ALTER TABLE webhooks ADD COLUMN shown_url text;
-- After a rotation, messages are signed with this one too, until the given time.
ALTER TABLE webhooks ADD COLUMN previous_secret text;
ALTER TABLE webhooks ADD COLUMN previous_until timestamptz;
-- The receiver's pace, which all nodes keep.
ALTER TABLE webhooks ADD COLUMN sending_until timestamptz NOT NULL DEFAULT '1970-01-01 00:00:00+00';
ALTER TABLE webhooks ADD COLUMN quiet_until timestamptz NOT NULL DEFAULT '1970-01-01 00:00:00+00';
ALTER TABLE webhooks ADD COLUMN booked_until timestamptz NOT NULL DEFAULT '1970-01-01 00:00:00+00';

-- The most text that a dependency has ever had is the maximum here. It decides how many are read at a time.
-- An upload that sets a record adds a row: updating one would make uploads wait for each other.
CREATE TABLE widest_row (
    bytes bigint NOT NULL
);

-- [jooq ignore start]
CREATE INDEX submissions_by_change ON form_submissions (change_id);

UPDATE webhooks SET shown_url = substring(url FROM '^[^/]*//[^/?#]*')
    || CASE WHEN url ~ '^[^/]*//[^/?#]*/?(#.*)?$' THEN '/' ELSE '/...' END;

INSERT INTO widest_row SELECT coalesce(max(bytes), 0) FROM (
    SELECT octet_length(concat(name, version, purl, licenses, path)) AS bytes FROM sbom_occurrence_refs
    UNION ALL SELECT octet_length(concat(name, version, path)) FROM sbom_ref_history) widths;

-- Webhooks have threads of their own, which wait for receivers.
CREATE VIEW webhook_tasks AS SELECT * FROM scheduled_tasks WHERE task_name = 'webhook';
CREATE VIEW general_tasks AS SELECT * FROM scheduled_tasks WHERE task_name <> 'webhook';
-- [jooq ignore stop]

ALTER TABLE webhooks ALTER COLUMN shown_url SET NOT NULL;

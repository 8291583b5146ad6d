CREATE TABLE forges (
    id            uuid PRIMARY KEY,
    kind          text NOT NULL,
    url           text NOT NULL,
    root          text,
    root_id       bigint,
    allow_private boolean NOT NULL,
    app_id        text,
    group_id      bigint REFERENCES namespaces (id) ON DELETE CASCADE,
    -- Both are encrypted.
    secret        text NOT NULL,
    hook_secret   text,
    created_at    timestamptz NOT NULL,
    listed_at     timestamptz,
    stale_at      timestamptz NOT NULL,
    last_error    text,
    next_poll_at  timestamptz NOT NULL,
    quiet_until   timestamptz NOT NULL,
    -- The change that alone may poll it, and until when.
    poller        uuid,
    polling_until timestamptz
);

CREATE TABLE forge_groups (
    forge_id    uuid NOT NULL REFERENCES forges (id) ON DELETE CASCADE,
    remote_id   bigint NOT NULL,
    remote_path text NOT NULL,
    group_id    bigint NOT NULL REFERENCES namespaces (id) ON DELETE CASCADE,
    PRIMARY KEY (forge_id, remote_id)
);

CREATE TABLE forge_repositories (
    forge_id       uuid NOT NULL REFERENCES forges (id) ON DELETE CASCADE,
    remote_id      bigint NOT NULL,
    owner_id       bigint NOT NULL,
    owner_path     text NOT NULL,
    name           text NOT NULL,
    default_branch text,
    archived       boolean NOT NULL,
    activity       text,
    small          boolean NOT NULL,
    -- Where its project is, or would be.
    path           text NOT NULL,
    project_id     bigint UNIQUE REFERENCES projects (id) ON DELETE CASCADE,
    missing        boolean NOT NULL,
    queued_at      timestamptz,
    state          text NOT NULL,
    reason         text,
    read_at        timestamptz,
    unread_since   timestamptz,
    changed_at     timestamptz NOT NULL,
    checked_at     timestamptz NOT NULL,
    failures       integer NOT NULL,
    digest         text,
    PRIMARY KEY (forge_id, remote_id)
);

-- [jooq ignore start]
CREATE INDEX forge_groups_by_group ON forge_groups (group_id);
CREATE INDEX repositories_unread ON forge_repositories (forge_id) WHERE unread_since IS NOT NULL;

-- Reading a repository can take minutes, so it has threads of its own.
CREATE VIEW forge_tasks AS SELECT * FROM scheduled_tasks WHERE task_name = 'forge';
CREATE VIEW local_tasks AS SELECT * FROM scheduled_tasks WHERE task_name <> 'forge';
CREATE OR REPLACE VIEW general_tasks AS SELECT * FROM scheduled_tasks WHERE task_name NOT IN ('webhook', 'forge');
-- [jooq ignore stop]

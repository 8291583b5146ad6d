-- Only for jOOQ's generator, which cannot read the views in the migrations: each view as a table with its columns.
-- GeneratedClassesTest compares them with the real views.

CREATE TABLE placed_projects (
    id            bigint,
    uuid          uuid,
    namespace_id  bigint,
    name          text,
    group_path    text,
    path          text,
    traversal_ids bigint[],
    archived      boolean,
    default_ref   text
);

CREATE TABLE recorded_projects (
    id            bigint,
    path          text,
    traversal_ids bigint[],
    deleted_at    timestamptz,
    archived      boolean,
    default_ref   text
);

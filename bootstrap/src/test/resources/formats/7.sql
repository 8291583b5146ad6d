-- Format 7, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_68PH7XUnb8q-DOX3O5AhSVxPB_GIpXdJ_c8FOJUteQw

TRUNCATE
    reflag_schema_history,
    namespaces,
    projects,
    project_redirects,
    tree_revision,
    sbom_components,
    sbom_component_versions,
    sbom_sources,
    sbom_snapshots,
    sbom_occurrences,
    sbom_occurrence_refs,
    sbom_ref_history,
    pm_malware_advisories,
    pm_malware_affected_packages,
    pm_advisory_revisions,
    exemptions,
    access_tokens,
    webhooks,
    webhook_told,
    webhook_deliveries,
    changes,
    parked_tasks,
    paused_kinds,
    index_state,
    checkpoints,
    path_departures,
    feed_state,
    scheduled_tasks,
    unreadable_records,
    malware_marks,
    ecosystem_imports,
    sbom_past_commits,
    advisory_names,
    advisory_matches,
    match_state,
    browser_sessions,
    form_submissions,
    widest_row,
    scanned_branches,
    history_gaps;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-30 02:10:06.64174', 101, true),
    (2, '2', 'mended identities', 'JDBC', 'dev.reflag.postgres.IdentityMigration', NULL, 'reflag', '2026-12-30 02:10:06.7583', 39, true),
    (3, '3', 'coverage and marks', 'SQL', 'V3__coverage_and_marks.sql', 130381947, 'reflag', '2026-12-30 02:10:06.803336', 15, true),
    (4, '4', 'upload order and kept history', 'SQL', 'V4__upload_order_and_kept_history.sql', -1759617884, 'reflag', '2026-12-30 02:10:06.82976', 13, true),
    (5, '5', 'stored matches', 'SQL', 'V5__stored_matches.sql', -835141819, 'reflag', '2026-12-30 02:10:06.85798', 15, true),
    (6, '6', 'sessions and limits', 'SQL', 'V6__sessions_and_limits.sql', -1480613695, 'reflag', '2026-12-30 02:10:06.880882', 7, true),
    (7, '7', 'lock files and scans', 'SQL', 'V7__lock_files_and_scans.sql', 182917667, 'reflag', '2026-12-30 02:10:06.896284', 10, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived, deleted_at, deleted_group_id, deleted_path, has_sbom, default_ref, uploads_since, history_kept_from) VALUES
    (1, '6ca03366-c80f-431f-8f0c-f606633f87c5', 2, 'api', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:02.75824', NULL),
    (2, '6ab3ec45-c5d2-4fee-84cc-d5ef7bcc8c47', 2, 'web', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:02.437008', NULL),
    (3, '403c2416-557c-4af7-b2ef-85a86a2d447b', 2, 'tool', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:02.36025', NULL),
    (4, '243e7014-2cbb-410b-8447-1f994c4019ef', 4, 'etl', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:02.273795', NULL),
    (5, '77afcf23-820e-4118-9c85-0ec23ad4c29e', 4, 'jobs', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:02.176195', NULL),
    (6, 'f1fd1207-47a8-4c73-9e70-22ac9bef76db', NULL, 'gone', false, now() + '-00:00:01.967595', 2, 'gone', true, 'main', now() + '-00:00:02.135917', NULL);

INSERT INTO project_redirects (path, project_id) VALUES
    ('acme/data/etl', 4),
    ('acme/data/jobs', 5),
    ('acme/labs/tool', 3);

INSERT INTO tree_revision (revision) VALUES
    (8);

INSERT INTO sbom_components (id, package_key, purl_type, name) VALUES
    (1, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad'),
    (2, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil'),
    (3, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests'),
    (7, 'c31721b8-5d04-70d3-8a1a-993f5f7a3550', 'unknown', 'blob'),
    (8, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib');

INSERT INTO sbom_component_versions (id, version_key, component_id, version) VALUES
    (1, '9041fb51-52ca-ca9f-74b2-6e44d0690025', 2, '1.0.0'),
    (2, 'ff7411c2-132c-d0bb-fe4e-8e9bf97a28e3', 1, '1.3.0'),
    (3, '49b5a5d8-77f6-03e0-baf3-3c66541a4fa1', 3, '4.17.21'),
    (4, 'f4d0fce8-e9c5-712b-cb35-e9323e134255', 1, '1.3.1'),
    (5, '664b6fa8-44aa-62f7-56f5-875dc7eee3be', 5, '2.0.0'),
    (6, 'eced2136-0e52-24c0-75bc-6fa5e407f3e4', 6, '2.31.0'),
    (7, '994f3ef2-8d8c-1adc-605a-1a219b8b1b2d', 7, ''),
    (8, 'd1a3af4e-585c-a255-a35d-5e3df1e474cd', 8, '1.5.0');

INSERT INTO sbom_sources (id, project_id, name) VALUES
    (1, 1, 'default'),
    (3, 2, 'default'),
    (4, 3, 'yarn.lock'),
    (5, 4, 'default'),
    (6, 5, 'pom.xml'),
    (7, 6, 'pom.xml');

INSERT INTO sbom_snapshots (id, project_id, source_id, ref, digest, last_commit, last_seen, components, unmatchable, change_id, as_of, commit_time, root_component, file_name, ecosystems, ecosystem_counts, ecosystems_key, lock_file, gap, scanned) VALUES
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:02.646568', 3, 0, 'a0ad64eb-f8df-41b3-8a18-e908a2b7873c', now() + '-00:00:02.646568', NULL, NULL, NULL, '{npm}', '{3}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:02.437008', 2, 0, 'd8d2bfb4-ec62-4001-a169-f37779e1b5f8', now() + '-00:00:02.437008', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:02.36025', 2, 0, '4268a36a-0f8e-4694-b6a9-cf8097a3bb42', now() + '-00:00:02.36025', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:02.273795', 1, 0, '67b5e681-09ae-4b45-bb64-8d3b0b5ff87e', now() + '-00:00:02.273795', NULL, NULL, NULL, '{pypi}', '{1}', '958de96c-d95f-734f-83c7-db9479ae5dc3', false, NULL, false),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:02.176195', 2, 1, '4d99160d-ca23-4600-96f9-bcf3333d7712', now() + '-00:00:02.176195', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:02.135917', 2, 1, 'a3ee3b45-954e-43b0-bb83-dc7a3e9bf051', now() + '-00:00:02.135917', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.247383', 1, 0, 'f90a226e-213a-4627-b78d-2f481fab4d60', now() + '-00:00:00.247383', NULL, NULL, NULL, '{npm}', '{1}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false);

INSERT INTO sbom_occurrences (id, project_id, source_id, component_id, component_version_id, traversal_ids) VALUES
    (2, 1, 1, 2, 1, '{1,2}'),
    (3, 1, 1, 3, 3, '{1,2}'),
    (4, 1, 1, 1, 4, '{1,2}'),
    (5, 2, 3, 1, 2, '{1,2}'),
    (6, 2, 3, 2, 1, '{1,2}'),
    (7, 3, 4, 2, 1, '{1,2}'),
    (8, 3, 4, 5, 5, '{1,2}'),
    (9, 4, 5, 6, 6, '{1,4}'),
    (10, 5, 6, 8, 8, '{1,4}'),
    (11, 5, 6, 7, 7, '{1,4}'),
    (12, 6, 7, 8, 8, '{1,2}'),
    (13, 6, 7, 7, 7, '{1,2}'),
    (14, 2, 3, 3, 3, '{1,2}');

INSERT INTO sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl, licenses, path, first_seen, first_commit, origin, registry, dev) VALUES
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:02.75824', 'c1', NULL, NULL, NULL),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:02.75824', 'c1', NULL, NULL, NULL),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:02.646568', 'c2', NULL, NULL, NULL),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:02.437008', NULL, NULL, NULL, NULL),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:02.437008', NULL, NULL, NULL, NULL),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:02.36025', NULL, NULL, NULL, NULL),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:02.36025', NULL, NULL, NULL, NULL),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:02.273795', NULL, NULL, NULL, NULL),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:02.176195', 'c3', NULL, NULL, NULL),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:02.176195', 'c3', NULL, NULL, NULL),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:02.135917', 'c3', NULL, NULL, NULL),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:02.135917', 'c3', NULL, NULL, NULL),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.247383', NULL, NULL, NULL, NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit, dev, scanned) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:02.75824', 'c1', now() + '-00:00:02.75824', 'c1', now() + '-00:00:02.646568', 'c2', NULL, false),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:02.544992', NULL, now() + '-00:00:02.544992', NULL, now() + '-00:00:02.479081', NULL, NULL, false);

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id, stated_withdrawal) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '5ba3d3c7-ca34-46ad-a246-1e4dfcfd88ec', NULL),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:01.89939', NULL, true, 'fdd9be9e-8448-464e-8196-b026989e05e2', NULL),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.16246', NULL, true, '6abfa458-c7ea-45af-a210-dc8bd1564fde', NULL),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:01.684787', now() + '-00:00:01.684787', true, '946daa9a-2ca7-4af0-8dc4-a9b2da94bf4c', now() + '-00:00:01.684787'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '48f3366f-7f49-4913-82a9-dc7f11e76624', NULL),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.213556', NULL, true, 'b7b10bac-7a35-4289-acbf-fefa77b1c1d7', NULL);

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '5ba3d3c7-ca34-46ad-a246-1e4dfcfd88ec', 'RECEIVED', now() + '-00:00:02.069633', 2),
    (2, 'fdd9be9e-8448-464e-8196-b026989e05e2', 'RECEIVED', now() + '-00:00:01.891325', 1),
    (3, '6abfa458-c7ea-45af-a210-dc8bd1564fde', 'CHANGED', now() + '-00:00:00.151737', 0),
    (3, 'dc5c44fc-db24-4d93-ad3a-5139c523c035', 'RECEIVED', now() + '-00:00:01.829604', 3),
    (4, '655fe0f1-3132-4768-8b3a-a50b4282d0fb', 'RECEIVED', now() + '-00:00:01.737369', 1),
    (4, '946daa9a-2ca7-4af0-8dc4-a9b2da94bf4c', 'WITHDRAWN', now() + '-00:00:01.672944', 1),
    (5, '48f3366f-7f49-4913-82a9-dc7f11e76624', 'RECEIVED', now() + '-00:00:01.585053', 1),
    (6, 'b7b10bac-7a35-4289-acbf-fefa77b1c1d7', 'RECEIVED', now() + '-00:00:00.195933', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('831ce272-580d-4eba-b6d2-193a29f8daab', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:01.415578', now() + '364 days 23:59:58.581056', NULL),
    ('9510f55c-f8d7-48d2-9cfe-34ca289fcde5', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.123', now() + '364 days 23:59:59.869108', NULL),
    ('c260cc31-2c1a-4c19-8a8d-f0d44cd7ca17', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:01.484447', now() + '364 days 23:59:58.510706', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at) VALUES
    ('2d6e2dfc-12f7-4457-a854-bb42061d2ee3', '2440e41afbbfc19edce961d89009c55758b963c113af2d5a0b9763cda970c200', 'ci', 'READ', 2, now() + '-00:00:00.635987');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at, shown_url, previous_secret, previous_until, sending_until, quiet_until, booked_until) VALUES
    ('4aa36d87-9000-4aa6-ae29-4a40044f4cba', NULL, 'sealed:iIAQ1dAu+4TgtT92tWh2h/EZsv5xfcmcrIwQqfG6VcP10Km8KY9Lh2xkEGS20dfCZmh1ehoEpsc=', 'STANDARD', 'sealed:YOXzZJ7D9FFdzUe9qZ/uy0lvdVLUNM3ZJ/zW2EfceEMydyuYsFTMhl/A9OCLzku8Fb0AjbWOcm7HFCew7Igj56rqLVzLBSLxbvt5v4LR', true, 'admin', now() + '-00:00:01.065378', 'http://127.0.0.1:38967/...', NULL, NULL, now() + '-20817 days -02:10:10.056306', now() + '-00:00:00.631323', now() + '-00:00:00.59539');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('0cb8a14b-0cf1-4859-9833-42ab4d77a2a9', 2, '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 'LIST-vendor', '{"at":"2026-12-30T02:10:09.095204Z","group":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.696056Z","lastSeen":"2026-12-30T02:10:07.696056Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.686568', 'HTTP 204', 'ee001f68-fb53-433d-ac77-f01006e7852b'),
    ('2b607bc6-49ad-410f-8964-83de8ece10dc', 3, '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 'MAL-1', '{"at":"2026-12-30T02:10:09.141296Z","group":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.619298Z","lastSeen":"2026-12-30T02:10:07.619298Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-30T02:10:07.298066Z","lastSeen":"2026-12-30T02:10:07.298066Z","firstCommit":"c1","lastCommit":"c1","removedAt":"2026-12-30T02:10:07.409738Z","removedCommit":"c2","path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:00.797232', 'HTTP 204', 'c524fcfb-664f-4afa-9fdf-19c8d093095b'),
    ('4beca75b-1f79-4d0e-b3e8-8b87d5f56df7', 4, '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 'MAL-2', '{"at":"2026-12-30T02:10:09.213267Z","group":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.298066Z","lastSeen":"2026-12-30T02:10:07.409738Z","firstCommit":"c1","lastCommit":"c2","removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.696056Z","lastSeen":"2026-12-30T02:10:07.696056Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.628695', 'HTTP 204', 'bf252226-f1ca-46b3-8006-a8146a03c034'),
    ('b9ac290b-fa19-4825-b6f2-0006f5414e88', 1, '4aa36d87-9000-4aa6-ae29-4a40044f4cba', 'GLAM-1', '{"at":"2026-12-30T02:10:09.059152Z","group":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.880111Z","lastSeen":"2026-12-30T02:10:07.880111Z","firstCommit":"c3","lastCommit":"c3","removedAt":null,"removedCommit":null,"path":["app@1"],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.889334', 'HTTP 204', 'bea2dc32-f10d-4a48-a312-685a6427edcc'),
    ('ed691035-45e5-4c83-8687-a41c8f62b139', 5, '4aa36d87-9000-4aa6-ae29-4a40044f4cba', NULL, '{"at":"2026-12-30T02:10:10.009347Z","group":null,"news":null}', 'PENDING', 0, NULL, NULL, 'e3927e12-a25f-400a-bf15-934cafdc7be6');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at, version_ids) VALUES
    ('0ffce445-88b3-4257-b315-a6c84c2b8e58', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"526925d6-3439-4f28-a0d8-041690fe688b","documents":1}', now() + '-00:00:00.022145', NULL, '{}'),
    ('22438d9a-6cf3-41b1-8404-7df4c0e84456', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.062545', now() + '-00:00:00.824233', '{}'),
    ('4053ad2c-6671-4573-8511-4d2aef972041', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.017095', NULL, '{}'),
    ('4268a36a-0f8e-4694-b6a9-cf8097a3bb42', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"403c2416-557c-4af7-b2ef-85a86a2d447b","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:02.331647', now() + '-00:00:02.295845', '{}'),
    ('459162f3-fded-4129-a8bc-cbaa2603f3b7', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"6ca03366-c80f-431f-8f0c-f606633f87c5","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:02.520339', now() + '-00:00:02.491708', '{}'),
    ('48f3366f-7f49-4913-82a9-dc7f11e76624', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"read":[{"line":1,"ecosystem":"npm","name":"listed","versions":"2.0.0"},{"line":2,"ecosystem":"npm","name":"lodash","versions":"0.0.1"}],"rejected":[],"skipped":[],"kept":[],"keptTotal":0,"warnings":[],"doubts":[{"code":"UNCOVERED_ECOSYSTEM","message":"acme/data/etl at main: the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them"},{"code":"NOTHING_CHECKED","message":"acme/data/etl at main: nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages"}],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-30T02:10:07.696056Z","lastSeen":"2026-12-30T02:10:07.696056Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:01.542013', now() + '-00:00:01.498755', '{5}'),
    ('495ea351-121b-4c3f-b267-ef83f5f08c41', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:00.867317', now() + '-00:00:00.660338', '{}'),
    ('4cba01f1-7f8f-49f9-a881-f5b17f8b0f64', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[{"id":"MAL-9","reason":"it is cut off"}],"rejectedTotal":1,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.950378', now() + '-00:00:01.950378', '{}'),
    ('4d99160d-ca23-4600-96f9-bcf3333d7712', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"77afcf23-820e-4118-9c85-0ec23ad4c29e","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:02.153386', now() + '-00:00:02.095648', '{}'),
    ('526925d6-3439-4f28-a0d8-041690fe688b', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.023614', NULL, '{}'),
    ('52cf84a7-7733-4aae-92db-31c82c4dac88', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.140351', NULL, '{}'),
    ('57de33e4-58fa-4768-8d3c-7e835c2babf1', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2,"archived":0}', now() + '-00:00:00.079508', NULL, '{}'),
    ('5ba3d3c7-ca34-46ad-a246-1e4dfcfd88ec', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.04279', now() + '-00:00:02.015037', '{8}'),
    ('5e815c92-f033-4797-bf68-9046d0f31fcd', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:01.046195', now() + '-00:00:00.89835', '{}'),
    ('5e885a3b-e3c3-4bc1-99ca-51a35c750e7b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.170454', NULL, '{}'),
    ('6320ff7f-0e1f-4f01-ab06-d8320f239747', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"6ca03366-c80f-431f-8f0c-f606633f87c5","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:02.712489', now() + '-00:00:02.668198', '{}'),
    ('655fe0f1-3132-4768-8b3a-a50b4282d0fb', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.723009', now() + '-00:00:01.691858', '{3}'),
    ('67b5e681-09ae-4b45-bb64-8d3b0b5ff87e', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"243e7014-2cbb-410b-8447-1f994c4019ef","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:02.251632', now() + '-00:00:02.213604', '{}'),
    ('6abfa458-c7ea-45af-a210-dc8bd1564fde', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.136554', now() + '-00:00:00.136554', '{}'),
    ('7560c7b4-641c-4491-945a-5fd9610f47d5', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:03.116188', now() + '-00:00:02.817555', '{}'),
    ('797ca46b-6646-49d6-adf0-a1f834d902b5', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.018494', NULL, '{}'),
    ('79df7507-0259-4305-9cfb-06dfa414294f', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:02.474787', now() + '-00:00:02.453546', '{}'),
    ('7c78535d-8b01-4ae3-95d8-de46959c4fb8', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"9510f55c-f8d7-48d2-9cfe-34ca289fcde5"}', now() + '-00:00:00.104299', NULL, '{1}'),
    ('7e7b5094-89cc-4544-ad0b-c9a2eb21a820', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0,"archived":0}', now() + '-00:00:01.986299', now() + '-00:00:01.986299', '{}'),
    ('834717b2-f8f0-4cd1-ba91-7a4662778b6e', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"2d6e2dfc-12f7-4457-a854-bb42061d2ee3"}', now() + '-00:00:00.63393', now() + '-00:00:00.63393', '{}'),
    ('858e32c9-775b-4b17-8ee8-35f89d68b44a', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:00.647392', now() + '-00:00:00.647392', '{}'),
    ('88d95773-24b7-4b4a-981e-bec298087cfb', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.063938', NULL, '{}'),
    ('946daa9a-2ca7-4af0-8dc4-a9b2da94bf4c', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.665007', now() + '-00:00:01.62442', '{3}'),
    ('94dd7e5e-6e19-4e91-a05d-23fab8b827d1', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.070545', now() + '-00:00:00.070544', '{}'),
    ('98ddc49a-c26b-4a00-97d9-5ba7b95b29be', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.08031', NULL, '{}'),
    ('a0ad64eb-f8df-41b3-8a18-e908a2b7873c', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"6ca03366-c80f-431f-8f0c-f606633f87c5","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:02.619401', now() + '-00:00:02.576671', '{}'),
    ('a3ee3b45-954e-43b0-bb83-dc7a3e9bf051', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"f1fd1207-47a8-4c73-9e70-22ac9bef76db","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:02.107971', now() + '-00:00:02.044325', '{}'),
    ('a8440c41-8215-4b14-ad8d-b7f17e76eec9', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1,"archived":0}', now() + '-00:00:02.008234', now() + '-00:00:01.96159', '{}'),
    ('b53480b3-0bb5-46c8-be53-9555f50a5f19', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"c260cc31-2c1a-4c19-8a8d-f0d44cd7ca17"}', now() + '-00:00:01.473859', now() + '-00:00:01.42521', '{1}'),
    ('b7b10bac-7a35-4289-acbf-fefa77b1c1d7', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.167403', NULL, '{6}'),
    ('be257c18-fd0b-423c-8d96-e67ae1eaa3dc', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1,"archived":0}', now() + '-00:00:00.026065', NULL, '{}'),
    ('bea2dc32-f10d-4a48-a312-685a6427edcc', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"b9ac290b-fa19-4825-b6f2-0006f5414e88"}', now() + '-00:00:00.991044', now() + '-00:00:00.877166', '{}'),
    ('bf252226-f1ca-46b3-8006-a8146a03c034', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"4beca75b-1f79-4d0e-b3e8-8b87d5f56df7"}', now() + '-00:00:00.832558', now() + '-00:00:00.627681', '{}'),
    ('c524fcfb-664f-4afa-9fdf-19c8d093095b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"2b607bc6-49ad-410f-8964-83de8ece10dc"}', now() + '-00:00:00.904119', now() + '-00:00:00.795751', '{}'),
    ('cbbfa23c-48af-45d5-9dd8-3da7ea071657', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.938904', now() + '-00:00:01.938904', '{}'),
    ('ceda445c-2133-4580-913d-500d02989a4e', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.235091', NULL, '{}'),
    ('d677ffdc-b354-4fe4-b72b-27e99230d891', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0,"archived":0}', now() + '-00:00:01.902504', now() + '-00:00:01.902504', '{}'),
    ('d8d2bfb4-ec62-4001-a169-f37779e1b5f8', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"6ab3ec45-c5d2-4fee-84cc-d5ef7bcc8c47","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:02.419352', now() + '-00:00:02.389426', '{}'),
    ('dc5c44fc-db24-4d93-ad3a-5139c523c035', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.81582', now() + '-00:00:01.755692', '{1}'),
    ('df8d8bbb-2b32-4c0c-a957-30dda28813ee', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"831ce272-580d-4eba-b6d2-193a29f8daab"}', now() + '-00:00:01.410955', now() + '-00:00:01.410955', '{}'),
    ('e1f2ed3b-5833-4eba-9862-a58fa4f103cb', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"4aa36d87-9000-4aa6-ae29-4a40044f4cba"}', now() + '-00:00:01.061514', now() + '-00:00:01.061514', '{}'),
    ('e3927e12-a25f-400a-bf15-934cafdc7be6', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"ed691035-45e5-4c83-8687-a41c8f62b139"}', now() + '-00:00:00.044247', NULL, '{}'),
    ('ee001f68-fb53-433d-ac77-f01006e7852b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"0cb8a14b-0cf1-4859-9833-42ab4d77a2a9"}', now() + '-00:00:00.951379', now() + '-00:00:00.685217', '{}'),
    ('f0b5f6e7-8b3a-4845-8b9f-8dff81f7b04f', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1,"archived":0}', now() + '-00:00:01.962701', now() + '-00:00:01.907641', '{}'),
    ('f71d69a9-4204-42c1-9a5b-4d9ffb225311', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 0, 0, '{"@type":"Scanned","project":"acme/shop/api","added":0,"removed":0,"past":0}', now() + '-00:00:00.586161', now() + '-00:00:00.586161', '{}'),
    ('f90a226e-213a-4627-b78d-2f481fab4d60', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"6ab3ec45-c5d2-4fee-84cc-d5ef7bcc8c47","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"CLEAN","reasons":[{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":1}},"unreadable":null}', now() + '-00:00:00.217753', NULL, '{}'),
    ('fd228b16-0051-41cc-a31a-b85bda7ee6e4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.106011', NULL, '{}'),
    ('fdd9be9e-8448-464e-8196-b026989e05e2', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.880552', now() + '-00:00:01.848631', '{2}');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, '0ffce445-88b3-4257-b315-a6c84c2b8e58', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.021137');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('2742a5d5', 19, '2742a5d5-bd50ce26', '2742a5d5-filling', 'FILLING', '526925d6-3439-4f28-a0d8-041690fe688b');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0af70745-c2c2-d349-1edf-fd25b6b332c1', 'feed/compared/2/https://feed.example [npm]', now() + '-00:00:01.930586'),
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:02.195012'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-728 days -02:10:10.056306'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:02.002414'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:02.149172'),
    ('21cad037-3ce4-8013-75e1-92b8b93ebd74', 'event/advisory/1ea648cbb7941607e18bc84b10e5e44c', now() + '-728 days -02:10:10.056306'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-728 days -02:10:10.056306'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-728 days -02:10:10.056306'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-728 days -02:10:10.056306'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:02.176195'),
    ('3f8300dd-7e33-be25-1b6a-1dfb4c1f0954', 'event/upload/a6abf500a5ae93906fa858a3e26e4732', now() + '-728 days -02:10:10.056306'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:01.976567'),
    ('573d2276-f3a1-89d7-6b66-5182a1bd490c', 'event/upload/b9e94fb86742c28b6d685ed609f5a57d', now() + '-728 days -02:10:10.056306'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:03.010146'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:02.198541'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-728 days -02:10:10.056306'),
    ('85f54440-d89f-3e61-f8b9-1837386ef6a5', 'event/upload/96611aef93040423ebd40dacdbc5653d', now() + '-00:00:02.476735'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:02.036766'),
    ('b6095d2c-d7c3-9c46-5bbe-098be36cf7ec', 'feed/unfollowed', now() + '-00:00:03.121876'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:01.919578'),
    ('d1c1e6e1-f183-9214-1e67-f293cefcb728', 'event/seen/56b38b3fd25cff317aafc311c0615f6c', now() + '-00:00:01.956019'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-728 days -02:10:10.056306'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:02.090437'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:02.135917'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-728 days -02:10:10.056306'),
    ('f0585cf0-d694-13d1-6c79-5e221c87ac79', 'event/seen/fc0c0b212b4c05711d16327434bf4785', now() + '-00:00:01.947627'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:02.997229');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-728 days -02:10:10.056306'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-728 days -02:10:10.056306');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error, ecosystems) VALUES
    (1, 'https://feed.example', now() + '-00:00:01.925008', now() + '-00:00:01.930586', now() + '23:59:58.069414', NULL, '{npm}');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', 'b7b10bac-7a35-4289-acbf-fefa77b1c1d7:URGENT:0:0:9da17f49-4a76-4a29-99cc-d3b9f5cab736', convert_to('{"@type":"ReflagVersions","flips":[{"advisory":"MAL-4","versionIds":[6]}]}', 'UTF8'), now() + '-00:00:00.179501', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', '7c78535d-8b01-4ae3-95d8-de46959c4fb8:URGENT:0:0:3b6c8e85-36ed-497b-a9f6-f1170ef26dfa', convert_to('{"@type":"WalkRefs","owner":"VERSION","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":3}}', 'UTF8'), now() + '-00:00:00.111331', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('reindex', '526925d6-3439-4f28-a0d8-041690fe688b:BACKGROUND:0:0:0d04b575-ae96-4488-85d2-a7349d89e3ca', convert_to('{"@type":"ActivateIndex","generation":"2742a5d5-abandoned"}', 'UTF8'), now() + '-00:00:00.024707', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '526925d6-3439-4f28-a0d8-041690fe688b:BACKGROUND:0:0:544ff4c1-b757-4481-8120-1a12cd3d97d0', convert_to('{"@type":"PlanIndex","generation":"2742a5d5-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.024707', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '526925d6-3439-4f28-a0d8-041690fe688b:BACKGROUND:0:0:7a73682a-5d3f-49c5-9e39-06434d3fdbeb', convert_to('{"@type":"FillIndex","generation":"2742a5d5-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.024707', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '526925d6-3439-4f28-a0d8-041690fe688b:BACKGROUND:0:0:d0319c41-152a-42ad-a543-e5a6f8710e4a', convert_to('{"@type":"CreateIndex","generation":"2742a5d5-abandoned"}', 'UTF8'), now() + '-00:00:00.024707', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', 'f90a226e-213a-4627-b78d-2f481fab4d60:NORMAL:0:0:192eebe7-fa92-461a-806b-2574ab1d6a46', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.218836', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '57de33e4-58fa-4768-8d3c-7e835c2babf1:NORMAL:0:0:978eee3f-8138-456b-94c4-ec78d5c90068', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.081609', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', 'be257c18-fd0b-423c-8d96-e67ae1eaa3dc:BULK:0:0:59aeaea6-9448-4cc7-9f84-509d6565c525', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.028226', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'be257c18-fd0b-423c-8d96-e67ae1eaa3dc:BULK:0:0:5c9d8805-d5e9-449c-8281-7f4fc7470383', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.028226', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'be257c18-fd0b-423c-8d96-e67ae1eaa3dc:BULK:0:0:efd5c116-1b26-47ae-b91e-7c5319ce320b', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.028226', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('verify', '797ca46b-6646-49d6-adf0-a1f834d902b5:BACKGROUND:0:0:550a0186-27cb-41e3-8166-9145c9a92f57', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":5,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.019637', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '797ca46b-6646-49d6-adf0-a1f834d902b5:BACKGROUND:0:0:627097a4-e9fe-4382-8f97-2a03407554b9', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.019637', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '88d95773-24b7-4b4a-981e-bec298087cfb:BACKGROUND:0:0:2ca5f0b3-0eb6-47d3-a5bd-6f1c0cd0434e', convert_to('{"@type":"VerifyMatches","repair":false,"afterVersion":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.065414', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '4053ad2c-6671-4573-8511-4d2aef972041:NORMAL:0:0:014376a6-3ad5-4b40-bf09-56096471d101', convert_to('{"@type":"WelcomeSubscriber","webhookId":"4aa36d87-9000-4aa6-ae29-4a40044f4cba"}', 'UTF8'), now() + '-00:00:00.017873', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '4053ad2c-6671-4573-8511-4d2aef972041:NORMAL:0:0:6bf119fd-c9db-4f40-be52-ba9dd00ec663', convert_to('{"@type":"TellSubscriber","webhookId":"4aa36d87-9000-4aa6-ae29-4a40044f4cba","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.017873', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '52cf84a7-7733-4aae-92db-31c82c4dac88:NORMAL:0:0:bab943ff-02c0-4c07-b86a-26b26f7fecde', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.142751', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '5e885a3b-e3c3-4bc1-99ca-51a35c750e7b:NORMAL:0:0:cd31f7db-265f-4817-bb2c-8563afc6c1ea', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.173249', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '98ddc49a-c26b-4a00-97d9-5ba7b95b29be:NORMAL:0:0:fdcb523f-f4a5-4fa7-bfeb-daa89b1e3cfb', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.080987', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'ceda445c-2133-4580-913d-500d02989a4e:NORMAL:0:0:6cfd8b75-4946-4041-8164-5097a577256b', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.238842', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'e3927e12-a25f-400a-bf15-934cafdc7be6:NORMAL:0:0:5c88ce88-f605-4259-995d-195567a7cddf', convert_to('{"@type":"Deliver","deliveryId":"ed691035-45e5-4c83-8687-a41c8f62b139","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.046089', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'fd228b16-0051-41cc-a31a-b85bda7ee6e4:NORMAL:0:0:13de5ecf-a4c6-4050-b1db-af44528799d5', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.108099', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

INSERT INTO unreadable_records (advisory_key, advisory_xid, package_key, purl_type, name, reason) VALUES
    ('mal-9', 'MAL-9', 'dbefe1d5-6e33-14e3-26d9-ef8b0700fa02', 'npm', 'illegible', 'it is cut off');

INSERT INTO malware_marks (advisory_key, advisory_xid, malware, author, marked_at) VALUES
    ('mal-0', 'MAL-0', false, 'sample', now() + '-00:00:01.944386');

INSERT INTO ecosystem_imports (purl_type, imported_at) VALUES
    ('maven', now() + '-00:00:02.043812'),
    ('npm', now() + '-00:00:00.139672'),
    ('pypi', now() + '-00:00:00.168987');

INSERT INTO sbom_past_commits (snapshot_id, commit_id, as_of) VALUES
    (1, 'c1', now() + '-00:00:02.75824');

INSERT INTO advisory_names (name, advisory_id) VALUES
    ('glam-1', 1),
    ('list-vendor', 5),
    ('mal-1', 2),
    ('mal-2', 3),
    ('mal-3', 4),
    ('mal-4', 6);

INSERT INTO advisory_matches (component_version_id, advisory_xid, match, exemption_ids) VALUES
    (1, 'MAL-2', 'LISTED', '{9510f55c-f8d7-48d2-9cfe-34ca289fcde5,c260cc31-2c1a-4c19-8a8d-f0d44cd7ca17}'),
    (2, 'MAL-1', 'LISTED', '{}'),
    (5, 'LIST-vendor', 'LISTED', '{}'),
    (6, 'MAL-4', 'LISTED', '{}'),
    (8, 'GLAM-1', 'RANGE', '{}');

INSERT INTO match_state (revision, complete) VALUES
    (13, true);

INSERT INTO browser_sessions (secret_hash, token_id, expires_at) VALUES
    ('38f592487dde986c31a072537950d49667de96302d48d467e735a08059a5c42a', '2d6e2dfc-12f7-4457-a854-bb42061d2ee3', now() + '11:59:59.379787');

INSERT INTO form_submissions (form_key, change_id) VALUES
    ('form', 'f71d69a9-4204-42c1-9a5b-4d9ffb225311');

INSERT INTO widest_row (bytes) VALUES
    (0),
    (35),
    (38),
    (49);

INSERT INTO scanned_branches (project_id, ref, commit_id, commit_time, cut_at) VALUES
    (1, 'main', 'c2', now() + '-3034 days -02:10:10.056306', NULL);

INSERT INTO history_gaps (project_id, source, commit_id, began_at, ended_at, reason) VALUES
    (1, 'yarn.lock', 'c0', now() + '-3034 days -02:10:10.056306', now() + '-3034 days -02:10:10.056306', 'a conflict');

SELECT setval('namespaces_id_seq', 5);
SELECT setval('parked_tasks_id_seq', 1);
SELECT setval('pm_malware_advisories_id_seq', 6);
SELECT setval('projects_id_seq', 6);
SELECT setval('sbom_component_versions_id_seq', 8);
SELECT setval('sbom_components_id_seq', 8);
SELECT setval('sbom_occurrence_refs_id_seq', 15);
SELECT setval('sbom_occurrences_id_seq', 14);
SELECT setval('sbom_snapshots_id_seq', 9);
SELECT setval('sbom_sources_id_seq', 8);
SELECT setval('webhook_deliveries_ordinal_seq', 5);

-- Format 8, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_wRcO3VqEquDET06Y6SVsvfJpxClFCyqJSDcNmtXVxFE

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
    history_gaps,
    forges,
    forge_groups,
    forge_repositories;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-31 09:09:41.502166', 207, true),
    (2, '2', 'mended identities', 'JDBC', 'dev.reflag.postgres.IdentityMigration', NULL, 'reflag', '2026-12-31 09:09:41.783626', 432, true),
    (3, '3', 'coverage and marks', 'SQL', 'V3__coverage_and_marks.sql', 130381947, 'reflag', '2026-12-31 09:09:42.227727', 21, true),
    (4, '4', 'upload order and kept history', 'SQL', 'V4__upload_order_and_kept_history.sql', -1759617884, 'reflag', '2026-12-31 09:09:42.258616', 17, true),
    (5, '5', 'stored matches', 'SQL', 'V5__stored_matches.sql', -835141819, 'reflag', '2026-12-31 09:09:42.293266', 26, true),
    (6, '6', 'sessions and limits', 'SQL', 'V6__sessions_and_limits.sql', -1480613695, 'reflag', '2026-12-31 09:09:42.327186', 19, true),
    (7, '7', 'lock files and scans', 'SQL', 'V7__lock_files_and_scans.sql', 182917667, 'reflag', '2026-12-31 09:09:42.355112', 19, true),
    (8, '8', 'forges', 'SQL', 'V8__forges.sql', 722582826, 'reflag', '2026-12-31 09:09:42.387559', 23, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived, deleted_at, deleted_group_id, deleted_path, has_sbom, default_ref, uploads_since, history_kept_from) VALUES
    (1, '26762342-86be-4dfb-8da3-22bc129967f2', 2, 'api', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:11.640836', NULL),
    (2, 'bfc05917-da6a-49ff-af8f-997013019084', 2, 'web', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.852426', NULL),
    (3, 'e189c404-fa87-4a45-a7a7-06efcd08a391', 2, 'tool', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.646958', NULL),
    (4, 'aed6f787-91fc-4c9a-bd85-b74606f4ea33', 4, 'etl', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.414295', NULL),
    (5, '5cb165ba-04c1-433b-b3bf-a0b0d46e133c', 4, 'jobs', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.137824', NULL),
    (6, 'e3464654-20a3-4395-b2bd-72b740a5b920', NULL, 'gone', false, now() + '-00:00:06.157499', 2, 'gone', true, 'main', now() + '-00:00:07.002659', NULL);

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
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:09.505682', 3, 0, '0005ae5f-6889-4320-a0ff-113f3d7abf37', now() + '-00:00:09.505682', NULL, NULL, NULL, '{npm}', '{3}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:07.852426', 2, 0, 'e6fdd80d-ca3d-4a80-8d18-ca8f934e03cb', now() + '-00:00:07.852426', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:07.646958', 2, 0, '50af0c42-5335-4aa1-aaba-6cf3903d32aa', now() + '-00:00:07.646958', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:07.414295', 1, 0, 'ee574ca9-414b-490b-8c1b-a676a6d4624c', now() + '-00:00:07.414295', NULL, NULL, NULL, '{pypi}', '{1}', '958de96c-d95f-734f-83c7-db9479ae5dc3', false, NULL, false),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:07.137824', 2, 1, 'c11dba9f-a878-4da3-b3ee-9c763dae284d', now() + '-00:00:07.137824', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:07.002659', 2, 1, 'd7cbe26e-e780-4d20-b2af-72979a5d50da', now() + '-00:00:07.002659', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.442864', 1, 0, '26ca226e-dbb0-46b9-90a0-b619f0b57c5f', now() + '-00:00:00.442864', NULL, NULL, NULL, '{npm}', '{1}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false);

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
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:11.640836', 'c1', NULL, NULL, NULL),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:11.640836', 'c1', NULL, NULL, NULL),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:09.505682', 'c2', NULL, NULL, NULL),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:07.852426', NULL, NULL, NULL, NULL),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:07.852426', NULL, NULL, NULL, NULL),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:07.646958', NULL, NULL, NULL, NULL),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:07.646958', NULL, NULL, NULL, NULL),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:07.414295', NULL, NULL, NULL, NULL),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:07.137824', 'c3', NULL, NULL, NULL),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:07.137824', 'c3', NULL, NULL, NULL),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:07.002659', 'c3', NULL, NULL, NULL),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:07.002659', 'c3', NULL, NULL, NULL),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.442864', NULL, NULL, NULL, NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit, dev, scanned) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:11.640836', 'c1', now() + '-00:00:11.640836', 'c1', now() + '-00:00:09.505682', 'c2', NULL, false),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:08.812007', NULL, now() + '-00:00:08.812007', NULL, now() + '-00:00:08.098044', NULL, NULL, false);

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id, stated_withdrawal) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '00d5b577-133c-4570-9545-bd87d9285804', NULL),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:05.503403', NULL, true, 'f83bc036-1cd8-4138-814e-781168e16da8', NULL),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.358674', NULL, true, '1019ebd6-aea4-4a67-8e10-82e02f06767a', NULL),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:04.012435', now() + '-00:00:04.012435', true, '96fc3f88-fbb5-43dd-bc79-d71a306da570', now() + '-00:00:04.012435'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '57f7abdd-118f-4929-806a-5d7a5f3c407b', NULL),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.392425', NULL, true, 'd58eb26f-dcfe-46be-9c65-e030b232b1cd', NULL);

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '00d5b577-133c-4570-9545-bd87d9285804', 'RECEIVED', now() + '-00:00:06.89079', 2),
    (2, 'f83bc036-1cd8-4138-814e-781168e16da8', 'RECEIVED', now() + '-00:00:05.216994', 1),
    (3, '1019ebd6-aea4-4a67-8e10-82e02f06767a', 'CHANGED', now() + '-00:00:00.344135', 0),
    (3, 'd1e34e51-d23f-4600-a251-03a7ad69ba6b', 'RECEIVED', now() + '-00:00:04.683259', 3),
    (4, '5c7a1ab2-1abe-444d-939d-c2487181f4ee', 'RECEIVED', now() + '-00:00:04.323727', 1),
    (4, '96fc3f88-fbb5-43dd-bc79-d71a306da570', 'WITHDRAWN', now() + '-00:00:03.930331', 1),
    (5, '57f7abdd-118f-4929-806a-5d7a5f3c407b', 'RECEIVED', now() + '-00:00:03.574285', 1),
    (6, 'd58eb26f-dcfe-46be-9c65-e030b232b1cd', 'RECEIVED', now() + '-00:00:00.377704', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('01843edf-b329-4373-97af-efc296abfaf8', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.317241', now() + '364 days 23:59:59.677466', NULL),
    ('44306d56-9496-48a3-b913-7469f47bf3eb', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:03.223153', now() + '364 days 23:59:56.765902', NULL),
    ('dab59fde-68bd-4651-abe6-482a535dfb83', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:03.027696', now() + '364 days 23:59:56.961996', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at) VALUES
    ('ab07497e-3270-48ac-a403-3ae6cf94cac0', 'f8c74db196bd26e024bfa40d2b7f929e545d71e9373ba454a1ca83fecef51983', 'ci', 'READ', 2, now() + '-00:00:01.406819');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at, shown_url, previous_secret, previous_until, sending_until, quiet_until, booked_until) VALUES
    ('73a9c383-2f15-4f52-9a44-035a660c642b', NULL, 'sealed:4T2ipVamg7vQmdVjQXTrS6ia23pZcsgtqY7svUAlwPXPY24L/w4BjYNEhp0dOR+Gv4zyO8axF6A=', 'STANDARD', 'sealed:RaW7aMqHWCfO4QtmcePeWxxjD69Utb1BDuEf1UFG5b3i8IqdFCT/sJNzr+9ZoHeeG++o4esa3XCWgxkiMVCP1uAfe+zW8fFvMRQ2PW+Z', true, 'admin', now() + '-00:00:02.759629', 'http://127.0.0.1:38125/...', NULL, NULL, now() + '-20818 days -09:09:59.924281', now() + '-00:00:01.836618', now() + '-00:00:02.080035');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', '73a9c383-2f15-4f52-9a44-035a660c642b', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', '73a9c383-2f15-4f52-9a44-035a660c642b', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '73a9c383-2f15-4f52-9a44-035a660c642b', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '73a9c383-2f15-4f52-9a44-035a660c642b', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '73a9c383-2f15-4f52-9a44-035a660c642b', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '73a9c383-2f15-4f52-9a44-035a660c642b', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('1af06caf-fba5-4e00-900e-5f58174e6761', 4, '73a9c383-2f15-4f52-9a44-035a660c642b', 'MAL-2', '{"at":"2026-12-31T09:09:57.426416Z","group":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T09:09:48.283445Z","lastSeen":"2026-12-31T09:09:50.418599Z","firstCommit":"c1","lastCommit":"c2","removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T09:09:52.277323Z","lastSeen":"2026-12-31T09:09:52.277323Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.822752', 'HTTP 204', '23252a19-b5f6-4431-ac65-fed41765e982'),
    ('64382ec6-01ba-4003-b0cd-358ae01b246a', 3, '73a9c383-2f15-4f52-9a44-035a660c642b', 'MAL-1', '{"at":"2026-12-31T09:09:57.361685Z","group":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T09:09:52.071855Z","lastSeen":"2026-12-31T09:09:52.071855Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-31T09:09:48.283445Z","lastSeen":"2026-12-31T09:09:48.283445Z","firstCommit":"c1","lastCommit":"c1","removedAt":"2026-12-31T09:09:50.418599Z","removedCommit":"c2","path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:02.068162', 'HTTP 204', '0964a69a-6099-46ee-a574-2309b07f3de2'),
    ('64604397-6977-4d7d-a196-fef265be44fb', 5, '73a9c383-2f15-4f52-9a44-035a660c642b', NULL, '{"at":"2026-12-31T09:09:59.767381Z","group":null,"news":null}', 'PENDING', 0, NULL, NULL, '1aadbd6e-6579-4dd7-b0c0-77b64f49a38a'),
    ('6a4dbdff-5628-4ce4-9b72-c5c5229f09ba', 1, '73a9c383-2f15-4f52-9a44-035a660c642b', 'GLAM-1', '{"at":"2026-12-31T09:09:57.301098Z","group":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T09:09:52.786457Z","lastSeen":"2026-12-31T09:09:52.786457Z","firstCommit":"c3","lastCommit":"c3","removedAt":null,"removedCommit":null,"path":["app@1"],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:02.232721', 'HTTP 204', '5580a2f1-e333-4f30-8b0b-3fc1e279b159'),
    ('8768df83-58b2-487b-a722-00a58df26970', 2, '73a9c383-2f15-4f52-9a44-035a660c642b', 'LIST-vendor', '{"at":"2026-12-31T09:09:57.341377Z","group":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T09:09:52.277323Z","lastSeen":"2026-12-31T09:09:52.277323Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:02.18423', 'HTTP 204', '1d85097b-1c1e-478c-9213-e89fbc538dfc');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at, version_ids) VALUES
    ('0005ae5f-6889-4320-a0ff-113f3d7abf37', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"26762342-86be-4dfb-8da3-22bc129967f2","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:09.318574', now() + '-00:00:09.018499', '{}'),
    ('00d5b577-133c-4570-9545-bd87d9285804', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:06.736615', now() + '-00:00:06.281088', '{8}'),
    ('0221f6c1-ff1d-4adb-8d4f-6f792aa78ab6', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"dab59fde-68bd-4651-abe6-482a535dfb83"}', now() + '-00:00:03.011533', now() + '-00:00:03.011533', '{}'),
    ('075a81d4-c0ef-4449-97f2-4e710cafa80e', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.36662', NULL, '{}'),
    ('085e5821-c3d1-4d1e-bb26-e736a8d10701', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"44306d56-9496-48a3-b913-7469f47bf3eb"}', now() + '-00:00:03.192151', now() + '-00:00:03.062145', '{1}'),
    ('0964a69a-6099-46ee-a574-2309b07f3de2', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"64382ec6-01ba-4003-b0cd-358ae01b246a"}', now() + '-00:00:02.549662', now() + '-00:00:02.065177', '{}'),
    ('1019ebd6-aea4-4a67-8e10-82e02f06767a', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.328396', now() + '-00:00:00.328396', '{}'),
    ('1926ee18-40fe-4660-9166-459f39b2d0dc', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.198395', now() + '-00:00:00.198395', '{}'),
    ('1aadbd6e-6579-4dd7-b0c0-77b64f49a38a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"64604397-6977-4d7d-a196-fef265be44fb"}', now() + '-00:00:00.145259', NULL, '{}'),
    ('1d85097b-1c1e-478c-9213-e89fbc538dfc', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"8768df83-58b2-487b-a722-00a58df26970"}', now() + '-00:00:02.579587', now() + '-00:00:02.17886', '{}'),
    ('1daca413-83ef-4c8a-bcda-7d6cadffc5c0', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"01843edf-b329-4373-97af-efc296abfaf8"}', now() + '-00:00:00.294859', NULL, '{1}'),
    ('1e6ccad8-534a-4f01-983d-dcd208b641a7', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.420756', NULL, '{}'),
    ('1f052890-4f41-479c-8944-3756a29b81b3', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1,"archived":0}', now() + '-00:00:06.491009', now() + '-00:00:05.823823', '{}'),
    ('201ea89a-da18-42ef-a506-f5e3f9d8682f', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2,"archived":0}', now() + '-00:00:00.214084', NULL, '{}'),
    ('23252a19-b5f6-4431-ac65-fed41765e982', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"1af06caf-fba5-4e00-900e-5f58174e6761"}', now() + '-00:00:02.480058', now() + '-00:00:01.812931', '{}'),
    ('2470f67e-d754-4162-874d-48add255c1b5', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.188262', NULL, '{}'),
    ('25d462f2-8206-498c-87dd-523ac22dac3f', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"73a9c383-2f15-4f52-9a44-035a660c642b"}', now() + '-00:00:02.748414', now() + '-00:00:02.748414', '{}'),
    ('26ca226e-dbb0-46b9-90a0-b619f0b57c5f', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"bfc05917-da6a-49ff-af8f-997013019084","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"CLEAN","reasons":[{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":1}},"unreadable":null}', now() + '-00:00:00.400613', NULL, '{}'),
    ('39dae772-b87d-4dd7-aa89-ed36bde9f7c3', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 0, 0, '{"@type":"Scanned","project":"acme/shop/api","added":0,"removed":0,"past":0}', now() + '-00:00:01.270023', now() + '-00:00:01.270023', '{}'),
    ('3a7679fd-cc28-4433-8159-b110f9cc34dd', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.122082', NULL, '{}'),
    ('453eba62-f8d8-4873-b333-5f62c651d86f', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:01.441303', now() + '-00:00:01.441303', '{}'),
    ('48008164-3890-403e-87d9-4f0b9d8f3b39', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.100405', NULL, '{}'),
    ('50af0c42-5335-4aa1-aaba-6cf3903d32aa', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"e189c404-fa87-4a45-a7a7-06efcd08a391","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:07.6105', now() + '-00:00:07.465345', '{}'),
    ('548c33ef-3831-41ed-be8d-1c07bca08a38', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.330832', NULL, '{}'),
    ('5580a2f1-e333-4f30-8b0b-3fc1e279b159', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"6a4dbdff-5628-4ce4-9b72-c5c5229f09ba"}', now() + '-00:00:02.605922', now() + '-00:00:02.223116', '{}'),
    ('57f7abdd-118f-4929-806a-5d7a5f3c407b', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"read":[{"line":1,"ecosystem":"npm","name":"listed","versions":"2.0.0"},{"line":2,"ecosystem":"npm","name":"lodash","versions":"0.0.1"}],"rejected":[],"skipped":[],"kept":[],"keptTotal":0,"warnings":[],"doubts":[{"code":"UNCOVERED_ECOSYSTEM","message":"acme/data/etl at main: the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them"},{"code":"NOTHING_CHECKED","message":"acme/data/etl at main: nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages"}],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T09:09:52.277323Z","lastSeen":"2026-12-31T09:09:52.277323Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:03.376077', now() + '-00:00:03.252093', '{5}'),
    ('5c7a1ab2-1abe-444d-939d-c2487181f4ee', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:04.270056', now() + '-00:00:04.042657', '{3}'),
    ('5d77dd18-ba24-46fd-95e0-a8dbb817102e', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1,"archived":0}', now() + '-00:00:00.12594', NULL, '{}'),
    ('63561c83-c89f-4477-8cbb-75d756c32f35', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:02.750164', now() + '-00:00:02.454994', '{}'),
    ('68ce333d-4100-453e-888f-7f1db5654d42', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"ab07497e-3270-48ac-a403-3ae6cf94cac0"}', now() + '-00:00:01.397365', now() + '-00:00:01.397365', '{}'),
    ('78685ed7-a451-4570-be52-a923c12a3d86', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0,"archived":0}', now() + '-00:00:06.321568', now() + '-00:00:06.321568', '{}'),
    ('82898f23-734a-483f-bd90-6ca722d1465a', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"26762342-86be-4dfb-8da3-22bc129967f2","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:08.592334', now() + '-00:00:08.307375', '{}'),
    ('866e9719-906a-4fce-80df-d5bded1c29f4', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:02.712807', now() + '-00:00:02.194908', '{}'),
    ('8dc827b8-cfa2-4194-ba22-b08f3c9a07a1', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"26762342-86be-4dfb-8da3-22bc129967f2","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:10.934965', now() + '-00:00:09.957331', '{}'),
    ('9166bdb0-3fb4-4680-893b-9c1c93993866', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.103757', NULL, '{}'),
    ('94a1965d-9a77-4d3a-9e42-f7366f69f1ac', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.777077', now() + '-00:00:05.777077', '{}'),
    ('96fc3f88-fbb5-43dd-bc79-d71a306da570', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:03.870359', now() + '-00:00:03.665816', '{3}'),
    ('a4d156a3-5564-4f61-8500-fc48056924f2', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:08.019488', now() + '-00:00:07.888343', '{}'),
    ('bf0c4d1e-9f9c-4dd3-9f8d-60a64857d2df', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0,"archived":0}', now() + '-00:00:05.518436', now() + '-00:00:05.518436', '{}'),
    ('c11dba9f-a878-4da3-b3ee-9c763dae284d', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"5cb165ba-04c1-433b-b3bf-a0b0d46e133c","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:07.072617', now() + '-00:00:06.867876', '{}'),
    ('c194bde5-5d56-4247-8cbd-87034e770c9a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.296266', NULL, '{}'),
    ('c41ac0dc-2148-4a68-b901-ebcd911ef629', 'forge', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Saved","id":"21ae0d4f-f302-4553-a442-ff5148028412"}', now() + '-00:00:00.034063', NULL, '{}'),
    ('d1e34e51-d23f-4600-a251-03a7ad69ba6b', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:04.60934', now() + '-00:00:04.373879', '{1}'),
    ('d58eb26f-dcfe-46be-9c65-e030b232b1cd', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.365197', NULL, '{6}'),
    ('d7cbe26e-e780-4d20-b2af-72979a5d50da', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"e3464654-20a3-4395-b2bd-72b740a5b920","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:06.972887', now() + '-00:00:06.788143', '{}'),
    ('dafca15a-4415-4c25-8416-33d9db8e65d4', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"3a7679fd-cc28-4433-8159-b110f9cc34dd","documents":1}', now() + '-00:00:00.11513', NULL, '{}'),
    ('dc4f78e9-0819-4ce3-827a-92a0b9044f5e', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:16.609375', now() + '-00:00:12.941652', '{}'),
    ('dcf14417-3f78-4b5a-956a-30035235c080', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[{"id":"MAL-9","reason":"it is cut off"}],"rejectedTotal":1,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.887015', now() + '-00:00:05.887015', '{}'),
    ('e6fdd80d-ca3d-4a80-8d18-ca8f934e03cb', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"bfc05917-da6a-49ff-af8f-997013019084","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:07.821026', now() + '-00:00:07.694516', '{}'),
    ('e7d101d2-1d1d-4e0a-b997-0544d595207f', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:02.162181', now() + '-00:00:01.495164', '{}'),
    ('e8dce2a7-4051-43e9-b1d3-bb4f0028535a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.217797', NULL, '{}'),
    ('ee574ca9-414b-490b-8c1b-a676a6d4624c', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"aed6f787-91fc-4c9a-bd85-b74606f4ea33","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:07.389667', now() + '-00:00:07.252283', '{}'),
    ('f83bc036-1cd8-4138-814e-781168e16da8', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.110318', now() + '-00:00:04.733003', '{2}'),
    ('fc5b15c3-4867-4c13-97e9-0ef0f3756a27', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1,"archived":0}', now() + '-00:00:06.079574', now() + '-00:00:05.574939', '{}');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, 'dafca15a-4415-4c25-8416-33d9db8e65d4', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.10877');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('777af7e8', 19, '777af7e8-1efcfa63', '777af7e8-filling', 'FILLING', '3a7679fd-cc28-4433-8159-b110f9cc34dd');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0af70745-c2c2-d349-1edf-fd25b6b332c1', 'feed/compared/2/https://feed.example [npm]', now() + '-00:00:05.697279'),
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:07.183879'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-729 days -09:09:59.924281'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:06.476625'),
    ('1bf4edf0-b77b-783a-e5e5-9396f7422dd0', 'event/upload/c64992c6c0ef0281456f85c3939a0435', now() + '-729 days -09:09:59.924281'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:07.048389'),
    ('21cad037-3ce4-8013-75e1-92b8b93ebd74', 'event/advisory/1ea648cbb7941607e18bc84b10e5e44c', now() + '-729 days -09:09:59.924281'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-729 days -09:09:59.924281'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-729 days -09:09:59.924281'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-729 days -09:09:59.924281'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:07.137824'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:06.274392'),
    ('4ca82a4a-867f-edea-809b-a87898b91767', 'event/upload/7944d00fc6efde323794fd2e8f8e5e5d', now() + '-729 days -09:09:59.924281'),
    ('569c73e5-b135-c8c4-2dfd-b034d57a76c3', 'event/upload/8d37605dacc3bcf046598270686a10bd', now() + '-00:00:08.059153'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:16.896296'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:07.21596'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-729 days -09:09:59.924281'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:06.693266'),
    ('b6095d2c-d7c3-9c46-5bbe-098be36cf7ec', 'feed/unfollowed', now() + '-00:00:17.046788'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:05.614028'),
    ('d1c1e6e1-f183-9214-1e67-f293cefcb728', 'event/seen/56b38b3fd25cff317aafc311c0615f6c', now() + '-00:00:06.014509'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-729 days -09:09:59.924281'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:06.948912'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:07.002659'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-729 days -09:09:59.924281'),
    ('f0585cf0-d694-13d1-6c79-5e221c87ac79', 'event/seen/fc0c0b212b4c05711d16327434bf4785', now() + '-00:00:05.862267'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:16.86807');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-729 days -09:09:59.924281'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-729 days -09:09:59.924281');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error, ecosystems) VALUES
    (1, 'https://feed.example', now() + '-00:00:05.653745', now() + '-00:00:05.697279', now() + '23:59:54.302721', NULL, '{npm}');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', 'd58eb26f-dcfe-46be-9c65-e030b232b1cd:URGENT:0:0:ff79532e-ba48-4ba7-952b-0b169987ee53', convert_to('{"@type":"ReflagVersions","flips":[{"advisory":"MAL-4","versionIds":[6]}]}', 'UTF8'), now() + '-00:00:00.370059', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', '1daca413-83ef-4c8a-bcda-7d6cadffc5c0:URGENT:0:0:a942bb97-91bf-4abc-8224-2287c6f10aac', convert_to('{"@type":"WalkRefs","owner":"VERSION","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":3}}', 'UTF8'), now() + '-00:00:00.304299', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('forge', 'c41ac0dc-2148-4a68-b901-ebcd911ef629:NORMAL:0:0:5b3b73fe-7c89-49b0-800e-8630f7809e0c', convert_to('{"@type":"ReadRepository","forgeId":"21ae0d4f-f302-4553-a442-ff5148028412","remoteId":4,"history":true,"cloned":{"heads":"heads","at":"2026-12-31T09:09:59.835868Z"},"failures":0}', 'UTF8'), now() + '-00:00:00.041413', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('forge', 'c41ac0dc-2148-4a68-b901-ebcd911ef629:NORMAL:0:0:782bacc5-a3ea-4ac4-9649-d0e1b55c26ef', convert_to('{"@type":"PollForge","forgeId":"21ae0d4f-f302-4553-a442-ff5148028412","asked":false,"failures":0}', 'UTF8'), now() + '-00:00:00.041413', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('reindex', '3a7679fd-cc28-4433-8159-b110f9cc34dd:BACKGROUND:0:0:41350107-7171-4169-8b9e-b6004c512021', convert_to('{"@type":"FillIndex","generation":"777af7e8-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.124169', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '3a7679fd-cc28-4433-8159-b110f9cc34dd:BACKGROUND:0:0:4429d9b2-b397-40d5-a5d5-f31b6553329c', convert_to('{"@type":"ActivateIndex","generation":"777af7e8-abandoned"}', 'UTF8'), now() + '-00:00:00.124169', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '3a7679fd-cc28-4433-8159-b110f9cc34dd:BACKGROUND:0:0:50ee0394-a091-4ea7-b049-d63421d3d4be', convert_to('{"@type":"PlanIndex","generation":"777af7e8-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.124169', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '3a7679fd-cc28-4433-8159-b110f9cc34dd:BACKGROUND:0:0:7792537e-6435-4009-ae8a-3b68d92dacab', convert_to('{"@type":"CreateIndex","generation":"777af7e8-abandoned"}', 'UTF8'), now() + '-00:00:00.124169', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', '26ca226e-dbb0-46b9-90a0-b619f0b57c5f:NORMAL:0:0:cc1e09f2-456f-4bf0-bd06-2f93d717a9c0', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.40219', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '201ea89a-da18-42ef-a506-f5e3f9d8682f:NORMAL:0:0:3a4ba878-a4e0-4dc0-b371-0557641f15c1', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.254488', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '5d77dd18-ba24-46fd-95e0-a8dbb817102e:BULK:0:0:7c34ce48-ddcc-4609-a088-f715d6ca851c', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.127878', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '5d77dd18-ba24-46fd-95e0-a8dbb817102e:BULK:0:0:af0c54fc-97ee-4a75-8b99-6ddbd24c1663', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.127878', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '5d77dd18-ba24-46fd-95e0-a8dbb817102e:BULK:0:0:ff1cf525-08ff-47ec-aa8f-fd4198a2d2f9', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.127878', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('verify', '2470f67e-d754-4162-874d-48add255c1b5:BACKGROUND:0:0:75833515-447c-4cf9-af8a-94dd1f072a38', convert_to('{"@type":"VerifyMatches","repair":false,"afterVersion":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.190341', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '9166bdb0-3fb4-4680-893b-9c1c93993866:BACKGROUND:0:0:a00e3ed8-4b2b-4de0-af66-d25331de4037', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.10573', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '9166bdb0-3fb4-4680-893b-9c1c93993866:BACKGROUND:0:0:e5b5eb53-b041-43bb-ae86-e9624ab59c03', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":5,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.10573', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '075a81d4-c0ef-4449-97f2-4e710cafa80e:NORMAL:0:0:b888b8d9-60ad-4d41-92ac-380fe31045db', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.368125', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '1aadbd6e-6579-4dd7-b0c0-77b64f49a38a:NORMAL:0:0:4fa846b8-25bb-4e44-8e44-97a1498c6ecf', convert_to('{"@type":"Deliver","deliveryId":"64604397-6977-4d7d-a196-fef265be44fb","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.151697', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '1e6ccad8-534a-4f01-983d-dcd208b641a7:NORMAL:0:0:97bdc5fb-8a0f-4dcc-a780-1a9054bb48f3', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.422812', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '48008164-3890-403e-87d9-4f0b9d8f3b39:NORMAL:0:0:4994887c-19ac-49c1-b1c0-7f5b10fdc82c', convert_to('{"@type":"WelcomeSubscriber","webhookId":"73a9c383-2f15-4f52-9a44-035a660c642b"}', 'UTF8'), now() + '-00:00:00.102074', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '48008164-3890-403e-87d9-4f0b9d8f3b39:NORMAL:0:0:a7db66c1-f756-4556-883e-86755685de54', convert_to('{"@type":"TellSubscriber","webhookId":"73a9c383-2f15-4f52-9a44-035a660c642b","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.102074', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '548c33ef-3831-41ed-be8d-1c07bca08a38:NORMAL:0:0:b32d0593-5887-457d-864e-10605a7aab03', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.332146', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'c194bde5-5d56-4247-8cbd-87034e770c9a:NORMAL:0:0:c7db819c-9ad9-42e8-b943-41b2a206075e', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.298206', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'e8dce2a7-4051-43e9-b1d3-bb4f0028535a:NORMAL:0:0:dad20eb3-307b-4161-bdcc-8828e330e42e', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.222043', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

INSERT INTO unreadable_records (advisory_key, advisory_xid, package_key, purl_type, name, reason) VALUES
    ('mal-9', 'MAL-9', 'dbefe1d5-6e33-14e3-26d9-ef8b0700fa02', 'npm', 'illegible', 'it is cut off');

INSERT INTO malware_marks (advisory_key, advisory_xid, malware, author, marked_at) VALUES
    ('mal-0', 'MAL-0', false, 'sample', now() + '-00:00:05.831218');

INSERT INTO ecosystem_imports (purl_type, imported_at) VALUES
    ('maven', now() + '-00:00:06.751242'),
    ('npm', now() + '-00:00:00.330497'),
    ('pypi', now() + '-00:00:00.366349');

INSERT INTO sbom_past_commits (snapshot_id, commit_id, as_of) VALUES
    (1, 'c1', now() + '-00:00:11.640836');

INSERT INTO advisory_names (name, advisory_id) VALUES
    ('glam-1', 1),
    ('list-vendor', 5),
    ('mal-1', 2),
    ('mal-2', 3),
    ('mal-3', 4),
    ('mal-4', 6);

INSERT INTO advisory_matches (component_version_id, advisory_xid, match, exemption_ids) VALUES
    (1, 'MAL-2', 'LISTED', '{44306d56-9496-48a3-b913-7469f47bf3eb,01843edf-b329-4373-97af-efc296abfaf8}'),
    (2, 'MAL-1', 'LISTED', '{}'),
    (5, 'LIST-vendor', 'LISTED', '{}'),
    (6, 'MAL-4', 'LISTED', '{}'),
    (8, 'GLAM-1', 'RANGE', '{}');

INSERT INTO match_state (revision, complete) VALUES
    (13, true);

INSERT INTO browser_sessions (secret_hash, token_id, expires_at) VALUES
    ('f66652d1e6a7d72bbf7ff722185d88be6335140a296521b399b943d3b4a53610', 'ab07497e-3270-48ac-a403-3ae6cf94cac0', now() + '11:59:58.649664');

INSERT INTO form_submissions (form_key, change_id) VALUES
    ('form', '39dae772-b87d-4dd7-aa89-ed36bde9f7c3');

INSERT INTO widest_row (bytes) VALUES
    (0),
    (35),
    (38),
    (49);

INSERT INTO scanned_branches (project_id, ref, commit_id, commit_time, cut_at) VALUES
    (1, 'main', 'c2', now() + '-3035 days -09:09:59.924281', NULL);

INSERT INTO history_gaps (project_id, source, commit_id, began_at, ended_at, reason) VALUES
    (1, 'yarn.lock', 'c0', now() + '-3035 days -09:09:59.924281', now() + '-3035 days -09:09:59.924281', 'a conflict');

INSERT INTO forges (id, kind, url, root, root_id, allow_private, app_id, group_id, secret, hook_secret, created_at, listed_at, stale_at, last_error, next_poll_at, quiet_until, poller, polling_until) VALUES
    ('21ae0d4f-f302-4553-a442-ff5148028412', 'GITLAB', 'https://forge.invalid', 'acme', 1, false, NULL, NULL, 'the-token', NULL, now() + '-00:00:00.088413', now() + '-00:00:00.088413', now() + '23:59:59.911587', NULL, now() + '23:59:59.911587', now() + '23:59:59.911587', NULL, NULL);

INSERT INTO forge_groups (forge_id, remote_id, remote_path, group_id) VALUES
    ('21ae0d4f-f302-4553-a442-ff5148028412', 2, 'acme/shop', 2);

INSERT INTO forge_repositories (forge_id, remote_id, owner_id, owner_path, name, default_branch, archived, activity, small, path, project_id, missing, queued_at, state, reason, read_at, unread_since, changed_at, checked_at, failures, digest) VALUES
    ('21ae0d4f-f302-4553-a442-ff5148028412', 3, 2, 'acme/shop', 'web', 'main', false, NULL, false, 'acme/shop/web', 2, false, NULL, 'READ', NULL, now() + '-00:00:00.088413', NULL, now() + '-00:00:00.088413', now() + '-00:00:00.088413', 0, 'digest');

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

-- Format 1, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_cHHL3GItGgPX4T8rH0m4GRZ7dSDxGcf06dGZSYsZWWY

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
    scheduled_tasks;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-25 10:33:47.868557', 1350, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived) VALUES
    (1, '673bbe89-801e-468a-9696-bf3ca28d64d8', 2, 'api', false),
    (2, '14e8708e-da1d-44eb-b6b8-3e0636660950', 2, 'web', false),
    (3, '723923ee-e2e8-4937-ae7f-013f8ec1c2a9', 2, 'tool', false),
    (4, '2ca75e26-2bce-41bc-9964-fb90e575ad34', 4, 'etl', false);

INSERT INTO project_redirects (path, project_id) VALUES
    ('acme/data/etl', 4),
    ('acme/labs/tool', 3);

INSERT INTO tree_revision (revision) VALUES
    (4);

INSERT INTO sbom_components (id, package_key, purl_type, name) VALUES
    (1, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad'),
    (2, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil'),
    (3, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests');

INSERT INTO sbom_component_versions (id, version_key, component_id, version) VALUES
    (1, '9041fb51-52ca-ca9f-74b2-6e44d0690025', 2, '1.0.0'),
    (2, 'ff7411c2-132c-d0bb-fe4e-8e9bf97a28e3', 1, '1.3.0'),
    (3, '49b5a5d8-77f6-03e0-baf3-3c66541a4fa1', 3, '4.17.21'),
    (4, 'f4d0fce8-e9c5-712b-cb35-e9323e134255', 1, '1.3.1'),
    (5, '664b6fa8-44aa-62f7-56f5-875dc7eee3be', 5, '2.0.0'),
    (6, 'eced2136-0e52-24c0-75bc-6fa5e407f3e4', 6, '2.31.0');

INSERT INTO sbom_sources (id, project_id, name) VALUES
    (1, 1, 'default'),
    (3, 2, 'default'),
    (4, 3, 'yarn.lock'),
    (5, 4, 'default');

INSERT INTO sbom_snapshots (id, project_id, source_id, ref, digest, last_commit, last_seen, components, unmatchable, change_id) VALUES
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:19.709292', 3, 0, '5ede5b65-db26-4b5b-9805-fdfc5314e3cf'),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:17.622009', 2, 0, 'edb68b46-9d13-4688-b0a2-2b92addfa8ef'),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:16.819773', 2, 0, 'c2318d55-1edc-4bb6-8753-750732024cd5'),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:16.111367', 1, 0, 'a839bd6f-da38-4e20-87db-d576aecdc08a'),
    (7, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:01.746495', 1, 0, '45a39857-cdfc-43a3-a312-b2d9ee6d4c4a');

INSERT INTO sbom_occurrences (id, project_id, source_id, component_id, component_version_id, traversal_ids) VALUES
    (2, 1, 1, 2, 1, '{1,2}'),
    (3, 1, 1, 3, 3, '{1,2}'),
    (4, 1, 1, 1, 4, '{1,2}'),
    (5, 2, 3, 1, 2, '{1,2}'),
    (6, 2, 3, 2, 1, '{1,2}'),
    (7, 3, 4, 2, 1, '{1,2}'),
    (8, 3, 4, 5, 5, '{1,2}'),
    (9, 4, 5, 6, 6, '{1,4}'),
    (10, 2, 3, 3, 3, '{1,2}');

INSERT INTO sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl, licenses, path, first_seen, first_commit) VALUES
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:21.939484', 'c1'),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:21.939484', 'c1'),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:19.709292', 'c2'),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:17.622009', NULL),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:17.622009', NULL),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:16.819773', NULL),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:16.819773', NULL),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:16.111367', NULL),
    (11, 10, 7, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:01.746495', NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:21.939484', 'c1', now() + '-00:00:21.939484', 'c1', now() + '-00:00:19.709292'),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:18.902627', NULL, now() + '-00:00:18.902627', NULL, now() + '-00:00:18.215485');

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id) VALUES
    (1, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:14.150134', NULL, true, 'd7864120-5c07-4f73-8f8b-ff18b66d0903'),
    (2, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:01.414056', NULL, true, '53615efb-4ee3-4f3c-a53c-c3b34479c185'),
    (3, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:11.840911', now() + '-00:00:11.840911', true, '524c0a34-2c4e-437f-befd-64f0749cc33c'),
    (4, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '7f71bf9a-9625-4e1e-9fd1-bbd578a9aaf9'),
    (5, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:01.595902', NULL, true, 'b603e658-cbe1-4061-a127-3404884f67e1');

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (2, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (3, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (4, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (5, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, 'd7864120-5c07-4f73-8f8b-ff18b66d0903', 'RECEIVED', now() + '-00:00:13.868746', 1),
    (2, '53615efb-4ee3-4f3c-a53c-c3b34479c185', 'CHANGED', now() + '-00:00:01.326757', 0),
    (2, 'c26082ea-5c57-45da-9c6b-f36a60d3b4f8', 'RECEIVED', now() + '-00:00:12.956332', 3),
    (3, '524c0a34-2c4e-437f-befd-64f0749cc33c', 'WITHDRAWN', now() + '-00:00:11.704834', 1),
    (3, 'de063d09-ad78-4701-8ede-8a3eb9b07c05', 'RECEIVED', now() + '-00:00:12.400463', 1),
    (4, '7f71bf9a-9625-4e1e-9fd1-bbd578a9aaf9', 'RECEIVED', now() + '-00:00:10.690566', 1),
    (5, 'b603e658-cbe1-4061-a127-3404884f67e1', 'RECEIVED', now() + '-00:00:01.488325', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('695b18b8-7f7f-4b3d-8857-c9ea763336bd', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:01.186536', now() + '364 days 23:59:58.760702', NULL),
    ('95ec225e-c0e5-47ce-bde5-61a059874303', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:09.682647', now() + '364 days 23:59:50.211283', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at) VALUES
    ('e08dfb40-3707-4fdd-961a-91139181392f', '41a286a8432775d889a3652446e29c62c12951f87ae5e7cbc1bb2c724acb5f9b', 'ci', 'READ', 2, now() + '-00:00:04.566266');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at) VALUES
    ('7b5e5d26-851f-4dae-9228-6c96a35d5fbb', NULL, '{receiver}', 'STANDARD', 'whsec_HHZfg5Yawxi1s6MsX6wWouPC15XRY7sISlTs2ziDuno=', true, 'admin', now() + '-00:00:09.154044');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('LIST-vendor', '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('1125a30e-19a6-47e4-a11c-620b1c7cd07c', 4, '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', NULL, '{"at":"2026-12-25T10:34:35.304180Z","group":null,"news":null}', 'PENDING', 0, NULL, NULL, 'c804c503-b136-453d-927c-322a71cef57d'),
    ('a6012106-754b-4643-a6c8-9417e51e0c4f', 2, '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 'MAL-1', '{"at":"2026-12-25T10:34:28.068254Z","group":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T10:34:17.903258Z","lastSeen":"2026-12-25T10:34:17.903258Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-25T10:34:13.585783Z","lastSeen":"2026-12-25T10:34:13.585783Z","firstCommit":"c1","lastCommit":"c1","path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:06.00604', 'HTTP 204', '974ec8ad-4645-49a3-80c6-1b667ab3017b'),
    ('b026b120-428d-41ad-8f98-d1b7eb07c0e7', 1, '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 'LIST-vendor', '{"at":"2026-12-25T10:34:27.349741Z","group":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T10:34:18.705494Z","lastSeen":"2026-12-25T10:34:18.705494Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:06.101161', 'HTTP 204', 'a4c6b84b-4b77-4471-b0b9-6c9d5950891a'),
    ('de2cd99f-5d9a-4fdf-89b5-a007a8f02df2', 3, '7b5e5d26-851f-4dae-9228-6c96a35d5fbb', 'MAL-2', '{"at":"2026-12-25T10:34:28.381810Z","group":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-25T10:34:13.585783Z","lastSeen":"2026-12-25T10:34:15.815975Z","firstCommit":"c1","lastCommit":"c2","path":[],"excepted":false},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-25T10:34:18.705494Z","lastSeen":"2026-12-25T10:34:18.705494Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:06.19567', 'HTTP 204', '4470fc48-dae4-4153-9ee3-12be246c04f7');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at) VALUES
    ('0488a4c4-14f2-4f77-87a6-df56718a8f07', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"7b5e5d26-851f-4dae-9228-6c96a35d5fbb"}', now() + '-00:00:09.046567', now() + '-00:00:09.046567'),
    ('0ba84309-0b72-4214-96fb-768c6b876b19', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"673bbe89-801e-468a-9696-bf3ca28d64d8","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:18.848614', now() + '-00:00:18.430114'),
    ('2aa7b866-707f-4663-8156-ac5d6590379b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:09.07205', now() + '-00:00:06.932273'),
    ('4470fc48-dae4-4153-9ee3-12be246c04f7', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"de2cd99f-5d9a-4fdf-89b5-a007a8f02df2"}', now() + '-00:00:07.007105', now() + '-00:00:06.138313'),
    ('45a39857-cdfc-43a3-a312-b2d9ee6d4c4a', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"14e8708e-da1d-44eb-b6b8-3e0636660950","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:01.63573', NULL),
    ('49c976dc-b2b7-40f4-bfbc-c183ce09401c', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"673bbe89-801e-468a-9696-bf3ca28d64d8","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:21.498397', now() + '-00:00:20.138106'),
    ('524c0a34-2c4e-437f-befd-64f0749cc33c', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:11.626272', now() + '-00:00:11.146248'),
    ('53615efb-4ee3-4f3c-a53c-c3b34479c185', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:01.279519', NULL),
    ('5bffa420-b8ac-4d79-a747-d12f796d84d3', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 8, 8, '{"@type":"Verified","checked":8,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}', now() + '-00:00:08.839292', now() + '-00:00:07.336043'),
    ('5ede5b65-db26-4b5b-9805-fdfc5314e3cf', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"673bbe89-801e-468a-9696-bf3ca28d64d8","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[]}', now() + '-00:00:19.465874', now() + '-00:00:19.14173'),
    ('6fee80d5-408c-48da-a027-57d83903e4f8', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.290012', NULL),
    ('7353a0e9-f705-43b8-b7ad-71c574b3cff0', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1}', now() + '-00:00:15.280465', now() + '-00:00:14.539187'),
    ('7f71bf9a-9625-4e1e-9fd1-bbd578a9aaf9', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"rejected":[],"skipped":[],"warnings":[],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T10:34:18.705494Z","lastSeen":"2026-12-25T10:34:18.705494Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:10.388946', now() + '-00:00:09.972473'),
    ('82197a0e-eab6-4617-8281-53e8e0827544', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.909078', NULL),
    ('974ec8ad-4645-49a3-80c6-1b667ab3017b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"a6012106-754b-4643-a6c8-9417e51e0c4f"}', now() + '-00:00:07.338494', now() + '-00:00:05.980234'),
    ('a3d3ed51-e4ff-4238-969b-1ddc63e52422', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0}', now() + '-00:00:14.308252', now() + '-00:00:14.308252'),
    ('a4c6b84b-4b77-4471-b0b9-6c9d5950891a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"b026b120-428d-41ad-8f98-d1b7eb07c0e7"}', now() + '-00:00:07.629013', now() + '-00:00:06.067295'),
    ('a839bd6f-da38-4e20-87db-d576aecdc08a', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"2ca75e26-2bce-41bc-9964-fb90e575ad34","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:16.045206', now() + '-00:00:15.593891'),
    ('aca82e17-3d16-4857-a49b-499fdb42da00', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:04.652524', now() + '-00:00:04.652524'),
    ('b26a0eae-5ed7-477d-b35c-b97d6e830011', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:31.97444', now() + '-00:00:23.873937'),
    ('b603e658-cbe1-4061-a127-3404884f67e1', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:01.439538', NULL),
    ('c2318d55-1edc-4bb6-8753-750732024cd5', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"723923ee-e2e8-4937-ae7f-013f8ec1c2a9","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:16.722622', now() + '-00:00:16.340921'),
    ('c26082ea-5c57-45da-9c6b-f36a60d3b4f8', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:12.929983', now() + '-00:00:12.563816'),
    ('c36bfbe1-295b-46c1-bce3-786afe5a3367', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"95ec225e-c0e5-47ce-bde5-61a059874303"}', now() + '-00:00:09.596692', now() + '-00:00:09.30154'),
    ('c482f2f0-8e1d-4aed-a0d9-12c854b582c6', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1}', now() + '-00:00:00.086197', NULL),
    ('c804c503-b136-453d-927c-322a71cef57d', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"1125a30e-19a6-47e4-a11c-620b1c7cd07c"}', now() + '-00:00:00.182808', NULL),
    ('c8e5cad2-6e4e-45c3-a949-df3fb6dfbf7f', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.661159', NULL),
    ('c90a48e6-350c-4208-af7b-0bf2c6a4f0b3', 'archived', 'PLACES', NULL, 1, '{1}', '{}', 1, 0, 1, '{"@type":"Placed","path":"acme/shop/api","projects":1}', now() + '-00:00:00.083526', NULL),
    ('cdbbddc0-360c-4de5-91b1-f132642186f8', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:18.167282', now() + '-00:00:17.87409'),
    ('d7864120-5c07-4f73-8f8b-ff18b66d0903', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:13.709427', now() + '-00:00:13.09952'),
    ('dcff0057-8148-42e7-ab23-c943454708b9', 'transferred', 'PLACES', 4, NULL, '{4}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":1}', now() + '-00:00:00.902952', NULL),
    ('de063d09-ad78-4701-8ede-8a3eb9b07c05', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:12.366941', now() + '-00:00:11.936622'),
    ('dfa1209e-616c-485f-83e6-0a47f0524b1a', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}', now() + '-00:00:00.845336', NULL),
    ('e6966915-78d6-4cb7-9ef9-8780a947cb0e', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.444859', NULL),
    ('edb68b46-9d13-4688-b0a2-2b92addfa8ef', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"14e8708e-da1d-44eb-b6b8-3e0636660950","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:17.443303', now() + '-00:00:17.013577'),
    ('ee170c7b-054b-41e1-b7fb-c4b48fdb4cb4', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0}', now() + '-00:00:14.193218', now() + '-00:00:14.193218'),
    ('ef64b74b-96eb-4a25-8f69-878691ef7cf0', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 8, 8, '{"@type":"Reindexed","documents":8}', now() + '-00:00:06.951006', now() + '-00:00:04.785155'),
    ('f3b2dc0d-0ce2-4723-a659-c6df2059d25d', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"695b18b8-7f7f-4b3d-8857-c9ea763336bd"}', now() + '-00:00:01.090569', NULL),
    ('f58af823-c53c-4318-8c74-bb2c8c8fcc03', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.099028', NULL),
    ('ff319cc4-5460-4aea-a2d6-2262a5c2165b', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"e08dfb40-3707-4fdd-961a-91139181392f"}', now() + '-00:00:04.492074', now() + '-00:00:04.492073');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, 'c90a48e6-350c-4208-af7b-0bf2c6a4f0b3', 'archived', 'BULK', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.072826');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('8dd5126d', 15, '8dd5126d-e3ee2db2', NULL, NULL, NULL);

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:40.24637'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:36.52365');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', '53615efb-4ee3-4f3c-a53c-c3b34479c185:URGENT:0:0:9a608eea-a1af-43e1-bf6d-a4c3c25ffe0c', convert_to('{"@type":"ReflagAdvisories","advisories":[{"id":"MAL-2","flagged":[{"id":{"type":"npm","name":"evil"},"listed":[],"ranges":[{"events":[{"bound":"INTRODUCED","version":"0"}]}]}]}]}', 'UTF8'), now() + '-00:00:01.310723', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('advisory-changed', 'b603e658-cbe1-4061-a127-3404884f67e1:URGENT:0:0:44c469ed-e815-4efb-b13d-1a1fc39f3ae8', convert_to('{"@type":"ReflagAdvisories","advisories":[{"id":"MAL-4","flagged":[]}]}', 'UTF8'), now() + '-00:00:01.466415', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', 'f3b2dc0d-0ce2-4723-a659-c6df2059d25d:URGENT:0:0:839d0fc2-af64-485b-857a-78408a6f907b', convert_to('{"@type":"ReflagExemption","exemptionId":"695b18b8-7f7f-4b3d-8857-c9ea763336bd"}', 'UTF8'), now() + '-00:00:01.150385', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('sbom-uploaded', '45a39857-cdfc-43a3-a312-b2d9ee6d4c4a:NORMAL:0:0:5987a821-c133-41e0-a694-0fcfd9076e0c', convert_to('{"@type":"IndexRefs","refIds":[11]}', 'UTF8'), now() + '-00:00:01.652069', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', 'c482f2f0-8e1d-4aed-a0d9-12c854b582c6:BULK:0:0:143806c8-af1d-4655-8875-48ce301b918e', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.104044', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'c482f2f0-8e1d-4aed-a0d9-12c854b582c6:BULK:0:0:ac4368d6-9384-462c-bb47-1f612dfe26f1', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.104044', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'c482f2f0-8e1d-4aed-a0d9-12c854b582c6:BULK:0:0:f8d839e0-de7b-4366-a20c-869cf2ed1dcf', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.104044', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'dcff0057-8148-42e7-ab23-c943454708b9:NORMAL:0:0:f0038d66-4023-491e-a571-f76a4b65417a', convert_to('{"@type":"SyncProjects","projectIds":[4]}', 'UTF8'), now() + '-00:00:00.913009', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('verify', 'dfa1209e-616c-485f-83e6-0a47f0524b1a:BACKGROUND:0:0:584fa7ab-dae8-47b6-a5c8-bef9eede42d7', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":-1,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.859487', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '6fee80d5-408c-48da-a027-57d83903e4f8:NORMAL:0:0:634058d8-3993-48fb-8774-5d6c9062f5b3', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:01.297939', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '82197a0e-eab6-4617-8281-53e8e0827544:NORMAL:0:0:d007fa33-48b5-4a9d-bf5d-4f0c85ca7fad', convert_to('{"@type":"AnnounceProjects","ids":[4]}', 'UTF8'), now() + '-00:00:00.911024', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'c804c503-b136-453d-927c-322a71cef57d:NORMAL:0:0:4187f6bd-fd29-44f9-bf96-18bc22280f8f', convert_to('{"@type":"Deliver","deliveryId":"1125a30e-19a6-47e4-a11c-620b1c7cd07c","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.212059', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'c8e5cad2-6e4e-45c3-a949-df3fb6dfbf7f:NORMAL:0:0:3ce841e9-8008-4090-a533-43caa8babc09', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:01.67849', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'e6966915-78d6-4cb7-9ef9-8780a947cb0e:NORMAL:0:0:69e79cb7-7fc2-48b5-8a2f-c57f7807aa23', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:01.459899', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'f58af823-c53c-4318-8c74-bb2c8c8fcc03:NORMAL:0:0:c39d2b0e-406a-478c-ae3f-1f7eb229d0e8', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:01.108289', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

SELECT setval('namespaces_id_seq', 5);
SELECT setval('parked_tasks_id_seq', 1);
SELECT setval('pm_malware_advisories_id_seq', 5);
SELECT setval('projects_id_seq', 4);
SELECT setval('sbom_component_versions_id_seq', 6);
SELECT setval('sbom_components_id_seq', 6);
SELECT setval('sbom_occurrence_refs_id_seq', 11);
SELECT setval('sbom_occurrences_id_seq', 10);
SELECT setval('sbom_snapshots_id_seq', 7);
SELECT setval('sbom_sources_id_seq', 6);
SELECT setval('webhook_deliveries_ordinal_seq', 4);

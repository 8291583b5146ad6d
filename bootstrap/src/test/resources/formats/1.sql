-- Format 1, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_6pUGoIVQ9yY7xLH0xb0BQ_MrSXJdvULhE4Hxb0MTa5w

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
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-25 14:47:10.253602', 341, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived) VALUES
    (1, 'be12d351-da99-4f75-9b84-e449ea0a32f8', 2, 'api', false),
    (2, '89deb6d2-15dd-4f4b-8d45-5281c5f23314', 2, 'web', false),
    (3, '8bf08c6d-5152-4fa2-aca7-601f21a94a06', 2, 'tool', false),
    (4, 'ad8bac84-5c3d-46ca-9aa3-3e8a43e31225', 4, 'etl', false),
    (5, 'dc5b45d8-15dd-4cc2-8aee-98910467de44', 4, 'jobs', false),
    (6, 'cd4f3f70-4951-4a53-a63d-f87f8a4eb9ff', NULL, 'gone', false);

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

INSERT INTO sbom_snapshots (id, project_id, source_id, ref, digest, last_commit, last_seen, components, unmatchable, change_id) VALUES
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:06.026195', 3, 0, '2d8df88e-8267-490f-9557-5672645e44cf'),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:05.606215', 2, 0, 'fd458044-dbeb-41f0-874e-4b910419e1d0'),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:05.505699', 2, 0, '0af823ee-05dd-4d1f-87a1-14515e9f78f3'),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:05.40547', 1, 0, 'ce573ad8-2366-49fa-b59f-05c50c55082d'),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:05.193439', 2, 1, 'ae8c14cc-8d50-4414-b8ba-89b06b5d8dc8'),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:05.130368', 2, 1, '9ff6d55d-6c34-4ad3-b37a-b897298d9493'),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.383223', 1, 0, 'dbb505ec-bb40-4c82-89a7-ce52b6df2dbf');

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

INSERT INTO sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl, licenses, path, first_seen, first_commit) VALUES
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:06.469878', 'c1'),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:06.469878', 'c1'),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:06.026195', 'c2'),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:05.606215', NULL),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:05.606215', NULL),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:05.505699', NULL),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:05.505699', NULL),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:05.40547', NULL),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:05.193439', 'c3'),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:05.193439', 'c3'),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:05.130368', 'c3'),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:05.130368', 'c3'),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.383223', NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:06.469878', 'c1', now() + '-00:00:06.469878', 'c1', now() + '-00:00:06.026195'),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:05.839736', NULL, now() + '-00:00:05.839736', NULL, now() + '-00:00:05.72401');

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '537d6919-7ab8-405e-b4d8-8d9304b05efe'),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:04.480968', NULL, true, '63ed2666-e626-4764-9f44-0d2c8757fe1b'),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.305487', NULL, true, 'd350a939-274f-4bcc-adf7-8e8a6dcbe4aa'),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:03.487724', now() + '-00:00:03.487724', true, 'e6a70272-8b55-439a-8e51-652d562eda28'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '3b45ea87-42b5-47e2-b505-bc8a5a96c432'),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.345421', NULL, true, '6c619f36-cd9d-4f68-b29c-90f33f472169');

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '537d6919-7ab8-405e-b4d8-8d9304b05efe', 'RECEIVED', now() + '-00:00:05.067862', 2),
    (2, '63ed2666-e626-4764-9f44-0d2c8757fe1b', 'RECEIVED', now() + '-00:00:04.425072', 1),
    (3, '7bfeb507-8c48-4706-8ecf-43fdb34fb79c', 'RECEIVED', now() + '-00:00:04.010835', 3),
    (3, 'd350a939-274f-4bcc-adf7-8e8a6dcbe4aa', 'CHANGED', now() + '-00:00:00.29235', 0),
    (4, '095796bc-c8c8-491e-9a04-8da05976915f', 'RECEIVED', now() + '-00:00:03.710153', 1),
    (4, 'e6a70272-8b55-439a-8e51-652d562eda28', 'WITHDRAWN', now() + '-00:00:03.47573', 1),
    (5, '3b45ea87-42b5-47e2-b505-bc8a5a96c432', 'RECEIVED', now() + '-00:00:03.183586', 1),
    (6, '6c619f36-cd9d-4f68-b29c-90f33f472169', 'RECEIVED', now() + '-00:00:00.329991', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('121be4dd-cc7e-4159-8250-1e903eb51b9b', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:02.67489', now() + '364 days 23:59:57.3172', NULL),
    ('1b4b5a75-b8a9-444c-bd72-70d20caa29b4', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:02.933943', now() + '364 days 23:59:57.051225', NULL),
    ('becd4191-71bd-4417-a603-4ef4529d13ab', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.261516', now() + '364 days 23:59:59.731783', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at) VALUES
    ('6b5ba73b-d58b-4cf3-8344-27664355cfc9', 'a0fef7bf10d91877983e730aef2d0da5f34b921c0ccc0e076cf7640720cb83d1', 'ci', 'READ', 2, now() + '-00:00:01.124953');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at) VALUES
    ('d585924f-67f1-44f5-b693-51ec022dacdf', NULL, '{receiver}', 'STANDARD', 'whsec_HK3xBxvF5CGxLOzR/8Jxn1NA8paRLxQgSPPhu032Z0A=', true, 'admin', now() + '-00:00:02.557365');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', 'd585924f-67f1-44f5-b693-51ec022dacdf', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', 'd585924f-67f1-44f5-b693-51ec022dacdf', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', 'd585924f-67f1-44f5-b693-51ec022dacdf', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', 'd585924f-67f1-44f5-b693-51ec022dacdf', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', 'd585924f-67f1-44f5-b693-51ec022dacdf', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', 'd585924f-67f1-44f5-b693-51ec022dacdf', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('32843b3a-4c6e-4b4a-b1d5-001460e9835c', 4, 'd585924f-67f1-44f5-b693-51ec022dacdf', 'MAL-2', '{"at":"2026-12-25T14:47:19.772085Z","group":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-25T14:47:15.413354Z","lastSeen":"2026-12-25T14:47:15.857037Z","firstCommit":"c1","lastCommit":"c2","path":[],"excepted":false},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-25T14:47:16.377533Z","lastSeen":"2026-12-25T14:47:16.377533Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.146722', 'HTTP 204', 'bbfe0e46-8950-42b3-a77b-338ea1fa6ad0'),
    ('69fb00ac-402d-4140-b03d-dc70a144f88b', 3, 'd585924f-67f1-44f5-b693-51ec022dacdf', 'MAL-1', '{"at":"2026-12-25T14:47:19.688912Z","group":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T14:47:16.277017Z","lastSeen":"2026-12-25T14:47:16.277017Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-25T14:47:15.413354Z","lastSeen":"2026-12-25T14:47:15.413354Z","firstCommit":"c1","lastCommit":"c1","path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:01.602128', 'HTTP 204', '9ce1e39a-619f-4847-b430-2b105e8c34ba'),
    ('cce9ab76-94de-4779-830e-cca1d88913ec', 5, 'd585924f-67f1-44f5-b693-51ec022dacdf', NULL, '{"at":"2026-12-25T14:47:21.793480Z","group":null,"news":null}', 'PENDING', 0, NULL, NULL, 'a93389e6-9e78-4f21-934b-753c84175e2c'),
    ('da4ea78a-8994-4d7c-998b-2db5127359ee', 2, 'd585924f-67f1-44f5-b693-51ec022dacdf', 'LIST-vendor', '{"at":"2026-12-25T14:47:19.574711Z","group":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T14:47:16.377533Z","lastSeen":"2026-12-25T14:47:16.377533Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.864194', 'HTTP 204', '22cb5043-42a8-48bb-aa32-662d2a94e746'),
    ('f02d601d-838a-4969-8384-96af3e9a60d4', 1, 'd585924f-67f1-44f5-b693-51ec022dacdf', 'GLAM-1', '{"at":"2026-12-25T14:47:19.486350Z","group":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-25T14:47:16.689793Z","lastSeen":"2026-12-25T14:47:16.689793Z","firstCommit":"c3","lastCommit":"c3","path":["app@1"],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.906116', 'HTTP 204', '10b9d3c8-d46b-4206-84fd-ef297c60637c');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at) VALUES
    ('04b6cd10-df3b-401f-913e-f050d45d19c8', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:08.739053', now() + '-00:00:07.035191'),
    ('05c4c280-3988-48b4-9454-8b10412edb21', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"be12d351-da99-4f75-9b84-e449ea0a32f8","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:05.830428', now() + '-00:00:05.738565'),
    ('095796bc-c8c8-491e-9a04-8da05976915f', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:03.694623', now() + '-00:00:03.515362'),
    ('0af823ee-05dd-4d1f-87a1-14515e9f78f3', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"8bf08c6d-5152-4fa2-aca7-601f21a94a06","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:05.499045', now() + '-00:00:05.42518'),
    ('10b9d3c8-d46b-4206-84fd-ef297c60637c', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"f02d601d-838a-4969-8384-96af3e9a60d4"}', now() + '-00:00:02.361419', now() + '-00:00:01.902521'),
    ('1322f86b-3af9-4fca-97b0-7d83f15fa4c4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.027051', NULL),
    ('17a38d6c-9277-42c4-b548-7211d7a839aa', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.211786', NULL),
    ('22014837-8521-422d-bf1c-44395070a57d', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}', now() + '-00:00:00.031945', NULL),
    ('22cb5043-42a8-48bb-aa32-662d2a94e746', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"da4ea78a-8994-4d7c-998b-2db5127359ee"}', now() + '-00:00:02.262978', now() + '-00:00:01.85392'),
    ('2d8df88e-8267-490f-9557-5672645e44cf', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"be12d351-da99-4f75-9b84-e449ea0a32f8","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[]}', now() + '-00:00:06.008869', now() + '-00:00:05.878999'),
    ('30bffd1a-be77-4a88-ab9e-1010f0b08287', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0}', now() + '-00:00:04.835347', now() + '-00:00:04.835347'),
    ('30f335a2-0f89-429b-946b-3831a27a2f9a', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"6b5ba73b-d58b-4cf3-8344-27664355cfc9"}', now() + '-00:00:01.110661', now() + '-00:00:01.110661'),
    ('3b45ea87-42b5-47e2-b505-bc8a5a96c432', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"rejected":[],"skipped":[],"warnings":[],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-25T14:47:16.377533Z","lastSeen":"2026-12-25T14:47:16.377533Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:03.112072', now() + '-00:00:02.967936'),
    ('4a93a1d8-5e49-4b80-905c-6a594175a360', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.196185', now() + '-00:00:00.196185'),
    ('4bcbe9f1-9930-498c-8d3e-733929fca888', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.045981', NULL),
    ('512dae58-cdf0-47f4-a17b-cf06359dc1e6', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}', now() + '-00:00:02.508451', now() + '-00:00:01.924887'),
    ('537d6919-7ab8-405e-b4d8-8d9304b05efe', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:05.052715', now() + '-00:00:04.638463'),
    ('5d384420-d1ac-40c9-96a5-02fefe1f53d6', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1}', now() + '-00:00:04.767889', now() + '-00:00:04.340414'),
    ('63ed2666-e626-4764-9f44-0d2c8757fe1b', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:04.422058', now() + '-00:00:04.074195'),
    ('64d2614c-36fb-497e-acd7-1376a46fc7f8', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1}', now() + '-00:00:04.917731', now() + '-00:00:04.377725'),
    ('6c619f36-cd9d-4f68-b29c-90f33f472169', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:00.318666', NULL),
    ('71405ccc-fc90-4b76-a1cd-64e14d10953f', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0}', now() + '-00:00:04.510291', now() + '-00:00:04.510291'),
    ('784def03-7e82-440d-9160-000a50189238', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2}', now() + '-00:00:00.211414', NULL),
    ('78aec85c-9c5b-47d0-8e49-4d8852451338', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:02.544911', now() + '-00:00:02.052736'),
    ('7bfeb507-8c48-4706-8ecf-43fdb34fb79c', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:04.003866', now() + '-00:00:03.740198'),
    ('82f27503-50c7-423d-bb41-083babf46a24', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1}', now() + '-00:00:00.053775', NULL),
    ('9401ff04-dc54-4f3c-9702-980098cfd4fe', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"becd4191-71bd-4417-a603-4ef4529d13ab"}', now() + '-00:00:00.243661', NULL),
    ('9ce1e39a-619f-4847-b430-2b105e8c34ba', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"69fb00ac-402d-4140-b03d-dc70a144f88b"}', now() + '-00:00:02.168571', now() + '-00:00:01.599037'),
    ('9cea859a-c794-403a-9f80-8ad9c5aa0898', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"1b4b5a75-b8a9-444c-bd72-70d20caa29b4"}', now() + '-00:00:02.921427', now() + '-00:00:02.703666'),
    ('9ff6d55d-6c34-4ad3-b37a-b897298d9493', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"cd4f3f70-4951-4a53-a63d-f87f8a4eb9ff","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[]}', now() + '-00:00:05.118056', now() + '-00:00:04.889158'),
    ('a857dcb9-f03a-4f38-9269-c56f9539755c', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}', now() + '-00:00:00.185922', NULL),
    ('a93389e6-9e78-4f21-934b-753c84175e2c', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"cce9ab76-94de-4779-830e-cca1d88913ec"}', now() + '-00:00:00.082441', NULL),
    ('aa6eed23-41b6-44e9-9bea-fe0680c7448a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.36402', NULL),
    ('ae8c14cc-8d50-4414-b8ba-89b06b5d8dc8', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"dc5b45d8-15dd-4cc2-8aee-98910467de44","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[]}', now() + '-00:00:05.186681', now() + '-00:00:04.936134'),
    ('b2ed70f5-eacd-41b1-a768-bd5e43dce97f', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"4bcbe9f1-9930-498c-8d3e-733929fca888","documents":1}', now() + '-00:00:00.040788', NULL),
    ('b420112d-08f6-40ec-b081-c5c0f6b9f69e', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:01.168187', now() + '-00:00:01.168187'),
    ('b496f505-7207-4ef3-8be4-76595a78b593', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"121be4dd-cc7e-4159-8250-1e903eb51b9b"}', now() + '-00:00:02.658034', now() + '-00:00:02.607233'),
    ('bbfe0e46-8950-42b3-a77b-338ea1fa6ad0', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"32843b3a-4c6e-4b4a-b1d5-001460e9835c"}', now() + '-00:00:02.077909', now() + '-00:00:01.126377'),
    ('c1530f17-6ba0-4cdf-8caf-e7a18d86c73b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.245257', NULL),
    ('ce573ad8-2366-49fa-b59f-05c50c55082d', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"ad8bac84-5c3d-46ca-9aa3-3e8a43e31225","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:05.399895', now() + '-00:00:05.270822'),
    ('d350a939-274f-4bcc-adf7-8e8a6dcbe4aa', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:00.282714', NULL),
    ('d432495f-2b8e-4a45-8528-aa1d2d670bbb', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.285032', NULL),
    ('d4b0ffe2-eb0e-4293-a2fd-ef45b0a0a4e0', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"d585924f-67f1-44f5-b693-51ec022dacdf"}', now() + '-00:00:02.544391', now() + '-00:00:02.544391'),
    ('dbb505ec-bb40-4c82-89a7-ce52b6df2dbf', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"89deb6d2-15dd-4f4b-8d45-5281c5f23314","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:00.361138', NULL),
    ('df6f0093-4db6-45cf-af9a-898a706c17e2', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.320064', NULL),
    ('e6a70272-8b55-439a-8e51-652d562eda28', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:03.460829', now() + '-00:00:03.300434'),
    ('ead5e9c6-5698-4e48-9a55-acb9697c3224', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:01.900273', now() + '-00:00:01.207094'),
    ('f0da952d-72cc-4f3f-a555-b08ea9b9ba48', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:05.717869', now() + '-00:00:05.624103'),
    ('fcf807c0-3170-4906-bdce-91cfe1354b14', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"be12d351-da99-4f75-9b84-e449ea0a32f8","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:06.41601', now() + '-00:00:06.059057'),
    ('fd458044-dbeb-41f0-874e-4b910419e1d0', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"89deb6d2-15dd-4f4b-8d45-5281c5f23314","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:05.600929', now() + '-00:00:05.524855');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, 'b2ed70f5-eacd-41b1-a768-bd5e43dce97f', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.036738');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('f8b542ef', 19, 'f8b542ef-e71266ed', 'f8b542ef-filling', 'FILLING', '4bcbe9f1-9930-498c-8d3e-733929fca888');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:05.219796'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-723 days -14:47:21.883232'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:04.893268'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:05.176576'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-723 days -14:47:21.883232'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-723 days -14:47:21.883232'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-723 days -14:47:21.883232'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:05.193439'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:04.822766'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:09.591859'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:05.25204'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-723 days -14:47:21.883232'),
    ('78e45008-2c53-0ed7-7c0c-8f074da1a8d1', 'event/upload/d2247c1d2278dc10dd31b27fb58f70ee', now() + '-723 days -14:47:21.883232'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:05.044842'),
    ('cc73030f-5987-a443-c1f7-f1c284564cca', 'feed/compared/https://feed.example [npm]', now() + '-00:00:04.615532'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:04.576605'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-723 days -14:47:21.883232'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:05.102662'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:05.130368'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-723 days -14:47:21.883232'),
    ('f1df9962-daa8-67b1-c36b-ce0d65666796', 'event/upload/87699ada99d025a8be2c4fea8fa7f784', now() + '-723 days -14:47:21.883232'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:09.282938');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-723 days -14:47:21.883232'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-723 days -14:47:21.883232');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error) VALUES
    (1, 'https://feed.example', now() + '-00:00:04.615532', now() + '-00:00:04.646883', now() + '23:59:55.353117', NULL);

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', '6c619f36-cd9d-4f68-b29c-90f33f472169:URGENT:0:0:1bc835c7-a87e-42ce-987e-72736059eebf', convert_to('{"@type":"ReflagAdvisories","advisories":[{"id":"MAL-4","flagged":[]}]}', 'UTF8'), now() + '-00:00:00.327149', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('advisory-changed', 'd350a939-274f-4bcc-adf7-8e8a6dcbe4aa:URGENT:0:0:2ae72722-8c9d-4d2f-b3aa-402d7c90f943', convert_to('{"@type":"ReflagAdvisories","advisories":[{"id":"MAL-2","flagged":[{"id":{"type":"npm","name":"evil"},"listed":[],"ranges":[{"events":[{"bound":"INTRODUCED","version":"0"}]}]}]}]}', 'UTF8'), now() + '-00:00:00.290624', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', '9401ff04-dc54-4f3c-9702-980098cfd4fe:URGENT:0:0:311263fa-fcd4-4e8e-84d5-1368ddcaa669', convert_to('{"@type":"ReflagExemption","exemptionId":"becd4191-71bd-4417-a603-4ef4529d13ab"}', 'UTF8'), now() + '-00:00:00.25412', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('reindex', '4bcbe9f1-9930-498c-8d3e-733929fca888:BACKGROUND:0:0:24a94fec-4e3c-4c5d-a347-a6be510a6f8c', convert_to('{"@type":"ActivateIndex","generation":"f8b542ef-abandoned"}', 'UTF8'), now() + '-00:00:00.049789', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '4bcbe9f1-9930-498c-8d3e-733929fca888:BACKGROUND:0:0:3255e48d-a3e0-4fb2-91a5-e15939fdca79', convert_to('{"@type":"CreateIndex","generation":"f8b542ef-abandoned"}', 'UTF8'), now() + '-00:00:00.049789', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '4bcbe9f1-9930-498c-8d3e-733929fca888:BACKGROUND:0:0:33b52e40-8f4c-49b1-aec3-4ae781d972ad', convert_to('{"@type":"FillIndex","generation":"f8b542ef-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.049789', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '4bcbe9f1-9930-498c-8d3e-733929fca888:BACKGROUND:0:0:cd58fdcb-aee0-48fa-96bf-9ff637203a8a', convert_to('{"@type":"PlanIndex","generation":"f8b542ef-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.049789', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', 'dbb505ec-bb40-4c82-89a7-ce52b6df2dbf:NORMAL:0:0:620053e2-9aab-4376-b09b-46cd143d080e', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.361649', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '784def03-7e82-440d-9160-000a50189238:NORMAL:0:0:c3043482-4f98-4da0-b2c8-f3dc1bd98d83', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.214374', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '82f27503-50c7-423d-bb41-083babf46a24:BULK:0:0:1a886cd8-f979-4f38-b354-d7d8428a1d34', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.058009', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '82f27503-50c7-423d-bb41-083babf46a24:BULK:0:0:b8dcc8d5-36c2-4d9f-9eac-5e2780e82ac1', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.058009', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '82f27503-50c7-423d-bb41-083babf46a24:BULK:0:0:d551ffaf-eb31-46b5-a654-95d011d4a226', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.058009', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('verify', '22014837-8521-422d-bf1c-44395070a57d:BACKGROUND:0:0:203e7436-544e-4f7e-abaa-fed2e80c4845', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.033976', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', 'a857dcb9-f03a-4f38-9269-c56f9539755c:BACKGROUND:0:0:c1db7340-e648-4796-9964-e5efbffc925d', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":-1,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.186925', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '1322f86b-3af9-4fca-97b0-7d83f15fa4c4:NORMAL:0:0:75d16ab6-54cb-4fcb-a08f-1cac9e36edff', convert_to('{"@type":"TellSubscriber","webhookId":"d585924f-67f1-44f5-b693-51ec022dacdf","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.029302', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '1322f86b-3af9-4fca-97b0-7d83f15fa4c4:NORMAL:0:0:a7417db6-80f5-4073-bb6a-102e81c88931', convert_to('{"@type":"WelcomeSubscriber","webhookId":"d585924f-67f1-44f5-b693-51ec022dacdf"}', 'UTF8'), now() + '-00:00:00.029302', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '17a38d6c-9277-42c4-b548-7211d7a839aa:NORMAL:0:0:60901304-9541-483e-9f7a-c8c78bfed228', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.212486', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'a93389e6-9e78-4f21-934b-753c84175e2c:NORMAL:0:0:0a3b4eb0-62e5-4462-983c-2b4c46d92b88', convert_to('{"@type":"Deliver","deliveryId":"cce9ab76-94de-4779-830e-cca1d88913ec","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.084265', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'aa6eed23-41b6-44e9-9bea-fe0680c7448a:NORMAL:0:0:a4a9dfdf-64ac-4851-bfd6-d84dc1ab5832', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.367843', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'c1530f17-6ba0-4cdf-8caf-e7a18d86c73b:NORMAL:0:0:27ec4d42-2420-4b77-8f93-b1f903edb5c0', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.249421', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'd432495f-2b8e-4a45-8528-aa1d2d670bbb:NORMAL:0:0:cd7f6f4d-b08c-4aaf-bac0-43b4c3cf49e0', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.28844', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'df6f0093-4db6-45cf-af9a-898a706c17e2:NORMAL:0:0:5212c152-064a-4f39-bc32-175ed25d537a', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.324808', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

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

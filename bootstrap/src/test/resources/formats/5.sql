-- Format 5, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_hEipinziKxI8Mns7KIrtECrwAE9LkG7duM4CJss7byA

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
    match_state;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-29 22:42:45.827843', 115, true),
    (2, '2', 'mended identities', 'JDBC', 'dev.reflag.postgres.IdentityMigration', NULL, 'reflag', '2026-12-29 22:42:45.954238', 23, true),
    (3, '3', 'coverage and marks', 'SQL', 'V3__coverage_and_marks.sql', 130381947, 'reflag', '2026-12-29 22:42:45.983026', 13, true),
    (4, '4', 'upload order and kept history', 'SQL', 'V4__upload_order_and_kept_history.sql', -1759617884, 'reflag', '2026-12-29 22:42:46.002864', 13, true),
    (5, '5', 'stored matches', 'SQL', 'V5__stored_matches.sql', -835141819, 'reflag', '2026-12-29 22:42:46.024103', 16, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived, deleted_at, deleted_group_id, deleted_path, has_sbom) VALUES
    (1, '35a337f3-8d32-4f7c-a7a4-31ce87d87302', 2, 'api', false, NULL, NULL, NULL, true),
    (2, 'd2cd9828-1c96-4013-a278-d45e9baf0aff', 2, 'web', false, NULL, NULL, NULL, true),
    (3, '8196d946-7aa8-4c6f-ad76-cac391da2afe', 2, 'tool', false, NULL, NULL, NULL, true),
    (4, 'aeca6bdf-257d-444a-97cb-63a89e72e8b8', 4, 'etl', false, NULL, NULL, NULL, true),
    (5, '4cdf9489-e1ce-4d02-8c89-615d867e90bf', 4, 'jobs', false, NULL, NULL, NULL, true),
    (6, 'c5e4433b-1fe7-4034-bef0-bc55bb23f3d3', NULL, 'gone', false, now() + '-00:00:01.205733', 2, 'gone', true);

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

INSERT INTO sbom_snapshots (id, project_id, source_id, ref, digest, last_commit, last_seen, components, unmatchable, change_id, as_of, commit_time, root_component, file_name, ecosystems, ecosystem_counts, ecosystems_key) VALUES
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:01.895971', 3, 0, 'a084de01-2ae6-4ecd-a426-72414fd9fc08', now() + '-00:00:01.895971', NULL, NULL, NULL, '{npm}', '{3}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2'),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:01.675181', 2, 0, 'c63fa51f-2e52-4add-8cda-fce97d91b190', now() + '-00:00:01.675181', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2'),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:01.593715', 2, 0, '8639728e-d077-4c5e-b874-02f777dff034', now() + '-00:00:01.593715', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2'),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:01.520003', 1, 0, '89895433-de1d-482e-8010-0271bf9a7abd', now() + '-00:00:01.520003', NULL, NULL, NULL, '{pypi}', '{1}', '958de96c-d95f-734f-83c7-db9479ae5dc3'),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:01.398691', 2, 1, 'b14338bb-d8c8-413e-bc21-3dcf1afb2823', now() + '-00:00:01.398691', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda'),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:01.33573', 2, 1, 'cd0b43f1-3520-43d4-a9c3-4db085bb1405', now() + '-00:00:01.33573', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda'),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.170465', 1, 0, 'de51912a-246a-4ab9-a02d-107a7b281f85', now() + '-00:00:00.170465', NULL, NULL, NULL, '{npm}', '{1}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2');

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
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:01.979437', 'c1'),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:01.979437', 'c1'),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:01.895971', 'c2'),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:01.675181', NULL),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:01.675181', NULL),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:01.593715', NULL),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:01.593715', NULL),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:01.520003', NULL),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:01.398691', 'c3'),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:01.398691', 'c3'),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:01.33573', 'c3'),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:01.33573', 'c3'),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.170465', NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:01.979437', 'c1', now() + '-00:00:01.979437', 'c1', now() + '-00:00:01.895971', 'c2'),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:01.824329', NULL, now() + '-00:00:01.824329', NULL, now() + '-00:00:01.7588', NULL);

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id, stated_withdrawal) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '202e9eb6-d5f9-4ffc-945c-038311f3ea09', NULL),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:01.140397', NULL, true, 'f4318b99-08be-4ae2-9e60-ce7558066fc7', NULL),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.120313', NULL, true, '54a1a886-b5b1-4b18-aea0-e24c3c8049fd', NULL),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:00.991017', now() + '-00:00:00.991017', true, '959e3e61-0f34-4db6-a55e-5950d5cdbc84', now() + '-00:00:00.991017'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '4f24d9a7-8b03-4ab9-bac7-9d8b49ea8221', NULL),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.142447', NULL, true, '85952b6b-32d5-4598-9c74-d722e9e5f88a', NULL);

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '202e9eb6-d5f9-4ffc-945c-038311f3ea09', 'RECEIVED', now() + '-00:00:01.292915', 2),
    (2, 'f4318b99-08be-4ae2-9e60-ce7558066fc7', 'RECEIVED', now() + '-00:00:01.135186', 1),
    (3, '46430e51-003d-45fd-8eb2-d3125e5f2267', 'RECEIVED', now() + '-00:00:01.080087', 3),
    (3, '54a1a886-b5b1-4b18-aea0-e24c3c8049fd', 'CHANGED', now() + '-00:00:00.113493', 0),
    (4, '80dc310c-bc5c-4a0f-93dc-9cf60f03a320', 'RECEIVED', now() + '-00:00:01.032734', 1),
    (4, '959e3e61-0f34-4db6-a55e-5950d5cdbc84', 'WITHDRAWN', now() + '-00:00:00.983766', 1),
    (5, '4f24d9a7-8b03-4ab9-bac7-9d8b49ea8221', 'RECEIVED', now() + '-00:00:00.928461', 1),
    (6, '85952b6b-32d5-4598-9c74-d722e9e5f88a', 'RECEIVED', now() + '-00:00:00.136285', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('46e91e36-3b3d-4587-9bb5-abf394c7e6f5', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.097956', now() + '364 days 23:59:59.897711', NULL),
    ('a2879b4e-9c7f-4aac-a9dd-754bff60560c', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:00.786553', now() + '364 days 23:59:59.205981', NULL),
    ('d56b9b29-c258-46fa-b126-d3d45d3cb17d', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.849933', now() + '364 days 23:59:59.145499', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at) VALUES
    ('86137560-2b6d-4f1a-943b-37d2171d63eb', '0a8767157729f5fe36f2e4ccb5950ef5a2bfdb485a03620b3e4226ebb1d62f79', 'ci', 'READ', 2, now() + '-00:00:00.484304');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at) VALUES
    ('4d475e72-c027-483d-ab0c-32302bf1a5bb', NULL, '{receiver}', 'STANDARD', 'whsec_ls9e5AkjH30cWZFCelXHF7ORRmP+uvusbRznyPSvac0=', true, 'admin', now() + '-00:00:00.776558');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '4d475e72-c027-483d-ab0c-32302bf1a5bb', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('1fd67c78-29df-4ff7-ab05-f6be07c5dc17', 4, '4d475e72-c027-483d-ab0c-32302bf1a5bb', 'MAL-2', '{"at":"2026-12-29T22:42:47.722425Z","group":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.374085Z","lastSeen":"2026-12-29T22:42:46.457551Z","firstCommit":"c1","lastCommit":"c2","removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.759807Z","lastSeen":"2026-12-29T22:42:46.759807Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.609267', 'HTTP 204', '6ae8c23c-ec78-4aa4-abb5-37bd3ee4302d'),
    ('2eb573b2-ec48-4743-9147-c0546865b0b5', 1, '4d475e72-c027-483d-ab0c-32302bf1a5bb', 'GLAM-1', '{"at":"2026-12-29T22:42:47.636959Z","group":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.954831Z","lastSeen":"2026-12-29T22:42:46.954831Z","firstCommit":"c3","lastCommit":"c3","removedAt":null,"removedCommit":null,"path":["app@1"],"excepted":false,"deleted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.663449', 'HTTP 204', 'df843dc3-9918-42a2-bb69-87b5c7b16c9a'),
    ('9e39c795-fc6b-4bef-a58a-ba84b8837d79', 5, '4d475e72-c027-483d-ab0c-32302bf1a5bb', NULL, '{"at":"2026-12-29T22:42:48.311275Z","group":null,"news":null}', 'PENDING', 0, NULL, NULL, 'd2cdc2dc-a52a-41d1-b715-a8ac460357ab'),
    ('a67593d8-a283-40ed-b8f8-87913de4096a', 2, '4d475e72-c027-483d-ab0c-32302bf1a5bb', 'LIST-vendor', '{"at":"2026-12-29T22:42:47.656735Z","group":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.759807Z","lastSeen":"2026-12-29T22:42:46.759807Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.658959', 'HTTP 204', '1a1d1b96-5bf1-46dc-9d03-2260b5903eea'),
    ('c46b4bac-26b0-4474-8258-9c8e159b69e8', 3, '4d475e72-c027-483d-ab0c-32302bf1a5bb', 'MAL-1', '{"at":"2026-12-29T22:42:47.675556Z","group":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.678341Z","lastSeen":"2026-12-29T22:42:46.678341Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-29T22:42:46.374085Z","lastSeen":"2026-12-29T22:42:46.374085Z","firstCommit":"c1","lastCommit":"c1","removedAt":"2026-12-29T22:42:46.457551Z","removedCommit":"c2","path":[],"excepted":false,"deleted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:00.623368', 'HTTP 204', 'a5d561f6-cf01-4da3-9428-81961f48a553');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at, version_ids) VALUES
    ('0cd26ae5-09cf-4b75-a01a-6451fcdf0228', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.026819', NULL, '{}'),
    ('0cd5cc18-440e-450a-bf16-206300d1c5a1', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.160553', NULL, '{}'),
    ('0db46b67-be8c-4fa8-94a4-30d0295aa0d6', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:00.679267', now() + '-00:00:00.497994', '{}'),
    ('1a1d1b96-5bf1-46dc-9d03-2260b5903eea', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"a67593d8-a283-40ed-b8f8-87913de4096a"}', now() + '-00:00:00.693711', now() + '-00:00:00.652562', '{}'),
    ('202e9eb6-d5f9-4ffc-945c-038311f3ea09', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.270068', now() + '-00:00:01.220096', '{8}'),
    ('2949f000-69ed-44d3-83fc-ad3b892c4f32', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:00.488412', now() + '-00:00:00.488412', '{}'),
    ('2a18455b-061a-4c8e-b920-e55fb7620767', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.060669', now() + '-00:00:00.060669', '{}'),
    ('2bf7320f-cab1-4b98-8515-135c58410908', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.082827', NULL, '{}'),
    ('2f2d048e-a707-4295-b1ff-320d0be207a8', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"35a337f3-8d32-4f7c-a7a4-31ce87d87302","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}}}', now() + '-00:00:01.808632', now() + '-00:00:01.773084', '{}'),
    ('364e4cc7-902e-4130-a7c5-e4dddf166619', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.12564', NULL, '{}'),
    ('37762eb5-3db7-479d-b481-02adb8844707', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2}', now() + '-00:00:00.065619', NULL, '{}'),
    ('3973eea5-542a-4147-853f-ed26c2acf5e4', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1}', now() + '-00:00:01.202007', now() + '-00:00:01.149663', '{}'),
    ('3eff93f9-3a5b-4a7b-b2d6-437c1144f511', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:01.749269', now() + '-00:00:01.703416', '{}'),
    ('453c1796-eb73-4a31-b745-97b255c1013f', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[{"id":"MAL-9","reason":"it is cut off"}],"rejectedTotal":1,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.189196', now() + '-00:00:01.189196', '{}'),
    ('46430e51-003d-45fd-8eb2-d3125e5f2267', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.071328', now() + '-00:00:01.042745', '{1}'),
    ('49f7b891-cbe7-4e50-b306-601910bfe709', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"35a337f3-8d32-4f7c-a7a4-31ce87d87302","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}}}', now() + '-00:00:01.954926', now() + '-00:00:01.911173', '{}'),
    ('4f24d9a7-8b03-4ab9-bac7-9d8b49ea8221', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"read":[{"line":1,"ecosystem":"npm","name":"listed","versions":"2.0.0"},{"line":2,"ecosystem":"npm","name":"lodash","versions":"0.0.1"}],"rejected":[],"skipped":[],"kept":[],"keptTotal":0,"warnings":[],"doubts":[{"code":"UNCOVERED_ECOSYSTEM","message":"acme/data/etl at main: the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them"},{"code":"NOTHING_CHECKED","message":"acme/data/etl at main: nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages"}],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T22:42:46.759807Z","lastSeen":"2026-12-29T22:42:46.759807Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:00.899445', now() + '-00:00:00.861432', '{5}'),
    ('4ffb1e59-355a-4ceb-b018-ba6276967ccd', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.055243', NULL, '{}'),
    ('527b4181-b1f5-41a7-b231-c24f536746ec', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1}', now() + '-00:00:01.247658', now() + '-00:00:01.177288', '{}'),
    ('54a1a886-b5b1-4b18-aea0-e24c3c8049fd', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.105252', now() + '-00:00:00.105252', '{}'),
    ('565d41f4-1ca7-41ff-a6b0-81d98cc17550', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.066231', NULL, '{}'),
    ('5e2ab602-b86f-47c4-96c4-2d346bdbd329', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"86137560-2b6d-4f1a-943b-37d2171d63eb"}', now() + '-00:00:00.482585', now() + '-00:00:00.482585', '{}'),
    ('6433d4ee-f28d-4644-9eb2-f03ad4acc340', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.749006', now() + '-00:00:00.689878', '{}'),
    ('643b30a0-4e5f-4e09-9184-8e1685a00119', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.019012', NULL, '{}'),
    ('681c6322-1567-4fb7-af04-688f4f4f7afe', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.773776', now() + '-00:00:00.62225', '{}'),
    ('6a2c6ae3-0150-46c7-8269-4e5572153f38', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"0cd26ae5-09cf-4b75-a01a-6451fcdf0228","documents":1}', now() + '-00:00:00.023811', NULL, '{}'),
    ('6ae8c23c-ec78-4aa4-abb5-37bd3ee4302d', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"1fd67c78-29df-4ff7-ab05-f6be07c5dc17"}', now() + '-00:00:00.627055', now() + '-00:00:00.607553', '{}'),
    ('7411da5e-d997-47dc-b198-1328d9acaac3', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"d56b9b29-c258-46fa-b126-d3d45d3cb17d"}', now() + '-00:00:00.840721', now() + '-00:00:00.801802', '{1}'),
    ('7dc76948-89c1-4966-a0ea-1acd7e14b759', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"4d475e72-c027-483d-ab0c-32302bf1a5bb"}', now() + '-00:00:00.773026', now() + '-00:00:00.773026', '{}'),
    ('80dc310c-bc5c-4a0f-93dc-9cf60f03a320', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.024192', now() + '-00:00:00.995772', '{3}'),
    ('85952b6b-32d5-4598-9c74-d722e9e5f88a', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.124439', NULL, '{6}'),
    ('8639728e-d077-4c5e-b874-02f777dff034', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"8196d946-7aa8-4c6f-ad76-cac391da2afe","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}}}', now() + '-00:00:01.574598', now() + '-00:00:01.541243', '{}'),
    ('89895433-de1d-482e-8010-0271bf9a7abd', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"aeca6bdf-257d-444a-97cb-63a89e72e8b8","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}}}', now() + '-00:00:01.496224', now() + '-00:00:01.461512', '{}'),
    ('959e3e61-0f34-4db6-a55e-5950d5cdbc84', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.97639', now() + '-00:00:00.940816', '{3}'),
    ('a084de01-2ae6-4ecd-a426-72414fd9fc08', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"35a337f3-8d32-4f7c-a7a4-31ce87d87302","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}}}', now() + '-00:00:01.874777', now() + '-00:00:01.841103', '{}'),
    ('a5d561f6-cf01-4da3-9428-81961f48a553', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"c46b4bac-26b0-4474-8258-9c8e159b69e8"}', now() + '-00:00:00.671984', now() + '-00:00:00.621149', '{}'),
    ('b14338bb-d8c8-413e-bc21-3dcf1afb2823', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"4cdf9489-e1ce-4d02-8c89-615d867e90bf","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}}}', now() + '-00:00:01.369473', now() + '-00:00:01.317567', '{}'),
    ('c63fa51f-2e52-4add-8cda-fce97d91b190', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"d2cd9828-1c96-4013-a278-d45e9baf0aff","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}}}', now() + '-00:00:01.653039', now() + '-00:00:01.611845', '{}'),
    ('cd0b43f1-3520-43d4-a9c3-4db085bb1405', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"c5e4433b-1fe7-4034-bef0-bc55bb23f3d3","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}}}', now() + '-00:00:01.306727', now() + '-00:00:01.259062', '{}'),
    ('ce7dd130-2714-4bf1-890a-97b983571bf4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.106949', NULL, '{}'),
    ('d2cdc2dc-a52a-41d1-b715-a8ac460357ab', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"9e39c795-fc6b-4bef-a58a-ba84b8837d79"}', now() + '-00:00:00.039781', NULL, '{}'),
    ('d2df5235-fe43-46bd-b342-480bc18d26ad', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.173557', now() + '-00:00:01.173557', '{}'),
    ('d356f2dc-86d5-4e1e-a179-c8a3244f552e', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0}', now() + '-00:00:01.223937', now() + '-00:00:01.223937', '{}'),
    ('d96ac5dc-c75e-4a9e-9e79-dd5f6c5e28a2', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1}', now() + '-00:00:00.030926', NULL, '{}'),
    ('de51912a-246a-4ab9-a02d-107a7b281f85', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"d2cd9828-1c96-4013-a278-d45e9baf0aff","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"CLEAN","reasons":[{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":1}}}', now() + '-00:00:00.145838', NULL, '{}'),
    ('df843dc3-9918-42a2-bb69-87b5c7b16c9a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"2eb573b2-ec48-4743-9147-c0546865b0b5"}', now() + '-00:00:00.711052', now() + '-00:00:00.660334', '{}'),
    ('e199b79c-5950-40d5-8a6b-f79edd614621', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0}', now() + '-00:00:01.142131', now() + '-00:00:01.142131', '{}'),
    ('ee0ea300-7530-40d6-ac82-5a01e17f17c1', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:02.281935', now() + '-00:00:02.092581', '{}'),
    ('f0662834-10c6-4b27-a0b4-cb0badd94224', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.017074', NULL, '{}'),
    ('f42c2384-e03c-4879-8c76-a2ecc22a2fbb', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"46e91e36-3b3d-4587-9bb5-abf394c7e6f5"}', now() + '-00:00:00.082205', NULL, '{1}'),
    ('f4318b99-08be-4ae2-9e60-ce7558066fc7', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:01.124594', now() + '-00:00:01.092477', '{2}'),
    ('ffc9a413-6dd6-419a-a204-b4f80a356ef9', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"a2879b4e-9c7f-4aac-a9dd-754bff60560c"}', now() + '-00:00:00.781255', now() + '-00:00:00.781255', '{}');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, '6a2c6ae3-0150-46c7-8269-4e5572153f38', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.021725');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('cfd12c6e', 19, 'cfd12c6e-e24d190f', 'cfd12c6e-filling', 'FILLING', '0cd26ae5-09cf-4b75-a01a-6451fcdf0228');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0af70745-c2c2-d349-1edf-fd25b6b332c1', 'feed/compared/2/https://feed.example [npm]', now() + '-00:00:01.159601'),
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:01.436837'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-727 days -22:42:48.353522'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:01.240519'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:01.35819'),
    ('21cad037-3ce4-8013-75e1-92b8b93ebd74', 'event/advisory/1ea648cbb7941607e18bc84b10e5e44c', now() + '-727 days -22:42:48.353522'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-727 days -22:42:48.353522'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-727 days -22:42:48.353522'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-727 days -22:42:48.353522'),
    ('2ae0b3c6-d813-b81c-0da4-e35b30b55b7f', 'event/upload/fd94db40d3d16656513aa143404c5061', now() + '-727 days -22:42:48.353522'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:01.398691'),
    ('331c4088-5b33-2f6e-562b-c8246462a92a', 'event/upload/d6741483712872ccba4cf7e4e2db5029', now() + '-727 days -22:42:48.353522'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:01.217514'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:02.283919'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:01.447241'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-727 days -22:42:48.353522'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:01.26609'),
    ('b6095d2c-d7c3-9c46-5bbe-098be36cf7ec', 'feed/unfollowed', now() + '-00:00:02.291689'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:01.153499'),
    ('d1c1e6e1-f183-9214-1e67-f293cefcb728', 'event/seen/56b38b3fd25cff317aafc311c0615f6c', now() + '-00:00:01.193874'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-727 days -22:42:48.353522'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:01.300363'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:01.33573'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-727 days -22:42:48.353522'),
    ('f0585cf0-d694-13d1-6c79-5e221c87ac79', 'event/seen/fc0c0b212b4c05711d16327434bf4785', now() + '-00:00:01.184161'),
    ('f1446951-c7a3-d192-b480-c52d744c7191', 'event/upload/1f8e37fb8705e30d0ee5f1cb10e30293', now() + '-00:00:01.755048'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:02.278597');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-727 days -22:42:48.353522'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-727 days -22:42:48.353522');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error, ecosystems) VALUES
    (1, 'https://feed.example', now() + '-00:00:01.156668', now() + '-00:00:01.159601', now() + '23:59:58.840399', NULL, '{npm}');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', '85952b6b-32d5-4598-9c74-d722e9e5f88a:URGENT:0:0:4f649b85-9ac8-4bb9-94f3-81fc69412150', convert_to('{"@type":"ReflagVersions","flips":[{"advisory":"MAL-4","versionIds":[6]}]}', 'UTF8'), now() + '-00:00:00.127171', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', 'f42c2384-e03c-4879-8c76-a2ecc22a2fbb:URGENT:0:0:fb2c4690-d855-4ec7-b449-2f8afa3b418b', convert_to('{"@type":"WalkRefs","owner":"VERSION","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":3}}', 'UTF8'), now() + '-00:00:00.087216', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('reindex', '0cd26ae5-09cf-4b75-a01a-6451fcdf0228:BACKGROUND:0:0:3634de1d-dc57-4dca-aa69-967f59af2bc5', convert_to('{"@type":"ActivateIndex","generation":"cfd12c6e-abandoned"}', 'UTF8'), now() + '-00:00:00.0289', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '0cd26ae5-09cf-4b75-a01a-6451fcdf0228:BACKGROUND:0:0:4eb120c5-e01e-40c4-a768-107fbd0d561e', convert_to('{"@type":"CreateIndex","generation":"cfd12c6e-abandoned"}', 'UTF8'), now() + '-00:00:00.0289', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '0cd26ae5-09cf-4b75-a01a-6451fcdf0228:BACKGROUND:0:0:62aedeb7-d6e4-48e9-a380-dd64a78c468b', convert_to('{"@type":"FillIndex","generation":"cfd12c6e-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.0289', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '0cd26ae5-09cf-4b75-a01a-6451fcdf0228:BACKGROUND:0:0:6e3dd275-39b8-406e-9eea-a6ab22e2090e', convert_to('{"@type":"PlanIndex","generation":"cfd12c6e-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.0289', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', 'de51912a-246a-4ab9-a02d-107a7b281f85:NORMAL:0:0:0b1d7086-f7b1-4245-8bb6-148ea5d63d02', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.146942', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '37762eb5-3db7-479d-b481-02adb8844707:NORMAL:0:0:06cf75e7-f999-4a25-b971-58797998b856', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.068047', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', 'd96ac5dc-c75e-4a9e-9e79-dd5f6c5e28a2:BULK:0:0:d01feda7-236e-4e53-9ad7-84024ca8fc0d', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.032494', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'd96ac5dc-c75e-4a9e-9e79-dd5f6c5e28a2:BULK:0:0:da5a4a99-5079-4f34-b14e-b2f12d110ab2', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.032494', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'd96ac5dc-c75e-4a9e-9e79-dd5f6c5e28a2:BULK:0:0:f629ad74-9fc5-4e53-8c90-9f416ca9a883', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.032494', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('verify', '4ffb1e59-355a-4ceb-b018-ba6276967ccd:BACKGROUND:0:0:b64aab2d-a872-4f60-95c5-4d1edc2ed506', convert_to('{"@type":"VerifyMatches","repair":false,"afterVersion":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.056534', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '643b30a0-4e5f-4e09-9184-8e1685a00119:BACKGROUND:0:0:2be32750-4adb-4dfc-a3b2-f2c50b28bd16', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.020188', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '643b30a0-4e5f-4e09-9184-8e1685a00119:BACKGROUND:0:0:a5f3b3b1-7cf0-44de-acff-b9e5c525383d', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":5,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.020188', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '0cd5cc18-440e-450a-bf16-206300d1c5a1:NORMAL:0:0:9f784d26-76a0-4c76-bab6-d1171f27f2b9', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.162027', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '2bf7320f-cab1-4b98-8515-135c58410908:NORMAL:0:0:cf45cad6-1b7c-453f-aefe-48355ec764ef', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.084163', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '364e4cc7-902e-4130-a7c5-e4dddf166619:NORMAL:0:0:eb0b30e9-af2c-4e4f-bc04-64422b018a5b', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.12631', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '565d41f4-1ca7-41ff-a6b0-81d98cc17550:NORMAL:0:0:7ae9ba27-f34a-4b3d-a658-d6ba4a426a01', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.067112', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'ce7dd130-2714-4bf1-890a-97b983571bf4:NORMAL:0:0:5f25f5c1-f001-4c20-b35f-b95bfeb50596', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.107815', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'd2cdc2dc-a52a-41d1-b715-a8ac460357ab:NORMAL:0:0:f0abcac7-06d3-46ab-9fe8-b55a2ac0413b', convert_to('{"@type":"Deliver","deliveryId":"9e39c795-fc6b-4bef-a58a-ba84b8837d79","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.041192', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'f0662834-10c6-4b27-a0b4-cb0badd94224:NORMAL:0:0:47fb54e7-0b7c-41aa-94bb-8ca0357058b7', convert_to('{"@type":"TellSubscriber","webhookId":"4d475e72-c027-483d-ab0c-32302bf1a5bb","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.01802', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'f0662834-10c6-4b27-a0b4-cb0badd94224:NORMAL:0:0:be3d6336-2913-4bc8-81b7-4cdf93283c25', convert_to('{"@type":"WelcomeSubscriber","webhookId":"4d475e72-c027-483d-ab0c-32302bf1a5bb"}', 'UTF8'), now() + '-00:00:00.01802', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

INSERT INTO unreadable_records (advisory_key, advisory_xid, package_key, purl_type, name, reason) VALUES
    ('mal-9', 'MAL-9', 'dbefe1d5-6e33-14e3-26d9-ef8b0700fa02', 'npm', 'illegible', 'it is cut off');

INSERT INTO malware_marks (advisory_key, advisory_xid, malware, author, marked_at) VALUES
    ('mal-0', 'MAL-0', false, 'sample', now() + '-00:00:01.177194');

INSERT INTO ecosystem_imports (purl_type, imported_at) VALUES
    ('maven', now() + '-00:00:01.27204'),
    ('npm', now() + '-00:00:00.106683'),
    ('pypi', now() + '-00:00:00.125426');

INSERT INTO sbom_past_commits (snapshot_id, commit_id, as_of) VALUES
    (1, 'c1', now() + '-00:00:01.979437');

INSERT INTO advisory_names (name, advisory_id) VALUES
    ('glam-1', 1),
    ('list-vendor', 5),
    ('mal-1', 2),
    ('mal-2', 3),
    ('mal-3', 4),
    ('mal-4', 6);

INSERT INTO advisory_matches (component_version_id, advisory_xid, match, exemption_ids) VALUES
    (1, 'MAL-2', 'LISTED', '{46e91e36-3b3d-4587-9bb5-abf394c7e6f5,d56b9b29-c258-46fa-b126-d3d45d3cb17d}'),
    (2, 'MAL-1', 'LISTED', '{}'),
    (5, 'LIST-vendor', 'LISTED', '{}'),
    (6, 'MAL-4', 'LISTED', '{}'),
    (8, 'GLAM-1', 'RANGE', '{}');

INSERT INTO match_state (revision, complete) VALUES
    (13, true);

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

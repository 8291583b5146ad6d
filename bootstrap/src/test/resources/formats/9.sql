-- Format 9, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_fvLFMtuyt2Z-wVdg9Rm-L2k5-W9ikKx_ofm6PpRtQh0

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
    forge_repositories,
    responses,
    first_matches,
    contacts,
    role_mappings,
    audit_trail;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-31 14:34:53.715852', 344, true),
    (2, '2', 'mended identities', 'JDBC', 'dev.reflag.postgres.IdentityMigration', NULL, 'reflag', '2026-12-31 14:34:54.107672', 39, true),
    (3, '3', 'coverage and marks', 'SQL', 'V3__coverage_and_marks.sql', 130381947, 'reflag', '2026-12-31 14:34:54.154217', 13, true),
    (4, '4', 'upload order and kept history', 'SQL', 'V4__upload_order_and_kept_history.sql', -1759617884, 'reflag', '2026-12-31 14:34:54.174372', 15, true),
    (5, '5', 'stored matches', 'SQL', 'V5__stored_matches.sql', -835141819, 'reflag', '2026-12-31 14:34:54.203179', 23, true),
    (6, '6', 'sessions and limits', 'SQL', 'V6__sessions_and_limits.sql', -1480613695, 'reflag', '2026-12-31 14:34:54.235827', 14, true),
    (7, '7', 'lock files and scans', 'SQL', 'V7__lock_files_and_scans.sql', 182917667, 'reflag', '2026-12-31 14:34:54.257293', 19, true),
    (8, '8', 'forges', 'SQL', 'V8__forges.sql', 722582826, 'reflag', '2026-12-31 14:34:54.288192', 24, true),
    (9, '9', 'incidents and people', 'SQL', 'V9__incidents_and_people.sql', -1153714797, 'reflag', '2026-12-31 14:34:54.323493', 70, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived, deleted_at, deleted_group_id, deleted_path, has_sbom, default_ref, uploads_since, history_kept_from) VALUES
    (1, 'd102714e-a406-4c66-864b-2656c427d012', 2, 'api', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:04.432548', NULL),
    (2, '6862a26f-c802-4afe-84d1-b20736cb092f', 2, 'web', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:03.863664', NULL),
    (3, '2615393a-a343-4b22-b7f2-41dd06708163', 2, 'tool', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:03.721107', NULL),
    (4, 'cb5775aa-f92b-4801-a8a6-589ae6c7968e', 4, 'etl', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:03.566746', NULL),
    (5, 'da746b8b-e3f6-4ede-a92f-93c359e7d470', 4, 'jobs', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:03.392496', NULL),
    (6, '07d3bd4e-62ca-482f-86b9-4512aee022aa', NULL, 'gone', false, now() + '-00:00:02.990065', 2, 'gone', true, 'main', now() + '-00:00:03.31468', NULL);

INSERT INTO project_redirects (path, project_id) VALUES
    ('acme/data/etl', 4),
    ('acme/data/jobs', 5),
    ('acme/labs/tool', 3);

INSERT INTO tree_revision (revision) VALUES
    (10);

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
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:04.262467', 3, 0, '6064e80f-30b0-49f4-b1f8-7f18b78176b9', now() + '-00:00:04.262467', NULL, NULL, NULL, '{npm}', '{3}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:03.863664', 2, 0, '1c13e9fb-ae0f-4bec-89e2-c30504d24cfc', now() + '-00:00:03.863664', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:03.721107', 2, 0, '7adaa7f8-71a8-4b21-966c-d73a71e85d23', now() + '-00:00:03.721107', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:03.566746', 1, 0, 'a64fccf6-04c6-440b-8314-32d3e133679e', now() + '-00:00:03.566746', NULL, NULL, NULL, '{pypi}', '{1}', '958de96c-d95f-734f-83c7-db9479ae5dc3', false, NULL, false),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:03.392496', 2, 1, '4e85f1a6-b566-4820-8312-516f10ca8759', now() + '-00:00:03.392496', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:03.31468', 2, 1, '01db7844-35fe-4e62-8268-ae563f70f6ec', now() + '-00:00:03.31468', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.255581', 1, 0, 'dbfc4fe8-0277-444c-a157-eb90b984a548', now() + '-00:00:00.255581', NULL, NULL, NULL, '{npm}', '{1}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false);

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

INSERT INTO sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl, licenses, path, first_seen, first_commit, origin, registry, dev, stored_at) VALUES
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:04.432548', 'c1', NULL, NULL, NULL, now() + '-00:00:04.45243'),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:04.432548', 'c1', NULL, NULL, NULL, now() + '-00:00:04.45243'),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:04.262467', 'c2', NULL, NULL, NULL, now() + '-00:00:04.274197'),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:03.863664', NULL, NULL, NULL, NULL, now() + '-00:00:03.873927'),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:03.863664', NULL, NULL, NULL, NULL, now() + '-00:00:03.873927'),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:03.721107', NULL, NULL, NULL, NULL, now() + '-00:00:03.731529'),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:03.721107', NULL, NULL, NULL, NULL, now() + '-00:00:03.731529'),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:03.566746', NULL, NULL, NULL, NULL, now() + '-00:00:03.580395'),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:03.392496', 'c3', NULL, NULL, NULL, now() + '-00:00:03.424444'),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:03.392496', 'c3', NULL, NULL, NULL, now() + '-00:00:03.424444'),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:03.31468', 'c3', NULL, NULL, NULL, now() + '-00:00:03.341423'),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:03.31468', 'c3', NULL, NULL, NULL, now() + '-00:00:03.341423'),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.255581', NULL, NULL, NULL, NULL, now() + '-00:00:00.265506');

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit, dev, scanned, stored_at) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:04.432548', 'c1', now() + '-00:00:04.432548', 'c1', now() + '-00:00:04.262467', 'c2', NULL, false, now() + '-00:00:04.45243'),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:04.117311', NULL, now() + '-00:00:04.117311', NULL, now() + '-00:00:03.985357', NULL, NULL, false, now() + '-00:00:04.121566');

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id, stated_withdrawal) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '26ec596c-7c84-44a2-81d8-9531d2b84f31', NULL),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:02.617952', NULL, true, '476bd074-0a92-4b7f-bf06-f6059566ae24', NULL),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.187945', NULL, true, 'fd188b0b-8d3c-4d67-bf9b-7c61eaaad183', NULL),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:02.25006', now() + '-00:00:02.25006', true, '99bef712-12fb-4d11-b011-55ff347dc2ea', now() + '-00:00:02.25006'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '118bc8c8-c3f6-4344-beaf-e27b9d0e94dd', NULL),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.22085', NULL, true, '086731e6-fedf-4654-bbe5-ce9e40b6634e', NULL);

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '26ec596c-7c84-44a2-81d8-9531d2b84f31', 'RECEIVED', now() + '-00:00:03.210667', 2),
    (2, '476bd074-0a92-4b7f-bf06-f6059566ae24', 'RECEIVED', now() + '-00:00:02.606698', 1),
    (3, 'c355c7d5-cd25-40e6-9e1e-0ac254064688', 'RECEIVED', now() + '-00:00:02.445843', 3),
    (3, 'fd188b0b-8d3c-4d67-bf9b-7c61eaaad183', 'CHANGED', now() + '-00:00:00.174298', 0),
    (4, '99bef712-12fb-4d11-b011-55ff347dc2ea', 'WITHDRAWN', now() + '-00:00:02.23372', 1),
    (4, 'b709bd7f-350e-4167-be36-9766b65f5d16', 'RECEIVED', now() + '-00:00:02.341636', 1),
    (5, '118bc8c8-c3f6-4344-beaf-e27b9d0e94dd', 'RECEIVED', now() + '-00:00:02.098609', 1),
    (6, '086731e6-fedf-4654-bbe5-ce9e40b6634e', 'RECEIVED', now() + '-00:00:00.211646', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('2134461b-8e84-4282-bddc-bf2598446618', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.14824', now() + '364 days 23:59:59.846749', NULL),
    ('349d5f46-d6ab-45a1-8994-902d27804fa6', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:01.926947', now() + '364 days 23:59:58.066457', NULL),
    ('95440b00-1aeb-43ec-8064-a8ec0e125006', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:01.827484', now() + '364 days 23:59:58.168009', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at, expires_at, last_used_at) VALUES
    ('db122552-09dd-47df-b82a-b88b201f6f73', '964acd2a3f23ca620f916b94358bf03724196f7ced733c27db822c150c2d16c7', 'ci', 'READ', 2, now() + '-00:00:00.776535', NULL, now() + '-00:00:00.765151');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at, shown_url, previous_secret, previous_until, sending_until, quiet_until, booked_until, project_id) VALUES
    ('0a109394-342c-482e-9ad3-5f7cfab2e326', NULL, 'sealed:TI6ZsKYz4eRhpLzepVUa4ETJwdydBv8Jy3X6KlPHUmeziiL1VWF8Pl0vlHm2D4e1L8bLRta3rKU=', 'STANDARD', 'sealed:rQXRJu/7AZVvGTnC+wKXvbTNBuiORZrTdhtr9+GVHmSXgtrfaEpd8QTvtnKTtspsh3LdL5+He9tLwcY2ONTWTXhIlP03VYOJCLvArB92', true, 'admin', now() + '-00:00:01.512625', 'http://127.0.0.1:39925/...', NULL, NULL, now() + '-20818 days -14:34:59.422861', now() + '-00:00:00.782977', now() + '-00:00:00.918227', NULL);

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', '0a109394-342c-482e-9ad3-5f7cfab2e326', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', '0a109394-342c-482e-9ad3-5f7cfab2e326', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '0a109394-342c-482e-9ad3-5f7cfab2e326', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '0a109394-342c-482e-9ad3-5f7cfab2e326', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '0a109394-342c-482e-9ad3-5f7cfab2e326', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '0a109394-342c-482e-9ad3-5f7cfab2e326', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('3d1e8487-6dea-4a95-9d4b-c5770ac03d72', 1, '0a109394-342c-482e-9ad3-5f7cfab2e326', 'GLAM-1', '{"at":"2026-12-31T14:34:57.998946Z","group":null,"project":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T14:34:56.030365Z","lastSeen":"2026-12-31T14:34:56.030365Z","firstCommit":"c3","lastCommit":"c3","removedAt":null,"removedCommit":null,"path":["app@1"],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.130011', 'HTTP 204', '667f3f32-25bd-4e30-9dfc-1b92274e6ff7'),
    ('88e768e5-5d28-41de-a8da-e46dafde7b27', 5, '0a109394-342c-482e-9ad3-5f7cfab2e326', NULL, '{"at":"2026-12-31T14:34:59.360558Z","group":null,"project":null,"news":null}', 'PENDING', 0, NULL, NULL, 'ae11413f-4697-46a5-b53d-3ff3e52a99d2'),
    ('8b2dc7ba-dd57-4d7f-ad2f-ef8db8f635f9', 4, '0a109394-342c-482e-9ad3-5f7cfab2e326', 'MAL-2', '{"at":"2026-12-31T14:34:58.258784Z","group":null,"project":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T14:34:54.990313Z","lastSeen":"2026-12-31T14:34:55.160394Z","firstCommit":"c1","lastCommit":"c2","removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T14:34:55.701754Z","lastSeen":"2026-12-31T14:34:55.701754Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:01.096479', 'HTTP 204', '69e985bd-a9c8-416a-ae01-4967fa700017'),
    ('c99b98de-f66a-4428-93a8-2ee93bbbbf12', 2, '0a109394-342c-482e-9ad3-5f7cfab2e326', 'LIST-vendor', '{"at":"2026-12-31T14:34:58.066068Z","group":null,"project":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T14:34:55.701754Z","lastSeen":"2026-12-31T14:34:55.701754Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:00.964934', 'HTTP 204', '29671823-51ae-48e6-b3b1-be14cb911fed'),
    ('f8b65aea-54c7-4871-b975-85fce286ec5b', 3, '0a109394-342c-482e-9ad3-5f7cfab2e326', 'MAL-1', '{"at":"2026-12-31T14:34:58.121875Z","group":null,"project":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T14:34:55.559197Z","lastSeen":"2026-12-31T14:34:55.559197Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-31T14:34:54.990313Z","lastSeen":"2026-12-31T14:34:54.990313Z","firstCommit":"c1","lastCommit":"c1","removedAt":"2026-12-31T14:34:55.160394Z","removedCommit":"c2","path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:00.778102', 'HTTP 204', 'a34543c2-694c-41cf-b48c-988d92709c69');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at, version_ids) VALUES
    ('01db7844-35fe-4e62-8268-ae563f70f6ec', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"07d3bd4e-62ca-482f-86b9-4512aee022aa","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:03.265001', now() + '-00:00:03.133759', '{}'),
    ('086731e6-fedf-4654-bbe5-ce9e40b6634e', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.193346', NULL, '{6}'),
    ('118bc8c8-c3f6-4344-beaf-e27b9d0e94dd', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"read":[{"line":1,"ecosystem":"npm","name":"listed","versions":"2.0.0"},{"line":2,"ecosystem":"npm","name":"lodash","versions":"0.0.1"}],"rejected":[],"skipped":[],"kept":[],"keptTotal":0,"warnings":[],"doubts":[{"code":"UNCOVERED_ECOSYSTEM","message":"acme/data/etl at main: the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them"},{"code":"NOTHING_CHECKED","message":"acme/data/etl at main: nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages"}],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T14:34:55.701754Z","lastSeen":"2026-12-31T14:34:55.701754Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:02.03363', now() + '-00:00:01.947877', '{5}'),
    ('12518b8c-c741-4070-988b-3aa16ae32b58', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1,"archived":0}', now() + '-00:00:03.067287', now() + '-00:00:02.75917', '{}'),
    ('1c13e9fb-ae0f-4bec-89e2-c30504d24cfc', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"6862a26f-c802-4afe-84d1-b20736cb092f","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:03.831699', now() + '-00:00:03.745973', '{}'),
    ('1cb71652-fa14-4a83-898c-db5ac3cf3e3c', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:01.131506', now() + '-00:00:00.811321', '{}'),
    ('22a16933-bfdf-457e-8cb4-70cf5a6773e6', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"d102714e-a406-4c66-864b-2656c427d012","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:04.390141', now() + '-00:00:04.301273', '{}'),
    ('26ec596c-7c84-44a2-81d8-9531d2b84f31', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:03.154836', now() + '-00:00:02.978661', '{8}'),
    ('29671823-51ae-48e6-b3b1-be14cb911fed', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"c99b98de-f66a-4428-93a8-2ee93bbbbf12"}', now() + '-00:00:01.352308', now() + '-00:00:00.962332', '{}'),
    ('310c3288-755a-48a4-b568-7b5508462e74', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.107826', NULL, '{}'),
    ('355c1579-c5ae-4334-915b-7ac1021a7d0b', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[{"id":"MAL-9","reason":"it is cut off"}],"rejectedTotal":1,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.828256', now() + '-00:00:02.828256', '{}'),
    ('37099d81-8f33-47c5-9805-3db165068a8d', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.036525', NULL, '{}'),
    ('3e0646bb-5fe5-442e-9ff2-6e43df3ad608', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"349d5f46-d6ab-45a1-8994-902d27804fa6"}', now() + '-00:00:01.901842', now() + '-00:00:01.840038', '{1}'),
    ('3ead427b-16dd-45a8-abd3-1b7a9339271d', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"95440b00-1aeb-43ec-8064-a8ec0e125006"}', now() + '-00:00:01.818076', now() + '-00:00:01.818076', '{}'),
    ('3f3db480-78bb-4d08-8f09-3062258fdd1a', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:04.936827', now() + '-00:00:04.507153', '{}'),
    ('401421f2-e958-465d-80d8-4588cd55f03d', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.089272', now() + '-00:00:00.089272', '{}'),
    ('476bd074-0a92-4b7f-bf06-f6059566ae24', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.585086', now() + '-00:00:02.506941', '{2}'),
    ('4e85f1a6-b566-4820-8312-516f10ca8759', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"da746b8b-e3f6-4ede-a92f-93c359e7d470","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:03.348964', now() + '-00:00:03.207847', '{}'),
    ('53f8711d-00d3-4181-9cb7-0bd745a3d54f', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:03.976656', now() + '-00:00:03.889712', '{}'),
    ('58a90721-9a45-4e9b-8b19-687e192e3e76', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"2134461b-8e84-4282-bddc-bf2598446618"}', now() + '-00:00:00.131497', NULL, '{1}'),
    ('6064e80f-30b0-49f4-b1f8-7f18b78176b9', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"d102714e-a406-4c66-864b-2656c427d012","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:04.226552', now() + '-00:00:04.13446', '{}'),
    ('6341cd16-4c5d-481a-a20a-8b409d92099e', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.043324', NULL, '{}'),
    ('667f3f32-25bd-4e30-9dfc-1b92274e6ff7', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"3d1e8487-6dea-4a95-9d4b-c5770ac03d72"}', now() + '-00:00:01.390585', now() + '-00:00:01.123778', '{}'),
    ('69e985bd-a9c8-416a-ae01-4967fa700017', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"8b2dc7ba-dd57-4d7f-ad2f-ef8db8f635f9"}', now() + '-00:00:01.156888', now() + '-00:00:01.094556', '{}'),
    ('6ebb92dc-2638-4883-b22a-81752e98a900', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.080953', NULL, '{}'),
    ('768464ae-934d-4603-ac97-4ecd0d70481c', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:01.490967', now() + '-00:00:01.160757', '{}'),
    ('773a26de-7d55-43ac-9033-d1a0b2a6405c', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0,"archived":0}', now() + '-00:00:03.034609', now() + '-00:00:03.034609', '{}'),
    ('7adaa7f8-71a8-4b21-966c-d73a71e85d23', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"2615393a-a343-4b22-b7f2-41dd06708163","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:03.689281', now() + '-00:00:03.60617', '{}'),
    ('8387ab6f-ad95-4af1-9906-4df8b9fdc547', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"db122552-09dd-47df-b82a-b88b201f6f73"}', now() + '-00:00:00.772329', now() + '-00:00:00.772329', '{}'),
    ('8c45aafd-fc44-4063-b8e1-c2484f5c1f11', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"6341cd16-4c5d-481a-a20a-8b409d92099e","documents":1}', now() + '-00:00:00.041249', NULL, '{}'),
    ('8c589179-1be1-4bce-b489-a5ebb25d7601', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.730377', now() + '-00:00:02.730377', '{}'),
    ('8df9c60c-556e-44c3-a822-1bd99921338f', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 0, 0, '{"@type":"Scanned","project":"acme/shop/api","added":0,"removed":0,"past":0}', now() + '-00:00:00.721706', now() + '-00:00:00.721706', '{}'),
    ('8f11553e-cb75-4162-a0d7-30f0bb3e7db4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.681361', now() + '-00:00:00.642459', '{}'),
    ('8f5bae1d-7461-44f4-936a-64c1252a4ced', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.244382', NULL, '{}'),
    ('98caf536-7653-44eb-a733-9be38148b42f', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1,"archived":0}', now() + '-00:00:00.04647', NULL, '{}'),
    ('99bef712-12fb-4d11-b011-55ff347dc2ea', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.222976', now() + '-00:00:02.151276', '{3}'),
    ('9d7f7eee-d1c1-4119-911b-a6b7c88f423f', 'forge', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Saved","id":"9365a8d5-6a52-4f5b-b32a-a484e6685ce1"}', now() + '-00:00:00.0141', NULL, '{}'),
    ('a284d9bc-b939-4df1-9117-3a037baef8df', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.132164', NULL, '{}'),
    ('a34543c2-694c-41cf-b48c-988d92709c69', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"f8b65aea-54c7-4871-b975-85fce286ec5b"}', now() + '-00:00:01.285083', now() + '-00:00:00.775768', '{}'),
    ('a64fccf6-04c6-440b-8314-32d3e133679e', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"cb5775aa-f92b-4801-a8a6-589ae6c7968e","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:03.53034', now() + '-00:00:03.453368', '{}'),
    ('a8cc1b93-cdd5-401d-ae5b-5af97a4d9bcf', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Responded","incident":"MAL-1","projects":2}', now() + '-00:00:00.6234', now() + '-00:00:00.6234', '{}'),
    ('a92d01cd-653c-4f59-bede-7c6e362adf76', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"17f2a2ad-5ec6-476f-8d83-52928273a42c"}', now() + '-00:00:00.710093', now() + '-00:00:00.710093', '{}'),
    ('acc92330-d607-450e-ac78-755e8119997c', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1,"archived":0}', now() + '-00:00:02.942871', now() + '-00:00:02.665329', '{}'),
    ('ae11413f-4697-46a5-b53d-3ff3e52a99d2', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"88e768e5-5d28-41de-a8da-e46dafde7b27"}', now() + '-00:00:00.058794', NULL, '{}'),
    ('b709bd7f-350e-4167-be36-9766b65f5d16', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.321794', now() + '-00:00:02.257536', '{3}'),
    ('ba5f4051-8662-4083-800d-b7ee22d0adc8', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0,"archived":0}', now() + '-00:00:02.623422', now() + '-00:00:02.623422', '{}'),
    ('bbe76454-749c-46ac-a7a9-659e4a186000', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.506048', now() + '-00:00:01.14322', '{}'),
    ('c172337d-12ae-4406-8f83-96ae0ef1382f', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.162926', NULL, '{}'),
    ('c355c7d5-cd25-40e6-9e1e-0ac254064688', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:02.434773', now() + '-00:00:02.362265', '{1}'),
    ('c7e8876f-d66b-4ee3-8dc7-5f05e4bba9de', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"acme/shop"}', now() + '-00:00:00.67993', now() + '-00:00:00.67993', '{}'),
    ('dbfc4fe8-0277-444c-a157-eb90b984a548', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"6862a26f-c802-4afe-84d1-b20736cb092f","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"CLEAN","reasons":[{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":1}},"unreadable":null}', now() + '-00:00:00.226322', NULL, '{}'),
    ('dd4260cb-fdd5-471a-9943-ebe36865c358', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.196626', NULL, '{}'),
    ('dfd07134-3700-4ba9-9776-0fd67d87964c', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"0a109394-342c-482e-9ad3-5f7cfab2e326"}', now() + '-00:00:01.505312', now() + '-00:00:01.505312', '{}'),
    ('efc62bde-476f-4061-9cec-10b7743c7f4a', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:00.788911', now() + '-00:00:00.788911', '{}'),
    ('f9291ecd-ec24-4e4d-8a2f-98595df44720', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2,"archived":0}', now() + '-00:00:00.106279', NULL, '{}'),
    ('fd188b0b-8d3c-4d67-bf9b-7c61eaaad183', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.159879', now() + '-00:00:00.159878', '{}'),
    ('fd9e445a-0eea-4774-b570-adb6a6dcf95b', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"d102714e-a406-4c66-864b-2656c427d012","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:04.096436', now() + '-00:00:04.014705', '{}'),
    ('ff73c8f9-00b6-4977-9254-7a05a72edf63', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.034012', NULL, '{}');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, '8c45aafd-fc44-4063-b8e1-c2484f5c1f11', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.039196');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('2d321861', 19, '2d321861-3b282c83', '2d321861-filling', 'FILLING', '6341cd16-4c5d-481a-a20a-8b409d92099e');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0af70745-c2c2-d349-1edf-fd25b6b332c1', 'feed/compared/2/https://feed.example [npm]', now() + '-00:00:02.682888'),
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:03.421184'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-729 days -14:34:59.422861'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:03.056146'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:03.340845'),
    ('21cad037-3ce4-8013-75e1-92b8b93ebd74', 'event/advisory/1ea648cbb7941607e18bc84b10e5e44c', now() + '-729 days -14:34:59.422861'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-729 days -14:34:59.422861'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-729 days -14:34:59.422861'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-729 days -14:34:59.422861'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:03.392496'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:03.019271'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:04.890055'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:03.430595'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-729 days -14:34:59.422861'),
    ('75fa8f10-85a8-b984-3d21-63e3ff0c6f1b', 'event/upload/51dfd6e925550ca86c0c667bf0cb142d', now() + '-729 days -14:34:59.422861'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:03.130918'),
    ('b6095d2c-d7c3-9c46-5bbe-098be36cf7ec', 'feed/unfollowed', now() + '-00:00:04.96403'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:02.636075'),
    ('d1c1e6e1-f183-9214-1e67-f293cefcb728', 'event/seen/56b38b3fd25cff317aafc311c0615f6c', now() + '-00:00:02.897564'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-729 days -14:34:59.422861'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:03.249883'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:03.31468'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-729 days -14:34:59.422861'),
    ('e6070b25-6cc6-e84b-61dd-7e6c8f23395e', 'event/upload/a1360abb51b76dacd77dc62af69d6982', now() + '-729 days -14:34:59.422861'),
    ('f0585cf0-d694-13d1-6c79-5e221c87ac79', 'event/seen/fc0c0b212b4c05711d16327434bf4785', now() + '-00:00:02.793623'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:04.864196'),
    ('fc16e6d7-36f9-1511-3c8b-de400b7dfc5a', 'event/upload/3fbe118f0e74ba89dd57a95fdf9eade3', now() + '-00:00:03.981206');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-729 days -14:34:59.422861'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-729 days -14:34:59.422861');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error, ecosystems) VALUES
    (1, 'https://feed.example', now() + '-00:00:02.649941', now() + '-00:00:02.682888', now() + '23:59:57.317112', NULL, '{npm}');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', '086731e6-fedf-4654-bbe5-ce9e40b6634e:URGENT:0:0:c129ec12-f52a-4fcc-b894-791ea17a6041', convert_to('{"@type":"ReflagVersions","flips":[{"advisory":"MAL-4","versionIds":[6]}]}', 'UTF8'), now() + '-00:00:00.200497', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', '58a90721-9a45-4e9b-8b19-687e192e3e76:URGENT:0:0:1b6aa366-d360-4c90-99e8-48272a8a9810', convert_to('{"@type":"WalkRefs","owner":"VERSION","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":3}}', 'UTF8'), now() + '-00:00:00.13549', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('forge', '9d7f7eee-d1c1-4119-911b-a6b7c88f423f:NORMAL:0:0:1c697db8-b334-4d6d-9f42-3c74930cceca', convert_to('{"@type":"ReadRepository","forgeId":"9365a8d5-6a52-4f5b-b32a-a484e6685ce1","remoteId":4,"history":true,"cloned":{"heads":"heads","at":"2026-12-31T14:34:59.392041Z"},"failures":0}', 'UTF8'), now() + '-00:00:00.016461', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('forge', '9d7f7eee-d1c1-4119-911b-a6b7c88f423f:NORMAL:0:0:2fbbba54-0e47-4717-9768-d76b26dcbcbf', convert_to('{"@type":"PollForge","forgeId":"9365a8d5-6a52-4f5b-b32a-a484e6685ce1","asked":false,"failures":0}', 'UTF8'), now() + '-00:00:00.016461', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('reindex', '6341cd16-4c5d-481a-a20a-8b409d92099e:BACKGROUND:0:0:ab51eefe-f7ed-4d5c-89b1-1f6bc42b9b84', convert_to('{"@type":"PlanIndex","generation":"2d321861-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.044553', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '6341cd16-4c5d-481a-a20a-8b409d92099e:BACKGROUND:0:0:d89d1074-bba4-41ed-b351-8f8c95d3a070', convert_to('{"@type":"CreateIndex","generation":"2d321861-abandoned"}', 'UTF8'), now() + '-00:00:00.044553', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '6341cd16-4c5d-481a-a20a-8b409d92099e:BACKGROUND:0:0:dd171a5a-ee17-45b8-a006-0683cc065756', convert_to('{"@type":"ActivateIndex","generation":"2d321861-abandoned"}', 'UTF8'), now() + '-00:00:00.044553', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', '6341cd16-4c5d-481a-a20a-8b409d92099e:BACKGROUND:0:0:e66e5c26-1ff2-4526-b8c2-e93b7883f294', convert_to('{"@type":"FillIndex","generation":"2d321861-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.044553', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', 'dbfc4fe8-0277-444c-a157-eb90b984a548:NORMAL:0:0:1be93bb4-4987-440a-ba38-5558d2aee230', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.227979', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '98caf536-7653-44eb-a733-9be38148b42f:BULK:0:0:4b2b9a37-ddae-4a01-a7e5-ca5352da0d91', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.048367', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '98caf536-7653-44eb-a733-9be38148b42f:BULK:0:0:c0b19f09-82c7-4518-add5-5ee1a7e1c52e', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.048367', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '98caf536-7653-44eb-a733-9be38148b42f:BULK:0:0:e2d11884-e2cc-422c-9a82-758d2d34bcb4', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.048367', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', 'f9291ecd-ec24-4e4d-8a2f-98595df44720:NORMAL:0:0:72475092-f7f1-4648-9e3f-26259c4ffe26', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.110212', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('verify', '37099d81-8f33-47c5-9805-3db165068a8d:BACKGROUND:0:0:195e4156-eb98-4fc8-b4f3-8ff9c008f5ae', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.037676', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '37099d81-8f33-47c5-9805-3db165068a8d:BACKGROUND:0:0:9577fcf5-de53-4cdf-9e4b-21c265e42c8f', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":5,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.037676', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '6ebb92dc-2638-4883-b22a-81752e98a900:BACKGROUND:0:0:ac15cd23-62fd-471d-b95e-49adeeae4a71', convert_to('{"@type":"VerifyMatches","repair":false,"afterVersion":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.081964', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '310c3288-755a-48a4-b568-7b5508462e74:NORMAL:0:0:0fadf5cf-e15e-4211-bf59-af3474835a5d', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.108908', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '8f5bae1d-7461-44f4-936a-64c1252a4ced:NORMAL:0:0:1a273527-1dcc-415e-9c3d-35f681f99773', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.245961', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'a284d9bc-b939-4df1-9117-3a037baef8df:NORMAL:0:0:2aca5105-e7fb-4ec3-99d8-629e6716cf54', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.133336', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'ae11413f-4697-46a5-b53d-3ff3e52a99d2:NORMAL:0:0:d1304961-d1bb-4f48-a07f-a5330cbd3c9b', convert_to('{"@type":"Deliver","deliveryId":"88e768e5-5d28-41de-a8da-e46dafde7b27","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.060947', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'c172337d-12ae-4406-8f83-96ae0ef1382f:NORMAL:0:0:6db4edd7-d415-4296-a572-bcc383346ce0', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.16484', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'dd4260cb-fdd5-471a-9943-ebe36865c358:NORMAL:0:0:83307a45-18c4-4b56-8a92-acaabb3d5246', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.198062', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'ff73c8f9-00b6-4977-9254-7a05a72edf63:NORMAL:0:0:b3a51f11-fd85-4d52-b74b-26e2418d18ea', convert_to('{"@type":"TellSubscriber","webhookId":"0a109394-342c-482e-9ad3-5f7cfab2e326","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.035017', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'ff73c8f9-00b6-4977-9254-7a05a72edf63:NORMAL:0:0:bace0868-2fc7-4eae-9290-9e57244a9e6e', convert_to('{"@type":"WelcomeSubscriber","webhookId":"0a109394-342c-482e-9ad3-5f7cfab2e326"}', 'UTF8'), now() + '-00:00:00.035017', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

INSERT INTO unreadable_records (advisory_key, advisory_xid, package_key, purl_type, name, reason) VALUES
    ('mal-9', 'MAL-9', 'dbefe1d5-6e33-14e3-26d9-ef8b0700fa02', 'npm', 'illegible', 'it is cut off');

INSERT INTO malware_marks (advisory_key, advisory_xid, malware, author, marked_at) VALUES
    ('mal-0', 'MAL-0', false, 'sample', now() + '-00:00:02.775604');

INSERT INTO ecosystem_imports (purl_type, imported_at) VALUES
    ('maven', now() + '-00:00:03.158067'),
    ('npm', now() + '-00:00:00.161985'),
    ('pypi', now() + '-00:00:00.195361');

INSERT INTO sbom_past_commits (snapshot_id, commit_id, as_of) VALUES
    (1, 'c1', now() + '-00:00:04.432548');

INSERT INTO advisory_names (name, advisory_id) VALUES
    ('glam-1', 1),
    ('list-vendor', 5),
    ('mal-1', 2),
    ('mal-2', 3),
    ('mal-3', 4),
    ('mal-4', 6);

INSERT INTO advisory_matches (component_version_id, advisory_xid, match, exemption_ids) VALUES
    (1, 'MAL-2', 'LISTED', '{2134461b-8e84-4282-bddc-bf2598446618,349d5f46-d6ab-45a1-8994-902d27804fa6}'),
    (2, 'MAL-1', 'LISTED', '{}'),
    (5, 'LIST-vendor', 'LISTED', '{}'),
    (6, 'MAL-4', 'LISTED', '{}'),
    (8, 'GLAM-1', 'RANGE', '{}');

INSERT INTO match_state (revision, complete) VALUES
    (13, true);

INSERT INTO browser_sessions (secret_hash, token_id, expires_at, person_id, person_name, person_groups) VALUES
    ('0cf08c2a726c7a866c52cf5566cbecdea27f668d422f478348248634c4cdb17c', NULL, now() + '11:59:59.292929', 'person:https://id.example#7', 'ada', '{shop}'),
    ('bd200879a3e46f5efa86a7200e469289917e60940f5480e850ab88130cc82052', 'db122552-09dd-47df-b82a-b88b201f6f73', now() + '11:59:59.239145', NULL, NULL, NULL);

INSERT INTO form_submissions (form_key, change_id) VALUES
    ('form', '8df9c60c-556e-44c3-a822-1bd99921338f');

INSERT INTO widest_row (bytes) VALUES
    (0),
    (35),
    (38),
    (49);

INSERT INTO scanned_branches (project_id, ref, commit_id, commit_time, cut_at) VALUES
    (1, 'main', 'c2', now() + '-3035 days -14:34:59.422861', NULL);

INSERT INTO history_gaps (project_id, source, commit_id, began_at, ended_at, reason) VALUES
    (1, 'yarn.lock', 'c0', now() + '-3035 days -14:34:59.422861', now() + '-3035 days -14:34:59.422861', 'a conflict');

INSERT INTO forges (id, kind, url, root, root_id, allow_private, app_id, group_id, secret, hook_secret, created_at, listed_at, stale_at, last_error, next_poll_at, quiet_until, poller, polling_until) VALUES
    ('9365a8d5-6a52-4f5b-b32a-a484e6685ce1', 'GITLAB', 'https://forge.invalid', 'acme', 1, false, NULL, NULL, 'the-token', NULL, now() + '-00:00:00.03082', now() + '-00:00:00.03082', now() + '23:59:59.96918', NULL, now() + '23:59:59.96918', now() + '23:59:59.96918', NULL, NULL);

INSERT INTO forge_groups (forge_id, remote_id, remote_path, group_id) VALUES
    ('9365a8d5-6a52-4f5b-b32a-a484e6685ce1', 2, 'acme/shop', 2);

INSERT INTO forge_repositories (forge_id, remote_id, owner_id, owner_path, name, default_branch, archived, activity, small, path, project_id, missing, queued_at, state, reason, read_at, unread_since, changed_at, checked_at, failures, digest) VALUES
    ('9365a8d5-6a52-4f5b-b32a-a484e6685ce1', 3, 2, 'acme/shop', 'web', 'main', false, NULL, false, 'acme/shop/web', 2, false, NULL, 'READ', NULL, now() + '-00:00:00.03082', NULL, now() + '-00:00:00.03082', now() + '-00:00:00.03082', 0, 'digest');

INSERT INTO responses (id, advisory_xid, project_id, latest, state, assignee, note, link, actor_id, actor_name, made_at, state_since, flagged_refs, uncertain_refs, exposed_from, reopened_at) VALUES
    (1, 'MAL-1', 1, true, 'RESOLVED', 'ada', 'rotated', NULL, 'embedded:admin', 'admin', now() + '-00:00:00.629491', now() + '-00:00:00.629491', '{1}', '{}', now() + '-00:00:04.432548', NULL),
    (2, 'MAL-1', 2, true, 'RESOLVED', 'ada', 'rotated', NULL, 'embedded:admin', 'admin', now() + '-00:00:00.629491', now() + '-00:00:00.629491', '{6}', '{}', now() + '-00:00:03.863664', NULL);

INSERT INTO first_matches (component_version_id, advisory_xid, flags, matched_at) VALUES
    (1, 'MAL-2', true, now() + '-00:00:02.43936'),
    (2, 'MAL-1', true, now() + '-00:00:02.595848'),
    (3, 'MAL-3', true, now() + '-00:00:02.329796'),
    (5, 'LIST-vendor', true, now() + '-00:00:02.087893'),
    (6, 'MAL-4', true, now() + '-00:00:00.20272'),
    (8, 'GLAM-1', true, now() + '-00:00:03.164562');

INSERT INTO contacts (group_id, project_id, email, name) VALUES
    (2, NULL, 'shop@example.com', 'Shop team');

INSERT INTO role_mappings (id, provider_group, role, group_id, created_at) VALUES
    ('17f2a2ad-5ec6-476f-8d83-52928273a42c', 'shop', 'WRITE', 2, now() + '-00:00:00.71546');

INSERT INTO audit_trail (id, made_at, actor_id, actor_name, action, subject, detail, path, project_id, group_ids, excerpt) VALUES
    (1, now() + '-00:00:03.992297', 'admin-token', 'admin', 'ref.deleted', 'old in acme/shop/api', NULL, 'acme/shop/api', 1, '{1,2}', false),
    (2, now() + '-00:00:03.159133', 'kafka', 'sample', 'advisories.imported', 'GLAM-1', 'records: 1', NULL, NULL, '{}', false),
    (3, now() + '-00:00:03.079165', 'kafka', 'sample', 'project.moved', 'acme/labs/tool', 'to acme/shop/tool', 'acme/labs/tool', 3, '{1}', false),
    (4, now() + '-00:00:03.079165', 'kafka', 'sample', 'project.moved', 'acme/labs/tool', 'to another group', 'acme/labs/tool', 3, '{3}', true),
    (5, now() + '-00:00:03.079165', 'kafka', 'sample', 'project.moved', 'acme/shop/tool', 'from another group', 'acme/shop/tool', 3, '{2}', true),
    (6, now() + '-00:00:03.03941', 'kafka', 'sample', 'group.archived', 'acme/labs', NULL, 'acme/labs', NULL, '{1,3}', false),
    (7, now() + '-00:00:02.956861', 'kafka', 'sample', 'project.deleted', 'acme/shop/gone', NULL, 'acme/shop/gone', 6, '{1,2}', false),
    (8, now() + '-00:00:02.83158', 'kafka', 'sample', 'advisories.imported', 'MAL-9', 'records: 1', NULL, NULL, '{}', false),
    (9, now() + '-00:00:02.769309', 'embedded:sample', 'sample', 'advisory.unmarked', 'MAL-0', NULL, NULL, NULL, '{}', false),
    (10, now() + '-00:00:02.625108', 'admin-token', 'admin', 'group.created', 'corp', NULL, 'corp', NULL, '{5}', false),
    (11, now() + '-00:00:02.592579', 'admin-token', 'admin', 'advisories.imported', 'MAL-1', 'records: 1', NULL, NULL, '{}', false),
    (12, now() + '-00:00:02.436755', 'admin-token', 'admin', 'advisories.imported', 'MAL-2', 'records: 1', NULL, NULL, '{}', false),
    (13, now() + '-00:00:02.324622', 'admin-token', 'admin', 'advisories.imported', 'MAL-3', 'records: 1', NULL, NULL, '{}', false),
    (14, now() + '-00:00:02.227408', 'admin-token', 'admin', 'advisories.imported', 'MAL-3', 'records: 1', NULL, NULL, '{}', false),
    (15, now() + '-00:00:02.082521', 'admin-token', 'admin', 'list.saved', 'LIST-vendor', 'rows: 2', NULL, NULL, '{}', false),
    (16, now() + '-00:00:01.920036', 'admin-token', 'admin', 'exception.made', 'MAL-2 in acme/shop/web', '349d5f46-d6ab-45a1-8994-902d27804fa6, until 2027-12-31T14:34:57.489317681Z: our own package', 'acme/shop/web', 2, '{1,2}', false),
    (17, now() + '-00:00:01.823508', 'admin-token', 'admin', 'exception.made', 'npm left-pad 1.2.0 in corp', '95440b00-1aeb-43ec-8064-a8ec0e125006, until 2027-12-31T14:34:57.590870296Z: our own package', 'corp', NULL, '{5}', false),
    (18, now() + '-00:00:01.511289', 'admin-token', 'admin', 'webhook.added', 'http://127.0.0.1:39925/...', '0a109394-342c-482e-9ad3-5f7cfab2e326', NULL, NULL, '{}', false),
    (19, now() + '-00:00:01.494617', 'admin-token', 'admin', 'index.verified', 'the search index', NULL, NULL, NULL, '{}', false),
    (20, now() + '-00:00:01.146732', 'admin-token', 'admin', 'index.rebuilt', 'the search index', NULL, NULL, NULL, '{}', false),
    (21, now() + '-00:00:00.793281', 'admin-token', 'admin', 'work.replayed', 'all parked work', 'tasks: 0', NULL, NULL, '{}', false),
    (22, now() + '-00:00:00.774531', 'admin-token', 'admin', 'token.issued', 'ci in acme/shop', 'token:db122552-09dd-47df-b82a-b88b201f6f73, read', 'acme/shop', NULL, '{1,2}', false),
    (23, now() + '-00:00:00.751184', 'token:db122552-09dd-47df-b82a-b88b201f6f73', 'ci', 'session.started', 'ci in acme/shop', NULL, 'acme/shop', NULL, '{1,2}', false),
    (24, now() + '-00:00:00.711936', 'embedded:admin', 'admin', 'role.granted', 'shop in acme/shop', 'write', 'acme/shop', NULL, '{1,2}', false),
    (25, now() + '-00:00:00.701487', 'person:https://id.example#7', 'ada', 'session.started', 'ada', NULL, NULL, NULL, '{}', false),
    (26, now() + '-00:00:00.688675', 'embedded:admin', 'admin', 'owner.set', 'acme/shop', 'Shop team <shop@example.com>', 'acme/shop', NULL, '{1,2}', false),
    (27, now() + '-00:00:00.624691', 'embedded:admin', 'admin', 'response.recorded', 'MAL-1 in acme/shop/api', 'resolved; assigned to ada; rotated', 'acme/shop/api', 1, '{1,2}', false),
    (28, now() + '-00:00:00.624691', 'embedded:admin', 'admin', 'response.recorded', 'MAL-1 in acme/shop/web', 'resolved; assigned to ada; rotated', 'acme/shop/web', 2, '{1,2}', false),
    (29, now() + '-00:00:00.196229', 'admin-token', 'admin', 'advisories.imported', 'MAL-4', 'records: 1', NULL, NULL, '{}', false),
    (30, now() + '-00:00:00.162595', 'admin-token', 'admin', 'advisories.imported', 'MAL-2', 'records: 1', NULL, NULL, '{}', false),
    (31, now() + '-00:00:00.145057', 'admin-token', 'admin', 'exception.made', 'MAL-2 in acme/shop/tool', '2134461b-8e84-4282-bddc-bf2598446618, until 2027-12-31T14:34:59.269610466Z: our own package', 'acme/shop/tool', 3, '{1,2}', false),
    (32, now() + '-00:00:00.112705', 'admin-token', 'admin', 'group.moved', 'acme/data', 'to corp/data', 'acme/data', NULL, '{}', false),
    (33, now() + '-00:00:00.112705', 'admin-token', 'admin', 'group.moved', 'acme/data', 'to another group', 'acme/data', NULL, '{1}', true),
    (34, now() + '-00:00:00.112705', 'admin-token', 'admin', 'group.moved', 'corp/data', 'from another group', 'corp/data', NULL, '{5,4}', true),
    (35, now() + '-00:00:00.090903', 'admin-token', 'admin', 'handler.paused', 'verify', NULL, NULL, NULL, '{}', false),
    (36, now() + '-00:00:00.082657', 'admin-token', 'admin', 'index.verified', 'the search index', NULL, NULL, NULL, '{}', false),
    (37, now() + '-00:00:00.063234', 'admin-token', 'admin', 'webhook.pinged', 'http://127.0.0.1:39925/...', '0a109394-342c-482e-9ad3-5f7cfab2e326', NULL, NULL, '{}', false);

SELECT setval('audit_trail_id_seq', 37);
SELECT setval('namespaces_id_seq', 5);
SELECT setval('parked_tasks_id_seq', 1);
SELECT setval('pm_malware_advisories_id_seq', 6);
SELECT setval('projects_id_seq', 6);
SELECT setval('responses_id_seq', 2);
SELECT setval('sbom_component_versions_id_seq', 8);
SELECT setval('sbom_components_id_seq', 8);
SELECT setval('sbom_occurrence_refs_id_seq', 15);
SELECT setval('sbom_occurrences_id_seq', 14);
SELECT setval('sbom_snapshots_id_seq', 9);
SELECT setval('sbom_sources_id_seq', 8);
SELECT setval('webhook_deliveries_ordinal_seq', 5);

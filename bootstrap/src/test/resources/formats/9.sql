-- Format 9, written by SampleDumpTest. Once it is released, this file never changes.
-- The sample's token, of which the database has only a hash: reflag_xhLoAxSsIIr8Ghtz979T49FmcyEHeU6zoorNoBfh2MU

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
    contacts,
    role_mappings,
    audit_trail;

INSERT INTO reflag_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-31 13:55:34.051162', 148, true),
    (2, '2', 'mended identities', 'JDBC', 'dev.reflag.postgres.IdentityMigration', NULL, 'reflag', '2026-12-31 13:55:34.287808', 509, true),
    (3, '3', 'coverage and marks', 'SQL', 'V3__coverage_and_marks.sql', 130381947, 'reflag', '2026-12-31 13:55:34.814694', 25, true),
    (4, '4', 'upload order and kept history', 'SQL', 'V4__upload_order_and_kept_history.sql', -1759617884, 'reflag', '2026-12-31 13:55:34.851767', 25, true),
    (5, '5', 'stored matches', 'SQL', 'V5__stored_matches.sql', -835141819, 'reflag', '2026-12-31 13:55:34.896718', 45, true),
    (6, '6', 'sessions and limits', 'SQL', 'V6__sessions_and_limits.sql', -1480613695, 'reflag', '2026-12-31 13:55:34.958187', 29, true),
    (7, '7', 'lock files and scans', 'SQL', 'V7__lock_files_and_scans.sql', 182917667, 'reflag', '2026-12-31 13:55:35.011556', 26, true),
    (8, '8', 'forges', 'SQL', 'V8__forges.sql', 722582826, 'reflag', '2026-12-31 13:55:35.057588', 27, true),
    (9, '9', 'incidents and people', 'SQL', 'V9__incidents_and_people.sql', 1059201665, 'reflag', '2026-12-31 13:55:35.110748', 54, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'acme', 'acme', '{1}', false, false),
    (2, 1, 'shop', 'acme/shop', '{1,2}', false, false),
    (3, 1, 'labs', 'acme/labs', '{1,3}', true, true),
    (4, 5, 'data', 'corp/data', '{5,4}', false, false),
    (5, NULL, 'corp', 'corp', '{5}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived, deleted_at, deleted_group_id, deleted_path, has_sbom, default_ref, uploads_since, history_kept_from) VALUES
    (1, '68bdc7c5-8a9c-46c8-85a4-bcf6c18fe9aa', 2, 'api', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:09.506061', NULL),
    (2, 'c9beb81a-0389-47c7-980c-f9aec5e6e6a1', 2, 'web', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.78122', NULL),
    (3, 'f84c48b0-392d-4e0f-8c37-f77e7e354803', 2, 'tool', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.485593', NULL),
    (4, '96ad6565-a44b-4979-a269-521b680ea308', 4, 'etl', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:07.211955', NULL),
    (5, '14f79427-931c-411a-8b75-526bd559d769', 4, 'jobs', false, NULL, NULL, NULL, true, 'main', now() + '-00:00:06.835224', NULL),
    (6, 'a9bddb94-4ea9-485f-a1a2-9acdfb762e6b', NULL, 'gone', false, now() + '-00:00:05.926694', 2, 'gone', true, 'main', now() + '-00:00:06.700751', NULL);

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
    (1, 1, 1, 'main', '327bcd4a-e17e-a85b-461e-9822ee96e67e', 'c2', now() + '-00:00:08.554332', 3, 0, '8f32a441-7736-4775-9228-2bbe49923cdb', now() + '-00:00:08.554332', NULL, NULL, NULL, '{npm}', '{3}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (4, 2, 3, 'main', '36ec71ed-a9da-7fb2-79a1-25bdebb1013a', NULL, now() + '-00:00:07.78122', 2, 0, '30d46712-05d4-4568-a8ae-4ed54c0e0c11', now() + '-00:00:07.78122', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (5, 3, 4, 'main', '3ff31e92-237a-af48-2881-2419f5ea524a', NULL, now() + '-00:00:07.485593', 2, 0, '67a781df-43f6-4f5d-84c5-9b51b2d659d3', now() + '-00:00:07.485593', NULL, NULL, NULL, '{npm}', '{2}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false),
    (6, 4, 5, 'main', 'f0704988-7437-7808-c642-c1be4308c012', NULL, now() + '-00:00:07.211955', 1, 0, '9dad33b4-2bf8-4a3d-9900-61fc963d7e0f', now() + '-00:00:07.211955', NULL, NULL, NULL, '{pypi}', '{1}', '958de96c-d95f-734f-83c7-db9479ae5dc3', false, NULL, false),
    (7, 5, 6, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:06.835224', 2, 1, '4f8bb039-38aa-4e5d-a659-1f6cbe2fa927', now() + '-00:00:06.835224', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (8, 6, 7, 'main', '464e3dfc-c602-1142-0a6a-a422ee22e5c1', 'c3', now() + '-00:00:06.700751', 2, 1, 'fc7ef120-f0a7-4c80-ba9e-7f130a98a530', now() + '-00:00:06.700751', NULL, NULL, NULL, '{maven,unknown}', '{1,1}', '51b5591e-0314-9dc6-705b-c75deccc0fda', false, NULL, false),
    (9, 2, 3, 'next', '3d8e6064-0ecc-dcb3-25a3-08af8750aa4b', NULL, now() + '-00:00:00.65911', 1, 0, '38d6a4b9-0f05-41e0-960a-f7de9b116c07', now() + '-00:00:00.65911', NULL, NULL, NULL, '{npm}', '{1}', '1ec26f00-ffb1-89f6-fb56-f74653abcbd2', false, NULL, false);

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
    (2, 2, 1, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:09.506061', 'c1', NULL, NULL, NULL, now() + '-00:00:09.628305'),
    (3, 3, 1, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:09.506061', 'c1', NULL, NULL, NULL, now() + '-00:00:09.628305'),
    (4, 4, 1, 4, -632508448844982880, 'left-pad', '1.3.1', 'pkg:npm/left-pad@1.3.1', '{}', '{}', now() + '-00:00:08.554332', 'c2', NULL, NULL, NULL, now() + '-00:00:08.582973'),
    (6, 5, 4, 2, 3905673943281714169, 'left-pad', '1.3.0', 'pkg:npm/left-pad@1.3.0', '{}', '{}', now() + '-00:00:07.78122', NULL, NULL, NULL, NULL, now() + '-00:00:07.801094'),
    (7, 6, 4, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:07.78122', NULL, NULL, NULL, NULL, now() + '-00:00:07.801094'),
    (8, 7, 5, 1, -3725189435612468855, 'evil', '1.0.0', 'pkg:npm/evil@1.0.0', '{}', '{}', now() + '-00:00:07.485593', NULL, NULL, NULL, NULL, now() + '-00:00:07.525169'),
    (9, 8, 5, 5, 597353846765203088, 'listed', '2.0.0', 'pkg:npm/listed@2.0.0', '{}', '{}', now() + '-00:00:07.485593', NULL, NULL, NULL, NULL, now() + '-00:00:07.525169'),
    (10, 9, 6, 6, -309810010555504905, 'requests', '2.31.0', 'pkg:pypi/requests@2.31.0', '{}', '{}', now() + '-00:00:07.211955', NULL, NULL, NULL, NULL, now() + '-00:00:07.230036'),
    (11, 10, 7, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:06.835224', 'c3', NULL, NULL, NULL, now() + '-00:00:06.897576'),
    (12, 11, 7, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:06.835224', 'c3', NULL, NULL, NULL, now() + '-00:00:06.897576'),
    (13, 12, 8, 8, 6550942109979960890, 'org.acme:lib', '1.5', 'pkg:maven/org.acme/lib@1.5', '{MIT}', '{app@1}', now() + '-00:00:06.700751', 'c3', NULL, NULL, NULL, now() + '-00:00:06.730783'),
    (14, 13, 8, 7, 246852719388845157, 'blob', '', NULL, '{}', '{}', now() + '-00:00:06.700751', 'c3', NULL, NULL, NULL, now() + '-00:00:06.730783'),
    (15, 14, 9, 3, -1709272346436818909, 'lodash', '4.17.21', 'pkg:npm/lodash@4.17.21', '{}', '{}', now() + '-00:00:00.65911', NULL, NULL, NULL, NULL, now() + '-00:00:00.686885');

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at, removed_commit, dev, scanned, stored_at) VALUES
    (1, 1, 1, 2, 'main', 'left-pad', '1.3.0', '{}', now() + '-00:00:09.506061', 'c1', now() + '-00:00:09.506061', 'c1', now() + '-00:00:08.554332', 'c2', NULL, false, now() + '-00:00:09.628305'),
    (5, 1, 1, 3, 'old', 'lodash', '4.17.21', '{}', now() + '-00:00:08.231155', NULL, now() + '-00:00:08.231155', NULL, now() + '-00:00:07.99525', NULL, NULL, false, now() + '-00:00:08.245633');

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id, stated_withdrawal) VALUES
    (1, 'GLAM-1', 'gitlab', 'Malicious code', '', '{}', '{}', NULL, NULL, NULL, true, '68fea3eb-b0fd-44e0-91f7-19d34260a77e', NULL),
    (2, 'MAL-1', 'osv', 'Malicious code in left-pad', '', '{}', '{}', NULL, now() + '-00:00:05.47892', NULL, true, '8562c8f7-0a83-4a09-8de4-5c99d4893929', NULL),
    (3, 'MAL-2', 'osv', 'Malicious code in evil', '', '{}', '{}', NULL, now() + '-00:00:00.488659', NULL, true, '578c2ce9-7bd9-41ee-8c6f-65b28fc3b17e', NULL),
    (4, 'MAL-3', 'osv', 'Malicious code in lodash', '', '{}', '{}', NULL, now() + '-00:00:04.774197', now() + '-00:00:04.774197', true, 'f19dbcb4-c440-4cb7-b9f3-38d22f7f8505', now() + '-00:00:04.774197'),
    (5, 'LIST-vendor', 'list', 'Vendor''s list vendor', '', '{}', '{}', NULL, NULL, NULL, true, '9487a0f8-9620-4636-a7c8-244e1ceba6f8', NULL),
    (6, 'MAL-4', 'osv', 'Malicious code in requests', '', '{}', '{}', NULL, now() + '-00:00:00.564932', NULL, true, '2a420f87-ddfc-4a55-bdd5-18810d0316f3', NULL);

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '7317c606-acfd-2791-2905-d8d5d686453e', 'maven', 'org.acme:lib', '{}', '[{"events":[{"bound":"INTRODUCED","version":"1.0"},{"bound":"FIXED","version":"1.2"},{"bound":"INTRODUCED_AFTER","version":"1.4"},{"bound":"LAST_AFFECTED","version":"1.5"},{"bound":"LIMIT","version":"2.0"}]}]'),
    (2, '9cda0a4c-975c-3da7-c76e-93443940dbc7', 'npm', 'left-pad', '{1.3.0}', '[]'),
    (3, 'e5edaeb8-fcf2-d338-fef3-71d9f4ce4202', 'npm', 'evil', '{1.0.0}', '[]'),
    (4, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (5, '17f57bad-c402-0883-5777-101157671460', 'npm', 'lodash', '{0.0.1}', '[]'),
    (5, '7790127d-f33c-6ac3-4b33-3f05658eeeaf', 'npm', 'listed', '{2.0.0}', '[]'),
    (6, 'ccf83ad8-3e80-2968-4f1c-e62359bc3449', 'pypi', 'requests', '{2.31.0}', '[]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, '68fea3eb-b0fd-44e0-91f7-19d34260a77e', 'RECEIVED', now() + '-00:00:06.464051', 2),
    (2, '8562c8f7-0a83-4a09-8de4-5c99d4893929', 'RECEIVED', now() + '-00:00:05.423631', 1),
    (3, '178eb2f9-bf9c-4cfc-a939-fb1721cbe33f', 'RECEIVED', now() + '-00:00:05.162987', 3),
    (3, '578c2ce9-7bd9-41ee-8c6f-65b28fc3b17e', 'CHANGED', now() + '-00:00:00.461873', 0),
    (4, '1a73b95e-d296-4d7d-987c-9f0247217e6c', 'RECEIVED', now() + '-00:00:04.96661', 1),
    (4, 'f19dbcb4-c440-4cb7-b9f3-38d22f7f8505', 'WITHDRAWN', now() + '-00:00:04.749162', 1),
    (5, '9487a0f8-9620-4636-a7c8-244e1ceba6f8', 'RECEIVED', now() + '-00:00:04.544499', 1),
    (6, '2a420f87-ddfc-4a55-bdd5-18810d0316f3', 'RECEIVED', now() + '-00:00:00.546132', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('5f54de3c-8f3f-463a-9d18-a963ce5e6e48', NULL, 3, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:00.394003', now() + '364 days 23:59:59.595654', NULL),
    ('b258809a-21e4-4071-82e1-dc9a3933b114', 5, NULL, NULL, 'npm', 'left-pad', '1.2.0', 'our own package', 'admin', now() + '-00:00:04.076239', now() + '364 days 23:59:55.91301', NULL),
    ('d58baaca-1ff5-4297-a67f-d161848d89dd', NULL, 2, 'MAL-2', NULL, NULL, NULL, 'our own package', 'admin', now() + '-00:00:04.272939', now() + '364 days 23:59:55.714412', NULL);

INSERT INTO access_tokens (id, secret_hash, name, role, group_id, created_at, expires_at, last_used_at) VALUES
    ('e9ad1809-47c4-4795-9ea4-338563a94e03', '24af83e86c2cb53b5d13e55b64ca7920e8f45d218179f214c9fe17ae0a6f49b6', 'ci', 'READ', 2, now() + '-00:00:02.101891', NULL, now() + '-00:00:02.06677');

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at, shown_url, previous_secret, previous_until, sending_until, quiet_until, booked_until, project_id) VALUES
    ('27679bb1-2464-4951-8213-c3259690b94a', NULL, 'sealed:AUkKVdkl43axQmp8v14wb8f76AfdSp9u9M/zIg2au5EISXP3QOUej+nGr7NY2HEKoEYo2A3EDC4=', 'STANDARD', 'sealed:d05fgSDy+uSjwytZL30CaYJ6uJedFDcX6QsNZlmh2H+YqnS6/c3b5yE4BMNEtIQy5ggaLi8dpIQuINf4ZlSqzNmnamA8TQqwAzKjPCpj', true, 'admin', now() + '-00:00:03.669158', 'http://127.0.0.1:46813/...', NULL, NULL, now() + '-20818 days -13:55:49.880863', now() + '-00:00:02.130505', now() + '-00:00:02.323307', NULL);

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('GLAM-1', '27679bb1-2464-4951-8213-c3259690b94a', 11, 8, 'RANGE', 5, 'acme/data/jobs'),
    ('LIST-vendor', '27679bb1-2464-4951-8213-c3259690b94a', 9, 5, 'LISTED', 3, 'acme/shop/tool'),
    ('MAL-1', '27679bb1-2464-4951-8213-c3259690b94a', 1, 2, 'LISTED', 1, 'acme/shop/api'),
    ('MAL-1', '27679bb1-2464-4951-8213-c3259690b94a', 6, 2, 'LISTED', 2, 'acme/shop/web'),
    ('MAL-2', '27679bb1-2464-4951-8213-c3259690b94a', 2, 1, 'RANGE', 1, 'acme/shop/api'),
    ('MAL-2', '27679bb1-2464-4951-8213-c3259690b94a', 8, 1, 'RANGE', 3, 'acme/shop/tool');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('181c0ddd-dcae-45ff-9f84-b7e05a2f7dc5', 5, '27679bb1-2464-4951-8213-c3259690b94a', NULL, '{"at":"2026-12-31T13:55:49.735409Z","group":null,"project":null,"news":null}', 'PENDING', 0, NULL, NULL, '15a09ff3-f123-4550-9ab1-03df6e827b5d'),
    ('6a3fab74-2123-46bb-8fc5-1e2749523290', 1, '27679bb1-2464-4951-8213-c3259690b94a', 'GLAM-1', '{"at":"2026-12-31T13:55:46.375529Z","group":null,"project":null,"news":{"advisory":"GLAM-1","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"GLAM-1","project":"acme/data/jobs","ref":"main","source":"pom.xml","ecosystem":"maven","name":"org.acme:lib","version":"1.5","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T13:55:43.045639Z","lastSeen":"2026-12-31T13:55:43.045639Z","firstCommit":"c3","lastCommit":"c3","removedAt":null,"removedCommit":null,"path":["app@1"],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:02.760875', 'HTTP 204', 'b164ca64-63c1-46a5-b459-c2b55ca992c4'),
    ('a4781292-faf3-4000-8901-507d4f1c828e', 2, '27679bb1-2464-4951-8213-c3259690b94a', 'LIST-vendor', '{"at":"2026-12-31T13:55:46.565577Z","group":null,"project":null,"news":{"advisory":"LIST-vendor","summary":"Vendor''s list vendor","found":{"total":1,"projects":1,"items":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T13:55:42.395270Z","lastSeen":"2026-12-31T13:55:42.395270Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:02.344711', 'HTTP 204', '6796792f-4bf3-449a-a873-86c1bb234d77'),
    ('a62e97a0-e08b-4b95-b806-331ae85e9fce', 3, '27679bb1-2464-4951-8213-c3259690b94a', 'MAL-1', '{"at":"2026-12-31T13:55:46.660893Z","group":null,"project":null,"news":{"advisory":"MAL-1","summary":"Malicious code in left-pad","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-1","project":"acme/shop/web","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T13:55:42.099643Z","lastSeen":"2026-12-31T13:55:42.099643Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-1","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"left-pad","version":"1.3.0","match":"LISTED","state":"PAST","firstSeen":"2026-12-31T13:55:40.374802Z","lastSeen":"2026-12-31T13:55:40.374802Z","firstCommit":"c1","lastCommit":"c1","removedAt":"2026-12-31T13:55:41.326531Z","removedCommit":"c2","path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:02.487831', 'HTTP 204', '85293ddf-d478-468d-8e90-84af14fb355b'),
    ('d2512b9d-22a2-4486-bfd5-f7bebdccdbb7', 4, '27679bb1-2464-4951-8213-c3259690b94a', 'MAL-2', '{"at":"2026-12-31T13:55:46.879707Z","group":null,"project":null,"news":{"advisory":"MAL-2","summary":"Malicious code in evil","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2","project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T13:55:40.374802Z","lastSeen":"2026-12-31T13:55:41.326531Z","firstCommit":"c1","lastCommit":"c2","removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null},{"advisory":"MAL-2","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"evil","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-31T13:55:42.395270Z","lastSeen":"2026-12-31T13:55:42.395270Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:02.124265', 'HTTP 204', '321d91c5-0109-4c7a-8074-ea160418e358');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at, version_ids) VALUES
    ('0c07ee02-3208-4e02-a775-2fd53748e4fb', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[{"id":"MAL-9","reason":"it is cut off"}],"rejectedTotal":1,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.77425', now() + '-00:00:05.77425', '{}'),
    ('1174d44a-0266-4407-9853-d9ce65952596', 'transferred', 'PLACES', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/tool","projects":1,"archived":0}', now() + '-00:00:06.125684', now() + '-00:00:05.81901', '{}'),
    ('1215ccfd-124f-4d69-85e3-af1b0001a3f7', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.69274', now() + '-00:00:05.69274', '{}'),
    ('15a09ff3-f123-4550-9ab1-03df6e827b5d', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"181c0ddd-dcae-45ff-9f84-b7e05a2f7dc5"}', now() + '-00:00:00.138391', NULL, '{}'),
    ('170d71c2-bd9e-42fe-b1f7-8f63dcddced2', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"5dcce523-c491-4571-84bb-614d8e625fcc"}', now() + '-00:00:01.976309', now() + '-00:00:01.976309', '{}'),
    ('178eb2f9-bf9c-4cfc-a939-fb1721cbe33f', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 3, 3, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.146034', now() + '-00:00:04.998087', '{1}'),
    ('1a73b95e-d296-4d7d-987c-9f0247217e6c', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:04.945684', now() + '-00:00:04.813602', '{3}'),
    ('1dd28311-d570-40c3-940d-a305320a6830', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 12, 12, '{"@type":"Reindexed","documents":10}', now() + '-00:00:02.820054', now() + '-00:00:02.176259', '{}'),
    ('202021b1-1319-4d78-9d8c-4e6cf98cf4f5', 'configured', 'NOTHING', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"corp","projects":0,"archived":0}', now() + '-00:00:05.511638', now() + '-00:00:05.511638', '{}'),
    ('256312cb-c629-4a01-a445-7f1a5bdd075a', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.430998', NULL, '{}'),
    ('2a420f87-ddfc-4a55-bdd5-18810d0316f3', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.508968', NULL, '{6}'),
    ('30d46712-05d4-4568-a8ae-4ed54c0e0c11', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"c9beb81a-0389-47c7-980c-f9aec5e6e6a1","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:07.732455', now() + '-00:00:07.560159', '{}'),
    ('31cea604-a762-41f0-93a4-ad037b15fe38', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.34307', NULL, '{}'),
    ('321d91c5-0109-4c7a-8074-ea160418e358', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"d2512b9d-22a2-4486-bfd5-f7bebdccdbb7"}', now() + '-00:00:02.96772', now() + '-00:00:02.108804', '{}'),
    ('38d6a4b9-0f05-41e0-960a-f7de9b116c07', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 1, 0, 1, '{"@type":"Uploaded","project":"acme/shop/web","projectUuid":"c9beb81a-0389-47c7-980c-f9aec5e6e6a1","ref":"next","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"CLEAN","reasons":[{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":1}},"unreadable":null}', now() + '-00:00:00.590531', NULL, '{}'),
    ('3feeda4f-27bd-4815-a8d3-fd2739e4b27a', 'left-out', 'PROJECTS', NULL, NULL, '{1}', '{}', 1, 0, 1, '{"@type":"LeftOut","rebuild":"afecb6fb-8940-446f-8206-f429afd9d11f","documents":1}', now() + '-00:00:00.088323', NULL, '{}'),
    ('44426be5-f73e-4990-b7ae-5367b2da5025', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"68bdc7c5-8a9c-46c8-85a4-bcf6c18fe9aa","ref":"old","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:08.163969', now() + '-00:00:08.05109', '{}'),
    ('4f8bb039-38aa-4e5d-a659-1f6cbe2fa927', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/data/jobs","projectUuid":"14f79427-931c-411a-8b75-526bd559d769","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:06.74964', now() + '-00:00:06.528083', '{}'),
    ('578c2ce9-7bd9-41ee-8c6f-65b28fc3b17e', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":0,"stopped":0,"changed":1,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:00.422809', now() + '-00:00:00.422809', '{}'),
    ('578dfa78-969b-49d9-a82a-063e479c6251', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:01.928852', now() + '-00:00:01.820052', '{}'),
    ('5ab0ea79-c4e6-40a8-a268-aba3265ef5db', 'transferred', 'PLACES', 4, NULL, '{4,5}', '{}', 1, 0, 0, '{"@type":"Placed","path":"corp/data","projects":2,"archived":0}', now() + '-00:00:00.272575', NULL, '{}'),
    ('5e206e56-9123-4568-8b49-421399d0b7e4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.277964', NULL, '{}'),
    ('6796792f-4bf3-449a-a873-86c1bb234d77', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"a4781292-faf3-4000-8901-507d4f1c828e"}', now() + '-00:00:03.300985', now() + '-00:00:02.342302', '{}'),
    ('67a781df-43f6-4f5d-84c5-9b51b2d659d3', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/labs/tool","projectUuid":"f84c48b0-392d-4e0f-8c37-f77e7e354803","ref":"main","source":"yarn.lock","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:07.39565', now() + '-00:00:07.258961', '{}'),
    ('68fea3eb-b0fd-44e0-91f7-19d34260a77e', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 2, 2, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:06.304781', now() + '-00:00:05.933713', '{8}'),
    ('79a13372-005e-44d8-8041-44af95dd80a1', 'exception-changed', 'FLAGS', NULL, 3, '{}', '{}', 1, 0, 0, '{"@type":"Saved","id":"5f54de3c-8f3f-463a-9d18-a963ce5e6e48"}', now() + '-00:00:00.341599', NULL, '{1}'),
    ('8034aefa-a5e8-426c-850a-aa1b281340e7', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.080484', NULL, '{}'),
    ('85293ddf-d478-468d-8e90-84af14fb355b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"a62e97a0-e08b-4b95-b806-331ae85e9fce"}', now() + '-00:00:03.172345', now() + '-00:00:02.48222', '{}'),
    ('8562c8f7-0a83-4a09-8de4-5c99d4893929', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:05.391635', now() + '-00:00:05.204498', '{2}'),
    ('866d6b09-6518-40ec-b0c0-1316296ec619', 'ref-deleted', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"RefDeleted","sources":1,"removed":1}', now() + '-00:00:07.966421', now() + '-00:00:07.843152', '{}'),
    ('8aa5b49c-805e-4411-a7a0-5da948d7802d', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.077551', NULL, '{}'),
    ('8de3aa73-a6fd-4b6c-ad90-da3ae48f8197', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.512152', NULL, '{}'),
    ('8e27d748-c625-4cea-afb0-d82a6ead820c', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:00.206263', NULL, '{}'),
    ('8f1da69c-85e1-4407-b267-db57a68be493', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"verify"}', now() + '-00:00:00.218398', now() + '-00:00:00.218398', '{}'),
    ('8f32a441-7736-4775-9228-2bbe49923cdb', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"68bdc7c5-8a9c-46c8-85a4-bcf6c18fe9aa","ref":"main","source":"default","components":3,"added":1,"removed":1,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:08.436568', now() + '-00:00:08.275345', '{}'),
    ('94315f22-7347-41a4-a1d3-7ac9c84a9774', 'transferred', 'PLACES', NULL, 1, '{1}', '{}', 3, 0, 0, '{"@type":"Placed","path":"acme/shop/api","projects":1,"archived":0}', now() + '-00:00:00.097856', NULL, '{}'),
    ('9487a0f8-9620-4636-a7c8-244e1ceba6f8', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Listed","advisory":"LIST-vendor","dryRun":false,"rows":2,"packages":2,"read":[{"line":1,"ecosystem":"npm","name":"listed","versions":"2.0.0"},{"line":2,"ecosystem":"npm","name":"lodash","versions":"0.0.1"}],"rejected":[],"skipped":[],"kept":[],"keptTotal":0,"warnings":[],"doubts":[{"code":"UNCOVERED_ECOSYSTEM","message":"acme/data/etl at main: the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them"},{"code":"NOTHING_CHECKED","message":"acme/data/etl at main: nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages"}],"matches":[{"advisory":"LIST-vendor","project":"acme/shop/tool","ref":"main","source":"yarn.lock","ecosystem":"npm","name":"listed","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-31T13:55:42.395270Z","lastSeen":"2026-12-31T13:55:42.395270Z","firstCommit":null,"lastCommit":null,"removedAt":null,"removedCommit":null,"path":[],"excepted":false,"deleted":false,"defaultRef":true,"archived":false,"dev":null}],"matchesTotal":1,"nearMisses":[{"project":"acme/shop/api","ref":"main","source":"default","ecosystem":"npm","name":"lodash","version":"4.17.21"}],"nearMissesTotal":1}', now() + '-00:00:04.431464', now() + '-00:00:04.30852', '{5}'),
    ('9dad33b4-2bf8-4a3d-9900-61fc963d7e0f', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"acme/data/etl","projectUuid":"96ad6565-a44b-4979-a269-521b680ea308","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the pypi components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 1 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":1,"checked":0}},"unreadable":null}', now() + '-00:00:07.151017', now() + '-00:00:07.020872', '{}'),
    ('a0f5e333-6c61-4214-8015-d4c4dc318ea1', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 0, 0, '{"@type":"Scanned","project":"acme/shop/api","added":0,"removed":0,"past":0}', now() + '-00:00:01.997076', now() + '-00:00:01.997076', '{}'),
    ('acba858c-b8ed-4338-bec9-beeea5b0d523', 'deleted', 'PLACES', 2, NULL, '{6}', '{}', 0, 2, 2, '{"@type":"Placed","path":"acme/shop/gone","projects":1,"archived":0}', now() + '-00:00:05.890509', now() + '-00:00:05.629926', '{}'),
    ('afecb6fb-8940-446f-8206-f429afd9d11f', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 4, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:00.090952', NULL, '{}'),
    ('b164ca64-63c1-46a5-b459-c2b55ca992c4', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"6a3fab74-2123-46bb-8fc5-1e2749523290"}', now() + '-00:00:03.399273', now() + '-00:00:02.755722', '{}'),
    ('b1efa7c2-dd86-46d3-af91-c4f3cc135045', 'exception-changed', 'FLAGS', 5, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"b258809a-21e4-4071-82e1-dc9a3933b114"}', now() + '-00:00:04.065802', now() + '-00:00:04.065802', '{}'),
    ('b2604335-d495-479c-9154-9cb54ebf07f4', 'forge', 'NOTHING', NULL, NULL, '{}', '{}', 2, 0, 0, '{"@type":"Saved","id":"45113c71-ce60-47c0-a908-cf72fea870b7"}', now() + '-00:00:00.027144', NULL, '{}'),
    ('b400dedf-b955-456b-b7e2-f7ca65d7a3c1', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"acme/shop"}', now() + '-00:00:01.926595', now() + '-00:00:01.926595', '{}'),
    ('b5d2d548-a54a-464b-9fa1-5b61bb7f706a', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"acme/shop/api","projectUuid":"68bdc7c5-8a9c-46c8-85a4-bcf6c18fe9aa","ref":"main","source":"default","components":3,"added":3,"removed":0,"unmatchable":0,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the npm components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"0 of 3 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":3,"checked":0}},"unreadable":null}', now() + '-00:00:09.081621', now() + '-00:00:08.647099', '{}'),
    ('c6e8bdd9-9d57-4d6d-b969-011ce42d5732', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Replayed","tasks":0}', now() + '-00:00:02.13623', now() + '-00:00:02.13623', '{}'),
    ('cded43b8-5149-48d7-b304-fc43a164bf49', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:12.745358', now() + '-00:00:10.087003', '{}'),
    ('d24e9849-f3bc-44fe-9fef-209469dfcd78', 'verify', 'NOTHING', NULL, NULL, '{}', '{}', 0, 10, 10, '{"@type":"Verified","checked":10,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}', now() + '-00:00:03.622352', now() + '-00:00:02.854083', '{}'),
    ('d9a3ee31-12e2-4dab-af21-7af451c6f45b', 'exception-changed', 'FLAGS', NULL, 2, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"d58baaca-1ff5-4297-a67f-d161848d89dd"}', now() + '-00:00:04.239297', now() + '-00:00:04.100947', '{1}'),
    ('dc3c454e-8fd3-429f-8728-2ef2f845c537', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:03.658599', now() + '-00:00:02.921465', '{}'),
    ('e0c8afeb-d2d1-4ad0-baff-ab605b8763e7', 'archived', 'PLACES', 3, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Placed","path":"acme/labs","projects":0,"archived":0}', now() + '-00:00:06.033956', now() + '-00:00:06.033956', '{}'),
    ('e164cbb6-eb9e-4dae-bf1d-6c3cbc56e32e', 'configured', 'NOTHING', 2, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"e9ad1809-47c4-4795-9ea4-338563a94e03"}', now() + '-00:00:02.086029', now() + '-00:00:02.086029', '{}'),
    ('e313272b-6300-4af0-9671-9fc69fc6a29b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Announced"}', now() + '-00:00:00.621196', NULL, '{}'),
    ('f19dbcb4-c440-4cb7-b9f3-38d22f7f8505', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0,"warnings":[],"warningsTotal":0}', now() + '-00:00:04.737461', now() + '-00:00:04.619065', '{3}'),
    ('f8199750-a925-49d8-8cbb-2b77c631f4ca', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Responded","incident":"MAL-1","projects":2}', now() + '-00:00:01.671168', now() + '-00:00:01.671167', '{}'),
    ('fa3e05f7-0111-4c14-a964-29e021141ff5', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"27679bb1-2464-4951-8213-c3259690b94a"}', now() + '-00:00:03.656913', now() + '-00:00:03.656913', '{}'),
    ('fc7ef120-f0a7-4c80-ba9e-7f130a98a530', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"acme/shop/gone","projectUuid":"a9bddb94-4ea9-485f-a1a2-9acdfb762e6b","ref":"main","source":"pom.xml","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[],"current":true,"verdict":{"verdict":"UNKNOWN","reasons":[{"code":"NO_ADVISORIES","message":"no advisories are loaded. Start the service with --follow-osv, or import some","exposure":null,"omitted":0},{"code":"UNCOVERED_ECOSYSTEM","message":"the maven components were not checked: no fresh feed follows that ecosystem, and none of its advisories were imported. Follow it in the feed, or import them","exposure":null,"omitted":0},{"code":"NOTHING_CHECKED","message":"nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application''s packages","exposure":null,"omitted":0},{"code":"UNMATCHABLE","message":"1 of 2 components are unmatchable (no usable purl)","exposure":null,"omitted":0}],"coverage":{"components":2,"checked":0}},"unreadable":null}', now() + '-00:00:06.604647', now() + '-00:00:06.391303', '{}');

INSERT INTO parked_tasks (id, change_id, kind, priority, task_type, payload, reason, parked_at) VALUES
    (1, '3feeda4f-27bd-4815-a8d3-fd2739e4b27a', 'left-out', 'NORMAL', 'IndexRefs', '{"@type":"IndexRefs","refIds":[2]}', 'the index rejected a document', now() + '-00:00:00.08605');

INSERT INTO paused_kinds (kind) VALUES
    ('verify');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('b2ea8dd9', 19, 'b2ea8dd9-020f710c', 'b2ea8dd9-filling', 'FILLING', 'afecb6fb-8940-446f-8206-f429afd9d11f');

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('0af70745-c2c2-d349-1edf-fd25b6b332c1', 'feed/compared/2/https://feed.example [npm]', now() + '-00:00:05.638965'),
    ('0f06cf64-1030-b79f-4050-803a181be1db', 'event/seen/6e9e9c4ec2db18b711bc9f5c16fccc62', now() + '-00:00:06.88497'),
    ('16a88ae1-712b-54c7-8cc0-be612f19ac32', 'event/archived/group/3', now() + '-729 days -13:55:49.880863'),
    ('17e05a08-ce30-dbbf-9e79-8b80df5031bb', 'event/seen/30fc1f1a9c62f062c492bef015ffe035', now() + '-00:00:06.10799'),
    ('1d8cd58e-a926-3d0a-02d1-80641a268e54', 'event/seen/cdadab34d0dbd996364d9b28e270c03c', now() + '-00:00:06.728665'),
    ('21cad037-3ce4-8013-75e1-92b8b93ebd74', 'event/advisory/1ea648cbb7941607e18bc84b10e5e44c', now() + '-729 days -13:55:49.880863'),
    ('27e18aa9-7cf8-abc4-6008-d0e0b66cb938', 'event/alive/project/6', now() + '-729 days -13:55:49.880863'),
    ('28f13def-35e0-5294-c3d9-7135be0a7ab9', 'event/archived/path/031f9c7dcfd6749da8790e2631479827', now() + '-729 days -13:55:49.880863'),
    ('291dce32-2ec2-c879-4547-459d4e2eb0b1', 'event/advisory/1587ec28975022c07d15147e57e92adf', now() + '-729 days -13:55:49.880863'),
    ('2e85b909-461b-857a-18b6-d9cbff90a33f', 'event/arrived/7', now() + '-00:00:06.835224'),
    ('3fcfb063-c74a-f050-4ebb-c67f1812e064', 'event/seen/e0a836322362ad668ca2946727703eae', now() + '-00:00:06.018643'),
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:13.351802'),
    ('6de4798f-3c75-c78b-6b30-2fb5f5a01036', 'event/purged', now() + '-00:00:06.986509'),
    ('74548cc9-2194-4f7c-4055-d41f7d9f55cb', 'event/alive/group/3', now() + '-729 days -13:55:49.880863'),
    ('9b938fe3-0fa8-e39e-b296-dd4370190c27', 'event/upload/15b9fc17fc9e3901d658b9e84ba8b3ec', now() + '-729 days -13:55:49.880863'),
    ('a4721d12-d8ee-0d8b-82aa-b14d14cad1f6', 'event/seen/d79a55b977093f2a8de2ea8dfb34e27b', now() + '-00:00:06.289124'),
    ('b6095d2c-d7c3-9c46-5bbe-098be36cf7ec', 'feed/unfollowed', now() + '-00:00:13.663766'),
    ('cf1a56e3-d724-3bd0-5316-5d703903c9bc', 'event/upload/9978b4ff23d7ae320e52f10733b4e842', now() + '-00:00:07.982549'),
    ('cf7bda26-b605-1d4a-c22e-e3f28f010003', 'feed/lease', now() + '-00:00:05.567346'),
    ('d1c1e6e1-f183-9214-1e67-f293cefcb728', 'event/seen/56b38b3fd25cff317aafc311c0615f6c', now() + '-00:00:05.8484'),
    ('d78ce6b3-80bd-674b-1e9f-fa2bef98f310', 'event/alive/project/5', now() + '-729 days -13:55:49.880863'),
    ('d8e37fee-a94b-a5c2-c6c9-d2f1b7de1237', 'event/seen/8a90f8eff32faecaca9e4ce775c944e6', now() + '-00:00:06.579383'),
    ('df9a187d-51fe-139c-a359-b08ee8399f32', 'event/arrived/8', now() + '-00:00:06.700751'),
    ('e4adda74-eeb5-97a4-cf36-2f0b06c1bcf4', 'event/alive/project/3', now() + '-729 days -13:55:49.880863'),
    ('f0585cf0-d694-13d1-6c79-5e221c87ac79', 'event/seen/fc0c0b212b4c05711d16327434bf4785', now() + '-00:00:05.763104'),
    ('f1dccf03-ec16-dc5b-c2a6-31bba0475724', 'event/upload/49b7cb6c0d8c01413053b7daff3934cf', now() + '-729 days -13:55:49.880863'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:13.296841');

INSERT INTO path_departures (from_key, revision, from_path, to_path, happened_at) VALUES
    ('637a38d9-c0bf-b028-cc2e-793a8afd0c3b', 1, 'acme/labs/tool', 'acme/shop/tool', now() + '-729 days -13:55:49.880863'),
    ('bb16864f-0e73-7f23-dd4e-00e90de72857', 5, 'acme/shop/gone', NULL, now() + '-729 days -13:55:49.880863');

INSERT INTO feed_state (id, url, checked_at, newest_record, stale_at, error, ecosystems) VALUES
    (1, 'https://feed.example', now() + '-00:00:05.608921', now() + '-00:00:05.638965', now() + '23:59:54.361035', NULL, '{npm}');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', '2a420f87-ddfc-4a55-bdd5-18810d0316f3:URGENT:0:0:a19ac66c-0b61-4ddc-9df5-886c655cbb52', convert_to('{"@type":"ReflagVersions","flips":[{"advisory":"MAL-4","versionIds":[6]}]}', 'UTF8'), now() + '-00:00:00.524032', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('exception-changed', '79a13372-005e-44d8-8041-44af95dd80a1:URGENT:0:0:5421b2a1-778e-4b72-abc2-0372c8f29881', convert_to('{"@type":"WalkRefs","owner":"VERSION","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":3}}', 'UTF8'), now() + '-00:00:00.355549', false, NULL, NULL, NULL, NULL, NULL, 1, 90),
    ('forge', 'b2604335-d495-479c-9154-9cb54ebf07f4:NORMAL:0:0:eedc7859-226e-48c0-8e6e-c2c68e19c705', convert_to('{"@type":"ReadRepository","forgeId":"45113c71-ce60-47c0-a908-cf72fea870b7","remoteId":4,"history":true,"cloned":{"heads":"heads","at":"2026-12-31T13:55:49.809471Z"},"failures":0}', 'UTF8'), now() + '-00:00:00.035694', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('forge', 'b2604335-d495-479c-9154-9cb54ebf07f4:NORMAL:0:0:f79f75e5-a080-4efb-8aa7-8d435bf2b8a7', convert_to('{"@type":"PollForge","forgeId":"45113c71-ce60-47c0-a908-cf72fea870b7","asked":false,"failures":0}', 'UTF8'), now() + '-00:00:00.035694', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('reindex', 'afecb6fb-8940-446f-8206-f429afd9d11f:BACKGROUND:0:0:357ea18d-3111-4877-b569-ccd16ecec1c2', convert_to('{"@type":"PlanIndex","generation":"b2ea8dd9-filling","afterRef":5}', 'UTF8'), now() + '-00:00:00.095041', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', 'afecb6fb-8940-446f-8206-f429afd9d11f:BACKGROUND:0:0:47c0ee13-3e36-41e6-a5eb-c34ac2482076', convert_to('{"@type":"ActivateIndex","generation":"b2ea8dd9-abandoned"}', 'UTF8'), now() + '-00:00:00.095041', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', 'afecb6fb-8940-446f-8206-f429afd9d11f:BACKGROUND:0:0:a47e1a80-13be-46d2-91a8-9b18b56fb8f3', convert_to('{"@type":"CreateIndex","generation":"b2ea8dd9-abandoned"}', 'UTF8'), now() + '-00:00:00.095041', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('reindex', 'afecb6fb-8940-446f-8206-f429afd9d11f:BACKGROUND:0:0:c80d5923-eaa1-4f6b-898f-816747404466', convert_to('{"@type":"FillIndex","generation":"b2ea8dd9-filling","afterRef":0,"lastRef":5}', 'UTF8'), now() + '-00:00:00.095041', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('sbom-uploaded', '38d6a4b9-0f05-41e0-960a-f7de9b116c07:NORMAL:0:0:47473deb-df11-43a0-8953-924bc6900635', convert_to('{"@type":"IndexRefs","refIds":[15]}', 'UTF8'), now() + '-00:00:00.592509', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '5ab0ea79-c4e6-40a8-a268-aba3265ef5db:NORMAL:0:0:f309946a-be81-4eba-9175-cd85497eb1bd', convert_to('{"@type":"SyncProjects","projectIds":[4,5]}', 'UTF8'), now() + '-00:00:00.280909', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('transferred', '94315f22-7347-41a4-a1d3-7ac9c84a9774:BULK:0:0:796ba9ae-6302-4880-aded-b746e333fbbb', convert_to('{"@type":"WalkRefs","owner":"SNAPSHOT","ownerIds":[1],"afterRef":0,"scope":{"groupId":null,"projectId":1}}', 'UTF8'), now() + '-00:00:00.104638', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '94315f22-7347-41a4-a1d3-7ac9c84a9774:BULK:0:0:94e26f06-3097-4e7e-948d-a81b8ec8a6a2', convert_to('{"@type":"AlignOccurrences","projectIds":[1]}', 'UTF8'), now() + '-00:00:00.104638', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('transferred', '94315f22-7347-41a4-a1d3-7ac9c84a9774:BULK:0:0:a099ee9a-65e2-4f33-bcc3-c3aac46a1169', convert_to('{"@type":"Publish"}', 'UTF8'), now() + '-00:00:00.104638', false, NULL, NULL, NULL, NULL, NULL, 1, 30),
    ('verify', '8034aefa-a5e8-426c-850a-aa1b281340e7:BACKGROUND:0:0:a1a80264-0c1a-4534-af62-2dddacc57153', convert_to('{"@type":"VerifyDocuments","repair":false,"afterRef":5,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.082491', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '8034aefa-a5e8-426c-850a-aa1b281340e7:BACKGROUND:0:0:d1418057-4d0e-48aa-9daf-e2e0375bf2d0', convert_to('{"@type":"VerifyOccurrences","repair":false,"afterProject":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.082491', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('verify', '8e27d748-c625-4cea-afb0-d82a6ead820c:BACKGROUND:0:0:5174c358-8eb7-4d51-b15a-10e36a5cd4ad', convert_to('{"@type":"VerifyMatches","repair":false,"afterVersion":0,"found":{"@type":"Verified","checked":0,"missing":0,"stale":0,"orphaned":0,"misplaced":0,"mismatched":0,"inFlight":0,"repair":false}}', 'UTF8'), now() + '-00:00:00.207512', false, NULL, NULL, NULL, NULL, NULL, 1, 10),
    ('webhook', '15a09ff3-f123-4550-9ab1-03df6e827b5d:NORMAL:0:0:3eea1a7a-9ddc-4a86-9bad-6657706a68fd', convert_to('{"@type":"Deliver","deliveryId":"181c0ddd-dcae-45ff-9f84-b7e05a2f7dc5","failures":0,"postponements":0}', 'UTF8'), now() + '-00:00:00.142846', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '256312cb-c629-4a01-a445-7f1a5bdd075a:NORMAL:0:0:c2a43172-8c29-4a3a-9acd-97aef98053af', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-2"]}', 'UTF8'), now() + '-00:00:00.438268', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '31cea604-a762-41f0-93a4-ad037b15fe38:NORMAL:0:0:8724d125-b603-44a0-8298-2cb65dfab1b3', convert_to('{"@type":"AnnounceProjects","ids":[3]}', 'UTF8'), now() + '-00:00:00.345423', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '5e206e56-9123-4568-8b49-421399d0b7e4:NORMAL:0:0:eb5186b0-bb32-48d8-ab51-d9dc45a7f8b7', convert_to('{"@type":"AnnounceProjects","ids":[4,5]}', 'UTF8'), now() + '-00:00:00.279356', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '8aa5b49c-805e-4411-a7a0-5da948d7802d:NORMAL:0:0:bca2ba3d-94f4-461a-b67a-f8057afd5b8b', convert_to('{"@type":"TellSubscriber","webhookId":"27679bb1-2464-4951-8213-c3259690b94a","advisories":["MAL-1"]}', 'UTF8'), now() + '-00:00:00.078806', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '8aa5b49c-805e-4411-a7a0-5da948d7802d:NORMAL:0:0:c768d2c1-f77f-43b6-b106-44145ff463aa', convert_to('{"@type":"WelcomeSubscriber","webhookId":"27679bb1-2464-4951-8213-c3259690b94a"}', 'UTF8'), now() + '-00:00:00.078806', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', '8de3aa73-a6fd-4b6c-ad90-da3ae48f8197:NORMAL:0:0:790fcd8d-051c-47ed-ae6c-5dbee86799f3', convert_to('{"@type":"AnnounceAdvisories","ids":["MAL-4"]}', 'UTF8'), now() + '-00:00:00.514493', false, NULL, NULL, NULL, NULL, NULL, 1, 50),
    ('webhook', 'e313272b-6300-4af0-9671-9fc69fc6a29b:NORMAL:0:0:f4819a8b-cdf8-4414-a2ff-bade43cd5570', convert_to('{"@type":"AnnounceUpload","projectId":2}', 'UTF8'), now() + '-00:00:00.624289', false, NULL, NULL, NULL, NULL, NULL, 1, 50);

INSERT INTO unreadable_records (advisory_key, advisory_xid, package_key, purl_type, name, reason) VALUES
    ('mal-9', 'MAL-9', 'dbefe1d5-6e33-14e3-26d9-ef8b0700fa02', 'npm', 'illegible', 'it is cut off');

INSERT INTO malware_marks (advisory_key, advisory_xid, malware, author, marked_at) VALUES
    ('mal-0', 'MAL-0', false, 'sample', now() + '-00:00:05.734214');

INSERT INTO ecosystem_imports (purl_type, imported_at) VALUES
    ('maven', now() + '-00:00:06.314998'),
    ('npm', now() + '-00:00:00.426154'),
    ('pypi', now() + '-00:00:00.510524');

INSERT INTO sbom_past_commits (snapshot_id, commit_id, as_of) VALUES
    (1, 'c1', now() + '-00:00:09.506061');

INSERT INTO advisory_names (name, advisory_id) VALUES
    ('glam-1', 1),
    ('list-vendor', 5),
    ('mal-1', 2),
    ('mal-2', 3),
    ('mal-3', 4),
    ('mal-4', 6);

INSERT INTO advisory_matches (component_version_id, advisory_xid, match, exemption_ids, matched_at) VALUES
    (1, 'MAL-2', 'LISTED', '{5f54de3c-8f3f-463a-9d18-a963ce5e6e48,d58baaca-1ff5-4297-a67f-d161848d89dd}', now() + '-00:00:05.151489'),
    (2, 'MAL-1', 'LISTED', '{}', now() + '-00:00:05.402592'),
    (5, 'LIST-vendor', 'LISTED', '{}', now() + '-00:00:04.53615'),
    (6, 'MAL-4', 'LISTED', '{}', now() + '-00:00:00.527228'),
    (8, 'GLAM-1', 'RANGE', '{}', now() + '-00:00:06.355094');

INSERT INTO match_state (revision, complete) VALUES
    (13, true);

INSERT INTO browser_sessions (secret_hash, token_id, expires_at, person_id, person_name, person_groups) VALUES
    ('5ab2267add3b3521a3246676cfaff60477f1294bfcd3f39dbfb82bfc73534aea', 'e9ad1809-47c4-4795-9ea4-338563a94e03', now() + '11:59:57.939566', NULL, NULL, NULL),
    ('e44b9b8bb2b938ca01adb46f16ea287e688a74b34257e8c62447bffad2e3e6ee', NULL, now() + '11:59:58.034999', 'person:https://id.example#7', 'ada', '{shop}');

INSERT INTO form_submissions (form_key, change_id) VALUES
    ('form', 'a0f5e333-6c61-4214-8015-d4c4dc318ea1');

INSERT INTO widest_row (bytes) VALUES
    (0),
    (35),
    (38),
    (49);

INSERT INTO scanned_branches (project_id, ref, commit_id, commit_time, cut_at) VALUES
    (1, 'main', 'c2', now() + '-3035 days -13:55:49.880863', NULL);

INSERT INTO history_gaps (project_id, source, commit_id, began_at, ended_at, reason) VALUES
    (1, 'yarn.lock', 'c0', now() + '-3035 days -13:55:49.880863', now() + '-3035 days -13:55:49.880863', 'a conflict');

INSERT INTO forges (id, kind, url, root, root_id, allow_private, app_id, group_id, secret, hook_secret, created_at, listed_at, stale_at, last_error, next_poll_at, quiet_until, poller, polling_until) VALUES
    ('45113c71-ce60-47c0-a908-cf72fea870b7', 'GITLAB', 'https://forge.invalid', 'acme', 1, false, NULL, NULL, 'the-token', NULL, now() + '-00:00:00.071392', now() + '-00:00:00.071392', now() + '23:59:59.928608', NULL, now() + '23:59:59.928608', now() + '23:59:59.928608', NULL, NULL);

INSERT INTO forge_groups (forge_id, remote_id, remote_path, group_id) VALUES
    ('45113c71-ce60-47c0-a908-cf72fea870b7', 2, 'acme/shop', 2);

INSERT INTO forge_repositories (forge_id, remote_id, owner_id, owner_path, name, default_branch, archived, activity, small, path, project_id, missing, queued_at, state, reason, read_at, unread_since, changed_at, checked_at, failures, digest) VALUES
    ('45113c71-ce60-47c0-a908-cf72fea870b7', 3, 2, 'acme/shop', 'web', 'main', false, NULL, false, 'acme/shop/web', 2, false, NULL, 'READ', NULL, now() + '-00:00:00.071392', NULL, now() + '-00:00:00.071392', now() + '-00:00:00.071392', 0, 'digest');

INSERT INTO responses (id, advisory_xid, project_id, latest, state, assignee, note, link, actor_id, actor_name, made_at, state_since, flagged_refs, uncertain_refs, exposed_from, reopened_at) VALUES
    (1, 'MAL-1', 1, true, 'RESOLVED', 'ada', 'rotated', NULL, 'embedded:admin', 'admin', now() + '-00:00:01.697613', now() + '-00:00:01.697613', '{1}', '{}', now() + '-00:00:09.506061', NULL),
    (2, 'MAL-1', 2, true, 'RESOLVED', 'ada', 'rotated', NULL, 'embedded:admin', 'admin', now() + '-00:00:01.697613', now() + '-00:00:01.697613', '{6}', '{}', now() + '-00:00:07.78122', NULL);

INSERT INTO contacts (group_id, project_id, email, name) VALUES
    (2, NULL, 'shop@example.com', 'Shop team');

INSERT INTO role_mappings (id, provider_group, role, group_id, created_at) VALUES
    ('5dcce523-c491-4571-84bb-614d8e625fcc', 'shop', 'WRITE', 2, now() + '-00:00:01.981507');

INSERT INTO audit_trail (id, made_at, actor_id, actor_name, action, subject, detail, path, group_ids, excerpt) VALUES
    (1, now() + '-00:00:08.013676', 'admin-token', 'admin', 'ref.deleted', 'old in acme/shop/api', NULL, 'acme/shop/api', '{1,2}', false),
    (2, now() + '-00:00:06.316556', 'kafka', 'sample', 'advisories.imported', 'GLAM-1', 'records: 1', NULL, '{}', false),
    (3, now() + '-00:00:06.170887', 'kafka', 'sample', 'project.moved', 'acme/labs/tool', 'to acme/shop/tool', 'acme/labs/tool', '{1}', false),
    (4, now() + '-00:00:06.170887', 'kafka', 'sample', 'project.moved', 'acme/labs/tool', 'to another group', 'acme/labs/tool', '{3}', true),
    (5, now() + '-00:00:06.170887', 'kafka', 'sample', 'project.moved', 'acme/shop/tool', 'from another group', 'acme/shop/tool', '{2}', true),
    (6, now() + '-00:00:06.043065', 'kafka', 'sample', 'group.archived', 'acme/labs', NULL, 'acme/labs', '{1,3}', false),
    (7, now() + '-00:00:05.904878', 'kafka', 'sample', 'project.deleted', 'acme/shop/gone', NULL, 'acme/shop/gone', '{1,2}', false),
    (8, now() + '-00:00:05.784218', 'kafka', 'sample', 'advisories.imported', 'MAL-9', 'records: 1', NULL, '{}', false),
    (9, now() + '-00:00:05.731142', 'embedded:sample', 'sample', 'advisory.unmarked', 'MAL-0', NULL, NULL, '{}', false),
    (10, now() + '-00:00:05.517455', 'admin-token', 'admin', 'group.created', 'corp', NULL, 'corp', '{5}', false),
    (11, now() + '-00:00:05.39772', 'admin-token', 'admin', 'advisories.imported', 'MAL-1', 'records: 1', NULL, '{}', false),
    (12, now() + '-00:00:05.148404', 'admin-token', 'admin', 'advisories.imported', 'MAL-2', 'records: 1', NULL, '{}', false),
    (13, now() + '-00:00:04.951629', 'admin-token', 'admin', 'advisories.imported', 'MAL-3', 'records: 1', NULL, '{}', false),
    (14, now() + '-00:00:04.741313', 'admin-token', 'admin', 'advisories.imported', 'MAL-3', 'records: 1', NULL, '{}', false),
    (15, now() + '-00:00:04.525895', 'admin-token', 'admin', 'list.saved', 'LIST-vendor', 'rows: 2', NULL, '{}', false),
    (16, now() + '-00:00:04.261887', 'admin-token', 'admin', 'exception.made', 'MAL-2 in acme/shop/web', 'd58baaca-1ff5-4297-a67f-d161848d89dd, until 2027-12-31T13:55:45.595275220Z: our own package', 'acme/shop/web', '{1,2}', false),
    (17, now() + '-00:00:04.071311', 'admin-token', 'admin', 'exception.made', 'npm left-pad 1.2.0 in corp', 'b258809a-21e4-4071-82e1-dc9a3933b114, until 2027-12-31T13:55:45.793873147Z: our own package', 'corp', '{5}', false),
    (18, now() + '-00:00:03.666499', 'admin-token', 'admin', 'webhook.added', 'http://127.0.0.1:46813/...', '27679bb1-2464-4951-8213-c3259690b94a', NULL, '{}', false),
    (19, now() + '-00:00:03.633506', 'admin-token', 'admin', 'index.verified', 'the search index', NULL, NULL, '{}', false),
    (20, now() + '-00:00:02.826274', 'admin-token', 'admin', 'index.rebuilt', 'the search index', NULL, NULL, '{}', false),
    (21, now() + '-00:00:02.144123', 'admin-token', 'admin', 'work.replayed', 'all parked work', 'tasks: 0', NULL, '{}', false),
    (22, now() + '-00:00:02.088826', 'admin-token', 'admin', 'token.issued', 'ci in acme/shop', 'token:e9ad1809-47c4-4795-9ea4-338563a94e03, read', 'acme/shop', '{1,2}', false),
    (23, now() + '-00:00:02.046852', 'token:e9ad1809-47c4-4795-9ea4-338563a94e03', 'ci', 'session.started', 'ci in acme/shop', NULL, 'acme/shop', '{1,2}', false),
    (24, now() + '-00:00:01.978927', 'embedded:admin', 'admin', 'role.granted', 'shop in acme/shop', 'write', 'acme/shop', '{1,2}', false),
    (25, now() + '-00:00:01.95628', 'person:https://id.example#7', 'ada', 'session.started', 'ada', NULL, NULL, '{}', false),
    (26, now() + '-00:00:01.944987', 'embedded:admin', 'admin', 'owner.set', 'acme/shop', 'Shop team <shop@example.com>', 'acme/shop', '{1,2}', false),
    (27, now() + '-00:00:01.676524', 'embedded:admin', 'admin', 'response.recorded', 'MAL-1 in acme/shop/api', 'resolved; assigned to ada; rotated', 'acme/shop/api', '{1,2}', false),
    (28, now() + '-00:00:01.676524', 'embedded:admin', 'admin', 'response.recorded', 'MAL-1 in acme/shop/web', 'resolved; assigned to ada; rotated', 'acme/shop/web', '{1,2}', false),
    (29, now() + '-00:00:00.511623', 'admin-token', 'admin', 'advisories.imported', 'MAL-4', 'records: 1', NULL, '{}', false),
    (30, now() + '-00:00:00.430115', 'admin-token', 'admin', 'advisories.imported', 'MAL-2', 'records: 1', NULL, '{}', false),
    (31, now() + '-00:00:00.389713', 'admin-token', 'admin', 'exception.made', 'MAL-2 in acme/shop/tool', '5f54de3c-8f3f-463a-9d18-a963ce5e6e48, until 2027-12-31T13:55:49.476517332Z: our own package', 'acme/shop/tool', '{1,2}', false),
    (32, now() + '-00:00:00.288109', 'admin-token', 'admin', 'group.moved', 'acme/data', 'to corp/data', 'acme/data', '{}', false),
    (33, now() + '-00:00:00.288109', 'admin-token', 'admin', 'group.moved', 'acme/data', 'to another group', 'acme/data', '{1}', true),
    (34, now() + '-00:00:00.288109', 'admin-token', 'admin', 'group.moved', 'corp/data', 'from another group', 'corp/data', '{5,4}', true),
    (35, now() + '-00:00:00.231863', 'admin-token', 'admin', 'handler.paused', 'verify', NULL, NULL, '{}', false),
    (36, now() + '-00:00:00.208379', 'admin-token', 'admin', 'index.verified', 'the search index', NULL, NULL, '{}', false),
    (37, now() + '-00:00:00.147534', 'admin-token', 'admin', 'webhook.pinged', 'http://127.0.0.1:46813/...', '27679bb1-2464-4951-8213-c3259690b94a', NULL, '{}', false);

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

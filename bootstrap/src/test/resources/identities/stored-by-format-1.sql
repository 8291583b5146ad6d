-- What the release of format 1 stored of the cases in the folders here, and of the projects in the group 'more'.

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
    (1, '1', 'first schema', 'SQL', 'V1__first_schema.sql', 1079262807, 'reflag', '2026-12-29 17:48:43.80067', 570, true);

INSERT INTO namespaces (id, parent_id, name, path, traversal_ids, archived, within_archive) VALUES
    (1, NULL, 'actions-pkg-github', 'actions-pkg-github', '{1}', false, false),
    (2, NULL, 'actions-range', 'actions-range', '{2}', false, false),
    (3, NULL, 'go-subpath', 'go-subpath', '{3}', false, false),
    (4, NULL, 'npm-alias-version', 'npm-alias-version', '{4}', false, false),
    (5, NULL, 'npm-name-case', 'npm-name-case', '{5}', false, false),
    (6, NULL, 'purl-double-encoded', 'purl-double-encoded', '{6}', false, false),
    (7, NULL, 'spdx-npm-ref', 'spdx-npm-ref', '{7}', false, false),
    (8, NULL, 'spdx-two-purls', 'spdx-two-purls', '{8}', false, false),
    (9, NULL, 'swift-git-suffix', 'swift-git-suffix', '{9}', false, false),
    (10, NULL, 'workspace-package', 'workspace-package', '{10}', false, false),
    (11, NULL, 'more', 'more', '{11}', false, false);

INSERT INTO projects (id, uuid, namespace_id, name, archived) VALUES
    (1, 'a7395a54-0fce-4815-a756-620097b7ee1e', 1, 'bom', false),
    (2, '8f845cd1-ead1-4508-9141-ba86abd0a708', 2, 'bom-fixed', false),
    (3, 'e382e7bc-3b27-48da-9a01-fde85b5d1e68', 2, 'bom', false),
    (4, 'e429e325-7f22-4d97-b199-e1016a9a270b', 3, 'bom-sibling', false),
    (5, '0e105535-ed36-48c4-98ca-266011b4127f', 3, 'bom', false),
    (6, 'd26cb87d-b47d-4a82-8024-5e04fbafd550', 4, 'bom-squatted', false),
    (7, 'ab9860e5-d556-4f7e-ac7b-104e745f6198', 4, 'bom', false),
    (8, 'f9e25f29-802d-462b-8b23-b87c98a0ac30', 5, 'bom-camel', false),
    (9, 'f46535bd-ec5c-4656-a4ca-ec87dd009234', 5, 'bom', false),
    (10, '2579f847-c512-4b3a-b720-1321af309bcc', 6, 'bom', false),
    (11, 'dc327eb3-c704-4d13-afb9-fbf33ddb0171', 7, 'bom', false),
    (12, '704d582d-3f08-472a-ba8c-17dca919ead1', 8, 'bom', false),
    (13, '7a76d987-a280-455f-833c-a5d1ba2d34ab', 9, 'bom-plain', false),
    (14, '8d655ce8-41b5-4565-a26a-79f9e13ae94d', 9, 'bom', false),
    (15, '25a0f0fa-1024-4927-925b-8a7d27647de2', 10, 'bom', false),
    (16, '34c940e0-607a-4f35-a5dd-b10e67a93584', 11, 'merged', false),
    (17, '65148066-d6e4-4406-9bc6-1afba8b517ef', 11, 'capitals', false),
    (18, 'ee5f59f4-2548-479d-bad5-01208edbe535', 11, 'excused', false),
    (19, '4f0e296c-2476-4d0f-bca7-22e950511eb2', 11, 'past', false),
    (20, '052b3334-50c3-4c6e-bb55-1bc00c31270a', 11, 'odd', false),
    (21, '3c3fce17-3b86-456e-9a33-edf678633496', 11, 'withdrawn', false);

INSERT INTO tree_revision (revision) VALUES
    (1);

INSERT INTO sbom_components (id, package_key, purl_type, name) VALUES
    (1, '6e3cb7f6-b5d1-eb68-f0ad-3d50fa7715fa', 'github', 'brackworks/list-changes'),
    (2, 'd34a6871-fe93-488e-8a63-0482ea141b3d', 'githubactions', 'brackworks/diff-paths'),
    (4, 'be67f798-5b8e-c61b-ed5a-ed47f78ef26d', 'golang', 'github.com/brackworks/larch'),
    (5, 'dc8a3dde-09bc-1089-bd78-2a9362febdbf', 'golang', 'github.com/brackworks/relay'),
    (6, 'df998de3-4cb3-da90-db2c-66a5440abb81', 'npm', 'hue-v3'),
    (7, '7b1f85aa-7db9-cf52-f688-027ac2cb9b74', 'npm', 'tint-v2'),
    (8, '0137bb07-bb19-a07b-56cd-a14439ffc5df', 'npm', 'fennetstoredriver'),
    (9, 'd1e97cbc-aec0-604f-e383-42cb16da9005', 'npm', 'fennet-conductor'),
    (10, 'c6e8988f-ffb0-b852-61ea-467ced0bf43e', 'npm', 'fennet-harmless'),
    (11, '7dafa52c-a2d1-60aa-4c76-5939a2dea19c', 'npm', '@@fennet/shift'),
    (12, '01c3a1e9-c380-d2fd-47d7-06c616c0bec8', 'unknown', 'fennet-ref'),
    (13, '1a17cef9-ee18-0640-20b7-7977da85dbb5', 'github', 'fennetworks/twin'),
    (14, 'cde8eccd-1842-2473-fd69-4b6e70a251cd', 'swift', 'github.com/fennetworks/swift-tide'),
    (15, 'a51845d2-8258-7f31-9ffc-b7ce614710e8', 'swift', 'github.com/fennetworks/swift-tide.git/swift-tide'),
    (16, '1bd2b2d0-40ea-83cc-242e-9365cb29688f', 'npm', 'brack-fine'),
    (17, '539685a6-44f7-60b9-e1af-a2b58998f21a', 'npm', 'brack-docs'),
    (18, 'd93676e2-052a-4374-88ad-154335d7f215', 'npm', 'own-ui'),
    (19, '2c787570-bbdb-b36a-9169-4459d9d8afae', 'nuget', 'acme runtime'),
    (20, '56d130bd-add7-d8f4-d977-2abd9bf63c9f', 'npm', 'brack-tint'),
    (21, '6399ac4e-1d64-2286-0488-d09c49822139', 'githubactions', 'brackworks/diff-paths/lint'),
    (22, '691a3f18-faec-5687-f144-4da7a69354da', 'githubactions', 'brackworks/list-changes'),
    (23, '426c9656-7a1c-d2f3-15d4-f0dee0692ca4', 'npm', 'odd name'),
    (24, '43bc7e64-5854-1ddf-2368-dba550ef8311', 'swift', 'github.com/fennetworks/swift-ebb');

INSERT INTO sbom_component_versions (id, version_key, component_id, version) VALUES
    (1, '7dd9ed51-05d3-a01c-5c71-636a66e70360', 1, '45.0.7'),
    (2, '2dc02dbe-e0b9-96a2-7bb4-e3cc7199cab3', 2, '46.0.1'),
    (3, '74019e08-1c1e-6cf4-8136-588b8b7f7d38', 2, '45.0.7'),
    (4, '871f9651-2651-088a-6206-07775faf95d8', 4, '0.9.0'),
    (5, '0846dd65-9407-12f4-80eb-7f754014b72f', 5, '2.10.14'),
    (6, 'acbebda0-4a9e-5328-71e7-cbc575183419', 6, 'npm:brack-hue@3.0.1'),
    (7, '30fd9681-ba2e-a41d-4140-2d876da48f6d', 7, 'npm:brack-tint@2.6.0'),
    (8, 'cfb6a83c-6265-05ff-bd69-75fda7ff0380', 8, '0.9.2'),
    (9, '068c0899-ceb7-a195-ac3e-0294db6cc03a', 9, '0.3.8'),
    (10, '15109b11-0e11-c717-754d-a73255cff5d5', 10, '1.0.0'),
    (11, '4072a130-1122-55f2-9949-f931b5d78da0', 11, '3.3.4'),
    (12, 'b1266aaa-a5f7-3dc0-1b06-0214acaa3298', 12, '0.3.0'),
    (13, 'd25eb718-bf7d-d4f2-decb-67494643fcb3', 13, '1.0.0'),
    (14, '3ff42a4c-15f5-9e87-d9c2-78f21261e212', 14, '2.0.0'),
    (15, '8d70bfaf-0ee6-dff0-a4e5-4b0830c00f6c', 15, '2.0.0'),
    (16, '85e8471b-08ea-1fbb-7a0e-6a78dcc99621', 17, '0.0.0-use.local'),
    (17, 'a9d84f24-bc87-4949-b1aa-3a2545ac0080', 16, '1.0.0'),
    (18, 'a50802cc-84aa-74f4-cf00-2caa8616ff58', 20, '2.6.0'),
    (19, 'ea69069d-b4b2-2e05-bb9f-41c41fbcc3b9', 18, ''),
    (20, '1b3a4465-121a-5b09-b4ee-33683b97ca40', 19, '1.0.0'),
    (21, '6ef6b0d5-5619-6dd0-3d73-69f000b95382', 21, '45'),
    (22, 'e7f4a80c-9b05-bb12-1138-4e99af97cd22', 22, '45.0.7'),
    (23, 'f2bcbcd0-4f87-c3a5-4395-3a2133c79b0d', 23, '1.0.0'),
    (24, 'b9c84bbb-0f35-0cdb-e51e-4240aac578ca', 24, '1.0.0');

INSERT INTO sbom_sources (id, project_id, name) VALUES
    (1, 1, 'default'),
    (2, 2, 'default'),
    (3, 3, 'default'),
    (4, 4, 'default'),
    (5, 5, 'default'),
    (6, 6, 'default'),
    (7, 7, 'default'),
    (8, 8, 'default'),
    (9, 9, 'default'),
    (10, 10, 'default'),
    (11, 11, 'default'),
    (12, 12, 'default'),
    (13, 13, 'default'),
    (14, 14, 'default'),
    (15, 15, 'default'),
    (16, 16, 'default'),
    (17, 17, 'default'),
    (18, 18, 'default'),
    (19, 19, 'default'),
    (20, 20, 'default'),
    (21, 21, 'default');

INSERT INTO sbom_snapshots (id, project_id, source_id, ref, digest, last_commit, last_seen, components, unmatchable, change_id) VALUES
    (1, 1, 1, 'main', '5b89acdd-3cc2-6cd0-44aa-4edb7f68d91f', NULL, now() + '-00:00:28.410891', 1, 0, '09874530-d497-4d46-b40a-7a6a543a9155'),
    (2, 2, 2, 'main', 'fc1665e1-cced-2e6e-1e5b-9995692a050a', NULL, now() + '-00:00:27.386418', 1, 0, 'b222ae05-0ec5-4858-95fb-d3b1e014858f'),
    (3, 3, 3, 'main', 'b8284a71-b36e-bb5f-62d9-7337fcb6354f', NULL, now() + '-00:00:26.893543', 1, 0, 'dc718738-2c81-45a0-9cd3-48a28a7d6302'),
    (4, 4, 4, 'main', '04fd1a1e-0054-fd98-0505-bf756033ea72', NULL, now() + '-00:00:26.138093', 1, 0, '5001144d-1c2c-4d8b-8cb9-fe3c3fc75d3f'),
    (5, 5, 5, 'main', 'd35ba9f6-a380-71e4-60b7-be124ada8481', NULL, now() + '-00:00:25.740918', 1, 0, '9e73c829-3b0f-44f0-981d-92efe31f4ea1'),
    (6, 6, 6, 'main', '6c48f80b-9cf9-59f0-2786-e52ff5093db0', NULL, now() + '-00:00:25.269831', 1, 0, 'd96a0417-ec15-4ae6-8a9b-99a651029ec8'),
    (7, 7, 7, 'main', 'd851796a-4b07-4501-b8f2-cbee06a939d0', NULL, now() + '-00:00:24.873654', 1, 0, '18d148c1-f1d9-4d70-9980-83dd7e2759ce'),
    (8, 8, 8, 'main', 'a79ef86c-121c-ed30-9792-fef6fd1b81d4', NULL, now() + '-00:00:24.363557', 1, 0, '466e5d63-64cf-4b8e-8836-3ad313ab65fa'),
    (9, 9, 9, 'main', '3f3de1c4-597d-a55d-dd6e-5b1f6397e5c3', NULL, now() + '-00:00:23.843788', 1, 0, '956d19a8-7ef7-468e-b1bb-13341d86efee'),
    (10, 10, 10, 'main', '1b3f9cb2-942d-72fa-b54c-d9eb32ea0c05', NULL, now() + '-00:00:23.286478', 2, 0, '24ce3b14-31f1-45a5-9b5a-2a041b172b15'),
    (11, 11, 11, 'main', '45383fb3-53ed-94fa-d9c3-9266997ceac7', NULL, now() + '-00:00:22.682799', 2, 1, '604bd5a8-f3eb-46e3-81c7-a4d879080dff'),
    (12, 12, 12, 'main', '47416b44-e275-063b-7cb1-4b8feac4249c', NULL, now() + '-00:00:21.823454', 2, 0, 'a478e625-a130-4f88-b8da-698ff7c1855f'),
    (13, 13, 13, 'main', '26384ac5-12b7-8793-8845-61822f4ba21a', NULL, now() + '-00:00:21.140979', 1, 0, 'abb76c06-2a68-4c65-b962-aa94af937539'),
    (14, 14, 14, 'main', '95629694-8f9a-41ba-91ba-8e2a474ca8e9', NULL, now() + '-00:00:20.679123', 1, 0, '1c03ee2c-ee5c-45fa-b54e-bf10ae00c51d'),
    (15, 15, 15, 'main', '47b0f6fc-a1dd-7bb9-5119-2e40d1304cda', NULL, now() + '-00:00:19.974603', 2, 0, '23991ae3-47d1-4930-a62b-34b01d1b85bc'),
    (16, 16, 16, 'main', 'a1a80459-7ba5-8b19-e6ab-18285f4467f9', NULL, now() + '-00:00:18.803515', 4, 0, 'f5a2bf88-3b3c-48ac-9f63-5cd7b97276f2'),
    (18, 17, 17, 'main', '843b81aa-57f4-96f6-d4d3-db0c8d2394d8', NULL, now() + '-00:00:18.198888', 1, 0, '4d9f101a-7567-479d-baed-8e419b7646e3'),
    (19, 18, 18, 'main', '8d86dc70-a136-6059-59a5-1b74cb5457f3', NULL, now() + '-00:00:17.711856', 2, 0, 'f49f9c40-f232-478e-8381-530f7f7db5c1'),
    (20, 19, 19, 'main', '9f603fe2-82bf-bc0c-0149-2ef331fd9dde', NULL, now() + '-00:00:16.550055', 1, 0, 'baff81a6-2799-4ea3-a538-2098f0314602'),
    (22, 20, 20, 'main', '2a573def-e164-10c9-33d8-914c0df355cc', NULL, now() + '-00:00:15.997607', 1, 0, 'd44d7622-22b0-493b-b065-2b195af58001'),
    (23, 21, 21, 'main', '9902aea7-dddd-994a-deab-5e71b8b9aac6', NULL, now() + '-00:00:15.656422', 1, 0, '9c09f2fb-b28c-434f-b2bf-4faadb683a2f');

INSERT INTO sbom_occurrences (id, project_id, source_id, component_id, component_version_id, traversal_ids) VALUES
    (1, 1, 1, 1, 1, '{1}'),
    (2, 2, 2, 2, 2, '{2}'),
    (3, 3, 3, 2, 3, '{2}'),
    (4, 4, 4, 4, 4, '{3}'),
    (5, 5, 5, 5, 5, '{3}'),
    (6, 6, 6, 6, 6, '{4}'),
    (7, 7, 7, 7, 7, '{4}'),
    (8, 8, 8, 8, 8, '{5}'),
    (9, 9, 9, 9, 9, '{5}'),
    (10, 10, 10, 11, 11, '{6}'),
    (11, 10, 10, 10, 10, '{6}'),
    (12, 11, 11, 12, 12, '{7}'),
    (13, 11, 11, 10, 10, '{7}'),
    (14, 12, 12, 13, 13, '{8}'),
    (15, 12, 12, 10, 10, '{8}'),
    (16, 13, 13, 14, 14, '{9}'),
    (17, 14, 14, 15, 15, '{9}'),
    (18, 15, 15, 17, 16, '{10}'),
    (19, 15, 15, 16, 17, '{10}'),
    (20, 16, 16, 7, 7, '{11}'),
    (21, 16, 16, 20, 18, '{11}'),
    (22, 16, 16, 19, 20, '{11}'),
    (23, 16, 16, 18, 19, '{11}'),
    (24, 17, 17, 9, 9, '{11}'),
    (25, 18, 18, 9, 9, '{11}'),
    (26, 18, 18, 21, 21, '{11}'),
    (31, 19, 19, 16, 17, '{11}'),
    (32, 20, 20, 23, 23, '{11}'),
    (33, 21, 21, 24, 24, '{11}');

INSERT INTO sbom_occurrence_refs (id, occurrence_id, snapshot_id, component_version_id, fingerprint, name, version, purl, licenses, path, first_seen, first_commit) VALUES
    (1, 1, 1, 1, -1214561225852959792, 'brackworks/list-changes', 'v45.0.7', 'pkg:github/brackworks/list-changes@v45.0.7', '{}', '{}', now() + '-00:00:28.410891', NULL),
    (2, 2, 2, 2, -7633540465053187999, 'brackworks/diff-paths', '46.0.1', 'pkg:githubactions/brackworks/diff-paths@46.0.1', '{}', '{}', now() + '-00:00:27.386418', NULL),
    (3, 3, 3, 3, 7093779709783096231, 'brackworks/diff-paths', '45.0.7', 'pkg:githubactions/brackworks/diff-paths@45.0.7', '{}', '{}', now() + '-00:00:26.893543', NULL),
    (4, 4, 4, 4, 6125510499309019318, 'github.com/brackworks/larch', 'v0.9.0', 'pkg:golang/github.com/brackworks/larch@v0.9.0#api/auth', '{}', '{}', now() + '-00:00:26.138093', NULL),
    (5, 5, 5, 5, 570963454802025232, 'github.com/brackworks/relay', 'v2.10.14', 'pkg:golang/github.com/brackworks/relay@v2.10.14#v2', '{}', '{}', now() + '-00:00:25.740918', NULL),
    (6, 6, 6, 6, -8925949473332758133, 'hue-v3', 'npm:brack-hue@3.0.1', 'pkg:npm/hue-v3@npm%3Abrack-hue%403.0.1', '{}', '{}', now() + '-00:00:25.269831', NULL),
    (7, 7, 7, 7, -5592178814720252140, 'tint-v2', 'npm:brack-tint@2.6.0', 'pkg:npm/tint-v2@npm%3Abrack-tint%402.6.0', '{}', '{}', now() + '-00:00:24.873654', NULL),
    (8, 8, 8, 8, 1286222070399634013, 'fennetStoreDriver', '0.9.2', 'pkg:npm/fennetStoreDriver@0.9.2', '{}', '{}', now() + '-00:00:24.363557', NULL),
    (9, 9, 9, 9, -7779584822667272372, 'fennet-conductor', '0.3.8', 'pkg:npm/fennet-conductor@0.3.8', '{}', '{}', now() + '-00:00:23.843788', NULL),
    (10, 10, 10, 11, 9011535406429465989, '@%40fennet/shift', '3.3.4', 'pkg:npm/%2540fennet/shift@3.3.4', '{}', '{}', now() + '-00:00:23.286478', NULL),
    (11, 11, 10, 10, -518893264490321914, 'fennet-harmless', '1.0.0', 'pkg:npm/fennet-harmless@1.0.0', '{}', '{}', now() + '-00:00:23.286478', NULL),
    (12, 12, 11, 12, 3113697476088166199, 'fennet-ref', '0.3.0', NULL, '{}', '{}', now() + '-00:00:22.682799', NULL),
    (13, 13, 11, 10, -518893264490321914, 'fennet-harmless', '1.0.0', 'pkg:npm/fennet-harmless@1.0.0', '{}', '{}', now() + '-00:00:22.682799', NULL),
    (14, 14, 12, 13, -9142431789663601232, 'fennetworks/twin', '1.0.0', 'pkg:github/fennetworks/twin@1.0.0', '{}', '{}', now() + '-00:00:21.823454', NULL),
    (15, 15, 12, 10, -518893264490321914, 'fennet-harmless', '1.0.0', 'pkg:npm/fennet-harmless@1.0.0', '{}', '{}', now() + '-00:00:21.823454', NULL),
    (16, 16, 13, 14, 5647883489297755384, 'github.com/fennetworks/swift-tide', '2.0.0', 'pkg:swift/github.com/fennetworks/swift-tide@2.0.0', '{}', '{}', now() + '-00:00:21.140979', NULL),
    (17, 17, 14, 15, 7515412391699546991, 'github.com/fennetworks/swift-tide.git/swift-tide', '2.0.0', 'pkg:swift/github.com/fennetworks/swift-tide.git/swift-tide@2.0.0', '{}', '{}', now() + '-00:00:20.679123', NULL),
    (18, 18, 15, 16, 6848839297324381037, 'brack-docs', '0.0.0-use.local', 'pkg:npm/brack-docs@0.0.0-use.local', '{}', '{}', now() + '-00:00:19.974603', NULL),
    (19, 19, 15, 17, 4134694300062302496, 'brack-fine', '1.0.0', 'pkg:npm/brack-fine@1.0.0', '{}', '{}', now() + '-00:00:19.974603', NULL),
    (20, 20, 16, 7, -5592178814720252140, 'tint-v2', 'npm:brack-tint@2.6.0', 'pkg:npm/tint-v2@npm%3Abrack-tint%402.6.0', '{}', '{}', now() + '-00:00:19.260785', NULL),
    (21, 21, 16, 18, -4441844638393577538, 'brack-tint', '2.6.0', 'pkg:npm/brack-tint@2.6.0', '{}', '{}', now() + '-00:00:18.803515', NULL),
    (22, 22, 16, 20, 8505535104844080912, 'Acme Runtime', '1.0.0', 'pkg:nuget/Acme%20Runtime@1.0.0', '{}', '{}', now() + '-00:00:18.803515', NULL),
    (23, 23, 16, 19, 3335256685631249676, 'own-ui', '', 'pkg:npm/own-ui@workspace%3A%2A', '{}', '{}', now() + '-00:00:18.803515', NULL),
    (24, 24, 18, 9, 5287163847144597305, 'Fennet-Conductor', '0.3.8', 'pkg:npm/Fennet-Conductor@0.3.8', '{}', '{}', now() + '-00:00:18.198888', NULL),
    (25, 25, 19, 9, 5287163847144597305, 'Fennet-Conductor', '0.3.8', 'pkg:npm/Fennet-Conductor@0.3.8', '{}', '{}', now() + '-00:00:17.711856', NULL),
    (26, 26, 19, 21, 7208901343981157614, 'brackworks/diff-paths/lint', 'v45', 'pkg:githubactions/brackworks/diff-paths/lint@v45', '{}', '{}', now() + '-00:00:17.711856', NULL),
    (31, 31, 20, 17, 4134694300062302496, 'brack-fine', '1.0.0', 'pkg:npm/brack-fine@1.0.0', '{}', '{}', now() + '-00:00:16.550055', NULL),
    (32, 32, 22, 23, 7575364076559341728, 'odd name', '1.0.0', 'pkg:npm/odd%20name@1.0.0', '{}', '{}', now() + '-00:00:15.997607', NULL),
    (33, 33, 23, 24, 1296536092317072807, 'github.com/fennetworks/swift-ebb', '1.0.0', 'pkg:swift/github.com/fennetworks/swift-ebb@1.0.0', '{}', '{}', now() + '-00:00:15.656422', NULL);

INSERT INTO sbom_ref_history (id, project_id, source_id, component_version_id, ref, name, version, path, first_seen, first_commit, last_seen, last_commit, removed_at) VALUES
    (27, 19, 19, 1, 'main', 'brackworks/list-changes', 'v45.0.7', '{}', now() + '-00:00:17.172595', NULL, now() + '-00:00:17.172595', NULL, now() + '-00:00:16.550055'),
    (28, 19, 19, 22, 'main', 'brackworks/list-changes', '45.0.7', '{}', now() + '-00:00:17.172595', NULL, now() + '-00:00:17.172595', NULL, now() + '-00:00:16.550055'),
    (29, 19, 19, 9, 'main', 'Fennet-Conductor', '0.3.8', '{}', now() + '-00:00:17.172595', NULL, now() + '-00:00:17.172595', NULL, now() + '-00:00:16.550055'),
    (30, 19, 19, 16, 'main', 'brack-docs', '0.0.0-use.local', '{}', now() + '-00:00:17.172595', NULL, now() + '-00:00:17.172595', NULL, now() + '-00:00:16.550055');

INSERT INTO pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id) VALUES
    (1, 'MAL-2090-2', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'faa27682-8ff7-4627-ae7f-12c307ea9cd7'),
    (2, 'MAL-2090-16', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '125fbe33-3d8f-4442-805b-d988ea077d43'),
    (3, 'MAL-2090-4', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'cb8e7785-1605-4966-ada0-5b9250c3ac9d'),
    (4, 'MAL-2090-400', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'cb8e7785-1605-4966-ada0-5b9250c3ac9d'),
    (5, 'MAL-2090-7', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '7ae6173f-145e-473f-b14c-2856a25633cf'),
    (6, 'MAL-2090-700', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '7ae6173f-145e-473f-b14c-2856a25633cf'),
    (7, 'MAL-2091-1', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'cc933547-afb6-4360-af92-e16e39fb5abf'),
    (8, 'MAL-2091-101', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'cc933547-afb6-4360-af92-e16e39fb5abf'),
    (9, 'MAL-2091-3', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '4268f360-1b56-49b8-a637-454a65832928'),
    (10, 'MAL-2091-27', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '068cf5b6-faef-4cfb-98c2-398339b7cf7c'),
    (11, 'MAL-2091-28', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '7bd9c097-1d2a-4186-88e5-0de6be1e1ef3'),
    (12, 'MAL-2091-4', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'f8b0d4c7-4342-4166-961f-ceab619f1c51'),
    (13, 'MAL-2090-13', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, 'a9463df8-03a9-4876-bba8-7f28069338f5'),
    (14, 'MAL-2092-1', 'osv', 'Malicious code in Fennet-Rare (npm)', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '2d2e3da2-c013-4127-8ea1-fab53340c087'),
    (15, 'MAL-2092-2', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '88f6558c-4c37-4aa2-8103-481161a817dc'),
    (16, 'MAL-2092-3', 'osv', 'Malicious code', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', NULL, true, '1b515d70-4817-4b75-b26f-279ee4b7d5c7'),
    (17, 'MAL-2092-4', 'osv', 'x', '', '{}', '{}', NULL, now() + '-362 days -17:49:27.16303', now() + '-331 days -17:49:27.16303', true, 'ec34ccf7-4a00-4824-bf6f-1067d483c21e');

INSERT INTO pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges) VALUES
    (1, '691a3f18-faec-5687-f144-4da7a69354da', 'githubactions', 'brackworks/list-changes', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (2, 'd34a6871-fe93-488e-8a63-0482ea141b3d', 'githubactions', 'brackworks/diff-paths', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"},{"bound":"LAST_AFFECTED","version":"45.0.7"}]}]'),
    (3, '7ccf44c5-1fbb-4268-3be9-0d7873a958cf', 'golang', 'github.com/brackworks/relay/v2', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (4, 'be67f798-5b8e-c61b-ed5a-ed47f78ef26d', 'golang', 'github.com/brackworks/larch', '{0.9.0}', '[]'),
    (5, '56d130bd-add7-d8f4-d977-2abd9bf63c9f', 'npm', 'brack-tint', '{2.6.0}', '[]'),
    (6, 'df998de3-4cb3-da90-db2c-66a5440abb81', 'npm', 'hue-v3', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (7, 'd1e97cbc-aec0-604f-e383-42cb16da9005', 'npm', 'fennet-conductor', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (8, '0137bb07-bb19-a07b-56cd-a14439ffc5df', 'npm', 'fennetstoredriver', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (9, '8292ae64-92e7-4690-a23e-ac04aa381cc8', 'npm', '@fennet/shift', '{3.3.4}', '[]'),
    (10, 'bed0377b-d11c-fa4f-b430-cc9618b1cb86', 'npm', 'fennet-ref', '{0.3.0}', '[]'),
    (11, 'c041ca82-c0e0-6c4e-d944-dd7ecdc88042', 'npm', 'fennet-twin', '{1.0.0}', '[]'),
    (12, 'cde8eccd-1842-2473-fd69-4b6e70a251cd', 'swift', 'github.com/fennetworks/swift-tide', '{2.0.0}', '[]'),
    (13, '539685a6-44f7-60b9-e1af-a2b58998f21a', 'npm', 'brack-docs', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (14, '2d2aeefd-6b78-6c60-5018-c15e7649f866', 'npm', 'fennet-rare', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (15, '426c9656-7a1c-d2f3-15d4-f0dee0692ca4', 'npm', 'odd name', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (16, '82c17409-1370-09c0-f417-55846c158208', 'swift', 'https://github.com/fennetworks/swift-ebb.git', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]'),
    (17, '82c17409-1370-09c0-f417-55846c158208', 'swift', 'https://github.com/fennetworks/swift-ebb.git', '{}', '[{"events":[{"bound":"INTRODUCED","version":"0"}]}]');

INSERT INTO pm_advisory_revisions (advisory_id, change_id, step, made_at, refs) VALUES
    (1, 'faa27682-8ff7-4627-ae7f-12c307ea9cd7', 'RECEIVED', now() + '-00:00:29.648712', 0),
    (2, '125fbe33-3d8f-4442-805b-d988ea077d43', 'RECEIVED', now() + '-00:00:27.654598', 0),
    (3, 'cb8e7785-1605-4966-ada0-5b9250c3ac9d', 'RECEIVED', now() + '-00:00:26.442432', 0),
    (4, 'cb8e7785-1605-4966-ada0-5b9250c3ac9d', 'RECEIVED', now() + '-00:00:26.442432', 0),
    (5, '7ae6173f-145e-473f-b14c-2856a25633cf', 'RECEIVED', now() + '-00:00:25.490357', 0),
    (6, '7ae6173f-145e-473f-b14c-2856a25633cf', 'RECEIVED', now() + '-00:00:25.490357', 0),
    (7, 'cc933547-afb6-4360-af92-e16e39fb5abf', 'RECEIVED', now() + '-00:00:24.576121', 0),
    (8, 'cc933547-afb6-4360-af92-e16e39fb5abf', 'RECEIVED', now() + '-00:00:24.576121', 0),
    (9, '4268f360-1b56-49b8-a637-454a65832928', 'RECEIVED', now() + '-00:00:23.492726', 0),
    (10, '068cf5b6-faef-4cfb-98c2-398339b7cf7c', 'RECEIVED', now() + '-00:00:22.890401', 0),
    (11, '7bd9c097-1d2a-4186-88e5-0de6be1e1ef3', 'RECEIVED', now() + '-00:00:22.119625', 0),
    (12, 'f8b0d4c7-4342-4166-961f-ceab619f1c51', 'RECEIVED', now() + '-00:00:21.310461', 0),
    (13, 'a9463df8-03a9-4876-bba8-7f28069338f5', 'RECEIVED', now() + '-00:00:20.280872', 0),
    (14, '2d2e3da2-c013-4127-8ea1-fab53340c087', 'RECEIVED', now() + '-00:00:15.287818', 0),
    (15, '88f6558c-4c37-4aa2-8103-481161a817dc', 'RECEIVED', now() + '-00:00:15.03268', 1),
    (16, '1b515d70-4817-4b75-b26f-279ee4b7d5c7', 'RECEIVED', now() + '-00:00:14.535148', 0),
    (17, 'd7bda4aa-4fed-49e9-9a93-b982a6849219', 'RECEIVED', now() + '-00:00:14.354428', 0),
    (17, 'ec34ccf7-4a00-4824-bf6f-1067d483c21e', 'WITHDRAWN', now() + '-00:00:07.130222', 0);

INSERT INTO exemptions (id, group_id, project_id, advisory_xid, purl_type, name, version, reason, author, created_at, expires_at, ended_at) VALUES
    ('4ecd059f-427a-47b4-9ac5-2fea2c2be187', NULL, 18, NULL, 'githubactions', 'brackworks/diff-paths/lint', '45', 'our own fork', 'admin', now() + '-00:00:13.827731', now() + '3289 days 06:10:32.83697', NULL),
    ('649cb75c-3b49-4e05-bcf4-bbba987b8c78', NULL, 18, NULL, 'npm', 'fennet-conductor', NULL, 'our own package', 'admin', now() + '-00:00:14.155499', now() + '3289 days 06:10:32.83697', NULL);

INSERT INTO webhooks (id, group_id, url, format, secret, allow_private, author, created_at) VALUES
    ('2cfd4895-e5bd-4360-8b69-fc57732afe96', NULL, '{receiver}', 'STANDARD', 'whsec_U/BcRo1uqF/o5MwXNRvDHLPbDVy76uhVyZyqg5IwKgc=', true, 'admin', now() + '-00:00:13.438175');

INSERT INTO webhook_told (advisory_xid, webhook_id, ref_id, component_version_id, match, project_id, project_path) VALUES
    ('MAL-2090-13', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 18, 16, 'RANGE', 15, 'workspace-package/bom'),
    ('MAL-2090-13', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 30, 16, 'RANGE', 19, 'more/past'),
    ('MAL-2090-16', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 2, 2, 'UNVERSIONED', 2, 'actions-range/bom-fixed'),
    ('MAL-2090-16', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 3, 3, 'UNVERSIONED', 3, 'actions-range/bom'),
    ('MAL-2090-2', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 28, 22, 'RANGE', 19, 'more/past'),
    ('MAL-2090-400', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 4, 4, 'LISTED', 4, 'go-subpath/bom-sibling'),
    ('MAL-2090-7', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 21, 18, 'LISTED', 16, 'more/merged'),
    ('MAL-2090-700', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 6, 6, 'RANGE', 6, 'npm-alias-version/bom-squatted'),
    ('MAL-2091-1', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 9, 9, 'RANGE', 9, 'npm-name-case/bom'),
    ('MAL-2091-1', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 24, 9, 'RANGE', 17, 'more/capitals'),
    ('MAL-2091-1', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 29, 9, 'RANGE', 19, 'more/past'),
    ('MAL-2091-101', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 8, 8, 'RANGE', 8, 'npm-name-case/bom-camel'),
    ('MAL-2091-4', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 16, 14, 'LISTED', 13, 'swift-git-suffix/bom-plain'),
    ('MAL-2092-2', '2cfd4895-e5bd-4360-8b69-fc57732afe96', 32, 23, 'RANGE', 20, 'more/odd');

INSERT INTO webhook_deliveries (id, ordinal, webhook_id, advisory_xid, message, state, attempts, attempted_at, outcome, change_id) VALUES
    ('0a45e7fc-31a8-4d63-a971-6243ff16e053', 6, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-700', '{"at":"2026-12-29T17:49:15.223267Z","group":null,"news":{"advisory":"MAL-2090-700","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2090-700","project":"npm-alias-version/bom-squatted","ref":"main","source":"default","ecosystem":"npm","name":"hue-v3","version":"npm:brack-hue@3.0.1","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:01.893199Z","lastSeen":"2026-12-29T17:49:01.893199Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.645787', 'HTTP 204', 'a65209f7-b138-466a-b2a4-42c24aba774b'),
    ('2e03fcca-6ed4-4a9a-a94b-8c679ab24ee3', 4, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-400', '{"at":"2026-12-29T17:49:14.890433Z","group":null,"news":{"advisory":"MAL-2090-400","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2090-400","project":"go-subpath/bom-sibling","ref":"main","source":"default","ecosystem":"golang","name":"github.com/brackworks/larch","version":"v0.9.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T17:49:01.024937Z","lastSeen":"2026-12-29T17:49:01.024937Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.865733', 'HTTP 204', '984490c9-adb1-4043-b340-6180461b4e0d'),
    ('449f503e-e111-46a9-85c6-c7508b28b2aa', 8, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2091-101', '{"at":"2026-12-29T17:49:15.607175Z","group":null,"news":{"advisory":"MAL-2091-101","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2091-101","project":"npm-name-case/bom-camel","ref":"main","source":"default","ecosystem":"npm","name":"fennetStoreDriver","version":"0.9.2","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:02.799473Z","lastSeen":"2026-12-29T17:49:02.799473Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.299672', 'HTTP 204', '35a79774-5f53-422e-81c3-f42edcddd101'),
    ('5d27ce07-973d-4cbb-9500-404aea02ef88', 10, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2092-2', '{"at":"2026-12-29T17:49:15.976188Z","group":null,"news":{"advisory":"MAL-2092-2","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2092-2","project":"more/odd","ref":"main","source":"default","ecosystem":"npm","name":"odd name","version":"1.0.0","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:11.165423Z","lastSeen":"2026-12-29T17:49:11.165423Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.023293', 'HTTP 204', 'c2c8ace3-da0e-4e15-89d9-d4909fd1380b'),
    ('87c3438d-f2cb-4858-a173-ce0da8a22590', 3, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-2', '{"at":"2026-12-29T17:49:14.733173Z","group":null,"news":{"advisory":"MAL-2090-2","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2090-2","project":"more/past","ref":"main","source":"default","ecosystem":"githubactions","name":"brackworks/list-changes","version":"45.0.7","match":"RANGE","state":"PAST","firstSeen":"2026-12-29T17:49:09.990435Z","lastSeen":"2026-12-29T17:49:09.990435Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":0,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:11.835992', 'HTTP 204', '3e6cf2c8-d3cf-4739-aada-708e9888f5cc'),
    ('91848550-4a1f-4249-9b3b-0e49c5b9c1d1', 2, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-16', '{"at":"2026-12-29T17:49:14.488170Z","group":null,"news":{"advisory":"MAL-2090-16","summary":"Malicious code","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2090-16","project":"actions-range/bom-fixed","ref":"main","source":"default","ecosystem":"githubactions","name":"brackworks/diff-paths","version":"46.0.1","match":"UNVERSIONED","state":"CURRENT","firstSeen":"2026-12-29T17:48:59.776612Z","lastSeen":"2026-12-29T17:48:59.776612Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-2090-16","project":"actions-range/bom","ref":"main","source":"default","ecosystem":"githubactions","name":"brackworks/diff-paths","version":"45.0.7","match":"UNVERSIONED","state":"CURRENT","firstSeen":"2026-12-29T17:49:00.269487Z","lastSeen":"2026-12-29T17:49:00.269487Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:12.010877', 'HTTP 204', '859906f5-7f24-47c7-9e5d-b7ddbb10e962'),
    ('afdab379-b71d-405f-874e-eacf1b7a8007', 1, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-13', '{"at":"2026-12-29T17:49:14.138113Z","group":null,"news":{"advisory":"MAL-2090-13","summary":"Malicious code","found":{"total":2,"projects":2,"items":[{"advisory":"MAL-2090-13","project":"workspace-package/bom","ref":"main","source":"default","ecosystem":"npm","name":"brack-docs","version":"0.0.0-use.local","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:07.188427Z","lastSeen":"2026-12-29T17:49:07.188427Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-2090-13","project":"more/past","ref":"main","source":"default","ecosystem":"npm","name":"brack-docs","version":"0.0.0-use.local","match":"RANGE","state":"PAST","firstSeen":"2026-12-29T17:49:09.990435Z","lastSeen":"2026-12-29T17:49:09.990435Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:12.054708', 'HTTP 204', '8ff5d215-5b17-4fad-b81c-800672cc95fc'),
    ('bcd8360c-900d-45f5-a9c3-2dadd1e6e972', 7, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2091-1', '{"at":"2026-12-29T17:49:15.412831Z","group":null,"news":{"advisory":"MAL-2091-1","summary":"Malicious code","found":{"total":3,"projects":3,"items":[{"advisory":"MAL-2091-1","project":"npm-name-case/bom","ref":"main","source":"default","ecosystem":"npm","name":"fennet-conductor","version":"0.3.8","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:03.319242Z","lastSeen":"2026-12-29T17:49:03.319242Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-2091-1","project":"more/capitals","ref":"main","source":"default","ecosystem":"npm","name":"Fennet-Conductor","version":"0.3.8","match":"RANGE","state":"CURRENT","firstSeen":"2026-12-29T17:49:08.964142Z","lastSeen":"2026-12-29T17:49:08.964142Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false},{"advisory":"MAL-2091-1","project":"more/past","ref":"main","source":"default","ecosystem":"npm","name":"Fennet-Conductor","version":"0.3.8","match":"RANGE","state":"PAST","firstSeen":"2026-12-29T17:49:09.990435Z","lastSeen":"2026-12-29T17:49:09.990435Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":2,"past":1}}}', 'DELIVERED', 1, now() + '-00:00:11.472768', 'HTTP 204', '58e65faf-d78f-413f-9dde-205d9f9e6d08'),
    ('c8835953-3b76-4779-9a85-6ddddf1d8a5a', 9, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2091-4', '{"at":"2026-12-29T17:49:15.806749Z","group":null,"news":{"advisory":"MAL-2091-4","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2091-4","project":"swift-git-suffix/bom-plain","ref":"main","source":"default","ecosystem":"swift","name":"github.com/fennetworks/swift-tide","version":"2.0.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T17:49:06.022051Z","lastSeen":"2026-12-29T17:49:06.022051Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.108461', 'HTTP 204', 'c3ac65c1-0153-4e41-8d2c-053b9bf4da48'),
    ('cbed983a-7a46-4c7e-8b6f-3b63baa650c6', 5, '2cfd4895-e5bd-4360-8b69-fc57732afe96', 'MAL-2090-7', '{"at":"2026-12-29T17:49:15.037236Z","group":null,"news":{"advisory":"MAL-2090-7","summary":"Malicious code","found":{"total":1,"projects":1,"items":[{"advisory":"MAL-2090-7","project":"more/merged","ref":"main","source":"default","ecosystem":"npm","name":"brack-tint","version":"2.6.0","match":"LISTED","state":"CURRENT","firstSeen":"2026-12-29T17:49:08.359515Z","lastSeen":"2026-12-29T17:49:08.359515Z","firstCommit":null,"lastCommit":null,"path":[],"excepted":false}]},"cleared":{"total":0,"projects":0,"items":[]},"left":{"total":0,"projects":0,"items":[]},"standing":{"current":1,"past":0}}}', 'DELIVERED', 1, now() + '-00:00:11.67285', 'HTTP 204', '207af309-0887-40a9-8e43-fc75f7593fb7');

INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total, result, created_at, settled_at) VALUES
    ('068cf5b6-faef-4cfb-98c2-398339b7cf7c', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:22.875226', now() + '-00:00:22.830471'),
    ('09874530-d497-4d46-b40a-7a6a543a9155', 'sbom-uploaded', 'PROJECTS', NULL, 1, '{1}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"actions-pkg-github/bom","projectUuid":"a7395a54-0fce-4815-a756-620097b7ee1e","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:28.248129', now() + '-00:00:27.788122'),
    ('125fbe33-3d8f-4442-805b-d988ea077d43', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:27.634048', now() + '-00:00:27.56567'),
    ('18d148c1-f1d9-4d70-9980-83dd7e2759ce', 'sbom-uploaded', 'PROJECTS', NULL, 7, '{7}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"npm-alias-version/bom","projectUuid":"ab9860e5-d556-4f7e-ac7b-104e745f6198","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:24.844146', now() + '-00:00:24.667393'),
    ('1b515d70-4817-4b75-b26f-279ee4b7d5c7', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:14.520547', now() + '-00:00:14.490569'),
    ('1c03ee2c-ee5c-45fa-b54e-bf10ae00c51d', 'sbom-uploaded', 'PROJECTS', NULL, 14, '{14}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"swift-git-suffix/bom","projectUuid":"8d655ce8-41b5-4565-a26a-79f9e13ae94d","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:20.664691', now() + '-00:00:20.467731'),
    ('207af309-0887-40a9-8e43-fc75f7593fb7', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"cbed983a-7a46-4c7e-8b6f-3b63baa650c6"}', now() + '-00:00:12.079133', now() + '-00:00:11.652968'),
    ('23991ae3-47d1-4930-a62b-34b01d1b85bc', 'sbom-uploaded', 'PROJECTS', NULL, 15, '{15}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"workspace-package/bom","projectUuid":"25a0f0fa-1024-4927-925b-8a7d27647de2","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:19.958504', now() + '-00:00:19.664461'),
    ('24ce3b14-31f1-45a5-9b5a-2a041b172b15', 'sbom-uploaded', 'PROJECTS', NULL, 10, '{10}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"purl-double-encoded/bom","projectUuid":"2579f847-c512-4b3a-b720-1321af309bcc","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:23.274403', now() + '-00:00:23.053799'),
    ('2d2e3da2-c013-4127-8ea1-fab53340c087', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:15.271326', now() + '-00:00:15.214198'),
    ('35a79774-5f53-422e-81c3-f42edcddd101', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"449f503e-e111-46a9-85c6-c7508b28b2aa"}', now() + '-00:00:11.509231', now() + '-00:00:11.271764'),
    ('3e6cf2c8-d3cf-4739-aada-708e9888f5cc', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"87c3438d-f2cb-4858-a173-ce0da8a22590"}', now() + '-00:00:12.365881', now() + '-00:00:11.811581'),
    ('4268f360-1b56-49b8-a637-454a65832928', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:23.485367', now() + '-00:00:23.425731'),
    ('466e5d63-64cf-4b8e-8836-3ad313ab65fa', 'sbom-uploaded', 'PROJECTS', NULL, 8, '{8}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"npm-name-case/bom-camel","projectUuid":"f9e25f29-802d-462b-8b23-b87c98a0ac30","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:24.316741', now() + '-00:00:24.047219'),
    ('4d9f101a-7567-479d-baed-8e419b7646e3', 'sbom-uploaded', 'PROJECTS', NULL, 17, '{17}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"more/capitals","projectUuid":"65148066-d6e4-4406-9bc6-1afba8b517ef","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:18.17367', now() + '-00:00:17.899385'),
    ('5001144d-1c2c-4d8b-8cb9-fe3c3fc75d3f', 'sbom-uploaded', 'PROJECTS', NULL, 4, '{4}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"go-subpath/bom-sibling","projectUuid":"e429e325-7f22-4d97-b199-e1016a9a270b","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:26.115527', now() + '-00:00:25.885951'),
    ('58e65faf-d78f-413f-9dde-205d9f9e6d08', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"bcd8360c-900d-45f5-a9c3-2dadd1e6e972"}', now() + '-00:00:11.695923', now() + '-00:00:11.428319'),
    ('604bd5a8-f3eb-46e3-81c7-a4d879080dff', 'sbom-uploaded', 'PROJECTS', NULL, 11, '{11}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"spdx-npm-ref/bom","projectUuid":"dc327eb3-c704-4d13-afb9-fbf33ddb0171","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":1,"warnings":[]}', now() + '-00:00:22.605829', now() + '-00:00:22.269913'),
    ('6514eed9-3c0f-4fdf-8468-4a889733320b', 'exception-changed', 'FLAGS', NULL, 18, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"4ecd059f-427a-47b4-9ac5-2fea2c2be187"}', now() + '-00:00:13.792414', now() + '-00:00:13.560989'),
    ('70349262-d82e-4d11-b0c0-97bc7f5019b4', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"advisory-changed"}', now() + '-00:00:07.300547', now() + '-00:00:07.300547'),
    ('768247eb-a786-4b14-97ed-e74b066f1529', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:13.398723', now() + '-00:00:11.12016'),
    ('7ae6173f-145e-473f-b14c-2856a25633cf', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":2,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:25.474126', now() + '-00:00:25.410962'),
    ('7bd9c097-1d2a-4186-88e5-0de6be1e1ef3', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:22.113694', now() + '-00:00:22.05344'),
    ('859906f5-7f24-47c7-9e5d-b7ddbb10e962', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"91848550-4a1f-4249-9b3b-0e49c5b9c1d1"}', now() + '-00:00:12.593616', now() + '-00:00:11.985986'),
    ('88f6558c-4c37-4aa2-8103-481161a817dc', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 1, 1, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:15.018995', now() + '-00:00:14.720985'),
    ('8ff5d215-5b17-4fad-b81c-800672cc95fc', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"afdab379-b71d-405f-874e-eacf1b7a8007"}', now() + '-00:00:12.861424', now() + '-00:00:12.02796'),
    ('956d19a8-7ef7-468e-b1bb-13341d86efee', 'sbom-uploaded', 'PROJECTS', NULL, 9, '{9}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"npm-name-case/bom","projectUuid":"f46535bd-ec5c-4656-a4ca-ec87dd009234","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:23.822545', now() + '-00:00:23.535817'),
    ('984490c9-adb1-4043-b340-6180461b4e0d', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"2e03fcca-6ed4-4a9a-a94b-8c679ab24ee3"}', now() + '-00:00:12.214725', now() + '-00:00:11.846632'),
    ('9c09f2fb-b28c-434f-b2bf-4faadb683a2f', 'sbom-uploaded', 'PROJECTS', NULL, 21, '{21}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"more/withdrawn","projectUuid":"3c3fce17-3b86-456e-9a33-edf678633496","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:15.630146', now() + '-00:00:15.443181'),
    ('9e73c829-3b0f-44f0-981d-92efe31f4ea1', 'sbom-uploaded', 'PROJECTS', NULL, 5, '{5}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"go-subpath/bom","projectUuid":"0e105535-ed36-48c4-98ca-266011b4127f","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:25.722203', now() + '-00:00:25.58007'),
    ('9ef6b8d5-d7d9-440f-b1fb-a339696bb6ca', 'configured', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"2cfd4895-e5bd-4360-8b69-fc57732afe96"}', now() + '-00:00:13.390668', now() + '-00:00:13.390668'),
    ('a478e625-a130-4f88-b8da-698ff7c1855f', 'sbom-uploaded', 'PROJECTS', NULL, 12, '{12}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"spdx-two-purls/bom","projectUuid":"704d582d-3f08-472a-ba8c-17dca919ead1","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:21.743598', now() + '-00:00:21.422609'),
    ('a65209f7-b138-466a-b2a4-42c24aba774b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"0a45e7fc-31a8-4d63-a971-6243ff16e053"}', now() + '-00:00:11.890936', now() + '-00:00:11.621195'),
    ('a9463df8-03a9-4876-bba8-7f28069338f5', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:20.248628', now() + '-00:00:20.168902'),
    ('abb76c06-2a68-4c65-b962-aa94af937539', 'sbom-uploaded', 'PROJECTS', NULL, 13, '{13}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"swift-git-suffix/bom-plain","projectUuid":"7a76d987-a280-455f-833c-a5d1ba2d34ab","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:21.11441', now() + '-00:00:20.915623'),
    ('abff202c-e561-445a-bc0b-33129e9fc22c', 'sbom-uploaded', 'PROJECTS', NULL, 19, '{19}', '{}', 0, 4, 4, '{"@type":"Uploaded","project":"more/past","projectUuid":"4f0e296c-2476-4d0f-bca7-22e950511eb2","ref":"main","source":"default","components":4,"added":4,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:17.093908', now() + '-00:00:16.830513'),
    ('b222ae05-0ec5-4858-95fb-d3b1e014858f', 'sbom-uploaded', 'PROJECTS', NULL, 2, '{2}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"actions-range/bom-fixed","projectUuid":"8f845cd1-ead1-4508-9141-ba86abd0a708","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:27.377877', now() + '-00:00:27.038488'),
    ('b9de1e10-dc00-40d2-87fb-464833340c9d', 'sbom-uploaded', 'PROJECTS', NULL, 16, '{16}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"more/merged","projectUuid":"34c940e0-607a-4f35-a5dd-b10e67a93584","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:19.25015', now() + '-00:00:19.076814'),
    ('baff81a6-2799-4ea3-a538-2098f0314602', 'sbom-uploaded', 'PROJECTS', NULL, 19, '{19}', '{}', 0, 5, 5, '{"@type":"Uploaded","project":"more/past","projectUuid":"4f0e296c-2476-4d0f-bca7-22e950511eb2","ref":"main","source":"default","components":1,"added":1,"removed":4,"unmatchable":0,"warnings":[]}', now() + '-00:00:16.492859', now() + '-00:00:16.198352'),
    ('bc8827f0-5e7b-4585-9ddd-e18ae750a2ce', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Announced"}', now() + '-00:00:07.114246', now() + '-00:00:07.051355'),
    ('c292ffbe-63c3-4d79-96a8-77879f3e207c', 'reindex', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Reindexed","documents":0}', now() + '-00:00:35.490895', now() + '-00:00:31.041134'),
    ('c2c8ace3-da0e-4e15-89d9-d4909fd1380b', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"5d27ce07-973d-4cbb-9500-404aea02ef88"}', now() + '-00:00:11.134187', now() + '-00:00:11.010022'),
    ('c35e1fdf-abbf-4202-89c3-ecc91649488f', 'exception-changed', 'FLAGS', NULL, 18, '{}', '{}', 0, 1, 1, '{"@type":"Saved","id":"649cb75c-3b49-4e05-bcf4-bbba987b8c78"}', now() + '-00:00:14.102163', now() + '-00:00:13.906054'),
    ('c3ac65c1-0153-4e41-8d2c-053b9bf4da48', 'webhook', 'NOTHING', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Saved","id":"c8835953-3b76-4779-9a85-6ddddf1d8a5a"}', now() + '-00:00:11.322747', now() + '-00:00:11.085872'),
    ('cb8e7785-1605-4966-ada0-5b9250c3ac9d', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":2,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:26.428615', now() + '-00:00:26.331668'),
    ('cc933547-afb6-4360-af92-e16e39fb5abf', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":2,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:24.545256', now() + '-00:00:24.514199'),
    ('d44d7622-22b0-493b-b065-2b195af58001', 'sbom-uploaded', 'PROJECTS', NULL, 20, '{20}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"more/odd","projectUuid":"052b3334-50c3-4c6e-bb55-1bc00c31270a","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:15.981899', now() + '-00:00:15.81083'),
    ('d7bda4aa-4fed-49e9-9a93-b982a6849219', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:14.343934', now() + '-00:00:14.27403'),
    ('d96a0417-ec15-4ae6-8a9b-99a651029ec8', 'sbom-uploaded', 'PROJECTS', NULL, 6, '{6}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"npm-alias-version/bom-squatted","projectUuid":"d26cb87d-b47d-4a82-8024-5e04fbafd550","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:25.213742', now() + '-00:00:25.006959'),
    ('dc718738-2c81-45a0-9cd3-48a28a7d6302', 'sbom-uploaded', 'PROJECTS', NULL, 3, '{3}', '{}', 0, 1, 1, '{"@type":"Uploaded","project":"actions-range/bom","projectUuid":"e382e7bc-3b27-48da-9a01-fde85b5d1e68","ref":"main","source":"default","components":1,"added":1,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:26.850697', now() + '-00:00:26.588594'),
    ('ec34ccf7-4a00-4824-bf6f-1067d483c21e', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 1, 0, 0, '{"@type":"Imported","started":0,"stopped":1,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:07.112951', NULL),
    ('f49f9c40-f232-478e-8381-530f7f7db5c1', 'sbom-uploaded', 'PROJECTS', NULL, 18, '{18}', '{}', 0, 2, 2, '{"@type":"Uploaded","project":"more/excused","projectUuid":"ee5f59f4-2548-479d-bad5-01208edbe535","ref":"main","source":"default","components":2,"added":2,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:17.69561', now() + '-00:00:17.458273'),
    ('f5a2bf88-3b3c-48ac-9f63-5cd7b97276f2', 'sbom-uploaded', 'PROJECTS', NULL, 16, '{16}', '{}', 0, 3, 3, '{"@type":"Uploaded","project":"more/merged","projectUuid":"34c940e0-607a-4f35-a5dd-b10e67a93584","ref":"main","source":"default","components":4,"added":3,"removed":0,"unmatchable":0,"warnings":[]}', now() + '-00:00:18.761613', now() + '-00:00:18.517063'),
    ('f8b0d4c7-4342-4166-961f-ceab619f1c51', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:21.304538', now() + '-00:00:21.270069'),
    ('faa27682-8ff7-4627-ae7f-12c307ea9cd7', 'advisory-changed', 'FLAGS', NULL, NULL, '{}', '{}', 0, 0, 0, '{"@type":"Imported","started":1,"stopped":0,"changed":0,"unchanged":0,"stale":0,"notMalware":0,"rejected":[],"rejectedTotal":0}', now() + '-00:00:29.530573', now() + '-00:00:29.1849');

INSERT INTO paused_kinds (kind) VALUES
    ('advisory-changed');

INSERT INTO index_state (installation, version, live, build, build_phase, build_change_id) VALUES
    ('2d416f5c', 26, '2d416f5c-b892a54f', NULL, NULL, NULL);

INSERT INTO checkpoints (name_key, name, mark) VALUES
    ('6dd30de9-1069-2edb-aea2-5e0b3b5ec525', 'verify', now() + '-00:00:38.469117'),
    ('f2fb3437-c57b-5cc7-3b4b-17e45934621e', 'purge', now() + '-00:00:37.502836');

INSERT INTO scheduled_tasks (task_name, task_instance, task_data, execution_time, picked, picked_by, last_success, last_failure, consecutive_failures, last_heartbeat, version, priority) VALUES
    ('advisory-changed', 'ec34ccf7-4a00-4824-bf6f-1067d483c21e:URGENT:0:0:9f51f400-f14e-4d14-80d4-57215b0c9602', convert_to('{"@type":"ReflagAdvisories","advisories":[{"id":"MAL-2092-4","flagged":[{"id":{"type":"swift","name":"https://github.com/fennetworks/swift-ebb.git"},"listed":[],"ranges":[{"events":[{"bound":"INTRODUCED","version":"0"}]}]}]}]}', 'UTF8'), now() + '-00:00:02.023608', false, NULL, NULL, NULL, NULL, NULL, 1, 90);

SELECT setval('namespaces_id_seq', 11);
SELECT setval('pm_malware_advisories_id_seq', 17);
SELECT setval('projects_id_seq', 21);
SELECT setval('sbom_component_versions_id_seq', 24);
SELECT setval('sbom_components_id_seq', 24);
SELECT setval('sbom_occurrence_refs_id_seq', 33);
SELECT setval('sbom_occurrences_id_seq', 33);
SELECT setval('sbom_snapshots_id_seq', 23);
SELECT setval('sbom_sources_id_seq', 21);
SELECT setval('webhook_deliveries_ordinal_seq', 10);

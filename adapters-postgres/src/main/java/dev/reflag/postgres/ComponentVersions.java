package dev.reflag.postgres;

import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** Finds or creates the rows of package versions. They are shared by all projects, and never deleted. */
record ComponentVersions(Sql sql) {
    private static final BatchPlanner BATCHES = new BatchPlanner(10_000);

    record Ids(long version, long component) {}

    /** Reads a purl type, a name and a version from three neighbouring columns. */
    static PackageVersion release(ResultSet row, int column) throws SQLException {
        return new PackageVersion(
                new PackageId(row.getString(column), row.getString(column + 1)), row.getString(column + 2));
    }

    /** By version id. */
    Map<Long, PackageVersion> releases(Set<Long> versionIds) {
        Map<Long, PackageVersion> releases = new HashMap<>();
        sql.each("""
                SELECT v.id, c.purl_type, c.name, v.version
                FROM sbom_component_versions v JOIN sbom_components c ON c.id = v.component_id WHERE v.id = ANY(?)
                """, row -> releases.put(row.getLong(1), release(row, 2)), Sql.longs(versionIds));
        return releases;
    }

    /** In the order of the SBOM's dependencies. */
    List<Ids> resolve(Sbom sbom) {
        Map<UUID, PackageVersion> releases = new HashMap<>();
        List<UUID> keys = new ArrayList<>(sbom.dependencies().size());
        for (Dependency dependency : sbom.dependencies()) {
            PackageVersion release = dependency.packageVersion();
            UUID key = Keys.of(release);
            keys.add(key);
            releases.put(key, release);
        }
        Map<UUID, Ids> ids = resolve(releases);
        return keys.stream().map(key -> Objects.requireNonNull(ids.get(key))).toList();
    }

    /** Takes and answers by {@link Keys#of(PackageVersion)}. */
    Map<UUID, Ids> resolve(Map<UUID, PackageVersion> releases) {
        Map<UUID, Ids> ids = new HashMap<>();
        find(List.copyOf(releases.keySet()), ids);
        // Everybody inserts all components and then all versions, each in the order of their keys, so nobody deadlocks.
        List<Map.Entry<UUID, PackageVersion>> missing = releases.entrySet().stream()
                .filter(release -> !ids.containsKey(release.getKey()))
                .sorted(Map.Entry.comparingByKey())
                .toList();
        Map<UUID, PackageId> packages = new TreeMap<>();
        missing.forEach(release -> packages.put(
                Keys.of(release.getValue().id()), release.getValue().id()));
        for (List<PackageId> batch : BATCHES.batches(List.copyOf(packages.values()))) {
            sql.execute(
                    """
                    INSERT INTO sbom_components (package_key, purl_type, name)
                    SELECT * FROM unnest(?, ?, ?) ON CONFLICT (package_key) DO NOTHING
                    """,
                    Keys.ofAll(batch),
                    Sql.texts(batch.stream().map(PackageId::type).toList()),
                    Sql.texts(batch.stream().map(PackageId::name).toList()));
        }
        for (List<Map.Entry<UUID, PackageVersion>> batch : BATCHES.batches(missing)) {
            sql.execute(
                    """
                    INSERT INTO sbom_component_versions (version_key, component_id, version)
                    SELECT n.key, (SELECT id FROM sbom_components WHERE package_key = n.package), n.version
                    FROM unnest(?, ?, ?) n(key, package, version) ON CONFLICT (version_key) DO NOTHING
                    """,
                    Sql.uuids(batch.stream().map(Map.Entry::getKey).toList()),
                    Keys.ofAll(batch.stream()
                            .map(release -> release.getValue().id())
                            .toList()),
                    Sql.texts(batch.stream()
                            .map(release -> release.getValue().version())
                            .toList()));
        }
        find(missing.stream().map(Map.Entry::getKey).toList(), ids);
        return ids;
    }

    private void find(List<UUID> keys, Map<UUID, Ids> into) {
        for (List<UUID> batch : BATCHES.batches(keys)) {
            sql.each(
                    "SELECT version_key, id, component_id FROM sbom_component_versions WHERE version_key = ANY(?)",
                    row -> into.put(Sql.uuid(row, 1), new Ids(row.getLong(2), row.getLong(3))),
                    Sql.uuids(batch));
        }
    }
}

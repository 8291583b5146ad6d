package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.WIDEST_ROW;

import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.postgres.internal.schema.tables.SbomComponentVersions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.impl.DSL;

/** Finds or creates the rows of package versions. They are shared by all projects, and never deleted. */
record ComponentVersions(DSLContext dsl) {
    private static final SbomComponentVersions VERSIONS = SBOM_COMPONENT_VERSIONS;
    private static final BatchPlanner BATCHES = new BatchPlanner(10_000);

    record Ids(long version, long component) {}

    /** By version id. */
    Map<Long, PackageVersion> releases(Set<Long> versionIds) {
        return where(isAny(VERSIONS.ID, versionIds));
    }

    /** By version id. */
    Map<Long, PackageVersion> releasesOf(Collection<PackageId> packages) {
        return where(isAny(
                SBOM_COMPONENTS.PACKAGE_KEY, packages.stream().map(Keys::of).toList()));
    }

    /** In the order of the dependencies. */
    List<Ids> resolve(List<Dependency> dependencies, Consumer<Inventory.StoredVersion> created) {
        long widest = Dependency.widest(dependencies);
        dsl.insertInto(WIDEST_ROW)
                .select(DSL.select(DSL.val(widest))
                        .whereNotExists(DSL.selectOne().from(WIDEST_ROW).where(WIDEST_ROW.BYTES.ge(widest))))
                .execute();
        Map<UUID, PackageVersion> releases = new HashMap<>();
        List<UUID> keys = new ArrayList<>(dependencies.size());
        for (Dependency dependency : dependencies) {
            PackageVersion release = dependency.packageVersion();
            UUID key = Keys.of(release);
            keys.add(key);
            releases.put(key, release);
        }
        Map<UUID, Ids> ids =
                resolve(releases, new BatchPlanner(MemoryBudget.rowsPerStep(widest, BATCHES.batchSize())), created);
        return keys.stream().map(key -> Objects.requireNonNull(ids.get(key))).toList();
    }

    /** Takes and answers by {@link Keys#of(PackageVersion)}. */
    private Map<UUID, Ids> resolve(
            Map<UUID, PackageVersion> releases, BatchPlanner inserts, Consumer<Inventory.StoredVersion> created) {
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
        inserts.batches(List.copyOf(packages.entrySet())).forEach(this::addComponents);
        inserts.batches(missing)
                .forEach(batch -> addVersions(batch).forEach((key, added) -> {
                    ids.put(key, added);
                    created.accept(
                            new Inventory.StoredVersion(added.version(), Objects.requireNonNull(releases.get(key))));
                }));
        // Another transaction has created the rest in the meantime.
        find(
                missing.stream()
                        .map(Map.Entry::getKey)
                        .filter(key -> !ids.containsKey(key))
                        .toList(),
                ids);
        return ids;
    }

    private void addComponents(List<Map.Entry<UUID, PackageId>> packages) {
        Unnested<Map.Entry<UUID, PackageId>> rows = new Unnested<>("added", packages);
        dsl.insertInto(SBOM_COMPONENTS, SBOM_COMPONENTS.PACKAGE_KEY, SBOM_COMPONENTS.PURL_TYPE, SBOM_COMPONENTS.NAME)
                .select(DSL.select(
                                rows.column(SBOM_COMPONENTS.PACKAGE_KEY, Map.Entry::getKey),
                                rows.column(
                                        SBOM_COMPONENTS.PURL_TYPE,
                                        row -> row.getValue().type()),
                                rows.column(
                                        SBOM_COMPONENTS.NAME,
                                        row -> row.getValue().name()))
                        .from(rows.table()))
                .onConflict(SBOM_COMPONENTS.PACKAGE_KEY)
                .doNothing()
                .execute();
    }

    /** Returns those that this transaction has created. */
    private Map<UUID, Ids> addVersions(List<Map.Entry<UUID, PackageVersion>> releases) {
        Unnested<Map.Entry<UUID, PackageVersion>> rows = new Unnested<>("added", releases);
        Field<UUID> packageKey = rows.column(
                SBOM_COMPONENTS.PACKAGE_KEY, row -> Keys.of(row.getValue().id()));
        return dsl.insertInto(VERSIONS, VERSIONS.VERSION_KEY, VERSIONS.COMPONENT_ID, VERSIONS.VERSION)
                .select(DSL.select(
                                rows.column(VERSIONS.VERSION_KEY, Map.Entry::getKey),
                                DSL.field(DSL.select(SBOM_COMPONENTS.ID)
                                        .from(SBOM_COMPONENTS)
                                        .where(SBOM_COMPONENTS.PACKAGE_KEY.eq(packageKey))),
                                rows.column(
                                        VERSIONS.VERSION, row -> row.getValue().version()))
                        .from(rows.table()))
                .onConflict(VERSIONS.VERSION_KEY)
                .doNothing()
                .returningResult(VERSIONS.VERSION_KEY, VERSIONS.ID, VERSIONS.COMPONENT_ID)
                .collect(Collectors.toMap(row -> row.get(VERSIONS.VERSION_KEY), ComponentVersions::ids));
    }

    private void find(List<UUID> keys, Map<UUID, Ids> into) {
        for (List<UUID> batch : BATCHES.batches(keys)) {
            dsl.select(VERSIONS.VERSION_KEY, VERSIONS.ID, VERSIONS.COMPONENT_ID)
                    .from(VERSIONS)
                    .where(isAny(VERSIONS.VERSION_KEY, batch))
                    .forEach(row -> into.put(row.get(VERSIONS.VERSION_KEY), ids(row)));
        }
    }

    private static Ids ids(Record row) {
        return new Ids(row.get(VERSIONS.ID), row.get(VERSIONS.COMPONENT_ID));
    }

    private Map<Long, PackageVersion> where(Condition condition) {
        return dsl.select(VERSIONS.ID, SBOM_COMPONENTS.PURL_TYPE, SBOM_COMPONENTS.NAME, VERSIONS.VERSION)
                .from(VERSIONS)
                .join(SBOM_COMPONENTS)
                .on(SBOM_COMPONENTS.ID.eq(VERSIONS.COMPONENT_ID))
                .where(condition)
                .collect(Collectors.toMap(
                        row -> row.get(VERSIONS.ID),
                        row -> new PackageVersion(
                                new PackageId(row.get(SBOM_COMPONENTS.PURL_TYPE), row.get(SBOM_COMPONENTS.NAME)),
                                row.get(VERSIONS.VERSION))));
    }
}

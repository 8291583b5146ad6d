package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.store.Inventory;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Whoever writes a project's occurrences or refs holds the project's row. */
record PostgresInventory(Session session) implements Inventory {
    private static final SbomOccurrenceRefs REFS = SBOM_OCCURRENCE_REFS;

    @Override
    public Replacement replace(Upload upload) {
        hold(upload.project());
        return new SnapshotWriter(session, upload).replace();
    }

    @Override
    public int recordPast(Upload upload, Instant at, Moment next) {
        hold(upload.project());
        return new LateUploadWriter(session, upload, at, next).write();
    }

    @Override
    public void hold(Project project) {
        session.lockProjects(List.of(project.id()));
    }

    @Override
    public List<Long> remove(Project project, String ref, @Nullable String source) {
        hold(project);
        DSLContext dsl = session.dsl();
        List<Long> snapshotIds = snapshots(List.of(project.id())).stream()
                .filter(snapshot -> snapshot.ref().equals(ref)
                        && (source == null || snapshot.source().equals(source)))
                .map(Snapshot::id)
                .toList();
        List<Long> refIds = dsl.select(REFS.ID)
                .from(REFS)
                .where(isAny(REFS.SNAPSHOT_ID, snapshotIds))
                .orderBy(REFS.ID)
                .fetch(REFS.ID);
        History.retire(dsl, refIds, new Moment(session.now(), null));
        dsl.deleteFrom(SBOM_SNAPSHOTS)
                .where(isAny(SBOM_SNAPSHOTS.ID, snapshotIds))
                .execute();
        new Snapshots(dsl).noteWhetherAnyIn(project.id());
        return refIds;
    }

    @Override
    public List<Snapshot> snapshots(Collection<Long> projectIds) {
        return new Snapshots(session.dsl()).of(projectIds);
    }

    @Override
    public List<Held> dependencies(long snapshotId, long afterRef, int limit) {
        Field<String[]> licenses = RepeatedArrays.of(REFS.LICENSES);
        Field<String[]> path = RepeatedArrays.of(REFS.PATH);
        List<Field<?>> columns = List.of(
                REFS.ID,
                REFS.COMPONENT_VERSION_ID,
                REFS.NAME,
                REFS.VERSION,
                REFS.PURL,
                licenses,
                path,
                REFS.ORIGIN,
                REFS.REGISTRY,
                REFS.DEV);
        Table<?> page = DSL.select(columns)
                .from(REFS)
                .where(REFS.SNAPSHOT_ID.eq(snapshotId), REFS.ID.gt(afterRef))
                .orderBy(REFS.ID)
                .limit(limit)
                .asTable(REFS);
        return session.dsl()
                .select(columns)
                .select(SBOM_COMPONENTS.PURL_TYPE, SBOM_COMPONENTS.NAME)
                .from(page)
                .join(SBOM_COMPONENT_VERSIONS)
                .on(SBOM_COMPONENT_VERSIONS.ID.eq(REFS.COMPONENT_VERSION_ID))
                .join(SBOM_COMPONENTS)
                .on(SBOM_COMPONENTS.ID.eq(SBOM_COMPONENT_VERSIONS.COMPONENT_ID))
                .orderBy(REFS.ID)
                .fetch(row -> new Held(
                        row.get(REFS.ID),
                        row.get(REFS.COMPONENT_VERSION_ID),
                        new Dependency(
                                new PackageId(row.get(SBOM_COMPONENTS.PURL_TYPE), row.get(SBOM_COMPONENTS.NAME)),
                                row.get(REFS.NAME),
                                row.get(REFS.VERSION),
                                row.get(REFS.PURL),
                                List.of(row.get(licenses)),
                                List.of(row.get(path)),
                                Provenances.of(row))));
    }

    @Override
    public List<StoredVersion> versionsOf(Collection<PackageId> packages) {
        if (packages.isEmpty()) {
            return List.of();
        }
        return new ComponentVersions(session.dsl())
                .releasesOf(packages).entrySet().stream()
                        .map(release -> new StoredVersion(release.getKey(), release.getValue()))
                        .toList();
    }

    @Override
    public int alignOccurrences(Collection<Long> projectIds, int limit) {
        session.lockProjects(projectIds);
        return new Occurrences(session.dsl()).align(projectIds, limit);
    }

    @Override
    public Map<Long, Long> misplacedOccurrences(Collection<Long> projectIds) {
        return new Occurrences(session.dsl()).countMisplaced(projectIds);
    }

    @Override
    public boolean purgeDeleted(int limit) {
        return new InventoryPurge(session.dsl()).deletedProjects(limit);
    }

    @Override
    public int purgeHistory(Instant before, int limit) {
        return new InventoryPurge(session.dsl()).history(before, limit);
    }

    @Override
    public Optional<Snapshot> snapshot(Project project, String ref, String source) {
        return new Snapshots(session.dsl()).find(project.id(), ref, source).map(Snapshots.Stored::snapshot);
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SOURCES;

import dev.reflag.application.store.Inventory;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.upload.Subject;
import dev.reflag.domain.verdict.Source;
import dev.reflag.postgres.internal.schema.tables.records.SbomSnapshotsRecord;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The table {@code sbom_snapshots}, with the names of its sources. */
record Snapshots(DSLContext dsl) {
    /** @param digest of its dependencies */
    record Stored(Inventory.Snapshot snapshot, long sourceId, UUID digest) {}

    List<Inventory.Snapshot> of(Collection<Long> projectIds) {
        return where(isAny(SBOM_SNAPSHOTS.PROJECT_ID, projectIds)).stream()
                .map(Stored::snapshot)
                .toList();
    }

    Optional<Stored> find(long projectId, String ref, String source) {
        return where(DSL.and(
                        SBOM_SOURCES.PROJECT_ID.eq(projectId),
                        SBOM_SOURCES.NAME.eq(source),
                        SBOM_SNAPSHOTS.REF.eq(ref)))
                .stream()
                .findAny();
    }

    /** Finds or creates the source. */
    long sourceId(long projectId, String source) {
        return dsl.insertInto(SBOM_SOURCES)
                .set(SBOM_SOURCES.PROJECT_ID, projectId)
                .set(SBOM_SOURCES.NAME, source)
                .onConflict(SBOM_SOURCES.PROJECT_ID, SBOM_SOURCES.NAME)
                .doUpdate()
                .set(SBOM_SOURCES.NAME, source)
                .returningResult(SBOM_SOURCES.ID)
                .fetchSingle()
                .value1();
    }

    /** Returns its id. */
    long save(Inventory.Upload upload, long sourceId, UUID digest, Position position, Instant now, UUID changeId) {
        Map<String, Integer> ecosystems = Source.ecosystemsOf(upload.sbom());
        SbomSnapshotsRecord row = new SbomSnapshotsRecord();
        row.setProjectId(upload.project().id());
        row.setSourceId(sourceId);
        row.setRef(upload.ref());
        row.setDigest(digest);
        row.setLastCommit(position.moment().commit());
        row.setAsOf(position.moment().at());
        row.setCommitTime(position.commitTime());
        row.setLastSeen(now);
        row.setRootComponent(upload.subject().root());
        row.setFileName(upload.subject().file());
        row.setComponents(upload.sbom().dependencies().size());
        row.setUnmatchable(upload.sbom().unmatchable());
        row.setEcosystems(ecosystems.keySet().toArray(String[]::new));
        row.setEcosystemsKey(Keys.of(row.getEcosystems()));
        row.setEcosystemCounts(ecosystems.values().toArray(Integer[]::new));
        row.setLockFile(upload.sbom().form().lockFile());
        row.setGap(upload.sbom().form().gap());
        row.setChangeId(changeId);
        return dsl.insertInto(SBOM_SNAPSHOTS)
                .set(row)
                .onConflict(SBOM_SNAPSHOTS.SOURCE_ID, SBOM_SNAPSHOTS.REF)
                .doUpdate()
                .set(row)
                .returningResult(SBOM_SNAPSHOTS.ID)
                .fetchSingle()
                .value1();
    }

    /** Call it after adding or removing one of the project's snapshots. */
    void noteWhetherAnyIn(long projectId) {
        Field<Boolean> any = DSL.field(
                DSL.exists(DSL.selectOne().from(SBOM_SNAPSHOTS).where(SBOM_SNAPSHOTS.PROJECT_ID.eq(projectId))));
        dsl.update(PROJECTS)
                .set(PROJECTS.HAS_SBOM, any)
                .set(
                        PROJECTS.UPLOADS_SINCE,
                        DSL.least(
                                PROJECTS.UPLOADS_SINCE,
                                DSL.field(DSL.select(DSL.min(SBOM_SNAPSHOTS.LAST_SEEN))
                                        .from(SBOM_SNAPSHOTS)
                                        .where(SBOM_SNAPSHOTS.PROJECT_ID.eq(projectId)))))
                .where(PROJECTS.ID.eq(projectId), PROJECTS.HAS_SBOM.ne(any))
                .execute();
    }

    private List<Stored> where(Condition condition) {
        return dsl.select(SBOM_SNAPSHOTS.fields())
                .select(SBOM_SOURCES.NAME)
                .from(SBOM_SNAPSHOTS)
                .join(SBOM_SOURCES)
                .on(SBOM_SOURCES.ID.eq(SBOM_SNAPSHOTS.SOURCE_ID))
                .where(condition)
                .orderBy(SBOM_SNAPSHOTS.PROJECT_ID, SBOM_SNAPSHOTS.REF.collate("C"), SBOM_SOURCES.NAME.collate("C"))
                .fetch(row -> stored(row.into(SBOM_SNAPSHOTS), row.get(SBOM_SOURCES.NAME)));
    }

    private static Stored stored(SbomSnapshotsRecord row, String source) {
        Map<String, Integer> ecosystems = new HashMap<>();
        for (int i = 0; i < row.getEcosystems().length; i++) {
            ecosystems.put(row.getEcosystems()[i], row.getEcosystemCounts()[i]);
        }
        return new Stored(
                new Inventory.Snapshot(
                        row.getId(),
                        row.getProjectId(),
                        row.getRef(),
                        source,
                        new Subject(row.getRootComponent(), row.getFileName()),
                        new Position(new Moment(row.getAsOf(), row.getLastCommit()), row.getCommitTime()),
                        row.getLastSeen(),
                        ecosystems,
                        new Form(row.getLockFile(), row.getGap()),
                        row.getScanned(),
                        row.getChangeId()),
                row.getSourceId(),
                row.getDigest());
    }
}

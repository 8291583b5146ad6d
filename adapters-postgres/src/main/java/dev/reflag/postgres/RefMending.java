package dev.reflag.postgres;

import static dev.reflag.postgres.MendedRefs.MENDED;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCES;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_TOLD;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.SbomComponentVersions;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrences;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** The inventory's part of {@link IdentityMigration}: moves the {@link MendedRefs} to their versions. Refs keep their ids. */
record RefMending(DSLContext dsl) {
    /** The digest of no SBOM, so that the next upload is compared ref by ref. */
    static final UUID MENDED_DIGEST = new UUID(0, 0);

    private static final SbomOccurrenceRefs REFS = SBOM_OCCURRENCE_REFS;
    private static final SbomComponentVersions VERSIONS = SBOM_COMPONENT_VERSIONS;
    private static final SbomOccurrences OCCURRENCES = SBOM_OCCURRENCES;
    private static final Table<?> MENDED_WITH_VERSION =
            MENDED.join(VERSIONS).on(VERSIONS.VERSION_KEY.eq(MendedRefs.VERSION_KEY));

    void run() {
        dsl.update(SBOM_SNAPSHOTS)
                .set(SBOM_SNAPSHOTS.DIGEST, MENDED_DIGEST)
                .where(SBOM_SNAPSHOTS.ID.in(
                        DSL.select(REFS.SNAPSHOT_ID).from(REFS).join(MENDED).on(MendedRefs.ID.eq(REFS.ID))))
                .execute();
        MendedRefs.analyze(dsl, SBOM_SNAPSHOTS);
        addVersions();
        addOccurrences();
        moveRefs();
        new RefRemoval(dsl).run();
        dropUnused();
        recount();
    }

    private void addVersions() {
        dsl.insertInto(SBOM_COMPONENTS, SBOM_COMPONENTS.PACKAGE_KEY, SBOM_COMPONENTS.PURL_TYPE, SBOM_COMPONENTS.NAME)
                .select(DSL.selectDistinct(MendedRefs.PACKAGE_KEY, MendedRefs.TYPE, MendedRefs.CANONICAL_NAME)
                        .from(MENDED)
                        .where(MendedRefs.PACKAGE_KEY.isNotNull()))
                .onConflictDoNothing()
                .execute();
        MendedRefs.analyze(dsl, SBOM_COMPONENTS);
        dsl.insertInto(VERSIONS, VERSIONS.VERSION_KEY, VERSIONS.COMPONENT_ID, VERSIONS.VERSION)
                .select(DSL.selectDistinct(MendedRefs.VERSION_KEY, SBOM_COMPONENTS.ID, MendedRefs.CANONICAL_VERSION)
                        .from(MENDED)
                        .join(SBOM_COMPONENTS)
                        .on(SBOM_COMPONENTS.PACKAGE_KEY.eq(MendedRefs.PACKAGE_KEY)))
                .onConflictDoNothing()
                .execute();
        MendedRefs.analyze(dsl, VERSIONS);
    }

    private void addOccurrences() {
        SbomOccurrences former = OCCURRENCES.as("former");
        dsl.insertInto(
                        OCCURRENCES,
                        OCCURRENCES.PROJECT_ID,
                        OCCURRENCES.SOURCE_ID,
                        OCCURRENCES.COMPONENT_ID,
                        OCCURRENCES.COMPONENT_VERSION_ID,
                        OCCURRENCES.TRAVERSAL_IDS)
                .select(DSL.selectDistinct(
                                former.PROJECT_ID,
                                former.SOURCE_ID,
                                VERSIONS.COMPONENT_ID,
                                VERSIONS.ID,
                                former.TRAVERSAL_IDS)
                        .from(MENDED_WITH_VERSION)
                        .join(REFS)
                        .on(REFS.ID.eq(MendedRefs.ID))
                        .join(former)
                        .on(former.ID.eq(REFS.OCCURRENCE_ID)))
                .onConflictDoNothing()
                .execute();
        MendedRefs.analyze(dsl, OCCURRENCES);
    }

    private void moveRefs() {
        dsl.update(REFS)
                .set(REFS.OCCURRENCE_ID, OCCURRENCES.ID)
                .set(REFS.COMPONENT_VERSION_ID, VERSIONS.ID)
                .set(REFS.FINGERPRINT, 0L)
                .set(REFS.NAME, MendedRefs.NAME)
                .set(REFS.VERSION, MendedRefs.VERSION)
                .set(REFS.PURL, MendedRefs.PURL)
                .from(MENDED_WITH_VERSION, SBOM_SNAPSHOTS, OCCURRENCES)
                .where(
                        REFS.ID.eq(MendedRefs.ID),
                        SBOM_SNAPSHOTS.ID.eq(REFS.SNAPSHOT_ID),
                        OCCURRENCES.SOURCE_ID.eq(SBOM_SNAPSHOTS.SOURCE_ID),
                        OCCURRENCES.COMPONENT_VERSION_ID.eq(VERSIONS.ID))
                .execute();
        dsl.update(SBOM_REF_HISTORY)
                .set(SBOM_REF_HISTORY.COMPONENT_VERSION_ID, VERSIONS.ID)
                .set(SBOM_REF_HISTORY.NAME, MendedRefs.NAME)
                .set(SBOM_REF_HISTORY.VERSION, MendedRefs.VERSION)
                .from(MENDED_WITH_VERSION)
                .where(SBOM_REF_HISTORY.ID.eq(MendedRefs.ID))
                .execute();
        dsl.update(WEBHOOK_TOLD)
                .set(WEBHOOK_TOLD.COMPONENT_VERSION_ID, VERSIONS.ID)
                .from(MENDED_WITH_VERSION)
                .where(WEBHOOK_TOLD.REF_ID.eq(MendedRefs.ID))
                .execute();
    }

    private void dropUnused() {
        dsl.deleteFrom(OCCURRENCES)
                .where(unused(OCCURRENCES.ID, REFS, REFS.OCCURRENCE_ID))
                .execute();
        dsl.deleteFrom(VERSIONS)
                .where(
                        unused(VERSIONS.ID, REFS, REFS.COMPONENT_VERSION_ID),
                        unused(VERSIONS.ID, SBOM_REF_HISTORY, SBOM_REF_HISTORY.COMPONENT_VERSION_ID),
                        unused(VERSIONS.ID, WEBHOOK_TOLD, WEBHOOK_TOLD.COMPONENT_VERSION_ID))
                .execute();
        dsl.deleteFrom(SBOM_COMPONENTS)
                .where(unused(SBOM_COMPONENTS.ID, VERSIONS, VERSIONS.COMPONENT_ID))
                .execute();
    }

    private static Condition unused(Field<Long> id, Table<?> users, Field<Long> reference) {
        return DSL.notExists(DSL.selectOne().from(users).where(reference.eq(id)));
    }

    private void recount() {
        Field<Integer> unmatchable = DSL.count().filterWhere(SBOM_COMPONENTS.PURL_TYPE.eq(PackageId.UNKNOWN_TYPE));
        dsl.update(SBOM_SNAPSHOTS)
                .set(
                        DSL.row(SBOM_SNAPSHOTS.COMPONENTS, SBOM_SNAPSHOTS.UNMATCHABLE),
                        DSL.select(DSL.count(), unmatchable)
                                .from(REFS)
                                .join(VERSIONS)
                                .on(VERSIONS.ID.eq(REFS.COMPONENT_VERSION_ID))
                                .join(SBOM_COMPONENTS)
                                .on(SBOM_COMPONENTS.ID.eq(VERSIONS.COMPONENT_ID))
                                .where(REFS.SNAPSHOT_ID.eq(SBOM_SNAPSHOTS.ID)))
                .where(SBOM_SNAPSHOTS.DIGEST.eq(MENDED_DIGEST))
                .execute();
    }
}

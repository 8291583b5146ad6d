package dev.reflag.postgres;

import static dev.reflag.postgres.MendedRefs.MENDED;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_TOLD;

import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record2;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Removes, for {@link IdentityMigration}, the projects' own packages and all but the oldest of refs that now coincide.
 * They were never dependencies of their own, so they leave no history.
 */
record RefRemoval(DSLContext dsl) {
    private static final Table<Record> REMOVED = DSL.table(DSL.name("removed_refs"));
    private static final Field<Long> ID = DSL.field(DSL.name(REMOVED.getName(), "id"), Long.class);
    /** The ref that stays in its place; none for a package of the project's own. */
    private static final Field<Long> KEPT = DSL.field(DSL.name(REMOVED.getName(), "kept"), Long.class);

    void run() {
        dsl.createTemporaryTable(REMOVED).columns(ID, KEPT).onCommitDrop().execute();
        dsl.insertInto(REMOVED, ID)
                .select(DSL.select(MendedRefs.ID).from(MENDED).where(MendedRefs.VERSION_KEY.isNull()))
                .execute();
        addRepeats(present());
        addRepeats(past());
        MendedRefs.analyze(dsl, REMOVED);
        handOverWhatWasTold();
        dsl.deleteFrom(WEBHOOK_TOLD)
                .using(REMOVED)
                .where(WEBHOOK_TOLD.REF_ID.eq(ID))
                .execute();
        dsl.deleteFrom(SBOM_OCCURRENCE_REFS)
                .using(REMOVED)
                .where(SBOM_OCCURRENCE_REFS.ID.eq(ID))
                .execute();
        dsl.deleteFrom(SBOM_REF_HISTORY)
                .using(REMOVED)
                .where(SBOM_REF_HISTORY.ID.eq(ID))
                .execute();
    }

    /** @param refs each with the oldest of those that coincide with it */
    private void addRepeats(Select<Record2<Long, Long>> refs) {
        Table<?> pairs = refs.asTable("pairs", ID.getName(), KEPT.getName());
        Field<Long> id = MendedRefs.in(pairs, ID);
        Field<Long> kept = MendedRefs.in(pairs, KEPT);
        dsl.insertInto(REMOVED, ID, KEPT)
                .select(DSL.select(id, kept).from(pairs).where(id.ne(kept)))
                .execute();
    }

    private static Select<Record2<Long, Long>> present() {
        var refs = SBOM_OCCURRENCE_REFS;
        return DSL.select(
                        refs.ID,
                        DSL.firstValue(refs.ID)
                                .over(DSL.partitionBy(refs.SNAPSHOT_ID, refs.COMPONENT_VERSION_ID)
                                        .orderBy(refs.FIRST_SEEN, refs.ID)))
                .from(refs)
                .join(SBOM_SNAPSHOTS)
                .on(SBOM_SNAPSHOTS.ID.eq(refs.SNAPSHOT_ID))
                .where(SBOM_SNAPSHOTS.DIGEST.eq(RefMending.MENDED_DIGEST));
    }

    private static Select<Record2<Long, Long>> past() {
        var refs = SBOM_REF_HISTORY;
        return DSL.select(
                        refs.ID,
                        DSL.firstValue(refs.ID)
                                .over(DSL.partitionBy(
                                                refs.SOURCE_ID, refs.REF, refs.COMPONENT_VERSION_ID, refs.REMOVED_AT)
                                        .orderBy(refs.FIRST_SEEN, refs.ID)))
                .from(refs);
    }

    /** Or a subscriber would hear of the same exposure again, under the ref that stays. */
    private void handOverWhatWasTold() {
        var told = WEBHOOK_TOLD;
        dsl.insertInto(
                        told,
                        told.ADVISORY_XID,
                        told.WEBHOOK_ID,
                        told.REF_ID,
                        told.COMPONENT_VERSION_ID,
                        told.MATCH,
                        told.PROJECT_ID,
                        told.PROJECT_PATH)
                .select(DSL.select(
                                told.ADVISORY_XID,
                                told.WEBHOOK_ID,
                                KEPT,
                                told.COMPONENT_VERSION_ID,
                                told.MATCH,
                                told.PROJECT_ID,
                                told.PROJECT_PATH)
                        .from(told)
                        .join(REMOVED)
                        .on(ID.eq(told.REF_ID))
                        .where(KEPT.isNotNull()))
                .onConflictDoNothing()
                .execute();
    }
}

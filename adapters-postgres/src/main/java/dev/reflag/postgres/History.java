package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCES;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import java.util.List;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.ResultQuery;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Where refs go when they leave. */
final class History {
    /** In the order in which every writer gives its values. */
    static final List<Field<?>> COLUMNS = List.of(
            SBOM_REF_HISTORY.ID,
            SBOM_REF_HISTORY.PROJECT_ID,
            SBOM_REF_HISTORY.SOURCE_ID,
            SBOM_REF_HISTORY.COMPONENT_VERSION_ID,
            SBOM_REF_HISTORY.REF,
            SBOM_REF_HISTORY.NAME,
            SBOM_REF_HISTORY.VERSION,
            SBOM_REF_HISTORY.PATH,
            SBOM_REF_HISTORY.DEV,
            SBOM_REF_HISTORY.SCANNED,
            SBOM_REF_HISTORY.FIRST_SEEN,
            SBOM_REF_HISTORY.FIRST_COMMIT,
            SBOM_REF_HISTORY.LAST_SEEN,
            SBOM_REF_HISTORY.LAST_COMMIT,
            SBOM_REF_HISTORY.REMOVED_AT,
            SBOM_REF_HISTORY.REMOVED_COMMIT,
            SBOM_REF_HISTORY.STORED_AT);

    private History() {}

    /** Call it before the snapshot's commit and time are overwritten: they are the last that held the refs. */
    static void retire(DSLContext dsl, List<Long> refIds, Moment removal) {
        if (refIds.isEmpty()) {
            return;
        }
        SbomOccurrenceRefs refs = SBOM_OCCURRENCE_REFS;
        SbomOccurrenceRefs gone = refs.as("gone");
        CommonTableExpression<?> deletion = gone.getUnqualifiedName()
                .as(DSL.deleteFrom(refs).where(isAny(refs.ID, refIds)).returning());
        List<Long> occurrenceIds = dsl.with(deletion, DSL.name("kept").as(keep(deletion, gone, removal)))
                .select(gone.OCCURRENCE_ID)
                .from(deletion)
                .fetch(gone.OCCURRENCE_ID);
        // A scalar subquery makes the planner look each occurrence up, where NOT EXISTS could read all refs.
        Field<Long> remainingRef = DSL.field(DSL.select(refs.ID)
                .from(refs)
                .where(refs.OCCURRENCE_ID.eq(SBOM_OCCURRENCES.ID))
                .limit(DSL.inline(1)));
        dsl.deleteFrom(SBOM_OCCURRENCES)
                .where(isAny(SBOM_OCCURRENCES.ID, occurrenceIds), remainingRef.isNull())
                .execute();
    }

    /** @param gone names the columns of {@code deletion} */
    private static ResultQuery<?> keep(Table<?> deletion, SbomOccurrenceRefs gone, Moment removal) {
        return DSL.insertInto(SBOM_REF_HISTORY, COLUMNS)
                .select(DSL.select(
                                gone.ID,
                                SBOM_SNAPSHOTS.PROJECT_ID,
                                SBOM_SNAPSHOTS.SOURCE_ID,
                                gone.COMPONENT_VERSION_ID,
                                SBOM_SNAPSHOTS.REF,
                                gone.NAME,
                                gone.VERSION,
                                gone.PATH,
                                gone.DEV,
                                DSL.inline(false),
                                gone.FIRST_SEEN,
                                gone.FIRST_COMMIT,
                                SBOM_SNAPSHOTS.AS_OF,
                                SBOM_SNAPSHOTS.LAST_COMMIT,
                                DSL.val(removal.at(), SBOM_REF_HISTORY.REMOVED_AT),
                                DSL.val(removal.commit(), SBOM_REF_HISTORY.REMOVED_COMMIT),
                                gone.STORED_AT)
                        .from(deletion)
                        .join(SBOM_SNAPSHOTS)
                        .on(SBOM_SNAPSHOTS.ID.eq(gone.SNAPSHOT_ID)))
                // jOOQ takes a statement into a WITH clause only if it returns something.
                .returningResult(SBOM_REF_HISTORY.ID);
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCES;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.work.EventKind;
import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.records.ProjectsRecord;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Clears away what deleted projects held, and old history, a limited number of rows at a time. */
record InventoryPurge(DSLContext dsl) {
    private static final int PROJECTS_AT_ONCE = 50;

    /** Unfinished work may still need a project's refs to find its documents. */
    private static final Condition SETTLED =
            PROJECTS.ID.notIn(UnsettledChanges.projects(Set.of(EventKind.Reach.PLACES, EventKind.Reach.PROJECTS)));

    /** False if nothing was left. */
    boolean deletedProjects(int limit) {
        List<Long> ids = dsl.select(PROJECTS.ID)
                .from(PROJECTS)
                .where(PROJECTS.NAMESPACE_ID.isNull(), PROJECTS.DELETED_AT.isNull(), SETTLED)
                .limit(PROJECTS_AT_ONCE)
                .forUpdate()
                .skipLocked()
                .fetch(PROJECTS.ID);
        if (ids.isEmpty()) {
            return retireDeleted(limit);
        }
        Select<Record1<Long>> snapshots =
                DSL.select(SBOM_SNAPSHOTS.ID).from(SBOM_SNAPSHOTS).where(isAny(SBOM_SNAPSHOTS.PROJECT_ID, ids));
        int left = limit;
        left -= erase(
                SBOM_OCCURRENCE_REFS, SBOM_OCCURRENCE_REFS.ID, SBOM_OCCURRENCE_REFS.SNAPSHOT_ID.in(snapshots), left);
        left -= erase(SBOM_OCCURRENCES, SBOM_OCCURRENCES.ID, isAny(SBOM_OCCURRENCES.PROJECT_ID, ids), left);
        left -= erase(SBOM_REF_HISTORY, SBOM_REF_HISTORY.ID, isAny(SBOM_REF_HISTORY.PROJECT_ID, ids), left);
        if (left > 0) {
            dsl.deleteFrom(PROJECTS).where(isAny(PROJECTS.ID, ids)).execute();
        }
        return true;
    }

    /** Returns how many rows went. */
    int history(Instant before, int limit) {
        List<Long> projectIds = dsl.deleteFrom(SBOM_REF_HISTORY)
                .where(isAny(
                        SBOM_REF_HISTORY.ID,
                        DSL.select(SBOM_REF_HISTORY.ID)
                                .from(SBOM_REF_HISTORY)
                                .where(SBOM_REF_HISTORY.REMOVED_AT.lt(before))
                                .limit(limit)))
                .returningResult(SBOM_REF_HISTORY.PROJECT_ID)
                .fetch(SBOM_REF_HISTORY.PROJECT_ID);
        // In the order in which every writer takes projects.
        dsl.update(PROJECTS)
                .set(PROJECTS.HISTORY_KEPT_FROM, before)
                .where(isAny(
                        PROJECTS.ID,
                        DSL.select(PROJECTS.ID)
                                .from(PROJECTS)
                                .where(isAny(PROJECTS.ID, Set.copyOf(projectIds)))
                                .orderBy(PROJECTS.ID)
                                .forNoKeyUpdate()))
                .execute();
        return projectIds.size();
    }

    /** Moves the refs of one kept project to the history, as of its deletion. False if none was left. */
    private boolean retireDeleted(int limit) {
        ProjectsRecord project = dsl.selectFrom(PROJECTS)
                .where(
                        PROJECTS.DELETED_AT.isNotNull(),
                        SETTLED,
                        DSL.exists(
                                DSL.selectOne().from(SBOM_SNAPSHOTS).where(SBOM_SNAPSHOTS.PROJECT_ID.eq(PROJECTS.ID))))
                .limit(1)
                .forUpdate()
                .skipLocked()
                .fetchOne();
        if (project == null) {
            return false;
        }
        Condition own = SBOM_SNAPSHOTS.PROJECT_ID.eq(project.getId());
        List<Long> refIds = dsl.select(SBOM_OCCURRENCE_REFS.ID)
                .from(SBOM_OCCURRENCE_REFS)
                .join(SBOM_SNAPSHOTS)
                .on(SBOM_SNAPSHOTS.ID.eq(SBOM_OCCURRENCE_REFS.SNAPSHOT_ID))
                .where(own)
                .limit(limit)
                .fetch(SBOM_OCCURRENCE_REFS.ID);
        History.retire(dsl, refIds, new Moment(project.getDeletedAt(), null));
        if (refIds.size() < limit) {
            dsl.deleteFrom(SBOM_SNAPSHOTS).where(own).execute();
        }
        return true;
    }

    private int erase(Table<?> table, Field<Long> id, Condition condition, int limit) {
        return dsl.deleteFrom(table)
                .where(isAny(id, DSL.select(id).from(table).where(condition).limit(limit)))
                .execute();
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.CHANGES;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PARKED_TASKS;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;

import dev.reflag.application.store.Changes;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.EventKind.Reach;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Finds the changes whose work is not finished. Each statement names reaches, which lead the table's index. */
record UnsettledChanges(DSLContext dsl) {
    private static final Condition REACHING_SEARCH = reaching(List.of(Reach.PROJECTS, Reach.PLACES, Reach.FLAGS));
    private static final Condition FLAGGING = reaching(List.of(Reach.FLAGS));
    private static final Condition OWN_PARKED_TASK = PARKED_TASKS.CHANGE_ID.eq(CHANGES.ID);
    private static final Field<Long> EACH_PROJECT = SqlArrays.elementsOf(CHANGES.PROJECT_IDS, CHANGES.PROJECT_ID);

    static Condition reaching(Collection<Reach> reaches) {
        return CHANGES.REACH.in(
                reaches.stream().map(reach -> DSL.inline(reach.name())).toList());
    }

    /** The ids of the projects that they touch. */
    static Select<Record1<Long>> projects(Set<Reach> reaches) {
        return DSL.selectDistinct(EACH_PROJECT).from(CHANGES).where(reaching(reaches), CHANGES.SETTLED_AT.isNull());
    }

    Set<UUID> on(Collection<Long> projectIds, Set<EventKind> kinds) {
        Field<Long> touched = DSL.field(DSL.name("touched", "id"), SQLDataType.BIGINT);
        return dsl.select(CHANGES.ID)
                .from(CHANGES)
                .where(
                        reaching(kinds.stream().map(EventKind::reach).toList()),
                        CHANGES.SETTLED_AT.isNull(),
                        isAny(CHANGES.KIND, kinds.stream().map(EventKind::label).toList()),
                        DSL.exists(DSL.selectOne()
                                .from(DSL.unnest(CHANGES.PROJECT_IDS).as("touched", "id"))
                                .where(isAny(touched, projectIds))))
                .fetchSet(CHANGES.ID);
    }

    Changes.InFlight inFlightSince(Instant since) {
        Field<Integer> parked = DSL.field(DSL.selectCount().from(PARKED_TASKS).where(OWN_PARKED_TASK));
        Set<Long> projectIds = new HashSet<>();
        boolean flags = false;
        for (Record row : dsl.select(CHANGES.REACH, CHANGES.PROJECT_IDS)
                .from(CHANGES)
                .where(
                        REACHING_SEARCH,
                        CHANGES.SETTLED_AT.isNull().or(CHANGES.SETTLED_AT.gt(since)),
                        CHANGES.SETTLED_AT.isNotNull().or(CHANGES.OPEN_TASKS.gt(parked)))
                .fetch()) {
            flags |= row.get(CHANGES.REACH).equals(Reach.FLAGS.name());
            projectIds.addAll(List.of(row.get(CHANGES.PROJECT_IDS)));
        }
        return new Changes.InFlight(projectIds, flags);
    }

    Changes.Backlog backlog(@Nullable Long groupId) {
        Field<Integer> all = DSL.count();
        Field<Integer> failed = DSL.count()
                .filterWhere(DSL.exists(DSL.selectOne().from(PARKED_TASKS).where(OWN_PARKED_TASK)))
                .as("failed");
        Field<Instant> oldest = DSL.min(CHANGES.CREATED_AT);
        Record row = dsl.select(all, failed, oldest, Session.CLOCK)
                .from(CHANGES)
                .where(
                        CHANGES.SETTLED_AT.isNull(),
                        REACHING_SEARCH,
                        groupId == null ? DSL.noCondition() : concerning(groupId))
                .fetchSingle();
        return new Changes.Backlog(
                row.get(all) - row.get(failed),
                row.get(failed),
                row.get(all) == 0 ? Duration.ZERO : Duration.between(row.get(oldest), row.get(Session.CLOCK)));
    }

    /** Changes of flags above the group, and changes of groups or projects within it. */
    private static Condition concerning(long groupId) {
        Field<Long> group = DSL.val(groupId);
        Select<Record1<Long>> above = DSL.select(SqlArrays.elementsOf(NAMESPACES.TRAVERSAL_IDS, NAMESPACES.ID))
                .from(NAMESPACES)
                .where(NAMESPACES.ID.eq(group));
        return DSL.or(
                DSL.and(
                        FLAGGING,
                        CHANGES.PROJECT_ID.isNull(),
                        CHANGES.GROUP_ID.isNull().or(CHANGES.GROUP_ID.in(above))),
                DSL.exists(DSL.selectOne()
                        .from(NAMESPACES)
                        .where(NAMESPACES.ID.eq(CHANGES.GROUP_ID), group.eq(DSL.any(NAMESPACES.TRAVERSAL_IDS)))),
                DSL.exists(DSL.selectOne()
                        .from(PLACED_PROJECTS)
                        .where(
                                PLACED_PROJECTS.ID.eq(
                                        DSL.any(DSL.arrayAppend(CHANGES.PROJECT_IDS, CHANGES.PROJECT_ID))),
                                group.eq(DSL.any(PLACED_PROJECTS.TRAVERSAL_IDS)))));
    }
}

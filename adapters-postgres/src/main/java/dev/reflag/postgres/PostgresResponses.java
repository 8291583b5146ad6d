package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.RECORDED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.RESPONSES;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Responses;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The table {@code responses}. */
record PostgresResponses(Session session) implements Responses {
    @Override
    public void lock() {
        session.lock("responses", false);
    }

    @Override
    public void add(List<String> advisories, List<Draft> drafts) {
        session.dsl()
                .update(RESPONSES)
                .set(RESPONSES.LATEST, false)
                .where(
                        DSL.condition(RESPONSES.LATEST),
                        isAny(RESPONSES.ADVISORY_XID, advisories),
                        isAny(
                                RESPONSES.PROJECT_ID,
                                drafts.stream().map(Draft::projectId).toList()))
                .execute();
        Copy copy = new Copy(
                session.connection(),
                RESPONSES,
                RESPONSES.ADVISORY_XID,
                RESPONSES.PROJECT_ID,
                RESPONSES.LATEST,
                RESPONSES.STATE,
                RESPONSES.ASSIGNEE,
                RESPONSES.NOTE,
                RESPONSES.LINK,
                RESPONSES.ACTOR_ID,
                RESPONSES.ACTOR_NAME,
                RESPONSES.MADE_AT,
                RESPONSES.STATE_SINCE,
                RESPONSES.FLAGGED_REFS,
                RESPONSES.UNCERTAIN_REFS,
                RESPONSES.EXPOSED_FROM,
                RESPONSES.REOPENED_AT);
        for (Draft draft : drafts) {
            Response response = draft.response();
            Notes notes = response.notes();
            copy.row(
                    advisories.get(0),
                    draft.projectId(),
                    true,
                    response.state(),
                    notes.assignee(),
                    notes.note(),
                    notes.link(),
                    response.by().id(),
                    response.by().name(),
                    response.at(),
                    response.since(),
                    List.copyOf(draft.closed().flagged()),
                    List.copyOf(draft.closed().uncertain()),
                    draft.closed().from(),
                    draft.reopened());
        }
        copy.flush();
    }

    @Override
    public List<Latest> latest(Exposures.Stored advisories, Exposures.Filter filter) {
        return session.dsl()
                .select(
                        RESPONSES.ADVISORY_XID,
                        RESPONSES.PROJECT_ID,
                        RECORDED_PROJECTS.PATH,
                        DSL.field(RECORDED_PROJECTS.DELETED_AT.isNotNull()),
                        RESPONSES.ID,
                        RESPONSES.STATE,
                        RESPONSES.ASSIGNEE,
                        SqlArrays.readByDriver(RESPONSES.FLAGGED_REFS),
                        SqlArrays.readByDriver(RESPONSES.UNCERTAIN_REFS),
                        RESPONSES.EXPOSED_FROM)
                .from(RESPONSES, RECORDED_PROJECTS)
                .where(DSL.condition(RESPONSES.LATEST), among(advisories, filter))
                .fetch(row -> new Latest(
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        new Involvement.Answer(
                                row.value5(),
                                Response.State.valueOf(row.value6()),
                                row.value7(),
                                footprint(row.value8(), row.value9(), row.value10()))));
    }

    @Override
    public Map<Long, Response> find(Collection<Long> ids) {
        return ids.isEmpty()
                ? Map.of()
                : session.dsl()
                        .selectFrom(RESPONSES)
                        .where(isAny(RESPONSES.ID, ids))
                        .fetchMap(
                                RESPONSES.ID,
                                row -> new Response(
                                        Response.State.valueOf(row.getState()),
                                        notes(row),
                                        actor(row),
                                        row.getMadeAt(),
                                        row.getStateSince()));
    }

    @Override
    public List<Reopening> reopenings(Exposures.Stored advisories, Exposures.Filter filter) {
        return session.dsl()
                .select(RESPONSES.REOPENED_AT, RECORDED_PROJECTS.PATH)
                .from(RESPONSES, RECORDED_PROJECTS)
                .where(RESPONSES.REOPENED_AT.isNotNull(), among(advisories, filter))
                .fetch(Records.mapping(Reopening::new));
    }

    @Override
    public List<Batch> history(Exposures.Stored advisories, Exposures.Filter filter) {
        List<Field<?>> alike = List.of(
                RESPONSES.MADE_AT,
                RESPONSES.ACTOR_ID,
                RESPONSES.ACTOR_NAME,
                RESPONSES.STATE,
                RESPONSES.ASSIGNEE,
                RESPONSES.NOTE,
                RESPONSES.LINK);
        Field<Integer> projects = DSL.count();
        Field<String> first = DSL.min(RECORDED_PROJECTS.PATH.collate("C"));
        return session.dsl()
                .select(alike)
                .select(projects, first)
                .from(RESPONSES, RECORDED_PROJECTS)
                .where(among(advisories, filter))
                .groupBy(alike)
                .orderBy(DSL.min(RESPONSES.ID))
                .fetch(row -> new Batch(
                        row.get(RESPONSES.MADE_AT),
                        actor(row),
                        Response.State.valueOf(row.get(RESPONSES.STATE)),
                        notes(row),
                        row.get(projects),
                        row.get(first)));
    }

    /** An aggregate of no rows is null. */
    static Footprint footprint(Long @Nullable [] flagged, Long @Nullable [] uncertain, @Nullable Instant from) {
        return new Footprint(
                flagged == null ? Set.of() : Set.of(flagged), uncertain == null ? Set.of() : Set.of(uncertain), from);
    }

    private static Condition among(Exposures.Stored advisories, Exposures.Filter filter) {
        Set<String> ids = advisories.advisories();
        return DSL.and(
                RECORDED_PROJECTS.ID.eq(RESPONSES.PROJECT_ID),
                ScopeCondition.recordedProjects(filter),
                ids == null ? DSL.noCondition() : isAny(RESPONSES.ADVISORY_XID, ids));
    }

    private static Notes notes(Record row) {
        return new Notes(row.get(RESPONSES.ASSIGNEE), row.get(RESPONSES.NOTE), row.get(RESPONSES.LINK));
    }

    private static Actor actor(Record row) {
        return new Actor(row.get(RESPONSES.ACTOR_ID), row.get(RESPONSES.ACTOR_NAME));
    }
}

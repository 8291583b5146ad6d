package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.CHANGES;
import static dev.reflag.postgres.internal.schema.Tables.PARKED_TASKS;

import dev.reflag.application.store.Changes;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record1;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** A change's state is not stored: it follows from its own row, those it waits for, and their parked work. */
record PostgresChanges(Session session) implements Changes {
    private static final List<Field<?>> TALLY =
            List.of(CHANGES.OPEN_TASKS, CHANGES.TOTAL, CHANGES.CREATED_AT, Session.CLOCK);
    private static final Field<UUID[]> ITSELF_AND_AWAITED = DSL.arrayAppend(CHANGES.WAITS_FOR, CHANGES.ID);
    private static final Field<Boolean> PENDING = pending();

    /** The parked task that fails a change: its own if it has one, else one of a change that it waits for. */
    private static final Table<?> FAILURE = DSL.lateral(DSL.select(PARKED_TASKS.CHANGE_ID, PARKED_TASKS.REASON)
            .from(PARKED_TASKS)
            .where(PARKED_TASKS.CHANGE_ID.eq(DSL.any(ITSELF_AND_AWAITED)))
            .orderBy(PARKED_TASKS.CHANGE_ID.eq(CHANGES.ID).desc(), PARKED_TASKS.ID)
            .limit(DSL.inline(1))
            .asTable(PARKED_TASKS));

    @Override
    public Change add(Draft draft) {
        List<UUID> waitsFor = draft.after().isEmpty() ? List.of() : unsettledBehind(draft.after());
        Instant created = session.dsl()
                .insertInto(CHANGES)
                .set(CHANGES.ID, draft.id())
                .set(CHANGES.KIND, draft.kind().label())
                .set(CHANGES.REACH, draft.kind().reach().name())
                .set(CHANGES.GROUP_ID, draft.scope().groupId())
                .set(CHANGES.PROJECT_ID, draft.scope().projectId())
                .set(CHANGES.PROJECT_IDS, SqlArrays.arrayOf(CHANGES.PROJECT_ID, draft.projectIds()))
                .set(CHANGES.VERSION_IDS, SqlArrays.arrayOf(CHANGES.PROJECT_ID, draft.versionIds()))
                .set(CHANGES.WAITS_FOR, SqlArrays.arrayOf(CHANGES.ID, waitsFor))
                .set(CHANGES.OPEN_TASKS, draft.openTasks())
                .set(CHANGES.DONE, 0L)
                .set(CHANGES.TOTAL, draft.total())
                .set(CHANGES.RESULT, StoredJson.write(draft.result()))
                .set(CHANGES.CREATED_AT, Session.CLOCK)
                .set(CHANGES.SETTLED_AT, settledAt(DSL.val(draft.openTasks())))
                .returningResult(CHANGES.CREATED_AT)
                .fetchSingle()
                .value1();
        if (!waitsFor.isEmpty()) {
            return find(draft.id()).orElseThrow();
        }
        return new Change(
                draft.id(),
                draft.kind(),
                draft.scope(),
                draft.openTasks() == 0 ? Change.State.DONE : Change.State.PENDING,
                new Change.Progress(0, draft.total()),
                draft.result(),
                null,
                created);
    }

    @Override
    public void alsoAfter(UUID id, Set<UUID> earlier) {
        Set<UUID> awaited = new HashSet<>(earlier);
        awaited.addAll(List.of(session.dsl()
                .select(CHANGES.WAITS_FOR)
                .from(CHANGES)
                .where(CHANGES.ID.eq(id))
                .forUpdate()
                .fetchSingle()
                .value1()));
        session.dsl()
                .update(CHANGES)
                .set(CHANGES.WAITS_FOR, SqlArrays.arrayOf(CHANGES.ID, unsettledBehind(awaited)))
                .where(CHANGES.ID.eq(id))
                .execute();
    }

    /** Those that the earlier ones wait for are taken over, so that reading a state never has to follow a chain. */
    private List<UUID> unsettledBehind(Collection<UUID> earlier) {
        return session.dsl()
                .select(CHANGES.ID)
                .from(CHANGES)
                .where(
                        isAny(
                                CHANGES.ID,
                                DSL.select(SqlArrays.elementsOf(ITSELF_AND_AWAITED, CHANGES.ID))
                                        .from(CHANGES)
                                        .where(isAny(CHANGES.ID, earlier))),
                        CHANGES.SETTLED_AT.isNull())
                .fetch(CHANGES.ID);
    }

    private static Field<Instant> settledAt(Field<Integer> openTasks) {
        return DSL.when(openTasks.eq(DSL.inline(0)), Session.CLOCK);
    }

    @Override
    public Optional<Change> find(UUID id) {
        return session.dsl()
                .select(
                        CHANGES.KIND,
                        CHANGES.GROUP_ID,
                        CHANGES.PROJECT_ID,
                        CHANGES.DONE,
                        CHANGES.TOTAL,
                        CHANGES.RESULT,
                        CHANGES.CREATED_AT)
                .select(PENDING, PARKED_TASKS.CHANGE_ID, PARKED_TASKS.REASON)
                .from(CHANGES)
                .leftJoin(FAILURE)
                .on(DSL.trueCondition())
                .where(CHANGES.ID.eq(id))
                .fetchOptional(row -> change(id, row));
    }

    private static Field<Boolean> pending() {
        var other = CHANGES.as("other");
        return DSL.exists(
                DSL.selectOne().from(other).where(other.ID.eq(DSL.any(ITSELF_AND_AWAITED)), other.SETTLED_AT.isNull()));
    }

    private static Change change(UUID id, Record row) {
        EventKind kind = EventKind.ofLabel(row.get(CHANGES.KIND))
                .orElseThrow(() -> new Unavailable("change " + id + " is of a kind that only a newer node can show"));
        String error = row.get(PARKED_TASKS.REASON);
        UUID failed = row.get(PARKED_TASKS.CHANGE_ID);
        if (error != null && !id.equals(failed)) {
            error = "it waits for change " + failed + ", which failed: " + error;
        }
        Change.State unfailed = row.get(PENDING) ? Change.State.PENDING : Change.State.DONE;
        return new Change(
                id,
                kind,
                new Scope(row.get(CHANGES.GROUP_ID), row.get(CHANGES.PROJECT_ID)),
                error != null ? Change.State.FAILED : unfailed,
                new Change.Progress(row.get(CHANGES.DONE), row.get(CHANGES.TOTAL)),
                StoredJson.read(row.get(CHANGES.RESULT), Result.class),
                error,
                row.get(CHANGES.CREATED_AT));
    }

    @Override
    public Optional<Tally> tally(UUID id) {
        return session.dsl()
                .select(TALLY)
                .from(CHANGES)
                .where(CHANGES.ID.eq(id))
                .fetchOptional(PostgresChanges::tally);
    }

    @Override
    public Tally advance(UUID id, int openTasks, Change.Progress progress) {
        Field<Integer> stillOpen = CHANGES.OPEN_TASKS.plus(openTasks);
        Tally tally = session.dsl()
                .update(CHANGES)
                .set(CHANGES.OPEN_TASKS, stillOpen)
                .set(CHANGES.DONE, CHANGES.DONE.plus(progress.done()))
                .set(CHANGES.TOTAL, CHANGES.TOTAL.plus(progress.total()))
                .set(CHANGES.SETTLED_AT, settledAt(stillOpen))
                .where(CHANGES.ID.eq(id))
                .returningResult(TALLY)
                .fetchSingle(PostgresChanges::tally);
        if (tally.openTasks() == 0) {
            session.signal(Notifications.Signal.SETTLED);
        }
        return tally;
    }

    private static Tally tally(Record row) {
        return new Tally(
                row.get(CHANGES.OPEN_TASKS),
                row.get(CHANGES.TOTAL),
                Duration.between(row.get(CHANGES.CREATED_AT), row.get(Session.CLOCK)));
    }

    @Override
    public void setResult(UUID id, Result result) {
        session.dsl()
                .update(CHANGES)
                .set(CHANGES.RESULT, StoredJson.write(result))
                .where(CHANGES.ID.eq(id))
                .execute();
    }

    @Override
    public Optional<Change> latestSettled(EventKind kind) {
        return session.dsl()
                .select(CHANGES.ID)
                .from(CHANGES)
                .where(
                        CHANGES.REACH.eq(kind.reach().name()),
                        CHANGES.KIND.eq(kind.label()),
                        CHANGES.SETTLED_AT.isNotNull())
                .orderBy(CHANGES.SETTLED_AT.desc())
                .limit(1)
                .fetchOptional(CHANGES.ID)
                .flatMap(this::find);
    }

    @Override
    public Set<UUID> unsettledOn(Collection<Long> projectIds, Set<EventKind> kinds) {
        return new UnsettledChanges(session.dsl()).on(projectIds, kinds);
    }

    @Override
    public Set<Long> unsettledProjects(Set<EventKind.Reach> reaches) {
        return session.dsl().fetch(UnsettledChanges.projects(reaches)).intoSet(Record1::value1);
    }

    @Override
    public InFlight inFlightSince(Instant since) {
        return new UnsettledChanges(session.dsl()).inFlightSince(since);
    }

    @Override
    public Backlog backlog(@Nullable Long groupId) {
        return new UnsettledChanges(session.dsl()).backlog(groupId);
    }

    @Override
    public int purge(Instant before, int limit) {
        // Naming every reach lets the index on reach and time find the old ones.
        Condition old =
                UnsettledChanges.reaching(List.of(EventKind.Reach.values())).and(CHANGES.SETTLED_AT.lt(before));
        return session.dsl()
                .deleteFrom(CHANGES)
                .where(isAny(
                        CHANGES.ID,
                        DSL.select(CHANGES.ID).from(CHANGES).where(old).limit(limit)))
                .execute();
    }
}

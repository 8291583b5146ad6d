package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.PARKED_TASKS;
import static dev.reflag.postgres.internal.schema.Tables.PAUSED_KINDS;
import static dev.reflag.postgres.internal.schema.Tables.SCHEDULED_TASKS;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Work;
import dev.reflag.domain.Text;
import dev.reflag.domain.batch.BatchPlanner;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Work is a row in db-scheduler's table, written through the transaction that causes it. */
record PostgresWorkQueue(Session session, SchedulerClient scheduler) implements WorkQueue {
    private static final int REPLAYED_AT_ONCE = 100;

    @Override
    public void enqueue(List<Work> work, Duration delay) {
        if (work.isEmpty()) {
            return;
        }
        scheduler.scheduleBatch(
                work.stream().<TaskInstance<?>>map(WorkFormat::encode).toList(),
                Instant.now().plus(delay));
        if (delay.isZero()) {
            session.signal(Notifications.Signal.WORK);
        }
    }

    @Override
    public void makeDue(@Nullable EventKind kind) {
        // Skipping locked rows keeps this from deadlocking with itself; they are being claimed or made due anyway.
        Instant now = Instant.now();
        session.dsl()
                .update(SCHEDULED_TASKS)
                .set(SCHEDULED_TASKS.EXECUTION_TIME, now)
                .where(DSL.row(SCHEDULED_TASKS.TASK_NAME, SCHEDULED_TASKS.TASK_INSTANCE)
                        .in(DSL.select(SCHEDULED_TASKS.TASK_NAME, SCHEDULED_TASKS.TASK_INSTANCE)
                                .from(SCHEDULED_TASKS)
                                .where(
                                        SCHEDULED_TASKS.PICKED.isFalse(),
                                        SCHEDULED_TASKS.EXECUTION_TIME.gt(now),
                                        kind == null ? DSL.noCondition() : SCHEDULED_TASKS.TASK_NAME.eq(kind.label()))
                                .forUpdate()
                                .skipLocked()))
                .execute();
        session.signal(Notifications.Signal.WORK);
    }

    @Override
    public void park(Work work, String reason) {
        session.dsl()
                .insertInto(PARKED_TASKS)
                .set(PARKED_TASKS.CHANGE_ID, work.changeId())
                .set(PARKED_TASKS.KIND, work.kind().label())
                .set(PARKED_TASKS.PRIORITY, work.priority().name())
                .set(PARKED_TASKS.TASK_TYPE, work.task().getClass().getSimpleName())
                .set(PARKED_TASKS.PAYLOAD, WorkFormat.payload(work.task()))
                .set(PARKED_TASKS.REASON, Text.storable(reason, 2_000))
                .set(PARKED_TASKS.PARKED_AT, session.now())
                .execute();
        session.signal(Notifications.Signal.SETTLED);
    }

    @Override
    public List<Parked> parked(int limit) {
        return session.dsl()
                .select(
                        PARKED_TASKS.ID,
                        PARKED_TASKS.CHANGE_ID,
                        PARKED_TASKS.KIND,
                        PARKED_TASKS.TASK_TYPE,
                        PARKED_TASKS.REASON,
                        PARKED_TASKS.PARKED_AT)
                .from(PARKED_TASKS)
                .orderBy(PARKED_TASKS.ID)
                .limit(limit)
                .fetch(Records.mapping(Parked::new));
    }

    @Override
    public long parkedCount() {
        return session.dsl().fetchCount(PARKED_TASKS);
    }

    @Override
    public int replay(@Nullable UUID changeId) {
        Condition wanted = PARKED_TASKS
                .KIND
                .in(Arrays.stream(EventKind.values()).map(EventKind::label).toList())
                .and(changeId == null ? DSL.noCondition() : PARKED_TASKS.CHANGE_ID.eq(changeId));
        List<Long> ids = session.dsl()
                .select(PARKED_TASKS.ID)
                .from(PARKED_TASKS)
                .where(wanted)
                .orderBy(PARKED_TASKS.ID)
                .forUpdate()
                .fetch(PARKED_TASKS.ID);
        for (List<Long> batch : new BatchPlanner(REPLAYED_AT_ONCE).batches(ids)) {
            enqueue(
                    session.dsl()
                            .deleteFrom(PARKED_TASKS)
                            .where(PARKED_TASKS.ID.in(batch))
                            .returning()
                            .fetch(row -> new Work(
                                    row.getChangeId(),
                                            EventKind.ofLabel(row.getKind()).orElseThrow(),
                                    Priority.valueOf(row.getPriority()), WorkFormat.task(row.getPayload()))),
                    Duration.ZERO);
        }
        return ids.size();
    }

    @Override
    public List<Depth> depths() {
        return session.dsl()
                .select(SCHEDULED_TASKS.TASK_NAME, DSL.count())
                .from(SCHEDULED_TASKS)
                .groupBy(SCHEDULED_TASKS.TASK_NAME)
                .orderBy(SCHEDULED_TASKS.TASK_NAME)
                .fetch(row -> new Depth(row.value1(), row.value2()));
    }

    @Override
    public Set<EventKind> paused() {
        return session.dsl().selectFrom(PAUSED_KINDS).fetch(PAUSED_KINDS.KIND).stream()
                .flatMap(label -> EventKind.ofLabel(label).stream())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(EventKind.class)));
    }

    @Override
    public void setPaused(EventKind kind, boolean paused) {
        if (paused) {
            session.dsl()
                    .insertInto(PAUSED_KINDS)
                    .set(PAUSED_KINDS.KIND, kind.label())
                    .onConflictDoNothing()
                    .execute();
        } else {
            session.dsl()
                    .deleteFrom(PAUSED_KINDS)
                    .where(PAUSED_KINDS.KIND.eq(kind.label()))
                    .execute();
        }
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.CHANGES;
import static dev.reflag.postgres.internal.schema.Tables.PARKED_TASKS;
import static dev.reflag.postgres.internal.schema.Tables.SCHEDULED_TASKS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOKS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_TOLD;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.batch.BatchPlanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Record;
import org.jooq.impl.DSL;

/** The queue's part of {@link IdentityMigration}. */
record WorkMending(DSLContext dsl) {
    private static final String ADVISORY_WORK = EventKind.ADVISORY_CHANGED.label();
    private static final BatchPlanner ADVISORIES_PER_TASK = new BatchPlanner(25);

    /** One task can hold thousands of advisories. */
    private static final int TASKS_AT_ONCE = 2;

    void run() {
        mendQueued();
        mendParked();
        dsl.select(WEBHOOKS.ID).from(WEBHOOKS).fetch(WEBHOOKS.ID).forEach(this::announce);
    }

    private void mendQueued() {
        var tasks = SCHEDULED_TASKS;
        try (Stream<? extends Record> rows = dsl.select(tasks.TASK_INSTANCE, tasks.TASK_DATA)
                .from(tasks)
                .where(tasks.TASK_NAME.eq(ADVISORY_WORK), tasks.TASK_DATA.isNotNull())
                .fetchSize(TASKS_AT_ONCE)
                .fetchStream()) {
            rows.forEach(row -> mended(new String(row.get(tasks.TASK_DATA), UTF_8))
                    .ifPresent(payload -> dsl.update(tasks)
                            .set(tasks.TASK_DATA, payload.getBytes(UTF_8))
                            .where(
                                    tasks.TASK_NAME.eq(ADVISORY_WORK),
                                    tasks.TASK_INSTANCE.eq(row.get(tasks.TASK_INSTANCE)))
                            .execute()));
        }
    }

    private void mendParked() {
        try (Stream<? extends Record> rows = dsl.select(PARKED_TASKS.ID, PARKED_TASKS.PAYLOAD)
                .from(PARKED_TASKS)
                .where(PARKED_TASKS.KIND.eq(ADVISORY_WORK))
                .fetchSize(TASKS_AT_ONCE)
                .fetchStream()) {
            rows.forEach(row -> mended(row.get(PARKED_TASKS.PAYLOAD))
                    .ifPresent(payload -> dsl.update(PARKED_TASKS)
                            .set(PARKED_TASKS.PAYLOAD, payload)
                            .where(PARKED_TASKS.ID.eq(row.get(PARKED_TASKS.ID)))
                            .execute()));
        }
    }

    /** Only one kind of task names packages. */
    private static Optional<String> mended(String payload) {
        if (!(WorkFormat.task(payload) instanceof Task.ReflagAdvisories task)) {
            return Optional.empty();
        }
        Task mended = new Task.ReflagAdvisories(task.advisories().stream()
                .map(former -> new Task.ReflagAdvisories.Former(former.id(), mended(former.flagged())))
                .toList());
        return mended.equals(task) ? Optional.empty() : Optional.of(WorkFormat.payload(mended));
    }

    private static List<AffectedPackage> mended(List<AffectedPackage> flagged) {
        return AffectedPackage.merge(flagged.stream()
                .map(entry -> new AffectedPackage(FormerIdentities.of(entry.id()), entry.listed(), entry.ranges()))
                .toList());
    }

    /** Has a subscriber told of the exposures that come to light, and of those that turn out to be none. */
    private void announce(UUID webhookId) {
        List<Task> tasks = new ArrayList<>(List.of(new Task.WelcomeSubscriber(webhookId)));
        ADVISORIES_PER_TASK
                .batches(dsl.selectDistinct(WEBHOOK_TOLD.ADVISORY_XID)
                        .from(WEBHOOK_TOLD)
                        .where(WEBHOOK_TOLD.WEBHOOK_ID.eq(webhookId))
                        .fetch(WEBHOOK_TOLD.ADVISORY_XID))
                .forEach(advisories -> tasks.add(new Task.TellSubscriber(webhookId, advisories)));
        UUID changeId = UUID.randomUUID();
        dsl.insertInto(CHANGES)
                .set(CHANGES.ID, changeId)
                .set(CHANGES.KIND, EventKind.WEBHOOK.label())
                .set(CHANGES.REACH, EventKind.WEBHOOK.reach().name())
                .set(CHANGES.PROJECT_IDS, new Long[0])
                .set(CHANGES.WAITS_FOR, new UUID[0])
                .set(CHANGES.OPEN_TASKS, tasks.size())
                .set(CHANGES.DONE, 0L)
                .set(CHANGES.TOTAL, 0L)
                .set(CHANGES.RESULT, StoredJson.write(new Result.Announced()))
                .set(CHANGES.CREATED_AT, DSL.currentInstant())
                .execute();
        tasks.forEach(task -> enqueue(WorkFormat.encode(new Work(changeId, EventKind.WEBHOOK, Priority.NORMAL, task))));
    }

    private void enqueue(TaskInstance<byte[]> task) {
        dsl.insertInto(SCHEDULED_TASKS)
                .set(SCHEDULED_TASKS.TASK_NAME, task.getTaskName())
                .set(SCHEDULED_TASKS.TASK_INSTANCE, task.getId())
                .set(SCHEDULED_TASKS.TASK_DATA, task.getData())
                .set(SCHEDULED_TASKS.EXECUTION_TIME, DSL.currentInstant())
                .set(SCHEDULED_TASKS.PICKED, false)
                .set(SCHEDULED_TASKS.VERSION, 1L)
                .set(SCHEDULED_TASKS.PRIORITY, (short) task.getPriority())
                .execute();
    }
}

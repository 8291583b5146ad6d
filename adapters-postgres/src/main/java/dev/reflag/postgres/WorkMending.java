package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.CHANGES;
import static dev.reflag.postgres.internal.schema.Tables.SCHEDULED_TASKS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOKS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_TOLD;

import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.batch.BatchPlanner;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The queue's part of {@link IdentityMigration}. */
record WorkMending(DSLContext dsl) {

    private static final BatchPlanner ADVISORIES_PER_TASK = new BatchPlanner(25);

    void run() {

        dsl.select(WEBHOOKS.ID).from(WEBHOOKS).fetch(WEBHOOKS.ID).forEach(this::announce);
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

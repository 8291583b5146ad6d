package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SCHEDULED_TASKS;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.exceptions.ExecutionException;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.operations.Chore;
import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** This node's share of the work. It claims the event kinds that it knows, and leaves the others alone. */
public final class PostgresWorkers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresWorkers.class);
    private static final Duration POLL = Duration.ofMillis(250);

    /** Dead work is looked for every second beat, so it is handed out again 12 to 16 seconds after the last. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);

    private static final int MISSED_HEARTBEATS = 6;
    /** They mostly wait for receivers, and each receiver holds one at most. */
    public static final int WEBHOOK_THREADS = 16;

    private static final Duration DRAIN = Duration.ofSeconds(20);
    private static final Duration NEVER = Duration.ofDays(365_000);

    private final Transactions transactions;
    private final Consumer<Claim> worker;
    private final List<Scheduler> schedulers;
    private final List<Chore> timers;
    private final Runnable stopListening;
    private final StalledSessions stalledSessions;

    PostgresWorkers(
            Transactions transactions,
            Notifications notifications,
            Consumer<Claim> worker,
            int threads,
            List<Chore> timers) {
        this.timers = timers;
        this.transactions = transactions;
        this.worker = worker;
        Schema schema = transactions.schema();
        Scheduler forges = scheduler(schema.qualified("forge_tasks"), MemoryBudget.REPOSITORIES_AT_ONCE);
        // A thread kept for urgent work spares it the wait for a batch to end. One thread means one other task at a
        // time.
        this.schedulers = threads == 1
                ? List.of(scheduler(schema.qualified("local_tasks"), 1), forges)
                : List.of(
                        scheduler(schema.qualified("urgent_tasks"), 1),
                        scheduler(schema.qualified("general_tasks"), threads),
                        scheduler(schema.qualified("webhook_tasks"), WEBHOOK_THREADS),
                        forges);
        this.stopListening = notifications.onWork(() -> schedulers.forEach(Scheduler::triggerCheckForDueExecutions));
        this.stalledSessions = new StalledSessions(transactions.bound());
        schedulers.forEach(Scheduler::start);
    }

    private Scheduler scheduler(String table, int threads) {
        return Scheduler.create(
                        transactions.bound(),
                        Arrays.stream(EventKind.values()).map(this::handler).toArray(CustomTask<?>[]::new))
                .tableName(table)
                .serializer(WorkFormat.RAW_BYTES)
                .enablePriority()
                .threads(threads)
                // Claims only as much as there are free threads, so that urgent work never queues behind claimed work.
                .pollUsingLockAndFetch(0.99, 1.0)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .deleteUnresolvedAfter(NEVER)
                .shutdownMaxWait(DRAIN)
                .build();
    }

    /** Stops claiming, and waits for the work in hand. */
    @Override
    public void close() {
        timers.forEach(Chore::close);
        stopListening.run();
        stalledSessions.close();
        schedulers.forEach(Scheduler::pause);
        schedulers.forEach(Scheduler::stop);
    }

    private CustomTask<byte[]> handler(EventKind kind) {
        return Tasks.custom(kind.label(), byte[].class)
                .onDeadExecution(PostgresWorkers::revive)
                // The store was out of reach. Only a death may count as the scheduler's failure.
                .onFailure((failure, operations) -> operations.reschedule(
                        ExecutionComplete.success(failure.getExecution(), failure.getTimeDone(), failure.getTimeDone()),
                        Instant.now().plus(HEARTBEAT)))
                .execute((instance, context) -> {
                    Work work = WorkFormat.decode(kind, instance);
                    try (MDC.MDCCloseable ignored =
                            MDC.putCloseable("change", work.changeId().toString())) {
                        worker.accept(new Leased(work, context.getExecution()));
                    }
                    // The claim has removed the task already, in the transaction that holds its effects.
                    return (complete, operations) -> {};
                });
    }

    /** Every scheduler of every node looks for dead work, so all but the first to find it lose a race. */
    private static void revive(ExecutionComplete dead, ExecutionOperations<byte[]> operations) {
        try {
            operations.reschedule(dead, Instant.now());
        } catch (ExecutionException revivedAlready) {
            LOG.debug("another scheduler has handed the dead work out again", revivedAlready);
        }
    }

    private final class Leased implements Claim {
        private final Work work;
        private final Execution execution;

        Leased(Work work, Execution execution) {
            this.work = work;
            this.execution = execution;
        }

        @Override
        public Work work() {
            return work;
        }

        @Override
        public int deaths() {
            return execution.consecutiveFailures;
        }

        @Override
        public boolean complete(Consumer<Tx> effects) {
            return transactions.write(tx -> {
                // Reviving a task raises its version, which fences the node that had it.
                int removed = ((PostgresTx) tx)
                        .session()
                        .dsl()
                        .deleteFrom(SCHEDULED_TASKS)
                        .where(
                                SCHEDULED_TASKS.TASK_NAME.eq(execution.getTaskName()),
                                SCHEDULED_TASKS.TASK_INSTANCE.eq(execution.getId()),
                                SCHEDULED_TASKS.VERSION.eq(execution.version))
                        .execute();
                if (removed == 0) {
                    LOG.info("this node lost its claim on some work, which another has taken over");
                    return false;
                }
                effects.accept(tx);
                return true;
            });
        }
    }
}

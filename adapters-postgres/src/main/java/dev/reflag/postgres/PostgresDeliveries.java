package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_DELIVERIES;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Exposure.State;
import dev.reflag.domain.webhook.Message;
import dev.reflag.postgres.internal.schema.tables.records.WebhookDeliveriesRecord;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The table {@code webhook_deliveries}. */
record PostgresDeliveries(DSLContext dsl) implements Deliveries {
    @Override
    public void add(UUID id, UUID webhookId, Message message) {
        dsl.insertInto(WEBHOOK_DELIVERIES)
                .set(WEBHOOK_DELIVERIES.ID, id)
                .set(WEBHOOK_DELIVERIES.WEBHOOK_ID, webhookId)
                .set(WEBHOOK_DELIVERIES.ADVISORY_XID, message.advisory())
                .set(WEBHOOK_DELIVERIES.MESSAGE, StoredJson.write(message))
                .set(WEBHOOK_DELIVERIES.STATE, State.PENDING.name())
                .execute();
    }

    @Override
    public Optional<Delivery> find(UUID id) {
        return dsl.fetchOptional(WEBHOOK_DELIVERIES, WEBHOOK_DELIVERIES.ID.eq(id))
                .map(PostgresDeliveries::delivery);
    }

    @Override
    public Page list(UUID webhookId, @Nullable List<String> advisories, int offset, int limit) {
        Condition wanted = WEBHOOK_DELIVERIES
                .WEBHOOK_ID
                .eq(webhookId)
                .and(
                        advisories == null
                                ? DSL.noCondition()
                                : SqlArrays.isAny(WEBHOOK_DELIVERIES.ADVISORY_XID, advisories));
        return new Page(
                dsl.fetchCount(WEBHOOK_DELIVERIES, wanted),
                dsl.selectFrom(WEBHOOK_DELIVERIES)
                        .where(wanted)
                        .orderBy(WEBHOOK_DELIVERIES.ORDINAL.desc())
                        .limit(limit)
                        .offset(offset)
                        .fetch(PostgresDeliveries::delivery));
    }

    @Override
    public Optional<Delivery> next(Webhooks.Topic topic) {
        return dsl.selectFrom(WEBHOOK_DELIVERIES)
                .where(
                        WEBHOOK_DELIVERIES.WEBHOOK_ID.eq(topic.webhookId()),
                        WEBHOOK_DELIVERIES.ADVISORY_XID.eq(topic.advisory()),
                        isIn(State.PENDING, State.PARKED))
                .orderBy(WEBHOOK_DELIVERIES.ORDINAL)
                .limit(1)
                .fetchOptional(PostgresDeliveries::delivery);
    }

    @Override
    public List<UUID> unfinishedChanges(UUID webhookId) {
        return dsl.select(WEBHOOK_DELIVERIES.CHANGE_ID)
                .from(WEBHOOK_DELIVERIES)
                .where(
                        WEBHOOK_DELIVERIES.WEBHOOK_ID.eq(webhookId),
                        WEBHOOK_DELIVERIES.CHANGE_ID.isNotNull(),
                        isIn(State.PARKED).or(isIn(State.PENDING)))
                .fetch(WEBHOOK_DELIVERIES.CHANGE_ID);
    }

    @Override
    public Map<UUID, Long> count(State state) {
        return dsl.select(WEBHOOK_DELIVERIES.WEBHOOK_ID, DSL.count())
                .from(WEBHOOK_DELIVERIES)
                .where(isIn(state))
                .groupBy(WEBHOOK_DELIVERIES.WEBHOOK_ID)
                .fetchMap(WEBHOOK_DELIVERIES.WEBHOOK_ID, row -> row.value2().longValue());
    }

    @Override
    public void setChange(UUID id, UUID changeId) {
        dsl.update(WEBHOOK_DELIVERIES)
                .set(WEBHOOK_DELIVERIES.CHANGE_ID, changeId)
                .where(WEBHOOK_DELIVERIES.ID.eq(id))
                .execute();
    }

    @Override
    public void recordAttempt(UUID id, Attempt attempt, State state) {
        dsl.update(WEBHOOK_DELIVERIES)
                .set(WEBHOOK_DELIVERIES.STATE, state.name())
                .set(WEBHOOK_DELIVERIES.ATTEMPTS, WEBHOOK_DELIVERIES.ATTEMPTS.plus(1))
                .set(WEBHOOK_DELIVERIES.ATTEMPTED_AT, attempt.at())
                .set(WEBHOOK_DELIVERIES.OUTCOME, attempt.outcome())
                .where(WEBHOOK_DELIVERIES.ID.eq(id))
                .execute();
    }

    @Override
    public int purge(Instant before, int limit) {
        return dsl.deleteFrom(WEBHOOK_DELIVERIES)
                .where(WEBHOOK_DELIVERIES.ID.in(DSL.select(WEBHOOK_DELIVERIES.ID)
                        .from(WEBHOOK_DELIVERIES)
                        .where(isIn(State.DELIVERED, State.FAILED), WEBHOOK_DELIVERIES.ATTEMPTED_AT.lt(before))
                        .limit(limit)))
                .execute();
    }

    private static Condition isIn(State... states) {
        return WEBHOOK_DELIVERIES.STATE.in(Stream.of(states).map(State::name).toList());
    }

    private static Delivery delivery(WebhookDeliveriesRecord row) {
        return new Delivery(
                row.getId(),
                row.getWebhookId(),
                row.getOrdinal(),
                StoredJson.read(row.getMessage(), Message.class),
                State.valueOf(row.getState()),
                row.getAttempts(),
                row.getAttemptedAt() == null ? null : new Attempt(row.getAttemptedAt(), row.getOutcome()),
                row.getChangeId());
    }
}

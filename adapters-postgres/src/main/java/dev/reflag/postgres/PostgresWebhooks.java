package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOKS;
import static dev.reflag.postgres.internal.schema.Tables.WEBHOOK_TOLD;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.postgres.internal.schema.tables.WebhookTold;
import dev.reflag.postgres.internal.schema.tables.records.WebhookToldRecord;
import dev.reflag.postgres.internal.schema.tables.records.WebhooksRecord;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.Records;
import org.jooq.impl.DSL;

/** The tables {@code webhooks} and {@code webhook_told}. */
record PostgresWebhooks(Session session) implements Webhooks {
    private static final String HOLDERS = "webhook holders";
    private static final WebhookTold TOLD = WEBHOOK_TOLD;

    @Override
    public void add(Subscription subscription) {
        WebhooksRecord row = columnsOf(subscription.secrets());
        row.setId(subscription.id());
        row.setGroupId(subscription.scope().groupId());
        row.setProjectId(subscription.scope().projectId());
        row.setShownUrl(subscription.shownUrl());
        row.setFormat(subscription.format().name());
        row.setAllowPrivate(subscription.allowPrivate());
        row.setAuthor(subscription.author());
        row.setCreatedAt(subscription.created());
        session.dsl().executeInsert(row);
    }

    @Override
    public void setSecrets(UUID id, Subscription.Secrets secrets) {
        session.dsl()
                .update(WEBHOOKS)
                .set(columnsOf(secrets))
                .where(WEBHOOKS.ID.eq(id))
                .execute();
    }

    @Override
    public Pace pace(UUID id) {
        return session.dsl()
                .select(WEBHOOKS.SENDING_UNTIL, WEBHOOKS.QUIET_UNTIL, WEBHOOKS.BOOKED_UNTIL)
                .from(WEBHOOKS)
                .where(WEBHOOKS.ID.eq(id))
                .fetchSingle(Records.mapping(Pace::new));
    }

    @Override
    public void setPace(UUID id, Pace pace) {
        session.dsl()
                .update(WEBHOOKS)
                .set(WEBHOOKS.SENDING_UNTIL, pace.sendingUntil())
                .set(WEBHOOKS.QUIET_UNTIL, pace.quietUntil())
                .set(WEBHOOKS.BOOKED_UNTIL, pace.bookedUntil())
                .where(WEBHOOKS.ID.eq(id))
                .execute();
    }

    @Override
    public void remove(UUID id) {
        session.dsl().deleteFrom(WEBHOOKS).where(WEBHOOKS.ID.eq(id)).execute();
    }

    @Override
    public boolean isEmpty() {
        return !session.dsl().fetchExists(WEBHOOKS);
    }

    @Override
    public Optional<Subscription> find(UUID id) {
        return session.dsl().fetchOptional(WEBHOOKS, WEBHOOKS.ID.eq(id)).map(PostgresWebhooks::subscription);
    }

    @Override
    public List<Subscription> all() {
        return session.dsl().selectFrom(WEBHOOKS).orderBy(WEBHOOKS.CREATED_AT).fetch(PostgresWebhooks::subscription);
    }

    @Override
    public List<Subscription> webhooksAnd(Collection<String> addresses) {
        return session.dsl()
                .selectFrom(WEBHOOKS)
                .where(WEBHOOKS.FORMAT.ne(Subscription.Format.EMAIL.name()).or(isAny(WEBHOOKS.SHOWN_URL, addresses)))
                .orderBy(WEBHOOKS.CREATED_AT)
                .fetch(PostgresWebhooks::subscription);
    }

    @Override
    public Optional<Subscription> hold(UUID id) {
        session.lock(HOLDERS, true);
        return session.dsl()
                .selectFrom(WEBHOOKS)
                .where(WEBHOOKS.ID.eq(id))
                .forUpdate()
                .fetchOptional(PostgresWebhooks::subscription);
    }

    @Override
    public void awaitHolders() {
        session.lock(HOLDERS, false);
    }

    @Override
    public List<NotifiedExposure> notified(Topic topic) {
        return session.dsl().selectFrom(TOLD).where(about(topic)).fetch(PostgresWebhooks::entry);
    }

    @Override
    public List<NotifiedExposure> notifiedOfProjects(Collection<Long> projectIds) {
        return session.dsl()
                .selectFrom(TOLD)
                .where(isAny(TOLD.PROJECT_ID, projectIds))
                .fetch(PostgresWebhooks::entry);
    }

    @Override
    public Set<Topic> topics(Collection<String> advisories) {
        return Set.copyOf(session.dsl()
                .selectDistinct(TOLD.WEBHOOK_ID, TOLD.ADVISORY_XID)
                .from(TOLD)
                .where(isAny(TOLD.ADVISORY_XID, advisories))
                .fetch(Records.mapping(Topic::new)));
    }

    @Override
    public void remember(List<NotifiedExposure> told) {
        if (told.isEmpty()) {
            return;
        }
        Unnested<NotifiedExposure> rows = new Unnested<>("told", told);
        session.dsl()
                .insertInto(
                        TOLD,
                        TOLD.WEBHOOK_ID,
                        TOLD.ADVISORY_XID,
                        TOLD.COMPONENT_VERSION_ID,
                        TOLD.MATCH,
                        TOLD.PROJECT_ID,
                        TOLD.REF_ID,
                        TOLD.PROJECT_PATH)
                .select(DSL.select(
                                rows.column(TOLD.WEBHOOK_ID, NotifiedExposure::webhookId),
                                rows.column(
                                        TOLD.ADVISORY_XID, each -> each.hit().advisory()),
                                rows.column(
                                        TOLD.COMPONENT_VERSION_ID,
                                        each -> each.hit().versionId()),
                                rows.column(
                                        TOLD.MATCH, each -> each.hit().match().name()),
                                rows.column(TOLD.PROJECT_ID, NotifiedExposure::projectId),
                                rows.column(TOLD.REF_ID, NotifiedExposure::refId),
                                rows.column(TOLD.PROJECT_PATH, NotifiedExposure::project))
                        .from(rows.table()))
                .onConflict(TOLD.ADVISORY_XID, TOLD.WEBHOOK_ID, TOLD.REF_ID)
                .doUpdate()
                .set(TOLD.MATCH, DSL.excluded(TOLD.MATCH))
                .set(TOLD.PROJECT_PATH, DSL.excluded(TOLD.PROJECT_PATH))
                .execute();
    }

    @Override
    public void forget(Topic topic, Collection<Long> refIds) {
        if (!refIds.isEmpty()) {
            session.dsl()
                    .deleteFrom(TOLD)
                    .where(about(topic), isAny(TOLD.REF_ID, refIds))
                    .execute();
        }
    }

    private static Subscription subscription(WebhooksRecord row) {
        return new Subscription(
                row.getId(),
                new Scope(row.getGroupId(), row.getProjectId()),
                row.getShownUrl(),
                Subscription.Format.valueOf(row.getFormat()),
                new Subscription.Secrets(
                        row.getUrl(), row.getSecret(), row.getPreviousSecret(), row.getPreviousUntil()),
                row.getAllowPrivate(),
                row.getAuthor(),
                row.getCreatedAt());
    }

    private static WebhooksRecord columnsOf(Subscription.Secrets secrets) {
        WebhooksRecord row = new WebhooksRecord();
        row.setUrl(secrets.url());
        row.setSecret(secrets.signing());
        row.setPreviousSecret(secrets.previous());
        row.setPreviousUntil(secrets.previousUntil());
        return row;
    }

    private static Condition about(Topic topic) {
        return TOLD.ADVISORY_XID.eq(topic.advisory()).and(TOLD.WEBHOOK_ID.eq(topic.webhookId()));
    }

    private static NotifiedExposure entry(WebhookToldRecord row) {
        Exposures.Hit hit =
                new Exposures.Hit(row.getAdvisoryXid(), row.getComponentVersionId(), Match.valueOf(row.getMatch()));
        return new NotifiedExposure(row.getWebhookId(), hit, row.getProjectId(), row.getRefId(), row.getProjectPath());
    }
}

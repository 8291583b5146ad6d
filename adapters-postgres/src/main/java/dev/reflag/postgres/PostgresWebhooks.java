package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.WEBHOOKS;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import dev.reflag.postgres.internal.schema.tables.records.WebhooksRecord;
import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The tables {@code webhooks} and {@code webhook_told}. */
record PostgresWebhooks(Session session) implements Webhooks {
    private static final String HOLDERS = "webhook holders";
    private static final String TOLD =
            "SELECT webhook_id, advisory_xid, component_version_id, match, project_id, ref_id, project_path FROM webhook_told ";

    @Override
    public void add(Subscription subscription) {
        session.dsl()
                .executeInsert(new WebhooksRecord(
                        subscription.id(),
                        subscription.groupId(),
                        subscription.url().whole().toString(),
                        subscription.format().name(),
                        subscription.secret(),
                        subscription.allowPrivate(),
                        subscription.author(),
                        subscription.created()));
    }

    @Override
    public void remove(UUID id) {
        session.dsl().deleteFrom(WEBHOOKS).where(WEBHOOKS.ID.eq(id)).execute();
    }

    @Override
    public boolean isEmpty() {
        return session.sql().one("SELECT NOT EXISTS (SELECT FROM webhooks)", row -> row.getBoolean(1));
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
    public List<Told> told(Topic topic) {
        return session.sql()
                .list(
                        TOLD + "WHERE advisory_xid = ? AND webhook_id = ?",
                        PostgresWebhooks::entry,
                        topic.advisory(),
                        topic.webhookId());
    }

    @Override
    public List<Told> toldOfProjects(Collection<Long> projectIds) {
        return session.sql().list(TOLD + "WHERE project_id = ANY(?)", PostgresWebhooks::entry, Sql.longs(projectIds));
    }

    @Override
    public Set<Topic> topics(Collection<String> advisories) {
        return Set.copyOf(session.sql()
                .list(
                        "SELECT DISTINCT webhook_id, advisory_xid FROM webhook_told WHERE advisory_xid = ANY(?)",
                        row -> new Topic(Sql.uuid(row, 1), row.getString(2)),
                        Sql.texts(advisories)));
    }

    @Override
    public void remember(List<Told> told) {
        if (told.isEmpty()) {
            return;
        }
        session.sql()
                .execute(
                        """
                INSERT INTO webhook_told (webhook_id, advisory_xid, component_version_id, match, project_id, ref_id, project_path)
                SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (advisory_xid, webhook_id, ref_id) DO UPDATE SET match = excluded.match, project_path = excluded.project_path
                """,
                        Sql.uuids(told.stream().map(Told::webhookId).toList()),
                        Sql.texts(
                                told.stream().map(each -> each.hit().advisory()).toList()),
                        Sql.longs(told.stream()
                                .map(each -> each.hit().versionId())
                                .toList()),
                        Sql.texts(told.stream()
                                .map(each -> each.hit().match().name())
                                .toList()),
                        Sql.longs(told.stream().map(Told::projectId).toList()),
                        Sql.longs(told.stream().map(Told::refId).toList()),
                        Sql.texts(told.stream().map(Told::project).toList()));
    }

    @Override
    public void forget(Topic topic, Collection<Long> refIds) {
        if (!refIds.isEmpty()) {
            session.sql()
                    .execute(
                            "DELETE FROM webhook_told WHERE advisory_xid = ? AND webhook_id = ? AND ref_id = ANY(?)",
                            topic.advisory(),
                            topic.webhookId(),
                            Sql.longs(refIds));
        }
    }

    private static Subscription subscription(WebhooksRecord row) {
        return new Subscription(
                row.getId(),
                row.getGroupId(),
                new WebhookUrl(URI.create(row.getUrl())),
                Subscription.Format.valueOf(row.getFormat()),
                row.getSecret(),
                row.getAllowPrivate(),
                row.getAuthor(),
                row.getCreatedAt());
    }

    private static Told entry(ResultSet row) throws SQLException {
        Exposures.Hit hit = new Exposures.Hit(row.getString(2), row.getLong(3), Match.valueOf(row.getString(4)));
        return new Told(Sql.uuid(row, 1), hit, row.getLong(5), row.getLong(6), row.getString(7));
    }
}

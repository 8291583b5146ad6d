package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.AUDIT_TRAIL;

import dev.reflag.application.store.AuditTrail;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/** The table {@code audit_trail}, whose trigger refuses updates and deletions. */
record PostgresAuditTrail(Session session) implements AuditTrail {
    @Override
    public void add(List<Row> rows) {
        Copy copy = new Copy(
                session.connection(),
                AUDIT_TRAIL,
                AUDIT_TRAIL.MADE_AT,
                AUDIT_TRAIL.ACTOR_ID,
                AUDIT_TRAIL.ACTOR_NAME,
                AUDIT_TRAIL.ACTION,
                AUDIT_TRAIL.SUBJECT,
                AUDIT_TRAIL.DETAIL,
                AUDIT_TRAIL.PATH,
                AUDIT_TRAIL.PROJECT_ID,
                AUDIT_TRAIL.GROUP_IDS,
                AUDIT_TRAIL.EXCERPT);
        for (Row row : rows) {
            AuditEntry entry = row.entry();
            copy.row(
                    entry.at(),
                    entry.actor().id(),
                    entry.actor().name(),
                    entry.action(),
                    entry.subject(),
                    entry.detail(),
                    entry.path(),
                    row.projectId(),
                    row.groupIds(),
                    row.excerpt());
        }
        copy.flush();
    }

    @Override
    public List<Numbered> find(Filter filter, long before, int limit) {
        return session.dsl()
                .selectFrom(AUDIT_TRAIL)
                .where(passes(filter), AUDIT_TRAIL.ID.lt(before))
                .orderBy(AUDIT_TRAIL.ID.desc())
                .limit(limit)
                .fetch(row -> new Numbered(
                        row.getId(),
                        new AuditEntry(
                                row.getMadeAt(),
                                new Actor(row.getActorId(), row.getActorName()),
                                row.getAction(),
                                row.getSubject(),
                                row.getDetail(),
                                row.getPath())));
    }

    @Override
    public long count(Filter filter) {
        return session.dsl().fetchCount(AUDIT_TRAIL, passes(filter));
    }

    private static Condition passes(Filter filter) {
        TreePath within = filter.within();
        return DSL.and(
                filter.groupId() == null
                        ? DSL.not(DSL.condition(AUDIT_TRAIL.EXCERPT))
                        : AUDIT_TRAIL.GROUP_IDS.contains(SqlArrays.arrayOf(AUDIT_TRAIL.ID, List.of(filter.groupId()))),
                within == null
                        ? DSL.noCondition()
                        : AUDIT_TRAIL
                                .PATH
                                .eq(within.toString())
                                .or(AUDIT_TRAIL.PATH.startsWith(within + "/"))
                                .or(AUDIT_TRAIL.PROJECT_ID.eq(filter.projectId())),
                filter.from() == null ? DSL.noCondition() : AUDIT_TRAIL.MADE_AT.ge(filter.from()),
                filter.to() == null ? DSL.noCondition() : AUDIT_TRAIL.MADE_AT.le(filter.to()));
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;

import dev.reflag.application.store.Exemptions;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.tree.Scope;
import dev.reflag.postgres.internal.schema.tables.records.ExemptionsRecord;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/** The table {@code exemptions}. */
record PostgresExemptions(Session session) implements Exemptions {
    @Override
    public void add(Exemption exemption) {
        PackageId packageId = exemption.packageId();
        session.dsl()
                .executeInsert(new ExemptionsRecord(
                        exemption.id(),
                        exemption.scope().groupId(),
                        exemption.scope().projectId(),
                        exemption.advisory(),
                        packageId == null ? null : packageId.type(),
                        packageId == null ? null : packageId.name(),
                        exemption.version(),
                        exemption.reason(),
                        exemption.author(),
                        exemption.created(),
                        exemption.expires(),
                        exemption.ended()));
    }

    @Override
    public Optional<Exemption> find(UUID id) {
        return where(EXEMPTIONS.ID.eq(id)).stream().findAny();
    }

    @Override
    public List<Exemption> open() {
        return where(EXEMPTIONS.ENDED_AT.isNull());
    }

    @Override
    public List<Exemption> all() {
        return where(DSL.noCondition());
    }

    @Override
    public boolean end(UUID id) {
        return session.dsl()
                        .update(EXEMPTIONS)
                        .set(EXEMPTIONS.ENDED_AT, session.now())
                        .where(EXEMPTIONS.ID.eq(id), EXEMPTIONS.ENDED_AT.isNull())
                        .execute()
                > 0;
    }

    private List<Exemption> where(Condition condition) {
        return session.dsl()
                .selectFrom(EXEMPTIONS)
                .where(condition)
                .orderBy(EXEMPTIONS.CREATED_AT.desc())
                .fetch(row -> new Exemption(
                        row.getId(),
                        new Scope(row.getGroupId(), row.getProjectId()),
                        row.getAdvisoryXid(),
                        row.getName() == null ? null : new PackageId(row.getPurlType(), row.getName()),
                        row.getVersion(),
                        row.getReason(),
                        row.getAuthor(),
                        row.getCreatedAt(),
                        row.getExpiresAt(),
                        row.getEndedAt()));
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.UNREADABLE_RECORDS;

import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.records.UnreadableRecordsRecord;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/** The table {@code unreadable_records}. */
record PostgresUnreadableRecords(Session session) implements UnreadableRecords {
    @Override
    public void replace(Collection<String> advisoryIds, List<Entry> entries) {
        if (!advisoryIds.isEmpty()) {
            String[] keys = advisoryIds.stream().map(Advisory::keyOf).toArray(String[]::new);
            session.dsl()
                    .deleteFrom(UNREADABLE_RECORDS)
                    .where(UNREADABLE_RECORDS.ADVISORY_KEY.eq(DSL.any(keys)))
                    .execute();
        }
        if (!entries.isEmpty()) {
            session.dsl()
                    .batchMerge(
                            entries.stream().map(PostgresUnreadableRecords::row).toList())
                    .execute();
        }
    }

    private static UnreadableRecordsRecord row(Entry entry) {
        PackageId id = entry.id();
        return new UnreadableRecordsRecord(
                Advisory.keyOf(entry.advisory()), entry.advisory(), Keys.of(id), id.type(), id.name(), entry.reason());
    }

    /** A scalar subquery makes the planner look each package up, where a join could read all components. */
    @Override
    public List<Entry> inUse() {
        return where(DSL.field(DSL.select(SBOM_COMPONENTS.ID)
                        .from(SBOM_COMPONENTS)
                        .where(SBOM_COMPONENTS.PACKAGE_KEY.eq(UNREADABLE_RECORDS.PACKAGE_KEY)))
                .isNotNull());
    }

    @Override
    public List<Entry> naming(Collection<PackageId> packages) {
        return where(UNREADABLE_RECORDS.PACKAGE_KEY.eq(
                DSL.any(packages.stream().map(Keys::of).toArray(UUID[]::new))));
    }

    private List<Entry> where(Condition condition) {
        return session.dsl()
                .selectFrom(UNREADABLE_RECORDS)
                .where(condition)
                .fetch(row -> new Entry(
                        row.getAdvisoryXid(), new PackageId(row.getPurlType(), row.getName()), row.getReason()));
    }
}

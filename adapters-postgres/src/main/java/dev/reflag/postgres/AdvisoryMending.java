package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_AFFECTED_PACKAGES;

import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.PmMalwareAffectedPackages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Record;

/** The advisories' and exceptions' part of {@link IdentityMigration}. */
record AdvisoryMending(DSLContext dsl) {
    private static final PmMalwareAffectedPackages AFFECTED = PM_MALWARE_AFFECTED_PACKAGES;
    private static final int ROWS_AT_ONCE = 200;

    void run() {
        mendAdvisories();
        mendExceptions();
    }

    /** Holds one advisory at a time, since its entries may now name the same package. */
    private void mendAdvisories() {
        try (Cursor<? extends Record> cursor = dsl.select(
                        AFFECTED.ADVISORY_ID,
                        AFFECTED.PURL_TYPE,
                        AFFECTED.NAME,
                        AFFECTED.LISTED,
                        AFFECTED.RANGES,
                        PM_MALWARE_ADVISORIES.SUMMARY,
                        LostCapitals.SPELLINGS)
                .from(AFFECTED)
                .join(PM_MALWARE_ADVISORIES)
                .on(PM_MALWARE_ADVISORIES.ID.eq(AFFECTED.ADVISORY_ID))
                .leftJoin(LostCapitals.IN_USE)
                .on(LostCapitals.spell(AFFECTED.PURL_TYPE, AFFECTED.NAME))
                .orderBy(AFFECTED.ADVISORY_ID)
                .fetchSize(ROWS_AT_ONCE)
                .fetchLazy()) {
            List<AffectedPackage> entries = new ArrayList<>();
            boolean changed = false;
            for (Record row = cursor.fetchNext(); row != null; ) {
                long advisoryId = row.get(AFFECTED.ADVISORY_ID);
                changed |= addMended(row, entries);
                row = cursor.fetchNext();
                if (row == null || row.get(AFFECTED.ADVISORY_ID) != advisoryId) {
                    if (changed) {
                        replace(advisoryId, AffectedPackage.merge(entries));
                    }
                    entries.clear();
                    changed = false;
                }
            }
        }
    }

    /** Returns whether they differ from what is stored. */
    private static boolean addMended(Record row, List<AffectedPackage> entries) {
        PackageId former = new PackageId(row.get(AFFECTED.PURL_TYPE), row.get(AFFECTED.NAME));
        PackageId mended = FormerIdentities.of(former);
        Set<PackageId> ids = new LinkedHashSet<>(List.of(mended));
        ids.addAll(inUse(row, mended));
        LostCapitals.inSummary(mended, row.get(PM_MALWARE_ADVISORIES.SUMMARY))
                .forEach(name -> ids.add(PackageId.of(mended.type(), name)));
        ids.forEach(id -> entries.add(new AffectedPackage(
                id, List.of(row.get(AFFECTED.LISTED)), StoredJson.readRanges(row.get(AFFECTED.RANGES)))));
        return !ids.equals(Set.of(former));
    }

    private void replace(long advisoryId, List<AffectedPackage> entries) {
        dsl.deleteFrom(AFFECTED).where(AFFECTED.ADVISORY_ID.eq(advisoryId)).execute();
        dsl.connection(connection -> {
            Copy copy = AffectedRows.writer(connection);
            entries.forEach(entry -> AffectedRows.write(copy, advisoryId, entry));
            copy.flush();
        });
    }

    /** An exception names one package, so a further spelling that is in use takes a copy of it. */
    private void mendExceptions() {
        try (Cursor<? extends Record> cursor = dsl.select(
                        EXEMPTIONS.ID,
                        EXEMPTIONS.PURL_TYPE,
                        EXEMPTIONS.NAME,
                        EXEMPTIONS.VERSION,
                        LostCapitals.SPELLINGS)
                .from(EXEMPTIONS)
                .leftJoin(LostCapitals.IN_USE)
                .on(LostCapitals.spell(EXEMPTIONS.PURL_TYPE, EXEMPTIONS.NAME))
                .where(EXEMPTIONS.NAME.isNotNull())
                .fetchSize(ROWS_AT_ONCE)
                .fetchLazy()) {
            for (Record row : cursor) {
                PackageId mended =
                        FormerIdentities.of(new PackageId(row.get(EXEMPTIONS.PURL_TYPE), row.get(EXEMPTIONS.NAME)));
                List<PackageId> inUse = inUse(row, mended);
                String version = row.get(EXEMPTIONS.VERSION);
                dsl.update(EXEMPTIONS)
                        .set(EXEMPTIONS.PURL_TYPE, mended.type())
                        .set(EXEMPTIONS.NAME, (inUse.isEmpty() ? mended : inUse.get(0)).name())
                        .set(
                                EXEMPTIONS.VERSION,
                                version == null ? null : mended.ecosystem().canonicalVersion(version))
                        .where(EXEMPTIONS.ID.eq(row.get(EXEMPTIONS.ID)))
                        .execute();
                inUse.stream().skip(1).forEach(id -> copyException(row.get(EXEMPTIONS.ID), id.name()));
            }
        }
    }

    private void copyException(UUID id, String name) {
        var kept = List.of(
                EXEMPTIONS.GROUP_ID,
                EXEMPTIONS.PROJECT_ID,
                EXEMPTIONS.ADVISORY_XID,
                EXEMPTIONS.PURL_TYPE,
                EXEMPTIONS.VERSION,
                EXEMPTIONS.REASON,
                EXEMPTIONS.AUTHOR,
                EXEMPTIONS.CREATED_AT,
                EXEMPTIONS.EXPIRES_AT);
        dsl.select(kept)
                .from(EXEMPTIONS)
                .where(EXEMPTIONS.ID.eq(id), EXEMPTIONS.ENDED_AT.isNull())
                .fetchOptional()
                .ifPresent(open -> dsl.insertInto(EXEMPTIONS)
                        .set(open.intoMap())
                        .set(EXEMPTIONS.ID, UUID.randomUUID())
                        .set(EXEMPTIONS.NAME, name)
                        .execute());
    }

    private static List<PackageId> inUse(Record row, PackageId id) {
        String[] spellings = row.get(LostCapitals.SPELLINGS);
        return spellings == null
                ? List.of()
                : Arrays.stream(spellings)
                        .map(name -> new PackageId(id.type(), name))
                        .toList();
    }
}

package dev.reflag.postgres;

import static dev.reflag.postgres.AffectedRows.AFFECTED;
import static dev.reflag.postgres.internal.schema.Tables.PM_ADVISORY_REVISIONS;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.MalwareMarks;
import dev.reflag.application.store.Step;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.PmAdvisoryRevisions;
import dev.reflag.postgres.internal.schema.tables.PmMalwareAdvisories;
import dev.reflag.postgres.internal.schema.tables.records.PmMalwareAdvisoriesRecord;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.ResultQuery;
import org.jooq.impl.DSL;

/** The advisories' tables. {@link AdvisoryWriter} fills them. */
record PostgresAdvisories(Session session) implements Advisories {
    private static final PmMalwareAdvisories ALL = PM_MALWARE_ADVISORIES;
    private static final PmAdvisoryRevisions STEPS = PM_ADVISORY_REVISIONS;

    @Override
    public void lockForChange() {
        session.lock("advisories", false);
    }

    @Override
    public List<Stored> find(Collection<String> ids) {
        return load(session.dsl().selectFrom(ALL).where(SqlArrays.isAny(ALL.ADVISORY_XID, ids)));
    }

    @Override
    public List<Advisory> list(String text, int offset, int limit) {
        Field<String> names = DSL.concat(
                ALL.ADVISORY_XID,
                DSL.inline(" "),
                DSL.function("array_to_string", String.class, ALL.ALIASES, DSL.inline(" ")));
        return load(session.dsl()
                        .selectFrom(ALL)
                        .where(DSL.position(DSL.lower(names), DSL.lower(DSL.val(text)))
                                .gt(0))
                        .orderBy(ALL.ID.desc())
                        .limit(limit)
                        .offset(offset))
                .stream()
                .map(Stored::advisory)
                .toList();
    }

    @Override
    public List<Named> named(Collection<String> names) {
        return AdvisoryNames.find(session, names);
    }

    @Override
    public List<String> withdrawalsDue(Instant now) {
        return session.dsl()
                .select(ALL.ADVISORY_XID)
                .from(ALL)
                .where(ALL.WITHDRAWN.isNull(), ALL.STATED_WITHDRAWAL.le(now))
                .unionAll(DSL.select(ALL.ADVISORY_XID).from(ALL).where(ALL.WITHDRAWN.gt(now)))
                .fetch(ALL.ADVISORY_XID);
    }

    @Override
    public MalwareMarks marks() {
        return new PostgresMalwareMarks(session.dsl());
    }

    @Override
    public void save(List<Revision> revisions, UUID changeId) {
        if (!revisions.isEmpty()) {
            new AdvisoryWriter(session).save(revisions, changeId);
        }
    }

    /** With the order, the planner takes the first row of an index. Without statistics it might scan for a rare one. */
    @Override
    public boolean anyEverInForce() {
        return session.dsl()
                        .select(ALL.ID)
                        .from(ALL)
                        .where(ALL.WITHDRAWN.isNull())
                        .orderBy(ALL.ID)
                        .limit(1)
                        .fetchOptional()
                        .isPresent()
                || session.dsl().fetchExists(STEPS, STEPS.STEP.eq(DSL.inline(Step.WITHDRAWN.name())));
    }

    /** Two statements by key. In a join, a planner without statistics takes nearly every advisory for withdrawn, and loops for minutes. */
    @Override
    public List<Flag> flagsOn(Collection<PackageId> packages) {
        Map<Long, List<AffectedPackage>> affected = affected(SqlArrays.isAny(
                AFFECTED.PACKAGE_KEY, packages.stream().map(Keys::of).toList()));
        if (affected.isEmpty()) {
            return List.of();
        }
        return session
                .dsl()
                .select(ALL.ID, ALL.ADVISORY_XID, ALL.WITHDRAWN)
                .from(ALL)
                .where(SqlArrays.isAny(ALL.ID, affected.keySet()))
                .fetch()
                .stream()
                .filter(row -> row.get(ALL.WITHDRAWN) == null)
                .flatMap(row -> affected.getOrDefault(row.get(ALL.ID), List.of()).stream()
                        .map(each -> new Flag(row.get(ALL.ADVISORY_XID), each)))
                .toList();
    }

    @Override
    public void recordImpact(UUID changeId, Map<String, Long> refsByAdvisory) {
        if (refsByAdvisory.isEmpty()) {
            return;
        }
        Unnested<Map.Entry<String, Long>> rows = new Unnested<>("impact", refsByAdvisory.entrySet());
        Field<String> advisory = rows.column(ALL.ADVISORY_XID, Map.Entry::getKey);
        Field<Long> refs = rows.column(STEPS.REFS, Map.Entry::getValue);
        session.dsl()
                .update(STEPS)
                .set(STEPS.REFS, STEPS.REFS.plus(refs))
                .from(rows.table().join(ALL).on(ALL.ADVISORY_XID.eq(advisory)))
                .where(STEPS.ADVISORY_ID.eq(ALL.ID), STEPS.CHANGE_ID.eq(changeId))
                .execute();
    }

    @Override
    public List<TimelineEntry> timeline(String id) {
        return session.dsl()
                .selectFrom(STEPS)
                .where(STEPS.ADVISORY_ID.eq(DSL.select(ALL.ID).from(ALL).where(ALL.ADVISORY_XID.eq(id))))
                .orderBy(STEPS.MADE_AT)
                .fetch(row -> new TimelineEntry(
                        row.getMadeAt(), Step.valueOf(row.getStep()), row.getChangeId(), row.getRefs()));
    }

    private List<Stored> load(ResultQuery<PmMalwareAdvisoriesRecord> query) {
        List<PmMalwareAdvisoriesRecord> rows = query.fetch();
        if (rows.isEmpty()) {
            return List.of();
        }
        Map<Long, List<AffectedPackage>> affected = affected(SqlArrays.isAny(
                AFFECTED.ADVISORY_ID,
                rows.stream().map(PmMalwareAdvisoriesRecord::getId).toList()));
        return rows.stream()
                .map(row -> stored(row, affected.getOrDefault(row.getId(), List.of())))
                .toList();
    }

    /** By the advisory's row id. */
    private Map<Long, List<AffectedPackage>> affected(Condition condition) {
        return session.dsl()
                .select(AFFECTED.ADVISORY_ID)
                .select(AffectedRows.COLUMNS)
                .from(AFFECTED)
                .where(condition)
                .fetchGroups(AFFECTED.ADVISORY_ID, AffectedRows::read);
    }

    private static Stored stored(PmMalwareAdvisoriesRecord row, List<AffectedPackage> affected) {
        Advisory.Description description = new Advisory.Description(
                row.getSummary(),
                row.getDetails(),
                List.of(row.getAliases()),
                List.of(row.getUrls()),
                row.getPublished());
        return new Stored(
                new Advisory(
                        row.getAdvisoryXid(),
                        row.getSource(),
                        description,
                        row.getModified(),
                        row.getWithdrawn(),
                        row.getStatedWithdrawal(),
                        row.getMarked(),
                        affected),
                row.getChangeId());
    }
}

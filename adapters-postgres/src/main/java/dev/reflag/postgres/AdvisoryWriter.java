package dev.reflag.postgres;

import static dev.reflag.postgres.AffectedRows.AFFECTED;
import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_NAMES;
import static dev.reflag.postgres.internal.schema.Tables.PM_ADVISORY_REVISIONS;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;

import dev.reflag.application.store.Advisories;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import dev.reflag.postgres.internal.schema.tables.PmAdvisoryRevisions;
import dev.reflag.postgres.internal.schema.tables.PmMalwareAdvisories;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;

/** A revision replaces its advisory's rows under the same id, so new and changed ones share one {@code COPY}. */
record AdvisoryWriter(Session session) {
    private static final PmMalwareAdvisories ALL = PM_MALWARE_ADVISORIES;
    private static final PmAdvisoryRevisions STEPS = PM_ADVISORY_REVISIONS;
    private static final int ROWS_WORTH_ANALYSING = 4_000;

    void save(List<Advisories.Revision> revisions, UUID changeId) {
        Map<String, Long> known = removeStored(revisions);
        List<Long> added = session.newIds(ALL, revisions.size() - known.size());
        Iterator<Long> newIds = added.iterator();
        Copy advisories = new Copy(
                session.connection(),
                ALL,
                ALL.ID,
                ALL.ADVISORY_XID,
                ALL.SOURCE,
                ALL.SUMMARY,
                ALL.DETAILS,
                ALL.ALIASES,
                ALL.URLS,
                ALL.PUBLISHED,
                ALL.MODIFIED,
                ALL.WITHDRAWN,
                ALL.STATED_WITHDRAWAL,
                ALL.MARKED,
                ALL.CHANGE_ID);
        Copy packages = AffectedRows.writer(session.connection());
        Copy names = AdvisoryNames.writer(session);
        Copy timeline =
                new Copy(session.connection(), STEPS, STEPS.ADVISORY_ID, STEPS.CHANGE_ID, STEPS.STEP, STEPS.MADE_AT);
        String change = changeId.toString();
        String now = session.now().toString();
        for (Advisories.Revision revision : revisions) {
            Advisory advisory = revision.advisory();
            Advisory.Description text = advisory.description();
            long id = Objects.requireNonNullElseGet(known.get(advisory.id()), newIds::next);
            advisories.row(
                    id,
                    advisory.id(),
                    advisory.source(),
                    text.summary(),
                    text.details(),
                    text.aliases(),
                    text.urls(),
                    text.published(),
                    advisory.modified(),
                    advisory.withdrawn(),
                    advisory.statedWithdrawal(),
                    advisory.malware(),
                    change);
            advisory.affected().forEach(affected -> AffectedRows.write(packages, id, affected));
            AdvisoryNames.write(names, new Advisories.Named(id, new Family.Member(advisory.id(), text.aliases())));
            timeline.row(id, change, revision.step(), now);
        }
        List.of(advisories, packages, names, timeline).forEach(Copy::flush);
        if (!added.isEmpty()) {
            analyseIfDoubled(added.get(0) - 1, added.get(added.size() - 1));
        }
    }

    /** An import's next batch is planned long before autovacuum would renew the statistics. */
    private void analyseIfDoubled(long before, long after) {
        if (after >= ROWS_WORTH_ANALYSING && Long.highestOneBit(before) != Long.highestOneBit(after)) {
            session.dsl()
                    .execute(
                            "ANALYZE (SKIP_LOCKED) {0} (withdrawn, stated_withdrawal), {1} (advisory_id, package_key), {2}",
                            ALL, AFFECTED, ADVISORY_NAMES);
        }
    }

    /** Returns the row ids that they had. */
    private Map<String, Long> removeStored(List<Advisories.Revision> revisions) {
        List<String> stored = revisions.stream()
                .filter(revision -> revision.step() != Advisories.Step.RECEIVED)
                .map(revision -> revision.advisory().id())
                .toList();
        if (stored.isEmpty()) {
            return Map.of();
        }
        List<Advisories.Named> removed = session.dsl()
                .deleteFrom(ALL)
                .where(SqlArrays.isAny(ALL.ADVISORY_XID, stored))
                .returningResult(ALL.ID, ALL.ADVISORY_XID, ALL.ALIASES)
                .fetch(AdvisoryNames::named);
        Map<String, Long> ids =
                removed.stream().collect(Collectors.toMap(each -> each.member().id(), Advisories.Named::age));
        session.dsl()
                .deleteFrom(AFFECTED)
                .where(SqlArrays.isAny(AFFECTED.ADVISORY_ID, ids.values()))
                .execute();
        AdvisoryNames.remove(session, removed);
        return ids;
    }
}

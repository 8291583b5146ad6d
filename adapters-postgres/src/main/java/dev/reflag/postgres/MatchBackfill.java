package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_NAMES;
import static dev.reflag.postgres.internal.schema.Tables.MATCH_STATE;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;

import dev.reflag.application.matching.Matching;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Record3;

/** Ends the migration to stored matches. It runs on the newest tables, with the code that keeps the matches from then on. */
final class MatchBackfill {
    private static final int ROWS_AT_ONCE = 5_000;

    private MatchBackfill() {}

    /** Of several nodes that start together, one does it and the others wait. Tells whether it was needed. */
    static boolean runIfNeeded(PostgresTx tx) {
        DSLContext dsl = tx.session().dsl();
        if (dsl.fetchSingle(MATCH_STATE).getComplete()) {
            return false;
        }
        tx.advisories().lockForChange();
        tx.matches().lockExclusive();
        if (dsl.update(MATCH_STATE)
                        .set(MATCH_STATE.COMPLETE, true)
                        .where(MATCH_STATE.COMPLETE.isFalse())
                        .execute()
                > 0) {
            nameAdvisories(tx.session());
            new Matching(tx).ofAllVersions();
        }
        return true;
    }

    private static void nameAdvisories(Session session) {
        session.dsl().deleteFrom(ADVISORY_NAMES).execute();
        Copy names = AdvisoryNames.writer(session);
        try (Cursor<Record3<Long, String, String[]>> rows = session.dsl()
                .select(PM_MALWARE_ADVISORIES.ID, PM_MALWARE_ADVISORIES.ADVISORY_XID, PM_MALWARE_ADVISORIES.ALIASES)
                .from(PM_MALWARE_ADVISORIES)
                .fetchSize(ROWS_AT_ONCE)
                .fetchLazy()) {
            rows.stream().map(AdvisoryNames::named).forEach(named -> AdvisoryNames.write(names, named));
        }
        names.flush();
    }
}
